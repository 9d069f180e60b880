/** How far the live charts' axes reach. */
import type { Row } from "../protocol";

const STRIDE = 10;
/** Over less than this, an axis would have fractions. */
const LEAST_SPAN = 3;

/** The x axis moves in strides, so that most clicks only add a point. `newest` is the index of the open round's page. */
export function roundAxis(newest: number, depth: number): { first: number; last: number } {
  const last = Math.max(Math.ceil((newest - 1) / STRIDE), 1) * STRIDE;
  return { first: Math.max(last - depth, 0), last };
}

/** The y axis takes in zero. With nothing to plot, it has no numbers. */
export function valueAxis(rows: Row[], fields: (keyof Row)[]): { low: number; high: number } {
  const values = rows.flatMap((row) => fields.map((field) => Number(row[field]))).filter(Number.isFinite);
  if (!values.length) return { low: Number.NaN, high: Number.NaN };
  const low = values.reduce((a, b) => Math.min(a, b), 0);
  return { low, high: values.reduce((a, b) => Math.max(a, b), Math.max(low + LEAST_SPAN, 0)) };
}
