import { expect, test } from "vitest";
import type { PlanForm } from "../protocol";
import { emptyDraft, joined, planOf, underRules } from "./plan";

const form = (ruleset: string, own: string[], skills = {}) => ({ ruleset, own, skills, common: ["title"] }) as PlanForm;
const foot = form("foot", ["jump", "run_feat"], { jump: "jump" });
const track = form("track", ["skill"]);

test("other rules get the character and its skills, and coming back brings the rest", () => {
  const ivy = { name: "Ivy", speed: "20", skills: { jump: 1, stealth: 9 }, jump: "6", run_feat: true };
  const moved = underRules({ ...emptyDraft("foot"), fleeing: [ivy], scene: { title: "T", lead: "50" } }, foot, "track");
  const general = { name: "Ivy", speed: "20", skills: "stealth 9, jump 6" };
  expect(planOf(moved).fleeing).toEqual([general]);
  expect(planOf(moved).scene).toEqual({ title: "T" });
  const back = planOf(underRules(moved, track, "foot"));
  expect(back.fleeing).toEqual([{ ...general, run_feat: true }]);
  expect(back.scene).toEqual({ title: "T", lead: "50" });
});

test("newcomers replace empty rows, and one who is added twice is two rows", () => {
  const guard = { name: "Guard" };
  const rows = joined(joined([{ name: " ", rolls: "person" }], [guard]), [guard]);
  expect(rows.map((row) => row.name)).toEqual(["Guard", "Guard"]);
  expect(new Set(rows.map((row) => row.$key)).size).toBe(2);
});
