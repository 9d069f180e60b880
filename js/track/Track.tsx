/** The track. Each participant has a lane, so tokens that share a place or overtake never hide each other. */
import { useRef, useState } from "preact/hooks";
import { props } from "../art/props";
import type { Ending, Head, Scene } from "../protocol";
import { Art } from "../ui/Art";
import { classes } from "../ui/classes";
import { useResize } from "../ui/hooks";
import { memo } from "../ui/memo";
import { Lane } from "./Lane";
import { along, type PlacedMark, placeGap, placeMarks, placeSigns, ticks } from "./layout";
import { ground, Sky } from "./Sky";

const ENDING_PROPS: Record<string, string> = {
  caught: "caught",
  escaped: "escaped",
  wrecked: "crash",
  outraced: "goal",
};
/** With more lanes than this, a name plate has one line. */
const ROOMY_LANES = 3;
/** The road's width in pixels, until it has been measured. */
const USUAL_WIDTH = 850;

function Mark({ mark: { kind, label, x, to, row } }: { mark: PlacedMark }) {
  const inLane = row !== undefined;
  return (
    <div
      class={classes("cw-mark", `cw-${kind}`, inLane && "cw-in-lane")}
      title={label}
      style={{ "--x": x, "--to": to, "--row": row }}
    >
      {kind in props && <Art class="cw-prop" svg={props[kind]} />}
      {inLane && label && <span class="cw-mark-label">{label}</span>}
    </div>
  );
}

function Banner({ ending }: { ending?: Ending }) {
  return (
    <div class="cw-banner" role="status">
      {ending && (
        <div>
          <Art class="cw-prop" svg={props[ENDING_PROPS[ending.outcome] ?? "signpost"]} />
          <strong>{ending.outcome}</strong>
          <span>{ending.text}</span>
        </div>
      )}
    </div>
  );
}

function Kerb({ scene }: { scene: Scene }) {
  const gap = placeGap(scene);
  return (
    <div class="cw-kerb">
      <div class="cw-ruler" aria-hidden="true">
        {scene.ruler && ticks(scene).map((at) => <span style={{ "--x": along(scene, at) }}>{at}</span>)}
      </div>
      {gap && (
        <div class="cw-gap" style={{ "--x": gap.x, "--to": gap.to }}>
          <span>{gap.label}</span>
        </div>
      )}
    </div>
  );
}

export const Track = memo(({ head: { track: scene, round, ending, prompt } }: { head: Head }) => {
  const signs = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(USUAL_WIDTH);
  useResize(signs, (size) => size.width && setWidth(size.width));
  const names = scene.tokens.map((token) => token.name);
  const marks = placeMarks(scene, names);
  return (
    <div
      class={classes("cw-track", names.length > ROOMY_LANES && "cw-crowded", ending && "cw-ended")}
      style={{ "--lanes": names.length }}
    >
      <div class="cw-above">
        <Sky scenery={scene.scenery} round={round} />
        {scene.coming && (
          <div class="cw-coming">
            <Sky scenery={scene.coming[0]} />
            <span class="cw-sign">{scene.coming[1]} ▸</span>
          </div>
        )}
        <div class="cw-signs" ref={signs}>
          {placeSigns(marks, width).map(({ label, x, tier }) => (
            <span class="cw-sign" style={{ "--x": x, "--tier": tier }}>
              {label}
            </span>
          ))}
        </div>
        <Banner ending={ending} />
      </div>
      <div class="cw-ground" style={ground(scene.scenery)}>
        <div class="cw-road" tabIndex={0} role="group" aria-label="The track">
          <div class="cw-strip">
            <div class="cw-marks">
              {marks.map((mark) => (
                <Mark mark={mark} />
              ))}
            </div>
            <div class="cw-lanes" role="list">
              {scene.tokens.map((token) => (
                <Lane
                  key={token.name}
                  token={token}
                  x={along(scene, token.at)}
                  width={width}
                  acting={token.name === prompt?.actor}
                />
              ))}
            </div>
          </div>
        </div>
        <Kerb scene={scene} />
      </div>
    </div>
  );
});
