/** Animals, ridden or in harness. */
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
  shape,
  WOOD,
} from "./pen";
import { FACE, HAIR, HAT } from "./people";

const MANE = "#43302e";

const horse = (coat: string, shadow: string) =>
  shape("M17 26q-4-6-9-3-3 2-6 1 2 6 8 5 3-2 6-1z", MANE) +
  limb("M22 32l1 6-6 6M41 32l8 3-3 6", shadow, 2.2) +
  shape("M50 11q-7-3-11 1l2 1-5 3 2 1-4 4 6 3z", MANE) +
  jointed(
    "M16 28q0-5 7-5 7 2 14 0 5-3 10-10l1-4 2.5 3.5q4 2 9.5 9 0 3-3 2.5l-7-4q-3 4-4 9-1 6-8 6l-13-2-7 4-2-2q1-3 0-7z",
    "M19 33l-4 4-7 4M42 30l10 1 6 5",
    coat,
    2.4,
  ) +
  line("M8 41l-1 .6M58 36l.8.7M17 44l-.5.4M46 41l-.4.8", INK, 3.4) +
  line("M56.5 18.5l-2 3.5") +
  dot(52.3, 16);

export const rider = figure(
  horse("#f1e3cb", "#c3ae94"),
  shape("M17 25q3-3 8-2 8 2 15-2l3 13q-14 4-27-1z"),
  line("M17.5 31q12 4 24 1", GOLD, 1.2),
  shape("M32 11q-7-3-11-1t-8-1l3 5-3 3q9 3 16 1z"),
  jointed("M31 11l5 2-4 10-5-1z", "M30 22l6 4-2 5"),
  limb("M34.5 30l-1 4h3", LEATHER, 2.4),
  line("M41 19q6 4 14 2"),
  limb("M33 14l3 5h5", OWN, 2.4),
  at(36, 7.5, 0.82, FACE, HAIR),
);

export const camel = figure(
  limb("M22 31l2 7-3 6h2M37 31l6 5-3 5", "#b0834c", 2),
  limb("M16 25q-4 0-6 4", "#b0834c", 1.2),
  jointed(
    "M16 27q0-4 4-6 7-9 14-2 4 5 9 5 4-1 4-11l-1-3 3 1q5-1 6 1l5 2q1 4-3 4l-5-1q1 13-10 14-4 3-10 2l-9-2-5 3q-3-3-2-7z",
    "M19 31l-4 6-6 6h2M38 30l7 6 6 8h2",
    "#dfb273",
    2.2,
  ),
  dot(53, 13.5),
  shape("M19 21q8-8 16-1l1 11-4-1.5-4 2.5-4-2.5-4 1.5z"),
  line("M21 27.5h14", GOLD, 1.4),
  shape("M28 6q-6-3-13 0l3 2-3 3q7 0 12-2z"),
  jointed("M27 10l5 1-1 8h-7z", "M28 18l6 3-1 4", OWN, 3),
  line("M38 15q9 6 18 2"),
  limb("M30 12l3 3h5", OWN, 2.2),
  at(31, 6.5, 0.75, FACE, shape("M-6 3Q-8-7 0-7q6 0 6 5h-7l-1 6z", CREAM)),
);

const WOLF_FAR = "M22 31l2 6-6 7h2M41 31l5 6-3 6h2";

export const beast = figure(
  limb(WOLF_FAR, OWN, 2.6) + line(WOLF_FAR, SHADE, 2.6),
  shape("M19 24Q12 14 2 15l2 4-2 1q4 8 15 8z"),
  shape("M47 16l2-8 3 8z"),
  jointed(
    "M16 26q1-6 9-5l8-1-2-2 6-1-1-2 7-1 1-7 5 7q4 0 6 4l7 2-1 3-8 1 6 2-2 2-8-1q-1 8-10 8-7 0-13-4l-8 5-3-2q2-4 1-8z",
    "M19 32l-6 3-6 6h-2M43 30l8 4 7 3h2",
    OWN,
    2.8,
  ),
  flat("M49 26q-1 8-10 8 4-2 3-5l2 1v-5l2 1 2-3z", "#fff6e2b3"),
  flat("M56 23.5l1 2.5 1-2.7zm3-.3l.8 2.3 1-2.5z", "#fff"),
  shape("M49.5 17l4 1.8-3 1z", GOLD),
  dot(61.5, 20.5, 1.4),
);

