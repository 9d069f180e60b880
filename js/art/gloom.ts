/** Backdrops for the night, the underground and bad weather. */
import { at, circle, dot, flat, line, rect, times } from "./pen";
import * as s from "./scenery";
import { type Backdrop, band, evenly, hills, LAMP, pick, row, stars, strip, vary } from "./scenery";
import * as surfaces from "./surfaces";

const moon = (x: number) => dot(x, 17, 13, "#fff3d61c") + dot(x, 17, 7, "#fff3d6") + dot(x + 2, 15, 1.6, "#e4d6bb");
const dusk = (...parts: string[]) => `<g style="filter:brightness(.74) saturate(1.15)">${parts.join("")}</g>`;
const lantern = (color: string) =>
  dot(0, 5, 9, `${color}30`) + flat("M-2 0h4q5 5 0 10h-4q-5-5 0-10z", color) + dot(0, 5, 1.8, "#fff3c4");
const lanterns =
  line("M-50 0q50 22 100 0", "#1f1a33", 0.8) +
  times(4, (k) => at(k * 22 - 33, k % 3 ? 10.5 : 6.2, 0.9, lantern(pick(k, "#ff7a4d #ffc857 #ff5d73"))));
const skyline = (colors: string) =>
  row(evenly(18, 10), (i) => s.block(i, 24 + vary(i, 3) * 4, 30 + vary(i, 36), pick(i, colors), "#2b3057", "#b9a67f"));
const mist = (y: number, opacity: number) =>
  `<g opacity="${opacity}">${hills("#eef2ef", y, y - 9, y + 3, y - 6, y + 2)}</g>`;

const culvert =
  flat("M-21-12v-22a21 21 0 0 1 42 0v22z", "#62766c") +
  flat("M-16-12v-22a16 16 0 0 1 32 0v22z", "#111d1d") +
  line("M-9-47v35M0-50v38M9-47v35M-16-32h32", "#46574f", 1.6) +
  flat("M-12-15h24l3 11h-30z", "#86bd86cc");
const outfall =
  line("M0-80v30q0 9 10 9", "#7d6a52", 7) +
  line("M-5-62H5M11-46v10", "#a08964", 2.5) +
  line("M13-40q6 2 6 34", "#9fd29acc", 2.5) +
  flat(circle(15, -6, 2.5) + circle(22, -6, 3), "#d3ecc4");
const rat = flat("M-5 0q0-6 7-4l1-2 1 2 4 4z", "#16201f") + line("M-5-1q-5 1-7-3", "#16201f", 0.8);

