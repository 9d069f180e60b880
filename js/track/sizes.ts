/** How the track shares out its box. All sizes are in pixels. */

export interface Sizes {
  width: number;
  font: number;
  sky: number;
  /** A lane's usual height. It grows if its plate needs more lines. */
  lane: number;
  /** A figure's height. In a party that is more than a lane's, so that they stand one behind another. */
  figure: number;
  prop: number;
  /** The room at each end of the road, for a figure who stands there. */
  verge: number;
}

/** A figure's width over its height. */
export const FIGURE_ASPECT = 4 / 3;
export const FONT = { least: 12, most: 28, acrossWidth: 62, downHeight: 19 };
/** Heights, in ems. */
const KERB = 1.7;
const LEAST_SKY = 3.7;
const LEAST_LANE = 1.5;
const LARGE_FIGURE = 4.2;
/** A figure's height, in lanes. */
const STANDING = { least: 1.1, most: 1.75 };
const FIGURES_ACROSS = 8;
const NARROW = 640;

export const clamp = (least: number, value: number, most: number) => Math.max(least, Math.min(value, most));

/** The height that the track takes when it is given none. Twelve lanes fit a small laptop; on a narrow track, plates wrap. */
export const naturalHeight = (width: number, lanes: number) =>
  clamp(204, 180 + 12 * lanes, 303) + (width < NARROW ? 8 * Math.min(lanes, 12) : 0);

export function sizes(width: number, height: number, lanes: number): Sizes {
  const skyShare = clamp(0.14, 0.42 - 0.033 * lanes, 0.36);
  const lanesShare = (height * (1 - skyShare)) / (lanes + 2);
  const fitting = Math.min(width / FONT.acrossWidth, height / FONT.downHeight, lanesShare / LEAST_LANE);
  const font = Math.floor(clamp(FONT.least, fitting, FONT.most));
  const sky = Math.round(Math.max(height * skyShare, LEAST_SKY * font));
  const road = height - sky - KERB * font - 2;
  // The first figure's head needs room above their lane.
  const lane = Math.floor(
    Math.max(road / (lanes + STANDING.most - 1), (road - LARGE_FIGURE * font) / (lanes - 1 || 1)),
  );
  const fitted = Math.max(Math.floor(Math.min(lane, road / (lanes + STANDING.least - 1))), LEAST_LANE * font);
  const standing = clamp(fitted * STANDING.least, LARGE_FIGURE * font, fitted * STANDING.most);
  const figure = Math.floor(Math.min(standing, width / FIGURES_ACROSS));
  const prop = Math.floor(Math.min(figure * 0.72, fitted * 1.1));
  return { width, font, sky, lane: fitted, figure, prop, verge: Math.ceil((figure * FIGURE_ASPECT) / 2) + 6 };
}

/** Text is measured by its length, because asking the page would force a layout. */
export const textWidth = (text: string, font: number) => text.length * font * 0.58;
