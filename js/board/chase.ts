/** What a board knows of its chase, and how each message changes that. */
import type { Frame, Head, Odds, Page, Row } from "../protocol";

export interface Chase {
  head?: Head;
  /** The newest rounds, in order and with no gap. */
  pages: Page[];
  /** The odds of this turn, or of an earlier one until they come. */
  odds?: Odds;
  pastOdds: Row[];
  /** Why the last command was refused. */
  error?: string;
  /** How many frames have come. */
  frames: number;
}

export const NO_CHASE: Chase = { pages: [], pastOdds: [], frames: 0 };

/** Twice `depth` rounds are kept, so that Undo seldom has to ask for more. */
export function withFrame(chase: Chase, { keep, pages, head }: Frame, depth: number): Chase {
  const kept = chase.pages.filter((page) => page.index < keep);
  const joins = kept.at(-1)?.index === (pages[0]?.index ?? keep) - 1;
  const sameTurn = head.turn === chase.head?.turn;
  return {
    head,
    pages: (joins ? [...kept, ...pages] : pages).slice(-2 * depth - 1),
    odds: chase.odds,
    pastOdds: sameTurn ? chase.pastOdds : chase.pastOdds.filter((row) => row.round < keep),
    frames: chase.frames + 1,
  };
}

export function withOdds(chase: Chase, odds: Odds): Chase {
  if (odds.turn !== chase.head?.turn) return chase;
  const replaced = new Set(odds.past.map((row) => row.round));
  return { ...chase, odds, pastOdds: [...chase.pastOdds.filter((row) => !replaced.has(row.round)), ...odds.past] };
}

/** The open round, and `depth` rounds before it. */
export const shownPages = (pages: Page[], depth: number): Page[] => pages.slice(-depth - 1);

export const lacksPages = (pages: Page[], depth: number): boolean => pages.length <= depth && Boolean(pages[0]?.index);
