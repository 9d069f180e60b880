import type { Token } from "../protocol";
import { effectLabel } from "../routes/words";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { type LaneLayout, spotStyle, title } from "./lanes";

type Shared = { lit?: string; onPick?: (name: string) => void };

function Name({ token }: { token: Token }) {
  return (
    <>
      {token.portrait && <img class="cw-face" src={token.portrait} alt="" />}
      <b>{title(token)}</b>
    </>
  );
}

function Shape({ token: { meter, hit, tags, effects = [] }, brief }: { token: Token; brief?: boolean }) {
  return (
    <>
      {meter && (
        <span class="cw-meter">
          <span class="cw-bar" style={{ "--share": meter.value / (meter.full || 1) }} />
          <span>{brief ? meter.value : `${meter.label} ${meter.value}/${meter.full}`}</span>
        </span>
      )}
      {hit && <span class="cw-tag cw-bane">{hit}</span>}
      {tags.map((tag) => (
        <span class="cw-tag">{tag}</span>
      ))}
      {effects.map((effect) => (
        <span class={classes("cw-tag", effect.good ? "cw-boon" : "cw-bane")}>{effectLabel(effect)}</span>
      ))}
    </>
  );
}

/** A passenger has no figure, so this is their button. */
function Companion({ token, lit, onPick }: Shared & { token: Token }) {
  const look = classes("cw-aboard", token.name === lit && "cw-lit");
  const content = (
    <>
      <Name token={token} />
      <Shape token={token} brief />
    </>
  );
  if (!onPick) return <span class={look}>{content}</span>;
  const pick = (event: MouseEvent) => {
    event.stopPropagation();
    onPick(token.name);
  };
  return (
    <Button class={look} data-name={token.name} onClick={pick}>
      {content}
    </Button>
  );
}

/** A name and what shape they are in. Short of room, it shrinks, drops the caption, then wraps; it never cuts a condition. */
export function Plate({ layout, lit, onPick }: Shared & { layout: LaneLayout }) {
  const { token, plate, font, captioned, twoLines } = layout;
  return (
    // biome-ignore lint/a11y: the figure beside it is the button; this only makes the target larger.
    <div
      class={classes("cw-plate", twoLines && "cw-two-lines")}
      title={token.caption}
      style={{ ...spotStyle(plate), fontSize: `${font}px` }}
      onClick={() => onPick?.(token.name)}
    >
      <span class="cw-who">
        <Name token={token} />
        {captioned && token.caption && <span class="cw-caption">{token.caption}</span>}
      </span>
      <span class="cw-tags">
        <Shape token={token} />
        {token.companions?.map((each) => (
          <Companion key={each.name} token={each} lit={lit} onPick={onPick} />
        ))}
      </span>
    </div>
  );
}
