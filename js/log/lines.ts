/** Turns events into the log's lines: one for each action, with its choices, sums and rolls folded beneath it. */
import type { ChaseEvent, Page } from "../protocol";

export interface Line {
  /** Its event's place on the page, which tells it from the page's other lines. */
  place: number;
  /** The event whose words the line shows. */
  event: ChaseEvent;
  folded: ChaseEvent[];
}

const endsAction = ({ kind }: ChaseEvent): boolean => kind === "story" || kind === "end";
export const isStory = ({ event }: Line): boolean => endsAction(event) || event.kind === "gm";

/**
 * An action's last event is its headline. Until that comes, or if it is a secret, each event has a line of its own.
 * So does a game master's note, which may come in the middle of an action.
 */
export function linesOf(events: ChaseEvent[]): Line[] {
  let lines: Line[] = [];
  for (const [place, event] of events.entries()) {
    const foldsUnder = (line: Line) => endsAction(event) && !isStory(line) && line.event.action === event.action;
    const folded = lines.filter(foldsUnder).map((line) => line.event);
    if (folded.length) lines = lines.filter((line) => !foldsUnder(line));
    lines.push({ place, event, folded });
  }
  return lines;
}

const isCheck = ({ passed }: ChaseEvent) => passed !== undefined;

/** The numbers to show at a glance: the last check or d20, with those of anyone else who made the same roll. */
export function keyNumbers({ event, folded }: Line): ChaseEvent[] {
  if (event.total !== undefined) return [event];
  const rolls = folded.filter((each) => each.kind === "roll" && each.total !== undefined);
  const alike = (roll: ChaseEvent) =>
    rolls.filter((each) => each.rule === roll.rule && isCheck(each) === isCheck(roll));
  const bySeveral = (same: ChaseEvent[]) => new Set(same.map((roll) => roll.actor)).size > 1;
  const last = rolls.findLast((roll) => isCheck(roll) || roll.dice?.sides === 20);
  if (!last) return rolls.map(alike).find(bySeveral) ?? [];
  return bySeveral(alike(last)) ? alike(last) : [last];
}

export function words({ actor, text, total }: ChaseEvent): string {
  if (total === undefined) return text;
  return actor ? `${actor}, ${text}` : text.replace(/^./, (first) => first.toUpperCase());
}

export function spokenNumber(event: ChaseEvent): string {
  const against = event.dc === undefined ? "" : ` against ${event.dc}`;
  const verdict = event.passed === undefined ? "" : `, ${event.passed ? "pass" : "fail"}`;
  return `${words(event)} ${event.total}${against}${verdict}.`;
}

/** A line as a screen reader hears it. */
export function spoken(line: Line, withNumbers: boolean): string {
  if (line.event.total !== undefined) return spokenNumber(line.event);
  return [line.event.text, ...(withNumbers ? keyNumbers(line).map(spokenNumber) : [])].join(" ");
}

/** How far the log has got: its newest page, and how many events that has. */
export type Place = { index: number; count: number };

export const endOf = (pages: Page[]): Place => ({
  index: pages.at(-1)?.index ?? 0,
  count: pages.at(-1)?.events.length ?? 0,
});

/** The lines that have come since the log was at a place. */
export function linesSince(pages: Page[], { index, count }: Place): Line[] {
  return pages
    .filter((page) => page.index >= index)
    .flatMap((page) => linesOf(page.events).filter((line) => page.index > index || line.place >= count));
}

/** A page's heading, which has no line, or one of its lines. */
export type Entry = { index: number; line?: Line };

/** The newest `limit` entries in order, and whether the pages hold more. Older pages are never looked at. */
export function newestEntries(pages: Page[], limit: number, storyOnly: boolean): { entries: Entry[]; more: boolean } {
  let entries: Entry[] = [];
  for (const { index, events } of pages.toReversed()) {
    if (entries.length > limit) break;
    const lines = linesOf(events).filter((line) => !storyOnly || isStory(line));
    if (events.length) entries = [{ index }, ...lines.map((line) => ({ index, line })), ...entries];
  }
  return { entries: entries.slice(Math.max(entries.length - limit, 0)), more: entries.length > limit };
}
