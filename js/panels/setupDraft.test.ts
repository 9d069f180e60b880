import { expect, test } from "vitest";
import { bare, blankRow, keyed, type Values } from "../forms/values";
import { afterStarting, filledFrom, following } from "./setupDraft";

const rooftops: Values = keyed({ goal: 10, lead: 2, pursuers: [{ name: "Guard" }] });
const harbor: Values = keyed({ goal: 20, lead: 5, pursuers: [{ name: "Sailor" }] });
const pursuers = [...(rooftops.pursuers as Values[]), { ...blankRow(), name: "Ivy" }];
const draft = { ...following(undefined, rooftops), values: { ...rooftops, goal: "15", pursuers } };

test("a scenario replaces all that was not typed, and so does the next", () => {
  const filled = filledFrom(draft, "harbor", harbor);
  expect(bare(filled.values)).toEqual({ goal: "15", lead: 5, pursuers: [{ name: "Ivy" }, { name: "Sailor" }] });
  const again = filledFrom(filled, "rooftops", rooftops);
  expect(bare(again.values)).toEqual({ goal: "15", lead: 2, pursuers: [{ name: "Ivy" }, { name: "Guard" }] });
});

test("a tick in the chase does not undo a scenario, or pass for typing", () => {
  const ticked = keyed({ ...rooftops, pursuers: [{ name: "Guard", rolls: "person" }] });
  const filled = filledFrom(following(undefined, rooftops), "harbor", harbor);
  expect(bare(following(filled, ticked).values)).toEqual(bare(harbor));
  expect(bare(filledFrom(following(draft, ticked), "harbor", harbor).values).pursuers).toHaveLength(2);
});

test("starting uses up the draft, except for what was typed meanwhile", () => {
  expect(afterStarting(draft, draft.values)).toBeUndefined();
  const left = afterStarting({ ...draft, values: { ...draft.values, lead: "3" } }, draft.values);
  const started = keyed({ goal: 15, lead: 2, pursuers: [{ name: "Guard" }, { name: "Ivy", speed: 30 }] });
  expect(bare(following(left, started).values)).toEqual({ ...bare(started), lead: "3" });
});
