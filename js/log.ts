/** The log. Every line opens into the parts of its number, and its rule. */
import { arrange, button, diceName, dot, fill, h, say, set, signed } from "./dom";
import type { ChaseEvent, Page, Rule } from "./protocol";
import { ruleText } from "./rules";

export interface Lookups {
  rule(id: string): Rule | undefined;
  color(name: string | undefined): string | undefined;
  openRule(id: string): void;
}

function words({ actor, text, total }: ChaseEvent): string {
  if (total === undefined) return text;
  return actor ? `${actor}, ${text}` : text.replace(/^./, (first) => first.toUpperCase());
}

function number(event: ChaseEvent): HTMLElement | undefined {
  if (event.total === undefined) return undefined;
  const rolled = event.faces?.reduce((sum, face) => sum + face, 0);
  const bonus = rolled === undefined ? 0 : event.total - rolled;
  return h(
    "span.cw-number",
    rolled !== undefined && h("span.cw-die", String(rolled)),
    bonus !== 0 && ` ${signed(bonus).replace(/^./, "$& ")} = `,
    (rolled === undefined || bonus !== 0) && h("b", String(event.total).replace("-", "−")),
    event.dc !== undefined && ` against ${event.dc}`,
    event.passed !== undefined &&
      h(event.passed ? "span.cw-pass" : "span.cw-fail", event.passed ? " ✓ pass" : " ✗ fail"),
  );
}

function working(event: ChaseEvent): HTMLElement | undefined {
  const term = (amount: string, name: string) => h("span.cw-term", h("b", amount), name);
  const terms = (event.parts ?? []).map(([name, amount]) => term(signed(amount), name));
  if (event.dice && event.faces) terms.unshift(term(event.faces.join(" + "), `on ${diceName(event.dice)}`));
  return terms.length ? h(".cw-working", ...terms, term(`= ${event.total}`, event.text)) : undefined;
}

/** A button, because `details` takes the browser longer to build and a click adds many lines. */
function line(event: ChaseEvent, lookups: Lookups): HTMLElement {
  let opened: HTMLElement | undefined;
  const toggle = () => {
    const rule = lookups.rule(event.rule);
    const more = button("Find in the rules", () => lookups.openRule(event.rule), ".cw-link");
    opened?.remove();
    opened = opened ? undefined : el.appendChild(h(".cw-opened", working(event), rule && ruleText(rule, more)));
    set(summary, { "aria-expanded": Boolean(opened) });
    el.classList.toggle("cw-open", Boolean(opened));
    if (opened) el.scrollIntoView({ block: "nearest" });
  };
  const summary = set(button(null, toggle, ".cw-summary"), { "aria-expanded": false });
  fill(summary, dot(lookups.color(event.actor)), h("span.cw-words", words(event)), number(event));
  const el = h(`.cw-line.cw-${event.kind}`, summary);
  return el;
}

const MORE_LINES = 200;
const LEAST_LINE_HEIGHT = 18;
const isStory = ({ kind }: ChaseEvent) => kind !== "roll" && kind !== "sum" && kind !== "choice";

/** Only the newest lines are on the page until someone scrolls back, so a click draws no more than can be seen. */
export class Log {
  private pages: Page[] = [];
  private drawn = new Map<string, HTMLElement>();
  /** Lines enough to fill the log and make it scroll, and how many may be drawn now. */
  private visible = 0;
  private limit = 0;
  /** Whether the pages hold lines that are not drawn. */
  private clipped = false;
  private scrolledBack = false;
  /** The newest page that a screen reader has heard, and how many of its events. */
  private heard?: [index: number, count: number];
  private readonly storyOnly = set(h<HTMLInputElement>("input"), { type: "checkbox" });
  private readonly body = h("");
  private readonly earlier: HTMLElement;
  private readonly story = h("p.cw-story");
  readonly el: HTMLElement;
  /** Reads out each new line, drawn or not, and none that scrolling brings back. */
  readonly voice = set(h(".cw-voice"), { "aria-live": "polite" });
  /** Hides the rolls and sums, and leaves the story. */
  readonly filter = h("label.cw-filter", this.storyOnly, "Story only");

  constructor(
    private readonly lookups: Lookups,
    signal: AbortSignal,
    fetchEarlier: () => void,
  ) {
    const showEarlier = () => {
      this.draw(this.limit + MORE_LINES);
      if (this.pages[0]?.index) fetchEarlier();
    };
    this.earlier = button("Show earlier rounds", showEarlier, ".cw-link");
    this.storyOnly.onchange = () => this.draw(this.limit);
    const content = h("", this.story, this.earlier, this.body);
    this.el = set(h(".cw-log", content), {
      role: "log",
      "aria-live": "off",
      "aria-label": "What happened",
      tabindex: "0",
    });
    const observer = new ResizeObserver(([entry]) => {
      this.visible = Math.ceil((entry?.contentRect.height ?? 0) / LEAST_LINE_HEIGHT) + 1;
      if (this.visible > this.limit) this.draw(this.visible);
    });
    observer.observe(this.el, { box: "border-box" });
    signal.addEventListener("abort", () => observer.disconnect());
    this.el.onscroll = () => {
      // The column is reversed, so scrollTop is 0 at the newest line and negative above it.
      const { scrollTop, scrollHeight, clientHeight } = this.el;
      this.scrolledBack = scrollTop < -1;
      if (this.clipped && this.scrolledBack && scrollHeight + scrollTop < 2 * clientHeight) {
        this.draw(this.limit + MORE_LINES);
      }
    };
  }

  show(pages: Page[], story: string): void {
    const fresh = this.unheard(pages);
    this.pages = pages;
    say(this.story, story);
    this.draw(this.scrolledBack ? this.limit + fresh.length : this.visible);
    if (fresh.length) setTimeout(() => this.readOut(fresh.slice(-MORE_LINES)), 100);
  }

  private unheard(pages: Page[]): ChaseEvent[] {
    const [index, count] = this.heard ?? [Number.POSITIVE_INFINITY, 0];
    const newest = pages.at(-1);
    this.heard = newest && [newest.index, newest.events.length];
    return pages.flatMap((page) => (page.index < index ? [] : page.events.slice(page.index === index ? count : 0)));
  }

  private readOut(events: ChaseEvent[]): void {
    const told = events.filter((event) => !this.storyOnly.checked || isStory(event));
    say(this.voice, told.map((event) => `${words(event)} ${number(event)?.textContent ?? ""}`).join("\n"));
  }

  /** Each line and heading from the newest back: what tells it from all others, and how to draw it. */
  private *backwards(): Generator<[key: string, make: () => HTMLElement]> {
    for (const { index, events } of this.pages.toReversed()) {
      for (const [place, event] of [...events.entries()].reverse()) {
        if (this.storyOnly.checked && !isStory(event)) continue;
        yield [JSON.stringify([index, place, event]), () => line(event, this.lookups)];
      }
      if (events.length) yield [String(index), () => h("p.cw-round", index ? `Round ${index}` : "The start")];
    }
  }

  private draw(limit: number): void {
    const wanted = new Map<string, HTMLElement>();
    [this.limit, this.clipped] = [limit, false];
    for (const [key, make] of this.backwards()) {
      this.clipped = wanted.size === limit;
      if (this.clipped) break;
      wanted.set(key, this.drawn.get(key) ?? make());
    }
    arrange(this.body, [...wanted.values()].reverse());
    this.drawn = wanted;
    this.earlier.hidden = !this.clipped && !this.pages[0]?.index;
  }
}
