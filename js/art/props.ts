import { hazards } from "./hazards";
import {
  at,
  CREAM,
  circle,
  disc,
  dot,
  flat,
  GOLD,
  INK,
  LEATHER,
  limb,
  line,
  OWN,
  prop,
  RED,
  rect,
  SKIN,
  STEEL,
  shape,
  times,
  WOOD,
} from "./pen";
import { wildlife } from "./wildlife";

const crate = (x: number, y: number, s: number) =>
  shape(rect(x, y, s, s), "#dcab69") + line(`${rect(x + 2, y + 2, s - 4, s - 4)}l${s - 4} ${s - 4}`, LEATHER);

const star = (x: number, y: number, scale: number) =>
  at(x, y, scale, shape("M0-6l1.8 4 4.2.3-3.2 3 1 4.2L0 3.2l-3.8 2.3 1-4.2-3.2-3L-1.8-2z", GOLD));

const cuff = (x: number) => limb(circle(x, 24, 5), STEEL, 1.8) + shape(rect(x - 2.5, 15.5, 5, 4), STEEL);

/** Things on the track and status marks: 32 by 32, standing on y=31. */
export const props: Record<string, string> = {
  ...hazards,
  ...wildlife,
  goal: prop(
    `<g transform="skewY(7)">${shape(rect(8, 2, 20, 15), "#fff")}`,
    times(6, (i) => flat(rect(8 + (i % 2) * 10 + ((i >> 1) % 2) * 5, 2 + (i >> 1) * 5, 5, 5), INK)),
    "</g>",
    limb("M7 4v25", WOOD, 1.4) + disc(7, 3, 2, GOLD) + shape("M2 31q5-6 10 0z", "#9b948f"),
  ),
  obstacle: prop(
    crate(1, 17, 14) + crate(4, 6, 11),
    shape("M18 31q-4-8 0-17h11q4 9 0 17z", WOOD),
    line("M21.5 15q-1.5 8 0 15m4-15q1.5 8 0 15", LEATHER, 0.7),
    line("M17 18.5h13m-13 8h13", INK, 1.6),
  ),
  barrier: prop(
    limb("M8 12L5 29.5M8 20l3 9.5M24 12l3 17.5M24 20l-3 9.5", STEEL, 1.2),
    disc(8, 8, 2.8, GOLD) + disc(24, 8, 2.8, GOLD),
    shape(rect(1, 12, 30, 9), CREAM),
    times(3, (i) => flat(`M${2 + i * 9.5} 20.4l4-7.8h5l-4 7.8z`, RED)),
  ),
  hideout: prop(
    shape("M5 31c-6-3-5-10 0-12-2-7 4-10 7-8 3-6 11-4 12 2 5 0 7 5 4 8 5 3 3 9-1 10z", "#4f9150"),
    line("M8 17q1-3 4-2m4-3q3-1 4 2M5 25q0-2 2-3m18 3q2 0 2 2", "#9ccb76", 1.4),
    disc(13, 22, 2.8, "#fff") + disc(19, 22, 2.8, "#fff"),
    dot(12, 22.3, 1.2) + dot(18, 22.3, 1.2),
  ),
  bystander: prop(
    limb("M14 23l-1 6.5M18 23l1 6.5", LEATHER, 2),
    limb("M13 15l-4-1-2-4M19 15l4-1 2-4", "#a398b8", 2),
    shape("M12.5 13h7l2 11h-11z", "#a398b8"),
    disc(6.5, 8.5, 1.7, SKIN) + disc(25.5, 8.5, 1.7, SKIN) + disc(16, 7.5, 5, SKIN),
    shape("M11 7q-1-6 5-6t5 6q-2-3-5-3t-5 3z", LEATHER),
    dot(14, 7.3, 0.7) + dot(18, 7.3, 0.7) + dot(16, 10, 1.1),
  ),
  signpost: prop(
    shape(rect(14, 2, 4, 29), WOOD),
    shape("M6 5h19l5 4-5 4H6zM25 16H8l-5 3.5L8 23h17z", "#ecca92"),
    line("M10 9h13M10 19.5h11", WOOD),
  ),
  crash: prop(
    shape("M16 1l3 8 8-5-2 9 6 3-7 4 4 9-9-4-4 6-3-7-9 3 4-8-6-5 8-2-2-8 6 4z", "#f0682f"),
    flat("M16 9l2 4 5-2-2 5 3 2-4 1 1 5-4-3-2 4-1-5-5 1 3-4-4-3h5l-1-4 3 2z", GOLD),
    dot(16.5, 17, 2.5, CREAM),
  ),
  caught: prop(
    limb("M8 15C6 2 26 2 24 15", STEEL, 1.4),
    line("M7 10.5l3 1M11 5.5l2 2.5M21 5.5l-2 2.5M25 10.5l-3 1M16 4v3"),
    cuff(8) + cuff(24),
  ),
  escaped: prop(
    shape("M7 30c-7 0-8-9-2-10-2-7 5-11 9-7 5-3 10 1 8 6 6 3 3 11-2 10-3 3-7 2-8 0-1 1-3 1-5 1z", CREAM),
    line("M8 21q4-1 4 3m3-6q3 0 3 3", "#c9b694", 1.2),
    line("M23 12h7m-4 5h5m-3 6h3", INK, 1.3),
    disc(7, 7, 2, CREAM),
    disc(14, 6, 1.2, CREAM),
  ),
  stars: prop(star(7, 20, 1) + star(17, 9, 1.3) + star(26, 21, 0.8)),
  die: prop(
    line(
      "M16 2l12.5 7v14.5L16 30.5l-12.5-7V9zM16 8.5l8 13H8zM16 2v6.5M3.5 9L16 8.5 28.5 9 24 21.5l4.5 2M3.5 9L8 21.5l-4.5 2M8 21.5l8 9 8-9",
      OWN,
      1.6,
    ),
  ),
};
