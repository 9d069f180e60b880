/** A measured track and its marks, for unit tests. */
import type { Mark } from "../protocol";
import type { Road } from "../track/layout";
import { naturalHeight, sizes } from "../track/sizes";

export const road = (width = 800, lanes = 2, more: Partial<Road> = {}): Road => ({
  ...sizes(width, naturalHeight(width, lanes), lanes),
  low: 0,
  high: 10,
  ...more,
});

export const mark = (label: string, at: number, more: Partial<Mark> = {}): Mark => ({
  kind: "line",
  label,
  at,
  to: null,
  lane: null,
  means: null,
  ...more,
});
