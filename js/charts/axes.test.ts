import { expect, test } from "vitest";
import { roundAxis, valueAxis } from "./axes";

test("the round axis grows by tens, and then slides", () => {
  const spans = [0, 11, 12, 48].map((newest) => Object.values(roundAxis(newest, 20)));
  expect(spans).toEqual([
    [0, 10],
    [0, 10],
    [0, 20],
    [30, 50],
  ]);
});

test("the value axis takes in zero, and spans at least three", () => {
  const axis = (...leads: number[]) =>
    valueAxis(
      leads.map((lead, round) => ({ round, lead })),
      ["lead", "limit"],
    );
  expect(axis(40, 90)).toEqual({ low: 0, high: 90 });
  expect(axis(-1)).toEqual({ low: -1, high: 2 });
  expect(axis()).toEqual({ low: Number.NaN, high: Number.NaN });
});
