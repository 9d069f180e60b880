import { expect, test } from "vitest";
import { roundAxis, valueAxis } from "./axes";

test("the round axis grows with the chase, and then slides", () => {
  const spans = [0, 4, 11, 12, 48].map((newest) => Object.values(roundAxis(newest, 20)));
  expect(spans).toEqual([
    [0, 2],
    [0, 4],
    [0, 10],
    [0, 15],
    [30, 50],
  ]);
});

test("the value axis fits its values, and takes in zero only if that is near", () => {
  const axis = (...leads: number[]) =>
    valueAxis(
      leads.map((lead, round) => ({ round, lead })),
      ["lead", "limit"],
    );
  expect(axis(10, 88)).toEqual({ low: 0, high: 90 });
  expect(axis(203, 240)).toEqual({ low: 200, high: 240 });
  expect(axis(-1)).toEqual({ low: -2, high: 0 });
  expect(axis()).toEqual({ low: Number.NaN, high: Number.NaN });
});
