/** Turns events into the log's lines: one for each action, with its choices, sums and rolls folded beneath it. */
import type { ChaseEvent, Page } from "../protocol";
import { signed } from "../ui/format";

export interface Line {
  /** The place of its first event on its page, which tells it from the page's other lines. */
  place: number;
  /** The events whose words the line shows. There is at least one. */
  told: ChaseEvent[];
  folded: ChaseEvent[];
}

export const isStory = ({ kind }: ChaseEvent): boolean => kind !== "roll" && kind !== "sum" && kind !== "choice";

/** Runs of events that belong to one action. An ending or a game master's change always stands alone. */
function actions(events: (ChaseEvent & { action?: number })[]): { place: number; events: ChaseEvent[] }[] {
  const joins = ({ kind, action }: ChaseEvent & { action?: number }) =>
    action !== undefined && kind !== "end" && kind !== "gm";
  const found: { place: number; events: ChaseEvent[] }[] = [];
  for (const [place, event] of events.entries()) {
    const before = events[place - 1];
    if (before && joins(before) && joins(event) && before.action === event.action) found.at(-1)?.events.push(event);
    else found.push({ place, events: [event] });
  }
  return found;
}

/** `open` is whether play is still on this page. What its last action has yet to put into words shows as it comes. */
export function linesOf(events: ChaseEvent[], open: boolean): Line[] {
  return actions(events).flatMap(({ place, events }, index, all) => {
    const worded = events.findLastIndex(isStory) + 1;
    const unfinished = open && index === all.length - 1;
    const end = unfinished || worded === 0 ? worded : events.length;
    const whole = events.slice(0, end);
    const line = { place, told: whole.filter(isStory), folded: whole.filter((event) => !isStory(event)) };
    const loose = events.slice(end).map((event, count) => ({ place: place + end + count, told: [event], folded: [] }));
    return whole.length ? [line, ...loose] : loose;
  });
}

/** The rolls to show at a glance: the last check, or else each side's of an opposed roll, or else the last roll. */
export function keyNumbers({ told, folded }: Line): ChaseEvent[] {
  if (!folded.length) return told.filter((event) => event.total !== undefined);
  const rolls = folded.filter((event) => event.kind === "roll" && event.total !== undefined);
  const check = rolls.findLast((roll) => roll.passed !== undefined);
  if (check) return [check];
  const alike = (roll: ChaseEvent) => rolls.filter((each) => each.text === roll.text);
  const opposed = rolls.map(alike).find((same) => new Set(same.map((roll) => roll.actor)).size > 1);
  return opposed ?? rolls.slice(-1);
}

export function words({ actor, text, total }: ChaseEvent): string {
  if (total === undefined) return text;
  return actor ? `${actor}, ${text}` : text.replace(/^./, (first) => first.toUpperCase());
}

/** A line as a screen reader hears it. */
export function spoken(line: Line, withNumbers: boolean): string {
  const number = (event: ChaseEvent) => {
    const { total = 0, dc, passed } = event;
    const verdict = passed === undefined ? "" : passed ? ", pass" : ", fail";
    const name = line.told.includes(event) ? "" : `${words(event)} `;
    return `${name}${signed(total).replace("+", "")}${dc === undefined ? "" : ` against ${dc}`}${verdict}.`;
  };
  return [...line.told.map(words), ...(withNumbers ? keyNumbers(line).map(number) : [])].join(" ");
}

/** How far the log has got: its newest page, and how many events that has. */
export type Place = { index: number; count: number };

export const endOf = (pages: Page[]): Place => ({
  index: pages.at(-1)?.index ?? 0,
  count: pages.at(-1)?.events.length ?? 0,
});

/** The lines that have gained an event since the log was at `place`. */
export function linesSince(pages: Page[], { index, count }: Place): Line[] {
  const isNew = (line: Line) => line.place + line.told.length + line.folded.length > count;
  return pages
    .filter((page) => page.index >= index)
    .flatMap((page) => linesOf(page.events, page === pages.at(-1)).filter((line) => page.index > index || isNew(line)));
}

/** A page's heading, which has no line, or one of its lines. */
export type Entry = { index: number; line?: Line };

/** The newest `limit` entries in order, and whether the pages hold more. Older pages are never looked at. */
export function newestEntries(pages: Page[], limit: number, storyOnly: boolean): { entries: Entry[]; more: boolean } {
  let entries: Entry[] = [];
  for (const page of pages.toReversed()) {
    if (entries.length > limit) break;
    const { index, events } = page;
    const lines = linesOf(events, page === pages.at(-1)).filter((line) => !storyOnly || line.told.some(isStory));
    if (events.length) entries = [{ index }, ...lines.map((line) => ({ index, line })), ...entries];
  }
  return { entries: entries.slice(Math.max(entries.length - limit, 0)), more: entries.length > limit };
}
