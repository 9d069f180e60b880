import { expect, test } from "vitest";
import type { Mark } from "../protocol";
import { scene, token } from "../testing/frames";
import { along, placeGap, placeMarks, placeSigns, plateFacesLeft, ticks } from "./layout";

const mark = (label: string, at: number, lane: string | null = null): Mark => ({
  kind: "line",
  label,
  at,
  to: null,
  lane,
});

test("a place off the road is drawn at its end", () => {
  expect([-30, -10, 0, 30, 99].map((at) => along({ low: -10, high: 30 }, at))).toEqual([0, 0, 0.25, 1, 1]);
});

test("plates face away from the gap, unless that would take them off the road", () => {
  const faces = (side: "quarry" | "pursuit") => [0.02, 0.5, 0.98].map((x) => plateFacesLeft(token({ side }), x, 800));
  expect(faces("quarry")).toEqual([false, false, true]);
  expect(faces("pursuit")).toEqual([false, true, true]);
});

test("a mark goes in its owner's lane, or nowhere if they are not on the track", () => {
  const marks = [mark("Gate", 5), mark("Cart", 2, "Bo"), mark("Crate", 2, "Eve")];
  const placed = placeMarks(scene({ marks }), ["Pip", "Bo"]);
  expect(placed.map(({ label, x, row }) => [label, x, row])).toEqual([
    ["Gate", 0.5, undefined],
    ["Cart", 0.2, 1],
  ]);
});

test("signs that would touch are stacked", () => {
  const marks = placeMarks(scene({ marks: [mark("Escape", 9), mark("Caught", 5), mark("In reach", 5.2)] }), []);
  expect(placeSigns(marks, 800).map(({ label, tier }) => [label, tier])).toEqual([
    ["Caught", 0],
    ["In reach", 1],
    ["Escape", 0],
  ]);
});

test("the ruler counts in round numbers", () => {
  expect(ticks({ low: -2, high: 3 })).toEqual([-2, -1, 0, 1, 2, 3]);
  expect(ticks({ low: 7, high: 260 })).toEqual([50, 100, 150, 200, 250]);
});

test("the gap is drawn only when both of its ends are", () => {
  const gap = { runner: "Pip", pursuer: "Bo", label: "4 points" };
  const tokens = [token({ at: 6 }), token({ name: "Bo", at: 2 })];
  expect(placeGap(scene({ gap, tokens }))).toEqual({ x: 0.2, to: 0.6, label: "4 points" });
  expect(placeGap(scene({ gap }))).toBeUndefined();
});
