/** Small messages for unit tests. */
import type { Head, Odds, Prompt, Scene, Token } from "../protocol";

export const token = (more: Partial<Token> = {}): Token => ({
  name: "Pip",
  side: "quarry",
  at: 0,
  caption: "",
  color: "#0072b2",
  figure: "runner",
  tags: [],
  ...more,
});

export const scene = (more: Partial<Scene> = {}): Scene => ({
  scenery: "market",
  low: 0,
  high: 10,
  tokens: [token()],
  marks: [],
  facts: [],
  coming: null,
  ruler: false,
  ...more,
});

export const head = (more: Partial<Head> = {}): Head => ({
  title: "A chase",
  story: "",
  round: 0,
  begun: true,
  track: scene(),
  step: "",
  ...more,
});

export const prompt = (more: Partial<Prompt> = {}): Prompt => ({
  kind: "roll",
  actor: "Pip",
  text: "jump check",
  rule: "jump",
  person: true,
  dice: { count: 1, sides: 20 },
  ...more,
});

export const odds = (more: Partial<Odds> = {}): Odds => ({
  turn: 1,
  escaped: 0.5,
  split: 0,
  error: 0,
  exact: true,
  mean_rounds: 4,
  assumes: "default tactics",
  past: [],
  ...more,
});
