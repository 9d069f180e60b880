import { expect, test } from "vitest";
import type { ChaseEvent, Page } from "../protocol";
import { endOf, keyNumbers, linesOf, linesSince, newestEntries, spoken } from "./lines";

const event = (kind: ChaseEvent["kind"], text: string, more: Partial<ChaseEvent> = {}): ChaseEvent => ({
  round: 1,
  kind,
  rule: text,
  text,
  ...more,
});
const roll = (actor: string, text: string, total: number, more: Partial<ChaseEvent> = {}) =>
  event("roll", text, { actor, total, ...more });
const page = (index: number, ...events: ChaseEvent[]): Page => ({ index, events, rows: [] });
const outline = (events: ChaseEvent[]) =>
  linesOf(events).map((line) => [line.event, ...line.folded].map((e) => e.text));
const glance = (...events: ChaseEvent[]) => keyNumbers({ place: 0, event: VAULTS, folded: events }).map((e) => e.total);

const CHOOSES = event("choice", "Pip chooses: Jump.");
const JUMP = roll("Pip", "jump", 17, { dc: 14, passed: true });
const VAULTS = event("story", "Pip vaults the barrels.");

test("an action's choices and rolls fold under its sentence", () => {
  const next = [roll("Bo", "climb", 3, { action: 1 }), event("end", "Bo falls.", { action: 1 })];
  expect(outline([CHOOSES, JUMP, VAULTS, ...next])).toEqual([
    ["Pip vaults the barrels.", "Pip chooses: Jump.", "jump"],
    ["Bo falls.", "climb"],
  ]);
});

test("an unfinished action shows its events as they come", () => {
  expect(outline([CHOOSES, JUMP])).toEqual([["Pip chooses: Jump."], ["jump"]]);
});

test("an action with no sentence does not fold under the next one's", () => {
  expect(outline([JUMP, event("story", "Bo runs.", { action: 1 })])).toEqual([["jump"], ["Bo runs."]]);
});

test("a game master's note stands alone, and does not split the action around it", () => {
  expect(outline([CHOOSES, event("gm", "It rains."), JUMP, VAULTS])).toEqual([
    ["It rains."],
    ["Pip vaults the barrels.", "Pip chooses: Jump.", "jump"],
  ]);
});

test("the key number is the check, or every side of an opposed roll, or the last d20", () => {
  const damage = roll("Pip", "damage", 4);
  expect(glance(JUMP, damage)).toEqual([17]);
  expect(glance(roll("Pip", "speed", 14), roll("Bo", "speed", 22), damage)).toEqual([14, 22]);
  expect(glance(roll("Pip", "speed", 14, { dice: { count: 1, sides: 20 } }), damage)).toEqual([14]);
  expect(glance(CHOOSES, damage)).toEqual([]);
});

test("a check that several people make shows each of theirs", () => {
  const spot = (actor: string, total: number) => roll(actor, "spot", total, { dc: 20, passed: total >= 20 });
  expect(glance(JUMP, spot("Bo", 20), spot("Cy", 2))).toEqual([20, 2]);
});

test("a d20 that follows a check is the one that decides", () => {
  expect(glance(JUMP, roll("Pip", "pace", 9, { dice: { count: 1, sides: 20 } }))).toEqual([9]);
});

test("a screen reader hears the new lines, each with its key number", () => {
  const before = endOf([page(1, VAULTS, CHOOSES)]);
  const fresh = linesSince([page(1, VAULTS, CHOOSES, JUMP, VAULTS), page(2, CHOOSES)], before);
  expect(fresh.map((line) => spoken(line, true))).toEqual([
    "Pip vaults the barrels. Pip, jump 17 against 14, pass.",
    "Pip chooses: Jump.",
  ]);
});

test("only the newest entries are listed, and an empty round has no heading", () => {
  const pages = [page(1, VAULTS, VAULTS), page(2, JUMP), page(3)];
  const listed = (limit: number, storyOnly = false) => {
    const { entries, more } = newestEntries(pages, limit, storyOnly);
    return [more, ...entries.map(({ index, line }) => line?.event.kind ?? index)];
  };
  expect(listed(5)).toEqual([false, 1, "story", "story", 2, "roll"]);
  expect(listed(2)).toEqual([true, 2, "roll"]);
  expect(listed(5, true)).toEqual([false, 1, "story", "story", 2]);
});
