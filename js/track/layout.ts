/** Where things go along the road, in pixels from the track's left edge. */
import type { Mark, Scene } from "../protocol";
import { clamp, type Sizes, textWidth } from "./sizes";

const TICK_ROOM_EMS = 4.5;
const MOST_TICKS = 12;
const SIGN_PADDING_EMS = 1.2;

type Range = Pick<Scene, "low" | "high">;
export type Road = Range & Sizes;

export const pixelsPerUnit = ({ low, high, width, verge }: Road) => (width - 2 * verge) / (high - low || 1);

/** A place beyond the road is drawn at its end. */
export const along = (road: Road, at: number): number =>
  Math.round(road.verge + (clamp(road.low, at, road.high) - road.low) * pixelsPerUnit(road));

export interface Sign {
  label: string;
  means: Mark["means"];
  left: number;
  tier: number;
}

/** A sign stands over each mark that crosses the road, or points to it. Signs that would touch are stacked in tiers. */
export function placeSigns(marks: Mark[], road: Road): Sign[] {
  const middle = ({ at, to }: Mark) => (along(road, at) + along(road, to ?? at)) / 2;
  const tierEnds: number[] = [];
  return marks
    .filter((mark) => mark.lane === null && mark.label)
    .sort((a, b) => middle(a) - middle(b))
    .map((mark) => {
      const label = `${(mark.to ?? mark.at) < road.low ? "◂ " : ""}${mark.label}${mark.at > road.high ? " ▸" : ""}`;
      const width = textWidth(label, road.font) + SIGN_PADDING_EMS * road.font;
      const last = road.width - width - 2;
      const wanted = clamp(2, middle(mark) - width / 2, last);
      // It may step aside, so long as it is still over its mark.
      const free = tierEnds.findIndex((end) => end <= Math.max(wanted, Math.min(middle(mark) - road.font, last)));
      const tier = free < 0 ? tierEnds.length : free;
      const left = Math.max(wanted, tierEnds[tier] ?? 0);
      tierEnds[tier] = left + width;
      return { label, means: mark.means, left, tier };
    });
}

/** The ruler's numbers, in steps of 1, 2 or 5 times a power of ten. */
export function ticks({ low, high, width, font }: Road): number[] {
  const most = Math.min(width / (TICK_ROOM_EMS * font), MOST_TICKS);
  const rough = Math.max((high - low) / most, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, place) => (first + place) * step);
}

/** The stretch of road between the closest runner and pursuer, if both are on the track, and its label's place. */
export function placeGap({ gap, tokens }: Scene, road: Road) {
  const ends = tokens.filter(({ name }) => name === gap?.runner || name === gap?.pursuer);
  if (!gap || ends.length < 2) return undefined;
  const xs = ends.map((token) => along(road, token.at));
  const from = Math.min(...xs);
  const to = Math.max(...xs);
  const half = textWidth(gap.label, road.font) / 2 + road.font;
  return { from, to, label: gap.label, middle: clamp(half, (from + to) / 2, road.width - half), half };
}
