import { expect, test } from "vitest";
import { bare, moved, type Values } from "../forms/values";
import { linked, renamed } from "./forks";

const zones = linked([{ name: "Market", fork: ["roofs", "Sewers"] }, { name: "Roofs" }, { name: "Sewers" }]);
const first = (changed: Values[]) => bare(renamed(changed)[0] ?? {});
const called = (list: Values[], name: string) => renamed(list.with(1, { ...list[1], name }));

test("a fork follows a branch that is renamed, even by way of another's name", () => {
  expect(first(called(linked(called(zones, "Sewers")), "Tiles")).fork).toEqual(["Tiles", "Sewers"]);
});

test("a fork with one branch left just leads there", () => {
  expect(first(zones.toSpliced(1, 1)).then).toBe("Sewers");
});

test("a branch that is moved before its fork and back is a branch again", () => {
  expect(first(moved(linked(renamed(moved(zones, 1, 0))), 0, 1)).fork).toEqual(["Roofs", "Sewers"]);
});
