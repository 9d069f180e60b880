/** How far the live charts' axes reach. */
import type { Row } from "../protocol";

/** Where the round axis ends early in a chase. After these, it goes by strides. */
const EARLY_ENDS = [2, 4, 6, 8, 10];
const STRIDE = 5;
/** Over less than this, an axis would have fractions. */
const LEAST_SPAN = 2;

/** The x axis moves in steps, so that most clicks only add a point. `newest` is the index of the open round's page. */
export function roundAxis(newest: number, depth: number): { first: number; last: number } {
  const played = newest - 1;
  const last = EARLY_ENDS.find((end) => end >= played) ?? Math.ceil(played / STRIDE) * STRIDE;
  return { first: Math.max(last - depth, 0), last };
}

/** The y axis fits the values, out to round numbers, and takes in zero if that is near. With no values it is blank. */
export function valueAxis(rows: Row[], fields: (keyof Row)[]): { low: number; high: number } {
  const values = rows.flatMap((row) => fields.map((field) => Number(row[field]))).filter(Number.isFinite);
  if (!values.length) return { low: Number.NaN, high: Number.NaN };
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  const low = least > 0 && least <= (most - least) / 2 ? 0 : least;
  const margin = most - low < LEAST_SPAN ? LEAST_SPAN / 2 : 0;
  const span = most - low + 2 * margin;
  const step = Math.max(10 ** Math.floor(Math.log10(span / 3)), 1);
  return { low: Math.floor((low - margin) / step) * step, high: Math.ceil((most + margin) / step) * step };
}
