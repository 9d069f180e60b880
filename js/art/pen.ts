/** Drawing helpers. Each returns an SVG fragment; outlines are inherited from `sprite`. */

export const INK = "#2a2130";
/** The participant's color. */
export const OWN = "currentColor";
export const SKIN = "#efbf94";
export const STEEL = "#d5dde3";
export const WOOD = "#b67f48";
export const LEATHER = "#65432f";
export const GOLD = "#ffd45e";
export const CREAM = "#fff6e2";
export const RED = "#dc4437";
/** Laid over any color to darken it. */
export const SHADE = "#20102840";

const EDGE = 1.3;

export const sprite = (width: number, height: number, ...parts: string[]) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"><g stroke="${INK}" stroke-width="${EDGE}" stroke-linejoin="round" stroke-linecap="round">${parts.join("")}</g></svg>`;

/** A drawing as a CSS image. */
export const image = (svg = "") => `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;

export const shape = (d: string, fill = OWN) => `<path d="${d}" fill="${fill}"/>`;

/** A shape without an outline. */
export const flat = (d: string, fill: string) => `<path d="${d}" fill="${fill}" stroke="none"/>`;

export const line = (d: string, color = INK, width = 1) =>
  `<path d="${d}" fill="none" stroke="${color}" stroke-width="${width}"/>`;

/** A thick line with an outline. */
export const limb = (d: string, color = OWN, width = 3.6) => line(d, INK, width + 2 * EDGE) + line(d, color, width);

/** A body and its limbs under one outline, so that no seam shows at the joints. */
export const jointed = (body: string, limbs: string, color = OWN, width = 3.6) =>
  line(body, INK, 2 * EDGE) + limb(limbs, color, width) + flat(body, color);

export const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;

export const rect = (x: number, y: number, w: number, h: number) => `M${x} ${y}h${w}v${h}h${-w}z`;

export const disc = (x: number, y: number, r: number, fill: string) => shape(circle(x, y, r), fill);

export const dot = (x: number, y: number, r = 0.9, fill = INK) => flat(circle(x, y, r), fill);

export const at = (x: number, y: number, scale: number, ...parts: string[]) =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${parts.join("")}</g>`;

export const times = (count: number, draw: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => draw(i)).join("");

export const figure = (...parts: string[]) => sprite(64, 48, ...parts);

export const prop = (...parts: string[]) => sprite(32, 32, ...parts);

/** Streaks trailing a fast figure. */
export const wind = (x: number, y: number) => line(`M${x + 2} ${y}h7m-9 4h6m-3 4h4`, "#2a213059", 1.2);
