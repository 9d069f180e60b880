/** Lays out the lanes, so that a figure, its name plate, props and their labels each have a stretch to themselves. */
import type { Mark, Token } from "../protocol";
import { effectLabel } from "../routes/words";
import { along, type Road } from "./layout";
import { FIGURE_ASPECT, FONT, textWidth } from "./sizes";

/** These stand beside the road, so they are drawn once. Any other prop with no lane is in everyone's way. */
const ROADSIDE = ["bystander", "signpost", "hideout", "crash"];
/** These are painted on the road when they cross it. */
export const PAINTED = ["line", "zone", "goal"];
/** In ems. */
const PLATE = { padding: 1.6, betweenParts: 1.1, meter: 8, smallMeter: 4, portrait: 2, twoLines: 2.9 };
/** The sizes of type that a plate may take, as shares of the track's. */
const PLATE_SCALES = [1, 0.85, 0.7];
/** In figure heights. */
const HEAD = 0.7;
const ASIDE = 0.45;
const NEAR = 1.15;
const MARGIN = 3;

export type Stretch = { from: number; to: number };
/** Text starts at one end of a stretch, and keeps within it. */
export type Spot = Stretch & { leftward: boolean };
export type PlacedProp = { mark: Mark; x: number; label?: Spot };
export interface LaneLayout {
  token: Token;
  x: number;
  plate: Spot;
  /** A line from the figure to a plate that had to stand off. */
  tether?: Stretch;
  font: number;
  captioned: boolean;
  twoLines: boolean;
  props: PlacedProp[];
}

const length = ({ from, to }: Stretch) => to - from;
const distance = ({ from, to, leftward }: Spot, x: number) => (leftward ? x - to : from - x);
/** Whether figures are tall enough to stand in front of the lane behind. */
const overlapping = ({ figure, lane }: Road) => figure > lane * 1.2;
const centred = (x: number, width: number): Stretch => ({ from: x - width / 2, to: x + width / 2 });
const trimmed = (spot: Spot, width: number): Spot =>
  spot.leftward ? { ...spot, from: spot.to - width } : { ...spot, to: spot.from + width };

export const title = ({ name, count }: Token) => (count ? `${name} × ${count}` : name);

function freeStretches(taken: Stretch[], width: number): Stretch[] {
  const free = [];
  let from = MARGIN;
  for (const each of taken.toSorted((a, b) => a.from - b.from)) {
    if (each.from - MARGIN > from) free.push({ from, to: each.from - MARGIN });
    from = Math.max(from, each.to + MARGIN);
  }
  return [...free, { from, to: Math.max(from, width - MARGIN) }];
}

/** The free stretches, nearest to `x` first. Of two that are about as near, the one on the preferred side leads. */
function spotsNear(x: number, taken: Stretch[], road: Road, preferLeft: boolean): Spot[] {
  const rank = (spot: Spot) => distance(spot, x) + (spot.leftward === preferLeft ? 0 : road.figure / 3);
  return freeStretches(taken, road.width)
    .map((stretch) => ({ ...stretch, leftward: stretch.to <= x }))
    .sort((a, b) => rank(a) - rank(b));
}

function plateWidth(token: Token, caption: string, font: number, twoLines: boolean): number {
  const sum = (parts: string[]) =>
    parts.reduce((total, part) => total + (part ? textWidth(part, font) + PLATE.betweenParts * font : 0), 0);
  const named = (each: Token) => sum([title(each)]) + (each.portrait ? PLATE.portrait * font : 0);
  const state = ({ hit = "", tags, effects = [] }: Token) => sum([hit, ...tags, ...effects.map(effectLabel)]);
  const aboard = (token.companions ?? []).reduce(
    (total, each) => total + named(each) + state(each) + (each.meter ? PLATE.smallMeter * font : 0),
    0,
  );
  const first = named(token) + sum([caption]);
  const second = state(token) + aboard + (token.meter ? textWidth(token.meter.label, font) + PLATE.meter * font : 0);
  return (twoLines ? Math.max(first, second) : first + second) + PLATE.padding * font;
}

/** A lane's own props are moved along until they are clear of the figure and of each other. */
function ownProps(marks: Mark[], x: number, road: Road): PlacedProp[] {
  let clear = x + (road.figure * FIGURE_ASPECT + road.prop) / 2;
  return marks
    .toSorted((a, b) => a.at - b.at)
    .map((mark) => {
      const place = along(road, mark.at);
      if (place < x || PAINTED.includes(mark.kind)) return { mark, x: place };
      const moved = Math.min(Math.max(place, clear), road.width - road.prop / 2);
      clear = moved + road.prop;
      return { mark, x: moved };
    });
}