const HOUND_FAR = "M23 35l3 4-4 5h2M39 35l3 4-3 5h2";

export const dog = figure(
  limb(HOUND_FAR, OWN, 2.2) + line(HOUND_FAR, SHADE, 2.2),
  limb("M20 29q-7-2-7-10", OWN, 2),
  jointed(
    "M18 31q1-5 8-4 7 1 13-2l4-6q5-4 9 1l7 2q1 5-4 5l-7 1q0 9-9 10-6 0-11-3l-8 2q-3-2-2-6z",
    "M21 35l-5 3-5 4h-2M42 34l7 3 5 3h2",
    OWN,
    2.4,
  ),
  flat("M47.5 30q-1 7-8.5 7.5 4-3 4-8z", "#fff6e2b3"),
  shape("M51 27.5q-1 5 2 4.5t1.5-5z", "#ee8a93"),
  limb("M40.5 25l6.5 4.5", GOLD, 1),
  shape("M46 18q-7-3-11 3 4 5 11 1z", MANE),
  dot(50, 21.5) + dot(59, 22.8, 1.5),
);

export const flier = figure(
  shape("M35 27Q33 12 40 3l-12 5-2 18z") + flat("M35 27Q33 12 40 3l-12 5-2 18z", SHADE),
  shape("M50 16l-6-7 9 5z", CREAM),
  shape("M10 30l-8-4 2 9z", GOLD),
  jointed(
    "M5 31q6 6 14 1 8-6 18-4 6 0 8-7 1-6 7-6 3 0 4 2l6 2-1 3-6 1 4 2-2 1-7-2q0 13-14 15-7 1-13-2-13 5-18-6z",
    "M28 36l-1 5-6 2.5M41 35l3 5 4-1",
    OWN,
    2.6,
  ),
  flat("M50 24q0 13-14 15l-4-.5Q46 35 48 24z", "#ffe9a8"),
  shape("M37 30q-1-12-9-24Q17 2 5 7q7 2 7 8 7 0 8 7 6 1 7 9z"),
  flat("M28 7L12 15q7 0 8 7 6 1 7 9l7-1z", "#fff5"),
  line("M12 15l16-8-8 15m8-15l-1 23"),
  shape("M50.5 17l5 2q-4 3-5-2z", CREAM),
);

const spoked = (x: number, r: number) =>
  at(x, 45 - r, 1, limb(`M${-r + 1} 0a${r - 1} ${r - 1} 0 1 0 0-.1z`, GOLD, 0.9)) +
  at(x, 45 - r, r / 6, line("M-5 0H5M0-5V5M-3.5-3.5l7 7m0-7l-7 7"), disc(0, 0, 1.2, GOLD));

const team = (coat: string, shadow: string) =>
  at(23, 16.5, 0.66, horse(coat, shadow), shape("M24 23h14l1 11H24z"), limb("M41 20l4 10", OWN, 2)) +
  line("M28 36l23-2", LEATHER, 1.6);

const driver = (x: number, y: number) =>
  line(`M${x + 6} ${y + 8}Q44 30 58 30`, INK, 0.7) +
  at(x, y, 1, limb("M-1 5l-1 7h5l1 4M-1 5l3 3h4", OWN, 2.8), at(0, 0, 0.68, FACE, HAT));

export const wagon = figure(
  team("#a9703f", "#7d5030"),
  driver(29, 17),
  shape("M4 30L2 14q6-4 12-3 6-1 12 2l-2 17z"),
  line("M10 12l.5 18M18 12l-.5 18", SHADE, 1.4),
  shape("M2 29h29l-2 8H4z", WOOD),
  line("M4 33h25", LEATHER, 0.8),
  spoked(9, 6.5) + spoked(25, 5.5),
);

export const coach = figure(
  team("#f1e3cb", "#c3ae94"),
  shape("M6 14V9h8v5zm8 0v-3h7v3z", WOOD),
  shape("M25 24h7l3 6-10 3z", LEATHER),
  driver(30, 12),
  shape("M3 15h23q3 21-6 22H9Q0 36 3 15z"),
  limb("M2 14.5h25", GOLD, 0.8),
  shape("M5.5 18h3.5v7H5.5zm6.5 0h5v7h-5zm8 0h3.5v7H20z", "#fff0b8"),
  line("M5 28h19", GOLD),
  spoked(8, 7) + spoked(26, 5.5),
);
