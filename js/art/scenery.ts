/** Pieces of backdrops. Each stands on the origin, for `row` to place along the horizon. */
import { at, circle, dot, flat, line, rect, times } from "./pen";

export interface Backdrop {
  /** Colors at the top and at the horizon. */
  sky: [string, string];
  /** SVG documents, 600 by 80, that stand on y=80 and tile in x. */
  far: string;
  near: string;
  /** Colors at the top and bottom of the running surface. */
  ground: [string, string];
  /** An SVG document that tiles over the ground. */
  surface: string;
}

export const LAMP = "#ffd980";
const DIM = "#2a18302b";

/** Stretches instead of letterboxing, so that tiles meet at any background size. */
export const strip = (...parts: string[]) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 80" preserveAspectRatio="none">${parts.join("")}</svg>`;

/** Repeatable scatter: a whole number below `n`. */
export const vary = (i: number, n: number) => ((i * i * 31 + i * 17 + 5) % 101) % n;

export const pick = (i: number, colors: string) => {
  const list = colors.split(" ");
  return list[i % list.length] ?? "";
};

/** Stands a piece at each x. One near an edge is drawn again across the seam. */
export const row = (xs: number[], draw: (i: number) => string, y = 80, scale = 1, spread = 0) =>
  xs
    .flatMap((x, i) => [x, x - 600, x + 600].map((left) => ({ left, i })))
    .filter(({ left }) => Math.abs(left - 300) < 360)
    .map(({ left, i }) => at(left, y, +(scale - (spread * vary(i, 5)) / 4).toFixed(2), draw(i)))
    .join("");

export const evenly = (count: number, jitter = 1) =>
  Array.from({ length: count }, (_, i) => (i * 600) / count + vary(i + 3, jitter));

/** Rolling ground through evenly spaced heights, level and equal at both edges. */
export const hills = (fill: string, ...ys: number[]) => {
  const step = 600 / ys.length;
  const curve = (i: number) =>
    `C${(i + 0.5) * step} ${ys[i]} ${(i + 0.5) * step} ${ys[(i + 1) % ys.length]} ${(i + 1) * step} ${ys[(i + 1) % ys.length]}`;
  return flat(`M0 80V${ys[0]}${times(ys.length, curve)}V80z`, fill);
};

export const band = (y: number, height: number, fill: string) => flat(rect(0, y, 600, height), fill);

export const stars = times(26, (i) => dot(8 + i * 23, 3 + vary(i, 34), i % 3 ? 0.5 : 0.9, "#fff3d6"));

export const cloud = (fill = "#fffc") => flat("M-28 0a7 7 0 0 1 9-8 11 11 0 0 1 21-3 8 8 0 0 1 13 4q11-1 12 7z", fill);

export const clouds = row([70, 260, 400, 540], (i) => at(0, vary(i, 14), 1, cloud()), 18, 0.9, 0.4);

export const birds = (x: number, y: number) => line(`M${x} ${y}q3-3 5 1 2-4 5-1m5 6q2-2 4 1 2-3 4-1`, "#5a607a", 0.8);

export const tree = (fill: string) =>
  flat("M-2 0v-20h4V0z", "#6b4a36") +
  flat(circle(0, -30, 12) + circle(-10, -21, 9) + circle(10, -21, 9), fill) +
  flat("M-19-21a9 9 0 0 0 17 4h4a9 9 0 0 0 17-4q-18 7-38 0z", DIM);

export const pine = (fill: string) =>
  flat("M0-52l9 17H5l9 15H8l10 14H2v6h-4v-6h-16l10-14h-6l9-15h-4z", fill) + flat("M0-52l9 17H5l9 15H8l10 14H0z", DIM);

export const peak = (fill: string) =>
  flat("M-58 0l30-36 7 3L0-64l22 28 6-2L58 0z", fill) +
  flat("M0-64l15 19-8-3-5 8-6-8-10 5z", "#fffaf2") +
  flat("M0-64l22 28 6-2L58 0H12L2-22l4-14z", DIM);

export const rock = (fill: string) => flat("M-14 0l4-9 9-4 9 4 6 9z", fill) + flat("M-1-13l9 4 6 9H3z", DIM);

export const fence = line("M-24 0v-11m16 0V0M8 0v-11m16 0V0M-28-8h56m0 4h-56", "#94704a", 1.6);

export const cactus = `<g stroke-linecap="round">${line("M0 0v-30M-8-23v6q0 5 8 5m8-15v6q0 5-8 5", "#5f8a5a", 4.5)}</g>`;

export const palm =
  line("M0 0q-2-20 5-36", "#8a603c", 3) +
  flat(
    "M5-36q-12-7-21 6 10-6 21-6-11 2-12 14 5-9 12-14 9 4 11 14 3-12-11-14 11 0 20 5-6-12-20-5 5-7 13-9-10-3-13 9-3-12-14-8 9 1 14 8z",
    "#4f8656",
  );

