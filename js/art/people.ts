/** Figures on foot, and the swimmer. */
import {
  at,
  CREAM,
  disc,
  dot,
  figure,
  flat,
  GOLD,
  INK,
  jointed,
  LEATHER,
  limb,
  line,
  OWN,
  SHADE,
  SKIN,
  STEEL,
  shape,
  WOOD,
  wind,
} from "./pen";

/** A head in profile, centred on the origin. */
export const FACE = shape("M4.8-1.5l1.4 2.8-1.6.7A5 5 0 1 1 4.8-1.5z", SKIN) + dot(2.5, 0);
export const HAIR = shape("M5-3Q3-8-3-6l-5-1 2 3-3 1 3 2q0 3 2 4l2-3v-2q4 1 7-1z", LEATHER);
export const HAT = shape("M-4-3v-4q4-2 8 0v4zM-8-4q8 2 16 0-1 2-8 2t-8-2z", LEATHER);

const hand = (x: number, y: number) => disc(x, y, 2.2, SKIN);
const far = (d: string, width = 3.6) => limb(d, OWN, width) + line(d, SHADE, width);
const boots = (d: string) => limb(d, LEATHER, 3);

export const runner = figure(
  wind(5, 14),
  far("M36 19l6 5 6-4", 3),
  hand(49, 19),
  far("M30 29l-6 8-8-3", 4),
  boots("M15 33.5l-2.5 4"),
  jointed("M33 15q5-1 6 4l-5 11-7-2z", "M31 28l10 4 1 10", OWN, 4.2),
  boots("M42 43.3h4.5"),
  line("M28 26l6.5 2", CREAM, 1.6),
  limb("M34 18l-8-1-4 5", OWN, 3),
  hand(21, 23.5),
  at(39, 9.5, 1.05, FACE, HAIR),
);

const CLOAK = "M37 15Q26 11 19 14T4 13l5 6-5 3 8 2-3 5q10 1 16-2l10-4z";

export const rogue = figure(
  shape(CLOAK),
  flat("M34 18Q20 18 12 24l-3 5q10 1 16-2z", SHADE),
  far("M30 31l-7 7-9 1"),
  boots("M17 38.5l-4 .5-1.5 4"),
  jointed("M36 17l6 4-8 11-7-3z", "M31 30l11 3-2 8", OWN, 4),
  boots("M40.5 39l-1 4.3h4"),
  line("M29 27l6 4", LEATHER, 2),
  shape("M52 23l9-5-3 5-5 3z", STEEL),
  limb("M38 21l5 6 7-1", OWN, 3),
  hand(51, 25.5),
  shape("M30 7q8-4 14-2 5 2 7 6l-3 7q-6 4-11-1-2-3-2-6z"),
  shape("M49 10.5l-1.5 6.5q-7 2-6.5-4 2-3 8-2.5z", SKIN),
  shape("M41 14.5h7l-.5 2.5q-6 2-6.5-2.5z", "#453a52"),
  dot(46, 12.4),
);

export const guard = figure(
  far("M28 31l-6 7-8-2", 4),
  boots("M17 36.7l-4-1-2 4"),
  limb("M30 30l9 4 1 8", OWN, 4),
  boots("M39.6 39l.4 4.3h4.5"),
  shape("M29 16q6-2 9 3l-3 9 3 5q-9 3-16-2l4-5z"),
  limb("M9 29l45-10", WOOD, 1.2),
  shape("M52 19.5l2-3.5 9 1-7.5 4.5z", STEEL),
  limb("M35 20l4 5 5-3", OWN, 3),
  hand(45, 21.5),
  shape("M21 17l6-1.5 6 2.5q0 9-7 13-6-5-5-14z"),
  line("M27 18l-.8 10M23 21.5l8 .5", CREAM, 1.6),
  shape("M36 6q-1-6-8-5-4 1-8 6l5-1-1 3q5-4 8-1z"),
  at(36, 11.5, 1, FACE, shape("M-5.5-2a5.5 5.5 0 0 1 11 0h1.5v.8H-1l-1 5-5 1z", STEEL)),
);

