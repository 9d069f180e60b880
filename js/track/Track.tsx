/** The track. It fills its box, and draws from one frame's head. Each participant has a lane of their own. */
import { useRef, useState } from "preact/hooks";
import type { Head, Mark, Scene } from "../protocol";
import { classes } from "../ui/classes";
import { useResize } from "../ui/hooks";
import { memo } from "../ui/memo";
import { Confetti } from "./Banner";
import { Horizon } from "./Horizon";
import { type Handlers, Lane } from "./Lane";
import { layOutLanes, PAINTED } from "./lanes";
import { along, placeGap, type Road, ticks } from "./layout";
import { Surface } from "./Sky";
import { naturalHeight, sizes } from "./sizes";

/** The track's width in pixels, until it has been measured. */
const USUAL_WIDTH = 850;

const px = (pixels: number) => `${pixels}px`;

function Paint({ mark: { kind, at, to, means }, road }: { mark: Mark; road: Road }) {
  if (at > road.high || (to ?? at) < road.low) return null;
  const left = along(road, at);
  return (
    <div
      class={classes("cw-paint", `cw-paint-${kind}`, means && `cw-${means}`)}
      style={{ left: px(left), width: px(along(road, to ?? at) - left) }}
    />
  );
}

function Kerb({ scene, road }: { scene: Scene; road: Road }) {
  const gap = placeGap(scene, road);
  const clear = (at: number) => !gap || Math.abs(along(road, at) - gap.middle) > gap.half + road.font;
  return (
    <div class="cw-kerb">
      <div class="cw-ruler" aria-hidden="true">
        {scene.ruler &&
          ticks(road)
            .filter(clear)
            .map((at) => <span style={{ left: px(along(road, at)) }}>{at}</span>)}
      </div>
      {gap && (
        <div class="cw-gap" style={{ left: px(gap.from), width: px(gap.to - gap.from) }}>
          <span style={{ left: px(gap.middle - gap.from) }}>{gap.label}</span>
        </div>
      )}
    </div>
  );
}

/** `picked` names a figure to light up, in place of the one whose turn it is. */
export const Track = memo(({ head, picked, ...handlers }: Handlers & { head: Head; picked?: string }) => {
  const { track: scene, round, ending, prompt } = head;
  const { tokens, marks } = scene;
  const root = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState({ width: USUAL_WIDTH, height: naturalHeight(USUAL_WIDTH, tokens.length) });
  useResize(root, ({ width, height }) => width && setBox({ width, height }));
  const natural = naturalHeight(box.width, tokens.length);
  const road = { ...sizes(box.width, box.height, tokens.length), low: scene.low, high: scene.high };
  const { font, sky, lane, figure, prop } = road;
  const scale = { "--sky": px(sky), "--lane": px(lane), "--figure": px(figure), "--prop": px(prop) };
  return (
    <div ref={root} class="cw-track" style={{ ...scale, fontSize: px(font), "--natural": px(natural) }}>
      <div class="cw-landscape">
        <Horizon head={head} road={road} />
        <div class="cw-ground">
          <Surface scenery={scene.scenery} round={round} />
          <div>
            {marks.map(
              (mark) => mark.lane === null && PAINTED.includes(mark.kind) && <Paint mark={mark} road={road} />,
            )}
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <ul class="cw-road" tabIndex={0} aria-label="The track">
            {layOutLanes(tokens, marks, road).map((layout) => (
              <Lane
                key={layout.token.name}
                layout={layout}
                road={road}
                leads={scene.leads}
                lit={picked ?? prompt?.actor}
                {...handlers}
              />
            ))}
          </ul>
        </div>
        <Kerb scene={scene} road={road} />
      </div>
      {ending && <Confetti ending={ending} />}
    </div>
  );
});
