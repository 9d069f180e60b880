/** Rule texts: quoted under a log line, and as a searchable reference. */
import { button, fill, h, set } from "./dom";
import type { Link, Rule } from "./protocol";

const ORIGINS = { source: "Source rule", ruling: "Our ruling", house: "Our house rule" };

export function ruleText(rule: Rule, ...after: HTMLElement[]): HTMLElement {
  const origin = rule.origin ?? "source";
  const badge = h(`span.cw-origin.cw-${origin}`, rule.advice ? "Advice" : ORIGINS[origin]);
  return h("p.cw-rule", h("b", rule.title), " ", badge, " ", rule.text, " ", ...after);
}

export class Reference {
  private readonly search = set(h<HTMLInputElement>("input.cw-input"), {
    type: "search",
    placeholder: "Search the rules",
    "aria-label": "Search the rules",
  });
  private readonly list = set(h(".cw-rule-list"), { tabindex: "0", role: "group", "aria-label": "Rules" });
  readonly el: HTMLElement;

  constructor(
    private readonly rules: Rule[],
    link: Link,
  ) {
    this.search.oninput = () => this.draw();
    const crib = button("Download the crib sheet", () => link.send("crib"));
    this.el = h(".cw-panel", h(".cw-buttons", this.search, crib), this.list);
  }

  /** Shows every rule, scrolled to one of them if it is named. */
  open(id?: string): void {
    this.search.value = "";
    this.draw(id);
    const found = this.list.querySelector<HTMLElement>(".cw-found");
    if (found) this.list.scrollTop = found.offsetTop - 30;
    (found ? this.list : this.search).focus();
  }

  private draw(found?: string): void {
    const words = this.search.value.toLowerCase().split(/\s+/);
    const items: HTMLElement[] = [];
    let section: string | undefined;
    for (const rule of this.rules) {
      const about = [rule.id, rule.title, rule.text, rule.section, ORIGINS[rule.origin ?? "source"]].join(" ");
      if (!words.every((word) => about.toLowerCase().includes(word))) continue;
      if (rule.section !== section) items.push(h("p.cw-heading", rule.section));
      section = rule.section;
      const item = ruleText(rule, h("code", rule.id));
      item.classList.toggle("cw-found", rule.id === found);
      items.push(item);
    }
    fill(this.list, ...(items.length ? items : [h("p.cw-rule", "No rule has all of those words.")]));
  }
}
