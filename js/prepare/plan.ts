/** The New chase form's draft. */
import { bare, blankRow, keyed, textOf, type Values } from "../forms/values";
import type { Plan, PlanForm, ShelfEntry } from "../protocol";

export type Team = "fleeing" | "chasing";
export const TEAMS: Team[] = ["fleeing", "chasing"];

export type Draft = {
  ruleset: string;
  fleeing: Values[];
  chasing: Values[];
  scene: Values;
  level: Plan["level"];
  /** The zones as they were dealt, which tells whether they have been edited since. */
  dealt?: unknown;
  /** The place that the route was dealt from, or the key of the shelf's route. */
  where?: string;
  /** The prepared chase on the shelf that changes are saved to, with the plan as it was last saved. */
  shelved?: { key: string; name: string; saved: string };
};

export const emptyDraft = (ruleset: string): Draft => ({
  ruleset,
  fleeing: [blankRow()],
  chasing: [blankRow()],
  scene: {},
  level: 2,
});

export function draftOf(plan: Plan, { key, name }: ShelfEntry): Draft {
  const draft = { ...plan, fleeing: keyed(plan.fleeing), chasing: keyed(plan.chasing) };
  return { ...draft, shelved: { key, name, saved: JSON.stringify(planOf(draft)) } };
}

export const planOf = ({ ruleset, fleeing, chasing, scene, level }: Draft): Plan => ({
  ruleset,
  fleeing: fleeing.map(bare),
  chasing: chasing.map(bare),
  scene: bare(scene),
  level,
});

/** A tick alone does not make a row someone. */
export const isBlank = (row: Values): boolean =>
  Object.entries(bare(row)).every(([name, value]) => ["rolls", "chooses"].includes(name) || !textOf(value).trim());

/** Newcomers take the place of empty rows. */
export const joined = (rows: Values[], newcomers: Values[]): Values[] => [
  ...rows.filter((row) => !isBlank(row)),
  ...newcomers.map((row) => ({ ...keyed(row), ...blankRow() })),
];

export const without = (values: Values, names: string[]): Values =>
  Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));

/** A row as a character, with the skills that were typed in these rules' own boxes. */
export function asCharacter(row: Values, form: PlanForm): Values {
  const typed = Object.entries(form.skills).filter(([name]) => textOf(row[name]).trim());
  if (!typed.length) return without(row, form.own);
  const changed = typed.map(([, skill]) => skill);
  const others = textOf(row.skills)
    .split(",")
    .map((each) => each.trim())
    .filter((each) => each && !changed.includes(each.replace(/[\s\d:+−-]+$/, "").toLowerCase()));
  const skills = [...others, ...typed.map(([name, skill]) => `${skill} ${textOf(row[name])}`)].join(", ");
  return { ...without(row, form.own), skills };
}

/** The draft under other rules. What only the old rules have is put aside, and is there again on coming back. */
export function underRules(draft: Draft, from: PlanForm, to: string): Draft {
  if (to === draft.ruleset) return draft;
  const moved = (values: Values, general: Values, skills: string[] = []): Values => {
    const aside = (values.$aside ?? {}) as Record<string, Values>;
    const own = without(values, [...Object.keys(general), ...skills]);
    return { ...general, ...aside[to], $aside: { ...aside, [from.ruleset]: own } };
  };
  const row = (each: Values) => moved(each, asCharacter(each, from), Object.keys(from.skills));
  const own = Object.keys(bare(draft.scene)).filter((name) => !from.common.includes(name));
  const scene = moved(draft.scene, without(draft.scene, own));
  return { ...draft, ruleset: to, fleeing: draft.fleeing.map(row), chasing: draft.chasing.map(row), scene };
}
