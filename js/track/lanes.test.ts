import { expect, test } from "vitest";
import { token } from "../testing/frames";
import { mark, road } from "../testing/road";
import { layOutLanes } from "./lanes";

test("plates face away from the gap, unless that would take them off the road", () => {
  const leftward = (side: "quarry" | "pursuit") =>
    [0, 5, 10].map((at) => layOutLanes([token({ side, at })], [], road())[0]?.plate.leftward);
  expect(leftward("quarry")).toEqual([false, false, true]);
  expect(leftward("pursuit")).toEqual([false, true, true]);
});

test.each([330, 600, 1400])("at %i px no plate covers a prop or leaves the track", (width) => {
  const track = road(width, 5);
  for (let at = 0; at <= 10; at += 0.5) {
    const marks = [mark("Eel barrels", at + 1, { kind: "barrels", lane: "Pip" }), mark("Cart", 4, { kind: "cart" })];
    const pip = token({ at, caption: "40 ft behind", tags: ["crippled", "weak wheel"] });
    for (const { plate, props } of layOutLanes([pip, token({ name: "Bo", at: 3 })], marks, track)) {
      const covered = props.filter(({ x }) => plate.from < x + track.prop / 2 && plate.to > x - track.prop / 2);
      expect(covered).toEqual([]);
      expect(plate.from >= 0 && plate.to <= width).toBe(true);
    }
  }
});

test("a card stands in the lanes of those who face it, and is named once", () => {
  const marks = ["Pip", "Bo", "Eve"].map((lane) => mark("Eel barrels", 5, { kind: "barrels", lane }));
  const lanes = layOutLanes(
    ["Pip", "Ann", "Bo"].map((name) => token({ name })),
    marks,
    road(),
  );
  expect(lanes.map(({ props }) => props.map(({ label }) => Boolean(label)))).toEqual([[true], [], [false]]);
});

test.each([600, 900, 1400])("at %i px a long plate keeps off the figure in the next lane", (width) => {
  const track = road(width, 6);
  const name = "Ser Aldous Pellinore-Vane the Younger";
  for (let at = 0; at <= 10; at += 0.5) {
    const knight = token({ name, side: "pursuit", at: 6, meter: { label: "HP", value: 28, full: 34 } });
    const card = mark("A yard dog", 7, { kind: "dog", lane: name });
    const [first, second] = layOutLanes([knight, token({ name: "Bo", at })], [card], track);
    if (!first || !second) throw new Error("A lane is missing");
    const clearance = Math.max(first.plate.from - second.x, second.x - first.plate.to);
    expect(clearance).toBeGreaterThan(track.figure / 3);
  }
});

test("a plate takes smaller type before it leaves its figure", () => {
  const marks = [mark("Smoke", 4, { kind: "fire", lane: null })];
  const [lane] = layOutLanes([token({ name: "n".repeat(34), at: 0 })], marks, road(1200, 6, { font: 20 }));
  expect(lane).toMatchObject({ tether: undefined, font: 17 });
});

test("a plate takes smaller type before it drops its caption", () => {
  const marks = [mark("Smoke", 4, { kind: "fire", lane: null })];
  const wren = token({ name: "Wren", caption: "6 ahead of the hound, 2 to go", at: 0 });
  expect(layOutLanes([wren], marks, road(1200, 6, { font: 20 }))[0]).toMatchObject({ captioned: true });
});

test("a crew's plate passes over the next transport rather than wrap", () => {
  const companions = ["Tamsin", "Old Bruno", "Kit"].map((name) =>
    token({ name, meter: { label: "HP", value: 9, full: 9 } }),
  );
  const truck = token({ name: "Noor", at: 10, companions });
  const track = road(700, 6, { font: 12, lane: 22, figure: 36 });
  const plateWith = (at: number) => layOutLanes([truck, token({ name: "Roake", at })], [], track)[0]?.plate;
  expect(plateWith(5)).toEqual(plateWith(0));
});
