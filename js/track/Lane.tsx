import { figures } from "../art/figures";
import type { Token } from "../protocol";
import { effectLabel } from "../routes/words";
import { Art } from "../ui/Art";
import { classes } from "../ui/classes";
import { plateFacesLeft } from "./layout";

function Plate({ token, room }: { token: Token; room: number }) {
  const { name, caption, meter, effects = [] } = token;
  const tags = [...token.tags, ...effects.map(effectLabel)];
  return (
    <div class="cw-plate" title={[name, caption, ...tags].filter(Boolean).join(", ")} style={{ "--room": room }}>
      <span class="cw-who">
        <b>{name}</b>
        <span class="cw-caption">{caption || null}</span>
      </span>
      <span class={classes("cw-tags", meter && "cw-metered")} hidden={!meter && tags.length === 0}>
        {meter && (
          <span class="cw-meter">
            <span class="cw-bar" style={{ "--share": Math.max(meter.value, 0) / (meter.full || 1) }} />
            <span>{`${meter.label} ${meter.value}/${meter.full}`}</span>
          </span>
        )}
        {tags.map((tag) => (
          <span class="cw-tag">{tag}</span>
        ))}
      </span>
    </div>
  );
}

/** `x` is the token's place along the road, and `width` the road's in pixels. */
export function Lane({ token, x, width, acting }: { token: Token; x: number; width: number; acting: boolean }) {
  const leftward = plateFacesLeft(token, x, width);
  const out = token.fate && !token.tags.includes("escaped");
  return (
    <div
      class={classes("cw-lane", out && "cw-out", token.hidden && "cw-hidden", acting && "cw-acting")}
      role="listitem"
      style={{ "--color": token.color }}
    >
      <div class={classes("cw-token", leftward && "cw-leftward")} style={{ transform: `translateX(${x * 100}%)` }}>
        <div class="cw-figure">
          <Art svg={figures[token.figure]} />
        </div>
        <Plate token={token} room={leftward ? x : 1 - x} />
      </div>
    </div>
  );
}