/** Of those who are level, every other one stands half a step aside, so that a pack is not a pile. */
function stand(tokens: Token[], road: Road): number[] {
  let aside = false;
  return tokens.map(({ at }, row) => {
    const x = along(road, at);
    aside = overlapping(road) && at === tokens[row - 1]?.at && !aside;
    const step = Math.round(road.figure * ASIDE);
    if (!aside) return x;
    return x - step < road.verge ? x + step : x - step;
  });
}

/** Beside the figure if it fits there, in smaller type if need be. Otherwise it stands off, and at worst it wraps. */
function placePlate(token: Token, x: number, taken: Stretch[], road: Road) {
  const twoLines = road.lane >= PLATE.twoLines * road.font;
  const width = (font: number, caption = "") => plateWidth(token, caption, font, twoLines);
  const fonts = PLATE_SCALES.map((scale) => Math.max(Math.round(road.font * scale), FONT.least));
  // Plates face away from the gap when they can, so that what lies between the runners stays in view.
  const anywhere = spotsNear(x, taken, road, token.side === "pursuit");
  const near = (spot: Spot) => distance(spot, x) < road.figure * NEAR;
  const worth = (spot: Spot) => length(spot) * (near(spot) ? 2 : 1);
  const holding = (spots: Spot[]) =>
    [token.caption, ""].flatMap((caption) =>
      fonts.flatMap((font) =>
        spots.filter((spot) => length(spot) >= width(font, caption)).map((spot) => ({ spot, font })),
      ),
    )[0];
  const roomiest = { spot: anywhere.reduce((a, b) => (worth(b) > worth(a) ? b : a)), font: Math.min(...fonts) };
  const { spot, font } = holding(anywhere.filter(near)) ?? holding(anywhere) ?? roomiest;
  const captioned = length(spot) >= width(font, token.caption);
  const tether = spot.leftward ? { from: spot.to, to: x } : { from: x, to: spot.from };
  return {
    plate: trimmed(spot, Math.min(width(font, captioned ? token.caption : ""), length(spot))),
    tether: near(spot) ? undefined : tether,
    font,
    captioned,
    twoLines,
  };
}

function placeLabel({ mark, x }: PlacedProp, taken: Stretch[], road: Road): Spot | undefined {
  const width = textWidth(mark.label, road.font);
  const fits = (spot: Spot) => distance(spot, x) < road.prop && length(spot) >= width;
  const spot = spotsNear(x, taken, road, false).find(fits);
  return spot && trimmed(spot, width);
}

export function layOutLanes(tokens: Token[], marks: Mark[], road: Road): LaneLayout[] {
  const xs = stand(tokens, road);
  // A card that is in several lanes is named in only one.
  const named = new Set([""]);
  return tokens.map((token, row) => {
    const [x = 0, next] = xs.slice(row);
    const own = ownProps(
      marks.filter(({ lane }) => lane === token.name),
      x,
      road,
    );
    const shared = marks
      .filter(({ lane, kind }) => lane === null && !PAINTED.includes(kind) && (row === 0 || !ROADSIDE.includes(kind)))
      .map((mark) => ({ mark, x: along(road, mark.at) }));
    const props = [...own, ...shared];
    const taken = [centred(x, road.figure * FIGURE_ASPECT), ...props.map((prop) => centred(prop.x, road.prop))];
    // The next lane's figure rises into this one.
    const head = next !== undefined && overlapping(road) ? [centred(next, road.figure * HEAD)] : [];
    const clear = placePlate(token, x, [...taken, ...head], road);
    // A crew's plate is long and a transport is low, so passing over its roof is better than wrapping.
    const crowded = token.companions?.length && length(clear.plate) < plateWidth(token, "", clear.font, clear.twoLines);
    const plate = crowded ? placePlate(token, x, taken, road) : clear;
    taken.push(plate.plate, ...head);
    for (const prop of own) {
      if (!named.has(prop.mark.label)) prop.label = placeLabel(prop, taken, road);
      if (prop.label) taken.push(prop.label);
      if (prop.label && !PAINTED.includes(prop.mark.kind)) named.add(prop.mark.label);
    }
    return { token, x, props, ...plate };
  });
}

/** The style that puts text at its spot. */
export const spotStyle = ({ from, to, leftward }: Spot) => ({
  maxWidth: `${Math.ceil(to - from)}px`,
  transform: leftward ? `translateX(calc(${Math.round(to)}px - 100%))` : `translateX(${Math.round(from)}px)`,
});
