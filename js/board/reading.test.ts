import { expect, test } from "vitest";
import type { Odds } from "../protocol";
import { odds } from "../testing/frames";
import { reading } from "./reading";

function said(some: Partial<Odds>): string {
  const { label, figure, others } = reading(odds(some));
  return `${label} ${figure} ${others}`.trim();
}

test("with one runner there is one figure", () => expect(said({ escaped: 0.16 })).toBe("Escape 16%"));

test("with several, the three figures add up to 100", () => {
  expect(said({ escaped: 0.52, split: 0.35 })).toBe("All escape 52% only some 35% · none 13%");
  expect(said({ escaped: 1 / 3, split: 1 / 3 })).toBe("All escape 33% only some 34% · none 33%");
});

test("samples never claim a certainty", () => {
  expect(said({ escaped: 1, exact: false })).toBe("Escape >99%");
  expect(said({ escaped: 0, split: 1, exact: false })).toBe("All escape <1% only some >99% · none <1%");
  expect(said({ escaped: 0, split: 1 })).toBe("All escape 0% only some 100% · none 0%");
});
