/** Routes, cards and effects in a few words. */
import type { Effect } from "../protocol";

export const rounds = (count: number | string): string => `${count} round${Number(count) === 1 ? "" : "s"}`;

/** Such as `Haste +30 ft, 3 rounds`. */
export const effectLabel = ({ name, worth, rounds: left }: Effect): string =>
  `${name} ${worth}`.trim() + (left === null ? "" : `, ${rounds(left)}`);
