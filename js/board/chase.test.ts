import { expect, test } from "vitest";
import { head, odds } from "../testing/frames";
import { type Chase, lacksPages, NO_CHASE, shownPages, withFrame, withOdds } from "./chase";

const DEPTH = 2;

function after(chase: Chase, turn: number, keep: number, indices: number[]): Chase {
  const pages = indices.map((index) => ({ index, events: [], rows: [] }));
  return withFrame(chase, { keep, pages, head: head({ turn }) }, DEPTH);
}
const held = (chase: Chase) => chase.pages.map((page) => page.index);
const START = after(NO_CHASE, 1, 0, [0, 1, 2]);

test("a frame replaces the rounds from `keep` on, and leaves the earlier ones untouched", () => {
  const played = after(START, 2, 2, [2, 3]);
  expect(held(played)).toEqual([0, 1, 2, 3]);
  expect(played.pages[1]).toBe(START.pages[1]);
  expect(held(after(played, 3, 1, [1]))).toEqual([0, 1]);
});

test("a long chase holds twice the rounds that it shows", () => {
  const long = after(after(START, 2, 2, [2, 3, 4]), 3, 4, [4, 5, 6]);
  expect(held(long)).toEqual([2, 3, 4, 5, 6]);
  expect(shownPages(long.pages, DEPTH).map((page) => page.index)).toEqual([4, 5, 6]);
});

test("rounds that were skipped leave no gap in the log", () => {
  expect(held(after(START, 2, 2, [8, 9, 10]))).toEqual([8, 9, 10]);
});

test("more is wanted when Undo goes back past what is held, but not at the start", () => {
  const late = after(NO_CHASE, 1, 0, [8, 9, 10]);
  const lacks = (chase: Chase) => lacksPages(chase.pages, DEPTH);
  expect([late, after(late, 2, 9, [9]), after(START, 2, 0, [0])].map(lacks)).toEqual([false, true, false]);
});

test("odds for an earlier turn are ignored, and an undone round loses its odds", () => {
  const past = [0, 1].map((round) => ({ round, escaped: 0.5 }));
  expect(withOdds(START, odds({ turn: 0, past }))).toBe(START);
  const known = withOdds(START, odds({ turn: 1, past }));
  expect(after(known, 1, 0, [0, 1, 2]).pastOdds).toEqual(past);
  expect(after(known, 2, 1, [1]).pastOdds).toEqual([past[0]]);
});
