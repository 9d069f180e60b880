/** Numbers as people read them. */
import type { Dice } from "../protocol";

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);
export const diceName = (dice: Dice): string => `${dice.count > 1 ? dice.count : ""}d${dice.sides}`;

/** Only a certainty is shown as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 1e-9 && chance < 0.005) return "<1%";
  return chance >= 0.995 && chance < 1 - 1e-9 ? ">99%" : `${Math.round(chance * 100)}%`;
}
