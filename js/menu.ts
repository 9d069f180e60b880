/** The launcher's menu: rulesets, their scenarios and lessons, and chases to resume. */
import { figures } from "./art/figures";
import { art, button, fill, h, once, set } from "./dom";
import type { Link, MenuRuleset } from "./protocol";
import { Sky } from "./sky";

function picture({ scenery, figures: names }: MenuRuleset["scenarios"][number]): HTMLElement {
  const ground = h("span.cw-picture");
  fill(ground, new Sky().paint(scenery, ground).el, ...names.map((name) => art(figures[name], ".cw-runner")));
  return ground;
}

export function menu(el: HTMLElement, link: Link): void {
  const [body, error] = [h(".cw-menu", "Waiting for the kernel…"), set(h(""), { role: "alert" })];
  fill(el, h(".cw-board", h(".cw-header", h("strong.cw-title", "Start a chase")), body, error));
  link.on("error", ({ text }) => fill(error, h("p.cw-error", text)));
  link.on("menu", ({ rulesets, recent }) => {
    const [scenarios, lessons] = [h(".cw-scenarios"), h(".cw-buttons")];
    const pick = (ruleset: MenuRuleset) => {
      for (const [n, tab] of tabs.entries()) set(tab, { "aria-pressed": rulesets[n] === ruleset });
      const cards = ruleset.scenarios.map((scenario) => {
        const start = once(() => link.send("start", { ruleset: ruleset.name, scenario: scenario.name }));
        const card = button(picture(scenario), start, ".cw-tile");
        card.append(h("b", scenario.title), h("small", scenario.story));
        return card;
      });
      const learn = ({ name, title }: MenuRuleset["lessons"][number]) =>
        button(
          `Learn: ${title}`,
          once(() => link.send("lesson", { ruleset: ruleset.name, lesson: name })),
        );
      fill(scenarios, ...cards);
      fill(lessons, ...ruleset.lessons.map(learn));
    };
    const tabs = rulesets.map((ruleset) => {
      const tab = button(h("b", ruleset.title), () => pick(ruleset), ".cw-tile");
      tab.append(h("small", ruleset.blurb));
      return tab;
    });
    const resumable = recent.map(({ file, when, status }) =>
      h(
        "li",
        h("span", when),
        button(
          status,
          once(() => link.send("resume", { file })),
          ".cw-link",
        ),
      ),
    );
    fill(
      body,
      h("", h("p.cw-heading", "1. Pick the rules"), h(".cw-rulesets", ...tabs)),
      h(
        "",
        h("p.cw-heading", "2. Pick a scene"),
        scenarios,
        lessons,
        recent.length > 0 && h("p.cw-heading", "Or resume a chase"),
        recent.length > 0 && h("ul.cw-recent", ...resumable),
      ),
    );
    if (rulesets[0]) pick(rulesets[0]);
  });
  link.send("hello");
}