export const gloom: Record<string, Backdrop> = {
  sewers: {
    sky: ["#16211f", "#2f443d"],
    far: strip(
      line(
        times(8, (k) => `M0 ${k * 9 + 4}h600${times(25, (i) => `M${i * 24 + (k % 2) * 12} ${k * 9 + 4}v9`)}`),
        "#0d161566",
      ),
    ),
    near: strip(
      line("M0 11h600", "#59634f", 4),
      band(68, 12, "#4f8763"),
      row([100, 300, 500], () => culvert),
      row([170, 440], () => outfall),
      row([0, 200, 400], () => flat("M-8-8v-72H8v72z", "#46574f") + at(0, -38, 0.9, s.torch)),
      line(
        times(20, (i) => `M${i * 30 + 4} ${70 + vary(i, 6)}h11`),
        "#a9d8a0",
        0.8,
      ),
      band(77, 3, "#78877c"),
      row([46, 352, 368], () => rat, 77),
    ),
    ground: ["#9fada3", "#b5bdb1"],
    surface: surfaces.flagstones,
  },
  "night market": {
    sky: ["#1d2049", "#7b4a70"],
    far: strip(
      stars + moon(450),
      at(320, 80, 1, s.castle("#45386a")),
      row(evenly(10, 16), (i) => s.roof(pick(i, "#3b3260 #4a3868")) + flat(rect(-10, -30, 4, 5), LAMP), 80, 1.2, 0.3),
    ),
    near: strip(
      dusk(row([50, 150, 250, 350, 450, 550], s.stall, 80, 1.1, 0.2)),
      row([50, 150, 250, 350, 450, 550], () => dot(0, -17, 17, "#ffc85726") + at(0, -25, 0.7, lantern("#ffc857"))),
      row(evenly(6), () => line("M0 0v-68", "#2a2038", 1.6) + at(50, -67, 1, lanterns)),
    ),
    ground: ["#b9a0a4", "#cfb7a8"],
    surface: surfaces.cobbles,
  },
  "night city": {
    sky: ["#141938", "#5d4a7e"],
    far: strip(stars + moon(130), skyline("#343a68 #3d4273")),
    near: strip(
      row(
        [30, 76, 190, 236, 282, 420, 466],
        (i) =>
          s.block(i, 44, 30 + vary(i + 1, 3) * 11, pick(i, "#272a4a #3b3154 #25364f"), "#1a1c35", LAMP) +
          line("M-14-9h28", pick(i, "#ff5d9e55 #4de1e655"), 6) +
          line("M-12-9h24", pick(i, "#ff8fbd #9bf3f5"), 1.6),
      ),
      row([130, 345, 525, 565], () => s.tree("#27494f"), 80, 0.7),
      row([160, 380, 590], () => s.streetlamp),
      band(77, 3, "#666a88"),
    ),
    ground: ["#9c9fb8", "#b1b2c4"],
    surface: surfaces.tarmac,
  },
  "night highway": {
    sky: ["#10162f", "#45558a"],
    far: strip(
      stars + moon(390),
      hills("#2d3763", 56, 40, 58, 48, 62, 50),
      row([230, 248, 268, 286], (i) => s.block(i, 16, 28 + vary(i, 22), "#232a50", "#232a50", LAMP), 72),
      hills("#1f2c48", 68, 62, 72, 64),
    ),
    near: strip(
      row([20, 44, 290, 316, 470], () => s.pine("#172438"), 80, 0.9, 0.3),
      row(
        [75, 225, 375, 525],
        () =>
          flat("M11-53L-6 0h42L18-53z", "#ffd98024") +
          line("M0 0v-48q0-6 14-6", "#7c84a3", 1.6) +
          flat(rect(10, -55, 9, 3), LAMP),
      ),
      row(evenly(24), () => flat(rect(-1, -10, 2, 10), "#565d7d")),
      band(69, 5, "#8e96b3") + row(evenly(12), () => dot(0, -8.5, 1.2, "#ffab40")),
    ),
    ground: ["#9a9fb6", "#afb2c3"],
    surface: surfaces.tarmac,
  },
  fog: {
    sky: ["#a9b7ba", "#e3e8e3"],
    far: strip(
      dot(420, 20, 9, "#f7f6ea"),
      row(evenly(20, 18), () => s.pine("#b3c1bd"), 74, 1.2, 0.4),
      mist(58, 0.7),
    ),
    near: strip(
      row(evenly(9, 50), (i) => (i % 3 ? s.pine : s.tree)(pick(i, "#6f8c85 #839b90")), 80, 1.45, 0.5),
      mist(52, 0.35) + mist(68, 0.6),
    ),
    ground: ["#d5dcd3", "#b9c2b0"],
    surface: surfaces.grass,
  },
  storm: {
    sky: ["#2c3449", "#8391a8"],
    far: strip(
      row([150, 440], () => flat("M0 0l-9 22h7l-7 24L8 16H1L8 0z", "#ffefa8"), 14),
      row(evenly(9, 20), (i) => s.cloud(pick(i, "#454f68 #535e78")), 22, 1.9, 0.6),
      row(evenly(10, 20), () => s.cloud("#77849d"), 80, 1.9, 0.6),
    ),
    near: strip(
      line(
        times(60, (i) => `M${i * 10 + 7} ${vary(i, 62)}l-5 11`),
        "#d5e1f288",
        0.7,
      ),
      row(evenly(12, 16), () => s.cloud("#b3bdcf"), 81, 1.4, 0.6),
      band(76, 4, "#b3bdcf"),
    ),
    ground: ["#b3bdcf", "#c6cedb"],
    surface: surfaces.air,
  },
};
