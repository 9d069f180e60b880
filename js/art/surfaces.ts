/** Faint patterns for the ground. Each is 240 by 80, and tiles both ways. */
import { flat, line, times } from "./pen";
import { vary } from "./scenery";

const DARK = "#2a18301c";
const LIGHT = "#ffffff40";

const tile = (...parts: string[]) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 80" preserveAspectRatio="none">${parts.join("")}</svg>`;

/** The same path at `count` places. */
const scattered = (count: number, path: string, seed = 0) =>
  times(count, (i) => `M${6 + Math.round((i * 205) / count) + vary(i + seed, 9)} ${7 + vary(i * 3 + seed, 68)}${path}`);

/** The same path in rows, every other one shifted by half. */
const laid = (width: number, height: number, path: string) =>
  times(80 / height, (y) => times(240 / width + 1, (x) => `M${(x - (y % 2) / 2) * width} ${y * height}${path}`));

export const grass = tile(
  line(scattered(9, "l-2-4m4 4v-6m2 6l2-4"), "#3f6a3040"),
  flat(scattered(5, "a9 1.5 0 1 0 .1 0z", 4), LIGHT),
);
export const sand = tile(line(scattered(6, "q7-3 14 0t12 0"), DARK), flat(scattered(7, "l2-3 3 1 1 2z", 5), DARK));
export const tarmac = tile(line(scattered(12, "h2"), DARK, 1.4), line(scattered(4, "h26", 2), LIGHT));
export const cobbles = tile(
  line(scattered(8, "h9q2-5-2-5h-6q-3 1-1 5m12 0h8q2-5-2-5h-5q-3 1-1 5m-6 2q-3 4 1 5h7q3-2 0-5z"), DARK),
  flat(scattered(7, "h9q2-5-2-5h-6q-3 1-1 5z", 6), LIGHT),
);
export const tiles = tile(line(laid(20, 10, "c1 12 19 12 20 0"), DARK, 0.8));
export const flagstones = tile(
  line(laid(60, 20, "m0 1h60m-20 0l-7 20"), DARK),
  line(scattered(3, "l5 2 3-2 5 3"), DARK),
);
export const planks = tile(line(laid(120, 10, "m0 1h120m-30 0v10m3-5h1m-8 0h1"), DARK, 0.8));
export const air = tile(
  line(scattered(5, "h28m-20 4h14"), "#ffffffb0", 1.4),
  line(scattered(3, "h20", 7), "#5f83c030"),
);
