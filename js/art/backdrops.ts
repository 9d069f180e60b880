import { gloom } from "./gloom";
import { at, dot, flat, line, rect, times } from "./pen";
import * as s from "./scenery";
import { type Backdrop, band, evenly, hills, pick, row, stars, strip, vary } from "./scenery";
import * as surfaces from "./surfaces";

const MESA = "M-50 0l18-16 4-22h30l3 12h8l2-8h9l5 19L50 0z";
const ARCH = "M-50 0v-80H50V0H32v-36a32 30 0 0 0-64 0V0z";

export const backdrops: Record<string, Backdrop> = {
  ...gloom,
  plains: {
    sky: ["#86c3e3", "#fbf0cf"],
    far: strip(
      s.clouds,
      hills("#b5cfae", 54, 42, 58, 47, 60, 44),
      at(400, 62, 0.9, s.windmill),
      hills("#cdd08a", 66, 56, 70, 58, 68),
    ),
    near: strip(
      hills("#9bb968", 74, 69, 76, 71, 77),
      row([60, 92, 310, 500, 528], (i) => s.tree(pick(i, "#5f9455 #7fa850")), 80, 1.1, 0.4),
      row([170, 226, 410], () => s.fence),
    ),
    ground: ["#cfd3a0", "#c1c08e"],
    surface: surfaces.grass,
  },
  desert: {
    sky: ["#f0ac78", "#fdecc0"],
    far: strip(
      s.birds(350, 22),
      row([80, 230, 500], () => flat(MESA, "#d99276"), 68, 1.2, 0.5),
      hills("#eebd85", 66, 56, 70, 60, 68, 58),
    ),
    near: strip(
      hills("#dca868", 76, 66, 78, 72, 77),
      row([50, 270, 300, 560], () => s.cactus, 80, 1.1, 0.5),
      row([420, 444], () => s.palm, 80, 1.2, 0.4),
      row([80, 200, 470], () => s.rock("#b97d57"), 80, 0.9, 0.4),
    ),
    ground: ["#ecd7ac", "#dfc598"],
    surface: surfaces.sand,
  },
  forest: {
    sky: ["#9ccfc4", "#f3f2c8"],
    far: strip(
      row(evenly(20, 18), () => s.pine("#a3c7a6"), 72, 1.2, 0.4),
      hills("#86b28c", 66, 60, 68, 58),
      row(evenly(15, 26), () => s.pine("#79a984"), 84, 1.1, 0.4),
    ),
    near: strip(
      row(evenly(10, 40), (i) => (i % 3 ? s.pine : s.tree)(pick(i, "#3f7a58 #54904f")), 80, 1.5, 0.5),
      row(evenly(8, 50), () => s.cloud("#6b9f55"), 80, 0.7, 0.3),
      band(77, 3, "#6b9f55"),
    ),
    ground: ["#c3c79c", "#b9b48d"],
    surface: surfaces.grass,
  },
  mountain: {
    sky: ["#79aedb", "#f7e8dc"],
    far: strip(
      s.clouds,
      row(evenly(8, 30), () => s.peak("#b4bdd8"), 80, 1, 0.3),
      row([40, 190, 330, 470], () => s.peak("#8e9bc0"), 80, 1.2, 0.3),
      s.birds(250, 14),
    ),
    near: strip(
      hills("#8c9c98", 74, 66, 77, 70, 76, 68),
      row([40, 62, 230, 380, 402, 425], () => s.pine("#487566"), 80, 0.9, 0.4),
      row([130, 152, 300, 520], () => s.rock("#a19fa9"), 80, 1.4, 0.7),
    ),
    ground: ["#d3d0cb", "#bfbab6"],
    surface: surfaces.sand,
  },
  highway: {
    sky: ["#72b7dc", "#fde4bd"],
    far: strip(
      s.clouds,
      hills("#b3b4cf", 56, 40, 58, 48, 62, 50),
      row([230, 248, 268, 286], (i) => s.block(i, 16, 28 + vary(i, 22), "#9aa3c2", "#c9d0e2"), 72),
      hills("#afc08f", 68, 62, 72, 64),
    ),
    near: strip(
      row([75, 225, 375, 525], () => line("M0 0v-48q0-6 14-6", "#6e7486", 1.6) + flat(rect(10, -55, 9, 3), "#6e7486")),
      at(
        300,
        80,
        1,
        line("M-14 0v-30m28 0V0", "#6e7486", 2),
        flat(rect(-23, -48, 46, 22), "#37856b"),
        line("M-20-45h40v16h-40zM-11-37h21m-5-4l5 4-5 4", "#f4f6ec", 1.3),
      ),
      row([130, 470], () => s.tree("#6d9a5c"), 80, 0.8),
      row(evenly(24), () => flat(rect(-1, -10, 2, 10), "#6e7486")),
      band(69, 5, "#e6e8ea") + band(71, 1, "#a9aebb"),
    ),
    ground: ["#c0c1c6", "#adafb7"],
    surface: surfaces.tarmac,
  },
  city: {
    sky: ["#83b6dc", "#fae3cc"],
    far: strip(
      s.clouds,
      row(evenly(18, 10), (i) =>
        s.block(i, 24 + vary(i, 3) * 4, 36 + vary(i, 38), pick(i, "#aab9d3 #9babc9"), "#c8d4e4"),
      ),
    ),
    near: strip(
      row([30, 76, 190, 236, 282, 420, 466], (i) =>
        s.block(i, 44, 30 + vary(i + 1, 3) * 11, pick(i, "#c07f68 #75849f #dcb88c #8b9ea1"), "#4f5b78", "#fdeec4"),
      ),
      row([130, 345, 525, 565], () => s.tree("#649a66"), 80, 0.7),
      row([160, 380, 590], () => s.streetlamp),
      band(77, 3, "#9293a0"),
    ),
    ground: ["#c8c7ca", "#b3b3ba"],
    surface: surfaces.tarmac,
  },
  town: {
    sky: ["#8fc0dc", "#fcebc8"],
    far: strip(
      s.clouds,
      row([160, 450], () => s.castle("#b0b0c8"), 78, 1, 0.2),
      row(evenly(12, 14), () => s.roof("#c7b3b3"), 80, 0.9, 0.3),
    ),
    near: strip(
      row([118, 385, 560], () => s.tree("#729c58"), 80, 0.9),
      row([26, 74, 216, 262, 310, 346, 510], s.house, 80, 1.1, 0.25),
      row([170, 440], () => s.streetlamp, 80, 0.8),
      band(77, 3, "#a59581"),
    ),
    ground: ["#d8ccb8", "#c5b7a2"],
    surface: surfaces.cobbles,
  },
  market: {
    sky: ["#8ccad2", "#fdeac0"],
    far: strip(
      at(320, 80, 1, s.castle("#dcc0ad")),
      row(evenly(10, 16), (i) => s.roof(pick(i, "#e3bd98 #d6a98f")), 80, 1.2, 0.3),
    ),
    near: strip(
      row(
        evenly(6),
        () =>
          line("M0 0v-66", "#76513a", 1.4) + at(50, -65, 1, s.garland("h7l-3.5 8z", "#cf5442 #f3bb45 #3f8d8c #fff4dc")),
      ),
      row([50, 150, 250, 350, 450, 550], s.stall, 80, 1.1, 0.2),
      row([106, 292, 408], () => flat("M-4 0q-7-9 1-13l-2-3h10l-2 3q8 4 1 13z", "#b8683f")),
    ),
    ground: ["#e3d2b2", "#d2be9c"],
    surface: surfaces.cobbles,
  },
  alley: {
    sky: ["#2f3557", "#8a7590"],
    far: strip(
      stars,
      row(evenly(15, 8), (i) => s.block(i, 38, 42 + vary(i, 30), "#4d4a6c", "#44405f", "#c9a679")),
    ),
    near: strip(
      row([100, 400], () => s.garland("h8v9h-8z", "#d9cfc6 #b98383 #8ba0b8"), 28),
      row(
        [20, 180, 250, 320, 480, 550],
        (i) =>
          s.block(i, 70, 56 + vary(i, 3) * 11, pick(i, "#7b5559 #645368 #856560"), "#3c3348", s.LAMP) +
          flat("M-9 0v-15a9 9 0 0 1 18 0V0z", "#3c3348"),
      ),
      row([100, 400], () => times(10, (k) => flat(`M${k * 9 - 45} 0v-18l4-3 4 3V0z`, "#6c5a58"))),
      row([130, 286, 372], () => s.streetlamp),
      row([64, 216, 430, 516], () => flat("M-6 0l-1-13h14L6 0zM-8-14l8-3 8 3z", "#8e93a0")),
    ),
    ground: ["#a9a3b0", "#bab4bb"],
    surface: surfaces.cobbles,
  },
  rooftops: {
    sky: ["#34336a", "#ee9c80"],
    far: strip(
      stars,
      at(170, 84, 1, s.castle("#7b5c88")),
      row(evenly(12, 14), () => s.roof("#7b5c88"), 84, 0.9, 0.3),
    ),
    near: strip(
      row(
        evenly(8, 20),
        (i) =>
          s.roof(pick(i, "#463b62 #57446a")) +
          flat("M-13-22v-6l3-3 3 3v6z", s.LAMP) +
          line("M-33-19h66", "#352c4c") +
          (i % 2 ? line("M11-47q-3-5 3-7t6-7", "#e8d0dc66", 2.5) : ""),
        92,
        1.2,
        0.3,
      ),
      row([110, 330, 520], () => flat("M-7 0v-20h-2v-4h4v-5h4v5h2v-6h4v6h4v4H7V0z", "#96605c")),
      band(77, 3, "#8a6670"),
    ),
    ground: ["#c0a6a8", "#cbb6b0"],
    surface: surfaces.tiles,
  },
  dungeon: {
    sky: ["#1f1b2b", "#3e3548"],
    far: strip(
      row(evenly(12), () => flat("M-25 0v-80h50V0H16v-32a16 18 0 0 0-32 0V0z", "#3a3449")),
      band(74, 6, "#463e54"),
    ),
    near: strip(
      row([150, 450], () => line(`${times(7, (k) => `M${k * 8 - 24}-66V-22`)}M-32-46h64m-64 16h64`, "#1b1724", 1.8)),
      row(
        [50, 150, 250, 350, 450, 550],
        () => flat(ARCH, "#5f566d") + line("M-35 0v-36a35 33 0 0 1 70 0V0", "#7a7085", 6),
      ),
      row(
        evenly(6),
        () =>
          line("M-18-12h36m-36-12h36M-26-62h52M-40-72h80M-4-12V0M5-24v12M-8-72v10m18-18v8M-18-36h6m24 0h6", "#484056") +
          at(0, -38, 1, s.torch),
      ),
      band(77, 3, "#7a7085"),
    ),
    ground: ["#a7a0ab", "#b8b1b5"],
    surface: surfaces.flagstones,
  },
  harbor: {
    sky: ["#7fbfdf", "#fdebcb"],
    far: strip(
      s.clouds + s.birds(190, 20) + hills("#a9c2bd", 60, 60, 60, 48, 42, 60),
      at(
        400,
        45,
        1,
        flat("M-5 0l2-24h6L5 0z", "#fff6e6"),
        flat("M-4-8v-6h8v6zm-1-18l5-6 5 6z", "#cf5442"),
        dot(0, -24, 2.5, s.LAMP),
      ),
      band(58, 22, "#63a9bf") + row([90, 250, 520], () => s.ship("#6f8099", "#fffaf0"), 62, 0.45, 0.15),
      line(
        times(20, (i) => `M${i * 30 + 4} ${63 + vary(i, 10)}h12`),
        "#c6e6e8",
      ),
    ),
    near: strip(
      row([140, 440], (i) => s.ship("#6b4636", pick(i, "#fff4dc #eab995")), 76, 1.2, 0.2),
      row(evenly(10), () => flat(rect(-2.5, -14, 5, 14), "#80593d") + line("M2-11q28 9 56 0", "#dcc08e", 1.2)),
      band(75, 5, "#a17c55"),
    ),
    ground: ["#d9c5a5", "#c8b08e"],
    surface: surfaces.planks,
  },
  sky: {
    sky: ["#5fa3de", "#dceefa"],
    far: strip(
      s.clouds,
      at(330, 48, 0.6, s.balloon("#d99aa5")),
      s.birds(460, 30),
      row(evenly(10, 20), () => s.cloud("#c9dbf3"), 80, 1.9, 0.6),
    ),
    near: strip(
      at(210, 48, 1, s.balloon("#de6f4e")),
      row(evenly(12, 16), () => s.cloud("#f4f7fd"), 81, 1.4, 0.6),
      band(76, 4, "#f4f7fd"),
    ),
    ground: ["#f4f7fd", "#cfdbef"],
    surface: surfaces.air,
  },
};
