/** What a card can put on the road. */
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
  prop,
  RED,
  rect,
  SHADE,
  SKIN,
  STEEL,
  shape,
  times,
  WOOD,
} from "./pen";

const STONE = "#aaa39f";
const LEAF = "#4f9150";

const barrel = (x: number, y: number) =>
  at(
    x,
    y,
    1,
    shape("M-5.5 0q-3-7 0-14h11q3 7 0 14z", WOOD),
    line("M-2-13q-1 6 0 12m4-12q1 6 0 12", LEATHER, 0.7),
    line("M-6.5-10.5h13m-13 7h13", INK, 1.4),
  );

const person = (x: number, y: number, coat: string, hair: string) =>
  at(
    x,
    y,
    1,
    shape("M-5.5 17l1-10q4.5-4 9 0l1 10z", coat),
    disc(0, 0, 4.2, SKIN),
    shape("M-4.2-.5q0-4.5 4.2-4.5t4.2 4.5q-4.2-3.5-8.4 0z", hair),
    dot(-1.8, 0.8, 0.6) + dot(1.2, 0.8, 0.6),
  );

const smallCar = (x: number, y: number, paint: string) =>
  at(
    x,
    y,
    1,
    shape("M0-3v-6l4-1 3-5h9l4 5 4 1.5V-3z", paint),
    shape("M6.5-10l2-3h6.5l2.5 3z", "#d6f0fa"),
    disc(6, -2.5, 2.6, "#4a4556") + disc(18.5, -2.5, 2.6, "#4a4556"),
  );

const toadstool = (x: number, scale: number) =>
  at(
    x,
    31,
    scale,
    shape("M-3 0l1-12h4l1 12z", CREAM),
    shape("M-10-11q0-11 10-11t10 11q-10 3-20 0z", RED),
    dot(-5, -14, 1.6, CREAM) + dot(0, -18, 1.8, CREAM) + dot(5, -13.5, 1.6, CREAM),
  );

const WEB =
  "M16 16L2 2m14 14V1m0 15L30 2M16 16h15m-15 0l14 14M16 16v15m0-15L2 30m14-14H1" +
  "M7 7q6 1 9-3 3 4 9 3-1 6 3 9-4 3-3 9-6-1-9 3-3-4-9-3 1-6-3-9 4-3 3-9z" +
  "M12 12q3 .5 4-1.5 1 2 4 1.5-.5 3 1.5 4-2 1-1.5 4-3-.5-4 1.5-1-2-4-1.5.5-3-1.5-4 2-1 1.5-4z";

