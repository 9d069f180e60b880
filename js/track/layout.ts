/** Where things go on the track. Text is measured by its length, because asking the page would force a layout. */
import type { Mark, Scene, Token } from "../protocol";

/** Widths in pixels. */
const PLATE = { letter: 7, plain: 50, withMeter: 140 };
const SIGN = { letter: 6.6, padding: 18, overhang: 24 };
const MOST_TICKS = 12;

type Range = Pick<Scene, "low" | "high">;

/** Where a position is, from 0 at the left of the road to 1 at its right. */
export const along = ({ low, high }: Range, at: number): number =>
  Math.min(Math.max((at - low) / (high - low || 1), 0), 1);

/** Plates face away from the gap when they can, so that what lies between the runners stays in view. */
export function plateFacesLeft({ name, caption, tags, meter, side }: Token, x: number, width: number): boolean {
  const letters = `${name}${caption}${tags}`.length;
  const needs = (letters * PLATE.letter + (meter ? PLATE.withMeter : PLATE.plain)) / width;
  const fitsLeft = x > needs || x > 0.5;
  const fitsRight = 1 - x > needs || x <= 0.5;
  return side === "quarry" ? !fitsRight : fitsLeft;
}

/** A mark from `x` to `to` along the road, in one lane's `row` or across them all. */
export type PlacedMark = { kind: string; label: string; x: number; to: number; row?: number };

/** A mark in the lane of someone who is not on the track is left out. */
export function placeMarks(scene: Range & { marks: Mark[] }, names: string[]): PlacedMark[] {
  return scene.marks
    .filter(({ lane }) => lane === null || names.includes(lane))
    .map(({ kind, label, at, to, lane }) => ({
      kind,
      label,
      x: along(scene, at),
      to: along(scene, to ?? at),
      row: lane === null ? undefined : names.indexOf(lane),
    }));
}

/** A sign stands over each mark that crosses the road. Signs that would touch are stacked in tiers. */
export function placeSigns(marks: PlacedMark[], width: number): { label: string; x: number; tier: number }[] {
  const middle = (mark: PlacedMark) => (mark.x + mark.to) / 2;
  const overhang = SIGN.overhang / width;
  const tierEnds: number[] = [];
  return marks
    .filter((mark) => mark.row === undefined && mark.label)
    .sort((a, b) => middle(a) - middle(b))
    .map((mark) => {
      const span = (mark.label.length * SIGN.letter + SIGN.padding) / width;
      const left = Math.min(Math.max(middle(mark) - span / 2, -overhang), 1 + overhang - span);
      const free = tierEnds.findIndex((end) => end <= left);
      const tier = free < 0 ? tierEnds.length : free;
      tierEnds[tier] = left + span;
      return { label: mark.label, x: left + span / 2, tier };
    });
}

/** The ruler's numbers, in steps of 1, 2 or 5 times a power of ten. */
export function ticks({ low, high }: Range): number[] {
  const rough = Math.max((high - low) / MOST_TICKS, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, place) => (first + place) * step);
}

/** The stretch of road between the closest runner and pursuer, if both are on the track. */
export function placeGap(scene: Scene): { x: number; to: number; label: string } | undefined {
  const { gap } = scene;
  const ends = scene.tokens.filter(({ name }) => name === gap?.runner || name === gap?.pursuer);
  if (!gap || ends.length < 2) return undefined;
  const xs = ends.map((token) => along(scene, token.at));
  return { x: Math.min(...xs), to: Math.max(...xs), label: gap.label };
}
