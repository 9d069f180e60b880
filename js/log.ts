/** The log. Every line opens into the parts of its number, and its rule. */
import { button, diceName, dot, h, set, signed } from "./dom";
import type { ChaseEvent, Page, Rule } from "./protocol";
import { ruleText } from "./rules";

export interface Lookups {
  rule(id: string): Rule | undefined;
  color(name: string | undefined): string | undefined;
  openRule(id: string): void;
}

function number(event: ChaseEvent): HTMLElement {
  const rolled = event.faces?.reduce((sum, face) => sum + face, 0);
  const bonus = rolled === undefined ? 0 : (event.total ?? 0) - rolled;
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

function line(event: ChaseEvent, lookups: Lookups): HTMLElement {
  const counted = event.total !== undefined;
  const words =
    counted && event.actor
      ? `${event.actor}, ${event.text}`
      : event.text.replace(/^./, (first) => (counted ? first.toUpperCase() : first));
  const summary = h("summary", dot(lookups.color(event.actor)), h("span.cw-words", words), counted && number(event));
  const details = h<HTMLDetailsElement>(`details.cw-line.cw-${event.kind}`, summary);
  details.ontoggle = () => {
    if (details.childElementCount === 1) {
      const rule = lookups.rule(event.rule);
      const more = button("Find in the rules", () => lookups.openRule(event.rule), ".cw-link");
      details.append(h(".cw-opened", working(event), rule && ruleText(rule, more)));
    }
    if (details.open) details.scrollIntoView({ block: "nearest" });
  };
  return details;
}

export class Log {
  private readonly sections = new Map<number, { el: HTMLElement; page?: Page; lines: string[] }>();
  private readonly body = h(".cw-rounds");
  private readonly earlier: HTMLElement;
  private readonly story = h("p.cw-story");
  readonly el: HTMLElement;
  /** Hides the rolls and sums, and leaves the story. */
  readonly filter: HTMLElement;

  constructor(
    private readonly lookups: Lookups,
    showEarlier: () => void,
  ) {
    this.earlier = button("Show earlier rounds", showEarlier, ".cw-link");
    const box = set(h<HTMLInputElement>("input"), { type: "checkbox" });
    box.onchange = () => this.el.classList.toggle("cw-story-only", box.checked);
    this.filter = h("label.cw-filter", box, "Story only");
    const content = h("", this.story, this.earlier, this.body);
    this.el = set(h(".cw-log", content), { role: "log", "aria-label": "What happened", tabindex: "0" });
  }

  /** Lines that are already there stay, so that a screen reader hears only what is new. */
  show(pages: Page[], story: string): void {
    this.story.textContent = story;
    this.earlier.hidden = (pages[0]?.index ?? 0) === 0;
    const shown = pages.filter((page) => page.events.length);
    for (const [index, section] of this.sections) {
      if (shown.some((page) => page.index === index)) continue;
      section.el.remove();
      this.sections.delete(index);
    }
    let after: HTMLElement | null = null;
    for (const page of shown.toReversed()) {
      const section: { el: HTMLElement; page?: Page; lines: string[] } = this.sections.get(page.index) ?? {
        el: this.body.insertBefore(h("", h("p.cw-round", page.index ? `Round ${page.index}` : "The start")), after),
        lines: [],
      };
      if (section.page !== page) {
        const lines = page.events.map((event) => JSON.stringify(event));
        let same = 0;
        while (same < lines.length && lines[same] === section.lines[same]) same += 1;
        for (const stale of [...section.el.children].slice(same + 1)) stale.remove();
        section.el.append(...page.events.slice(same).map((event) => line(event, this.lookups)));
        this.sections.set(page.index, { el: section.el, page, lines });
      }
      after = section.el;
    }
  }
}