export const mage = figure(
  boots("M22 37l-7 1-1.5 4M39 37l3 6.3h4"),
  limb("M47 37l5-26", WOOD, 1.4),
  dot(52.5, 8, 6.5, "#ffe98a80"),
  disc(52.5, 8, 3.2, GOLD),
  shape("M30 18h8l-1 9q6 4 6 11-7 4-14 1-8 1-16-6 12-2 17-15z"),
  flat("M29 28q-3 6-9 9l9 2q-2-5 0-11z", SHADE),
  line("M28 27l8 2", GOLD, 1.6),
  hand(49, 24),
  shape("M32 21q2-3 6 0l8 1v7q-9-1-14-5z"),
  at(36, 15, 0.95, FACE, shape("M-3 1q3 3 8 1.5Q5 9-2 12q1-5-2-7z", CREAM)),
  shape("M30 12l-1-6-8-2q8-5 13-2l7 8z"),
  line("M31 9.5l7.5-1.5", GOLD, 1.6),
  shape("M24 15q8-6 22-6-8 5-22 6z"),
);

const GINGER = "#d9772f";

export const dwarf = figure(
  far("M28 37l-5 4-5-1", 4.6),
  boots("M18 40l-2-.5-1.5 3.5"),
  limb("M34 37l5 2 .5 3", OWN, 4.6),
  boots("M39.5 43.3h5"),
  limb("M38 31L18 12", WOOD, 1.6),
  shape("M20 14l-4 8q-7-4-6-12zM20 14l7-5q-4-6-12-5z", STEEL),
  shape("M27 21q8-4 14 2 2 8-1 15-9 3-17-1 0-9 4-16z"),
  line("M24 33q8 3 16 1", LEATHER, 2.6),
  at(39, 18, 1.15, FACE, shape("M-4 0q3 3 9.5 2Q8 9 3 15l-2-4-2 2q-4-6-3-13z", GINGER)),
  shape("M32.5 16a6.5 7 0 0 1 13 0z", STEEL),
  shape("M35 13q-5-1-4-7 2 4 6 4z", CREAM),
  limb("M30 24l-1 5 5-1", OWN, 3.4),
  hand(35, 28),
);

export const archer = figure(
  far("M28 29l-6 8-8-2", 3.8),
  boots("M17 35.7l-4-1-2 4"),
  line("M22 12l-3-5m5 4l-2-5", CREAM, 2),
  shape("M20 13l5-2.5 6 12-4 2.5z", LEATHER),
  limb("M30 29l9 4 1 9", OWN, 3.8),
  boots("M39.6 38l.4 5.3h4.5"),
  far("M35 18l15 1", 3),
  shape("M30 15q6-1 7 4l-2 9 2 4-5-1-4 2-4-3 4-5z"),
  line("M27.5 26l7 1.5", LEATHER, 1.8),
  line("M45 4l-8 15 8 15", CREAM, 0.9),
  limb("M45 4q14 15 0 30", WOOD, 1.3),
  line("M37 19h22", INK, 1.1) + shape("M58 17l4.5 2-4.5 2z", STEEL),
  hand(51.5, 20),
  limb("M33 18l-6 3 9-1", OWN, 3),
  hand(37, 19.5),
  at(35, 10, 1, FACE, shape("M-2-3q-1 8-10 9 3-4 2-9z", GOLD), shape("M7-2L-1-9q-5 1-7 8z")),
);

const WAVES =
  "M2 44q4-3 2-9 5 1 6 4 4 0 6-4 5 7 12 0 5 7 12 0 6 7 13 1 3-4 8-3-4 4 1 11-5 3-10 1-5 2-10 0-5 2-10 0-5 2-10 0-5 2-10 0-5 2-10-1z";

export const swimmer = figure(
  far("M23 37l-7-7-5-1", 3.6),
  limb("M10 29l-4-3", SKIN, 2.4),
  jointed("M19 33l16-7q7-1 9 6l-2 10H20z", "M22 37l-13-1"),
  at(45, 29, 1.2, FACE, shape("M-5 2Q-7-6 0-6q4 0 5.5 4Q-1-3-2 2z")),
  limb("M37 17l8-1 8 4", SKIN, 2.8),
  limb("M35 30l-3-11 7-2.5", OWN, 4),
  `<g stroke="#27607f">${shape(WAVES, "#8fd0e8")}</g>`,
  line("M9 42q4 1 7-1m7 1q4 1 7-1m7 1q4 1 7-1m5 1q4 0 6-2", "#fff", 1.3),
  flat("M13 24q-5-3-3-5 3-1 3 5zm4 0q-1-6 2-5 2 2-2 5zm40 6q0-6 3-5 2 2-3 5z", "#fff"),
);
