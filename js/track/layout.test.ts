import { expect, test } from "vitest";
import type { Leg } from "../protocol";
import { scene, token } from "../testing/frames";
import { mark, road } from "../testing/road";
import { along, placeGap, placeSigns, ticks } from "./layout";
import { fittingLegs } from "./legs";
import { naturalHeight, sizes } from "./sizes";

/** Ten units on 700 pixels, from 50 to 750. */
const ROAD = road(800, 2, { verge: 50 });

test("a place off the road is drawn at its end", () => {
  expect([-30, 0, 1, 10, 99].map((at) => along(ROAD, at))).toEqual([50, 50, 120, 750, 750]);
});

test("signs that would touch are stacked, and one for a mark off the road points to it", () => {
  const marks = [mark("Escape", 19), mark("Caught", 5), mark("In reach", 5.1), mark("Lost", -4)];
  expect(placeSigns(marks, ROAD).map(({ label, tier }) => [label, tier])).toEqual([
    ["◂ Lost", 0],
    ["Caught", 0],
    ["In reach", 1],
    ["Escape ▸", 0],
  ]);
});

test("the ruler counts in round numbers, and in fewer on a narrow track", () => {
  expect(ticks({ ...ROAD, low: -2, high: 3 })).toEqual([-2, -1, 0, 1, 2, 3]);
  expect(ticks({ ...ROAD, low: 7, high: 260 })).toEqual([50, 100, 150, 200, 250]);
  expect(ticks(road(330))).toEqual([0, 2, 4, 6, 8, 10]);
});

test("the gap is drawn only when both of its ends are", () => {
  const gap = { runner: "Pip", pursuer: "Bo", label: "4 points" };
  const tokens = [token({ at: 6 }), token({ name: "Bo", at: 2 })];
  expect(placeGap(scene({ gap, tokens }), ROAD)).toMatchObject({ from: 190, to: 470, middle: 330 });
  expect(placeGap(scene({ gap }), ROAD)).toBeUndefined();
});

test("figures stay large in a party, and grow with the box", () => {
  expect(sizes(900, naturalHeight(900, 5), 5).figure).toBeGreaterThanOrEqual(44);
  expect(sizes(900, naturalHeight(900, 12), 12).figure).toBeGreaterThanOrEqual(30);
  expect(sizes(1920, 700, 5).figure).toBeGreaterThanOrEqual(100);
});

test("a long route names the present zone, and its neighbours as room allows", () => {
  const whens = ["passed", "passed", "present", "ahead", "ahead"] as const;
  const route: Leg[] = whens.map((when) => ({ when, zones: [{ name: "Fish market", scenery: null }] }));
  expect([100, 330, 900].map((width) => fittingLegs(route, width, 12))).toEqual([
    { from: 2, to: 3 },
    { from: 2, to: 4 },
    { from: 0, to: 5 },
  ]);
});
