import { expect, test } from "vitest";
import { bare, blankRow, keyed, merged, moved, same, type Values, withField, withPreset } from "./values";

const party = (...pursuers: Values[]) => keyed({ goal: 10, pursuers });
const adam = { name: "Adam", speed: 30, rolls: "computer" };
const bell = { name: "Bell", speed: 25, rolls: "computer" };

test("a typed number is the same as the number, and an empty box as none", () => {
  expect(same({ speed: "30", goal: "" }, { speed: 30, goal: null, $key: "x" })).toBe(true);
  expect(same(party(adam), party(adam, bell))).toBe(false);
});

test("the form's own notes never reach Python", () => {
  expect(bare({ pursuers: [withField(blankRow(), "name", "$5 Bill")] })).toEqual({ pursuers: [{ name: "$5 Bill" }] });
});

test("a change in the chase reaches a row that was renamed and moved, and leaves new rows", () => {
  const before = party(adam, bell);
  const rows = before.pursuers.with(0, { ...before.pursuers[0], name: "Ada" });
  const typed = { ...before, pursuers: [...moved(rows, 0, 1), { ...blankRow(), name: "Cy" }] };
  const after = { ...party({ ...adam, rolls: "person" }, bell), goal: 12 };
  expect(bare(merged(before, typed, after))).toEqual({
    goal: 12,
    pursuers: [bell, { name: "Ada", speed: 30, rolls: "person" }, { name: "Cy" }],
  });
});

test("where both have changed, the typing stays", () => {
  expect(merged<Values>({ goal: 10 }, { goal: "15" }, { goal: 12 })).toEqual({ goal: "15" });
});

test("a removed row stays removed, and one that the chase dropped stays only if it was typed in", () => {
  const before = party(adam, bell);
  expect(bare(merged(before, party(bell), party({ ...adam, speed: 35 }, bell))).pursuers).toEqual([bell]);
  const typed = party({ ...adam, speed: "40" }, bell);
  expect(bare(merged(before, typed, party({ name: "Dog" }))).pursuers).toEqual([
    { ...adam, speed: "40" },
    { name: "Dog" },
  ]);
});

test("rows of one name have their own keys", () => {
  expect(new Set(party(adam, adam).pursuers.map((row) => row.$key)).size).toBe(2);
});

test("a preset fills in around what was typed, and fills a box that was emptied", () => {
  let sedan: Values = { name: "sedan", hp: 34, handling: -1, weapons: [] };
  sedan = withField(withField(withField(sedan, "weapons", [{ name: "gun" }]), "hp", "50"), "handling", "");
  expect(bare(withPreset(sedan, { name: "bike", hp: 18, handling: 3, weapons: [] }))).toEqual({
    name: "bike",
    hp: "50",
    handling: 3,
    weapons: [{ name: "gun" }],
  });
});