export const windmill =
  flat("M-7 0l3-24h8L7 0z", "#f6ead0") +
  flat("M-5-24l5-7 5 7z", "#b9654a") +
  line("M-12-37l24 24m0-24l-24 24", "#8d6e55", 2.5);

export const streetlamp =
  line("M0 0v-32", "#454256", 1.6) +
  dot(0, -34, 7, `${LAMP}44`) +
  flat("M-2-31l-1-6h6l-1 6z", LAMP) +
  flat("M-4-37l4-4 4 4z", "#454256");

/** A block with a grid of windows, some of them `lit`. */
export const block = (i: number, w: number, h: number, fill: string, pane: string, lit = pane) => {
  const columns = Math.floor((w - 4) / 9);
  const panes = (on: boolean) =>
    times(columns * Math.floor((h - 6) / 11), (k) =>
      (vary(k + i * 7, 3) === 0) === on
        ? rect(2.5 + ((k % columns) - columns / 2) * 9, 6 - h + Math.floor(k / columns) * 11, 4, 6)
        : "",
    );
  return (
    flat(rect(-w / 2, -h, w, h), fill) +
    flat(rect(-w / 2, -h, w, 2) + rect(w / 2 - 3, -h, 3, h), DIM) +
    flat(panes(false), pane) +
    flat(panes(true), lit)
  );
};

export const house = (i: number) =>
  flat("M-19 0v-17h-3v-19L0-56l22 20v19h-3V0z", pick(i, "#f7e8c8 #eccb9c #f2d9c4")) +
  line("M-21-17v-19h42v19zM-8-17v-19m16 0v19m-29 0l13-19m29 19L8-36M0-36v-18", "#86604a", 1.4) +
  flat("M-27-34L0-61l27 27h-6L0-54l-21 20z", pick(i, "#b5573f #6d6a86 #94503f #c47a48")) +
  flat("M-13 0v-9a4 4 0 0 1 8 0v9zM4-12h9v7H4zM-3-31h6v9h-6z", "#6d5358");

export const castle = (fill: string) =>
  flat(
    "M-45 0v-42h-3l10-17 10 17h-3v12h5v-4h5v4h9v-24h-3L0-74l15 20h-3v24h9v-4h5v4h5v-18h4v3h4v-3h4v3h4v-3h4V0z",
    fill,
  );

export const roof = (fill: string) => flat("M-32 0v-20h-3l13-16h30v-9h6v9h8l13 16h-3V0z", fill);

export const stall = (i: number) =>
  flat(rect(-24, -28, 48, 28), "#5b3b3b55") +
  line("M-24 0v-28m48 0V0", "#76513a", 2) +
  flat(rect(-26, -10, 52, 10), "#a9774c") +
  times(7, (k) => dot(k * 6.5 - 19.5, -12, 2.8, pick(i + (k >> 1), "#df5a3c #f3bb45 #82a84e"))) +
  times(7, (k) =>
    flat(
      `M${k * 6 - 21}-40h6L${k * 8 - 20}-28a4 4 0 0 1-8 0z`,
      k % 2 ? "#fff4dc" : pick(i, "#cf5442 #3f8d8c #dd9c35 #8d649c"),
    ),
  );

/** A sagging line 100 wide, hung with a shape. */
export const garland = (hung: string, colors: string) =>
  line("M-50 0q50 22 100 0", "#5c4a52", 0.7) +
  times(7, (k) => flat(`M${k * 12 - 39} ${(11 - (k - 3) ** 2 * 0.63).toFixed(1)}${hung}`, pick(k, colors)));

export const torch =
  dot(0, -9, 20, "#ffab4020") +
  dot(0, -9, 11, "#ffab4033") +
  flat("M-3-4h6L1 9h-2z", "#2b2230") +
  flat("M0-4c-8-3-2-9 1-15 0 6 7 12-1 15z", "#ff9838") +
  dot(0, -7, 2, "#ffe9a0");

export const ship = (hull: string, sail: string) =>
  line("M-12-8v-46M12-8v-52M28-11l16-7L12-56", hull, 1.2) +
  flat(
    "M-22-48h19q4 6 0 13h-19q3-6 0-13zm-2 15h22q5 8 0 16h-22q4-8 0-16zM2-53h19q4 7 0 15H2q3-7 0-15zM0-36h24q5 10 0 20H0q5-10 0-20z",
    sail,
  ) +
  flat("M12-60l-10 2 10 3z", "#cf5442") +
  flat("M-35-18h13l2 6h42l12-2Q30-3 22 0h-50z", hull);

export const balloon = (fill: string) =>
  flat("M-4-8C-24-24-12-38 0-38S24-24 4-8z", fill) +
  flat("M-1-8Q-11-30 0-38 11-30 1-8z", "#fff4dc") +
  line("M-4-8l2 5m6-5L2-3", "#76513a", 0.6) +
  flat(rect(-3, -4, 6, 4), "#76513a");
