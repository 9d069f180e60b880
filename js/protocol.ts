/** The messages that Python sends. The front end draws them and reports intent; it holds no rule. */

export type Part = [name: string, amount: number];
export type Dice = { count: number; sides: number };

export interface Rule {
  id: string;
  title: string;
  text: string;
  origin?: "ruling" | "house";
  section?: string;
  advice?: boolean;
}

export interface ChaseEvent {
  kind: "roll" | "sum" | "choice" | "story" | "end" | "gm";
  rule: string;
  text: string;
  actor?: string;
  dice?: Dice;
  faces?: number[];
  parts?: Part[];
  total?: number;
  dc?: number;
  passed?: boolean;
}

export type Row = { round: number } & Record<string, string | number>;
export type Page = { index: number; events: ChaseEvent[]; rows: Row[] };
export type Option = { id: string; label: string; hint?: string; refusal?: string; chance?: number };

export interface Prompt {
  kind: "roll" | "choice" | "number";
  actor: string;
  text: string;
  rule: string;
  person?: boolean;
  dice?: Dice;
  parts?: Part[];
  dc?: number;
  chance?: number;
  options?: Option[];
  refused?: Option[];
  secret?: boolean;
  low?: number;
  high?: number;
  default?: number;
}

export interface Token {
  name: string;
  at: number;
  caption: string;
  color: string;
  figure: string;
  side: "quarry" | "pursuit";
  tags: string[];
  fate?: boolean;
  hidden?: boolean;
  rolls?: boolean;
  chooses?: boolean;
  meter?: { label: string; value: number; full: number };
}

export type Mark = { kind: string; at: number; label: string; to: number | null; lane: string | null };

export interface Scene {
  scenery: string;
  low: number;
  high: number;
  tokens: Token[];
  marks: Mark[];
  facts: string[];
  coming: [scenery: string, label: string] | null;
  ruler: boolean;
  gap?: { runner: string; pursuer: string; label: string };
}

export type Ending = { outcome: string; text: string; cast: { name: string; color: string; text: string }[] };

export interface Card {
  number: number;
  of: number | null;
  score: number;
  options: string[];
  rule: string;
  scene: string;
  question: string;
  marks: (boolean | null)[];
  result?: {
    reply: string | number;
    right: string | number;
    trap: string;
    why: string;
    sums: string[];
    closing: string;
  };
}

/** What a person has asked to keep choosing. */
export type Habit = [name: string, decision: string, label: string];

export interface Head {
  title: string;
  story: string;
  round: number;
  begun: boolean;
  track: Scene;
  step: string;
  ending?: Ending;
  prompt?: Prompt | null;
  undo?: boolean;
  redo?: boolean;
  turn?: number;
  /** Whether only a person can say what happens next. */
  waiting?: boolean;
  habits?: Habit[];
  notices?: string[];
  panels?: string[];
  panel?: string | null;
  lesson?: Card;
}

export interface Intro {
  mode: "play" | "watch" | "lesson";
  rules: Rule[];
  steps: string[];
  chooses: boolean;
  charts: { lead: string; speed: string; limited: boolean };
}

export type Frame = { keep: number; pages: Page[]; head: Head };

export interface Odds {
  turn: number;
  escaped: number;
  split: number;
  error: number;
  exact: boolean;
  mean_rounds: number;
  assumes: string;
  /** The rounds whose odds the view has yet to hear. */
  past: Row[];
}

export interface Advice {
  turn: number;
  done: boolean;
  options: { id: string; label: string; chance: number; error: number; close: boolean; mix: number | null }[];
}

export interface MenuRuleset {
  name: string;
  title: string;
  blurb: string;
  scenarios: { name: string; title: string; story: string; scenery: string; figures: string[] }[];
  lessons: { name: string; title: string }[];
}

export interface Messages {
  intro: Intro;
  frame: Frame;
  odds: Odds;
  advice: Advice;
  error: { text: string };
  download: { name: string; text: string };
  menu: { rulesets: MenuRuleset[]; recent: { file: string; when: string; status: string }[] };
}

/** One view's line to its widget. */
export interface Link {
  signal: AbortSignal;
  get<T>(trait: string): T;
  send(type: string, content?: object, buffers?: ArrayBuffer[]): void;
  /** Returns a function that stops the listening. */
  on<K extends keyof Messages>(type: K, handler: (message: Messages[K]) => void): () => void;
}