export const hazards: Record<string, string> = {
  stall: prop(
    limb("M5 12v10M27 12v10", WOOD, 1.2),
    disc(10.5, 20, 2.6, "#f09a3e") + disc(16, 19.5, 2.6, LEAF) + disc(21.5, 20, 2.6, GOLD),
    shape(rect(3, 22, 26, 9), WOOD) + line("M4 26.5h24", LEATHER, 0.7),
    times(5, (i) => shape(`M${4 + i * 4.8} 2h4.8L${7 + i * 6} 11q-3 4-6 0z`, i % 2 ? CREAM : RED)),
  ),
  stairs: prop(
    shape("M1 31v-6h7v-6h7v-6h7V7h9v24z", STONE),
    flat("M8 31l23-20v20z", SHADE),
    line("M2.5 26.7h5m2-6h5m2-6h5m2-6h6", CREAM, 1.2),
  ),
  washing: prop(
    limb("M3 5v24.5M29 5v24.5", WOOD, 1.2),
    line("M3 7q13 4 26 0"),
    shape("M8 8l-2.5 5 3 1v8h8v-8l2.5-1-2-4z", "#6fa8dc"),
    shape("M20 8.8l6-1V19q-3 2-6 .5z", CREAM),
    line("M20.5 16.5l5-.5", RED, 1.4),
  ),
  cloud: prop(
    shape("M7 23c-7 0-7-9-1-9 0-7 8-10 12-5 5-3 10 1 8 5 7 1 6 9 0 9z", "#cfd3dc"),
    line("M9 17q1-4 5-3m5 0q3-1 4 2", "#8f95a6", 1.2),
    limb("M5 27h14m-6 3h14", "#cfd3dc", 0.8),
  ),
  web: prop(line(WEB, INK, 2), line(WEB, CREAM, 0.9), disc(21, 22, 2.2, INK), dot(21, 22, 0.8, RED)),
  toadstools: prop(toadstool(13, 1.15), toadstool(25, 0.62)),
  barrels: prop(barrel(16, 17), barrel(8.5, 31), barrel(23.5, 31)),
  cart: prop(
    disc(8, 12, 3.6, RED) + disc(20, 12, 3.6, "#82a84e") + disc(14, 10, 4, GOLD),
    limb("M24 19l6-4M23 22l2 8", WOOD, 1.2),
    shape("M2 13h24l-2 10H4z", WOOD) + line("M4 18h20", LEATHER, 0.8),
    disc(11, 24.5, 6.5, "#ecca92") +
      line("M5 24.5h12M11 18.5v12M7 20.5l8 8m0-8l-8 8", LEATHER) +
      disc(11, 24.5, 1.3, GOLD),
  ),
  crowd: prop(
    person(11, 7, "#3f8d8c", GOLD) + person(22, 6, "#dd9c35", INK),
    person(6.5, 14, "#a398b8", LEATHER) + person(25.5, 14, "#82a84e", STEEL) + person(16, 14, "#cf5442", "#d9772f"),
  ),
  door: prop(
    shape("M3 31V14a13 13 0 0 1 26 0v17z", STONE),
    line("M3 22h4m18 0h4M4 11l4 2m20-2l-4 2M11 2.5L12.5 6M21 2.5L19.5 6"),
    shape("M7.5 31V14.5a8.5 8.5 0 0 1 17 0V31z", WOOD),
    line("M13 7v24m6-24v24", LEATHER, 0.8) + line("M8 14h16M8 26h16", INK, 1.6) + disc(21, 20, 1.6, GOLD),
  ),
  gap: prop(
    flat("M7 18h18l-2 13H9z", "#2c2438"),
    shape("M1 17h10l-2 5 3 4-2 5H1zM31 17H21l2 4-3 5 2 5h9z", STONE),
    flat("M1.7 17.7h8.3l-1 2.3H1.7zM22 17.7h8.3V20H23z", CREAM),
    `<g stroke-dasharray="2 3">${line("M5 13Q16-3 26 12", INK, 1.4)}</g>${line("M22 11.5l4.5 1.5.5-4.5", INK, 1.4)}`,
  ),
  wall: prop(
    shape("M2 31V7h9v6h6V7h13v24z", "#c9765a"),
    line("M2 13h28M2 19h28M2 25h28M23 7v6M8 13v6m12-6v6m-6 0v6m12-6v6M8 25v6m12-6v6", "#f3d9c0"),
    line("M2 31V7h9v6h6V7h13v24z", INK, 1.3),
  ),
  water: prop(
    shape("M1 24q3-1 4-6 3 4 6 2 1-9 9-10 5 0 6 4-6-1-5 4 2 5 10 4 1 8-6 9H7q-6-1-6-7z", "#63b5dc"),
    line("M5 26q3 1 5-1m4 2q3 1 5-1m3 1q3 1 5-1M14 18q1-4 5-5", "#fff", 1.3),
    disc(8, 11, 1.6, "#bfe6f5") + disc(27, 7, 1.3, "#bfe6f5"),
  ),
  fire: prop(
    shape("M9 29C0 24 4 16 7 11q1 4 3 4 0-9 7-14 0 7 5 12 2-1 2-4c6 7 8 16-1 20z", "#f0682f"),
    flat("M12 28q-5-5 0-10l2 2q0-5 3-8 1 6 4 8 4 5-1 8z", GOLD) + flat("M14 28q-2-4 2-7 4 3 2 7z", CREAM),
    limb("M6 29.5l20-2M6 27.5l20 2", LEATHER, 1.8),
  ),
  rubble: prop(
    limb("M17 20l10-12", WOOD, 2.2),
    shape("M8 22l2-10 7-3 5 6-1 9z", "#c2bbb4"),
    shape("M1 31l2-9 7-3 6 5v7zM15 31l2-9 8-3 6 7-1 5z", STONE),
    flat("M10 19l6 5v7h-5zM25 19l6 7-1 5h-6zM17 9l5 6-.5 5-5 2z", SHADE),
  ),
  tree: prop(
    limb("M15 22l4-10m-2 5l-5-4", LEATHER, 1.6),
    shape(circle(22, 9, 5.5), LEAF) + shape(circle(10, 11, 3.6), "#7fb05a"),
    shape("M6 21l22-1q4 5 0 11H6z", "#8a5c3a"),
    line("M13 24h9m-5 4h9", LEATHER),
    disc(6.5, 26, 5, "#ecca92") + line(circle(6.5, 26, 2), WOOD),
  ),
  traffic: prop(smallCar(7, 20, GOLD), smallCar(1, 31, "#5b9bd1"), shape(rect(23, 23, 2, 2.5), RED)),
};
