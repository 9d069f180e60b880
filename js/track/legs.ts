/** Which of a route's legs the track has room to name. */
import type { Leg } from "../protocol";
import { textWidth } from "./sizes";

/** In ems: what a zone's name has round it, and the room for the two counts of what is left out. */
const ZONE_PADDING = 3;
const COUNTS = 6;

/** The present leg, and then its neighbours while they fit, those ahead first. */
export function fittingLegs(route: Leg[], width: number, font: number): { from: number; to: number } {
  const needs = ({ zones }: Leg) =>
    zones.reduce((sum, { name }) => sum + textWidth(name, font) + ZONE_PADDING * font, 0);
  const present = route.findIndex(({ when }) => when === "present");
  const fits = (from: number, to: number) =>
    route.slice(from, to).reduce((sum, leg) => sum + needs(leg), COUNTS * font) <= width;
  let from = present;
  let to = present + 1;
  for (const _ of route) {
    if (to < route.length && fits(from, to + 1)) to += 1;
    if (from > 0 && fits(from - 1, to)) from -= 1;
  }
  return { from, to };
}
