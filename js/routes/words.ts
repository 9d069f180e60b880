/** Routes, cards and effects in a few words. */
import { textOf, type Values } from "../forms/values";
import type { Effect } from "../protocol";

export const rounds = (count: number | string): string => `${count} round${Number(count) === 1 ? "" : "s"}`;

/** Such as `Haste +30 ft, 3 rounds`. */
export const effectLabel = ({ name, worth, rounds: left }: Effect): string =>
  `${name} ${worth}`.trim() + (left === null ? "" : `, ${rounds(left)}`);

export const titled = (text: unknown): string => textOf(text).replace(/^./, (first) => first.toUpperCase());

export const listOf = (value: unknown): Values[] => (Array.isArray(value) ? value : []);

/** `name`, or else `name 2` or the next that is free. */
export function unusedName(name: string, taken: string[]): string {
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${name} ${number}`;
  return free;
}
