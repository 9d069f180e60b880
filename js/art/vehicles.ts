/** Motor vehicles. */
import {
  at,
  CREAM,
  disc,
  dot,
  figure,
  flat,
  GOLD,
  INK,
  LEATHER,
  limb,
  line,
  OWN,
  RED,
  rect,
  SHADE,
  STEEL,
  shape,
  times,
  wind,
} from "./pen";

const GLASS = "#d9f1fa";

const wheel = (x: number, r = 5.5) =>
  disc(x, 45.5 - r, r, "#3a3440") + dot(x, 45.5 - r, r * 0.55, STEEL) + dot(x, 45.5 - r, 1.1);

export const car = figure(
  wind(0, 16),
  shape("M6 38q-1-9 4-12l5-8q2-2 6-2h13q4 0 6 3l6 7q12 1 13 7v7H7z"),
  flat("M7 36h52v4H7z", SHADE),
  shape("M14 26l4-6q1-1 3-1h5v7zm15 0v-7h5q2 0 4 2l4 5z", GLASS),
  line("M27.5 29v8m3-7.5h3"),
  shape("M54 30h3l2 4h-5z", GOLD) + shape("M7 29h3v4H6z", RED),
  limb("M5 38.5h4m47 0h4", STEEL, 1.4),
  wheel(17, 6) + wheel(48, 6),
);

export const police = figure(
  line("M22 12l-3-2m10 -1V6m8 6l3-2", GOLD, 1.6),
  shape("M24 19v-5h5v5z", RED) + shape("M29 19v-5h5v5z", "#4aa3ff"),
  shape("M3 39V28l9-1 6-8h20l8 8 13 2q2 1 2 4v7H4z"),
  shape("M16 27l4-5.5h7V27zm14 0v-5.5h7l5 5.5z", GLASS),
  shape("M23 29h18v11H23z", CREAM),
  shape("M32 30l1.3 2.7 3 .4-2.2 2 .6 3-2.7-1.5-2.7 1.5.6-3-2.2-2 3-.4z", GOLD),
  shape("M57 31h4v3h-4z", GOLD) + shape("M3 30h3v3H3z", RED),
  limb("M2.5 38.5h4m51 0h4", STEEL, 1.4),
  wheel(15) + wheel(50),
);

export const sportscar = figure(
  wind(1, 12),
  line("M7 26l2 5", INK, 2),
  shape("M2 23l11 1.5v2H3z"),
  shape("M3 30l13-1q8-6 16-6 6 0 13 7 12 1 17 7v4H6l-3-4z"),
  shape("M21 29.5q6-4 11-4 4 0 8 5z", GLASS),
  line("M5 33h39", CREAM, 1.6),
  flat("M6 38h56v3H6z", SHADE) + flat("M23 35h9l-7 3.5z", INK),
  shape("M54 33l5 1.5 1.5 2H56z", GOLD),
  wheel(15) + wheel(48),
);

export const bike = figure(
  wind(3, 16),
  wheel(16, 7.5) + wheel(49, 7.5),
  shape("M25 31h14l-3 9H26z", "#77727f"),
  limb("M49 38l-6-16M28 39l-15-3", STEEL, 1.4),
  shape("M10 24l14 3h6q4-5 11-3l3-5q7 2 9 9l-9 2-5 5-11-3-13-3z"),
  shape("M49 23q3 2 4 5l-4 .5z", GOLD),
  limb("M24 24l9-9", OWN, 6.5),
  limb("M24 25l9 4-4 6"),
  limb("M29 35.5l3.5 1", LEATHER, 2.4),
  limb("M33 16l4 5 6-.5", OWN, 2.6),
  disc(39, 10, 5.8, OWN),
  shape("M39 8.5h6q.6 2-.5 4.5H41q-3-1-2-4.5z", GLASS),
);

export const truck = figure(
  limb("M41.5 24V9", STEEL, 1.2),
  shape(rect(4, 35, 55, 5), "#57505f"),
  shape(rect(2, 10, 37, 25)),
  flat("M2.7 25h28l-3 4h-25zM2.7 19h32l-3 4h-29z", "#fff6e2cc"),
  shape("M42 39V17h10q2 0 3 2l3 8q4 1 4 4v8z"),
  shape("M45 20h7l3 7H45z", GLASS),
  shape("M58 31h4v3h-4z", GOLD),
  limb("M58 38.5h4", STEEL, 1.4),
  wheel(10, 5) + wheel(21, 5) + wheel(51, 5),
);

export const bus = figure(
  shape("M2 40V17q0-4 4-4h50q4 0 5 5l1 10v12z"),
  flat("M2.7 36h58.6v3.4H2.7z", SHADE),
  line("M3.5 30h57", CREAM, 1.8),
  times(4, (i) =>
    at(5 + i * 9.5, 17, 1, shape(rect(0, 0, 7.5, 9), GLASS), flat("M1 8.5q0-3 2-3a2 2 0 1 1 1.5 0q2 0 2 3z", SHADE)),
  ),
  shape("M43 17h8v16h-8zM54 17h6.5l1.3 10H54z", GLASS),
  line("M47 17v16"),
  shape("M58 33h4v3h-4z", GOLD),
  wheel(14) + wheel(51),
);
