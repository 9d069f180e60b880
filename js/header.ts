/** The heading: title, round, terrain, the round's steps, and the escape meter. */
import { fill, h, percent, say, set, whenChanged } from "./dom";
import type { Head, Odds } from "./protocol";

export class Header {
  private readonly title = h("strong.cw-title");
  private readonly round = h("span.cw-chip.cw-now");
  private readonly facts = h("span.cw-facts");
  private readonly figure = h("b", "…");
  private readonly some = h("span", "Escape");
  private readonly method = h("small");
  private readonly bar = h("span.cw-bar");
  readonly meter = h(".cw-odds", this.some, this.figure, this.method, this.bar);
  readonly steps = set(h("ol.cw-steps"), { "aria-label": "Steps of the round" });
  readonly el = h(".cw-header", this.title, this.round, this.facts);
  private turn?: number;

  constructor(stepNames: string[]) {
    fill(this.steps, ...stepNames.map((name) => set(h("li", h("span", name)), { title: name })));
  }

  private readonly drawFacts = whenChanged((facts: string[]) =>
    fill(this.facts, ...facts.map((fact) => h("span.cw-chip", fact))),
  );

  update({ title, round, begun, ending, track, step, turn }: Head): void {
    say(this.title, title);
    this.title.title = title;
    say(this.round, ending ? `${round} round${round === 1 ? "" : "s"}` : begun ? `Round ${round + 1}` : "The start");
    this.drawFacts(track.facts);
    for (const item of this.steps.querySelectorAll("li")) set(item, { "aria-current": item.title === step && "step" });
    if (turn !== this.turn) {
      // The bar stays, greyed, so that it can slide to the next figure; the old figure itself goes at once.
      this.turn = turn;
      this.meter.classList.add("cw-stale");
      this.meter.title = "";
      say(this.some, "Escape");
      say(this.figure, "…");
      say(this.method, "");
    }
  }

  showOdds({ escaped, split, error, exact, assumes, mean_rounds }: Odds): void {
    this.meter.classList.remove("cw-stale");
    this.bar.style.setProperty("--share", String(escaped));
    say(this.some, split >= 0.005 ? `Some escape ${percent(split)}, all` : "Escape");
    say(this.figure, percent(exact ? escaped : Math.min(Math.max(escaped, 0.001), 0.999)));
    say(this.method, exact ? "exact" : `±${Math.max(Math.round(error * 100), 1)}`);
    const method = exact ? "Exact" : "Sampled, with a 95% interval";
    this.meter.title = `${method}, assuming ${assumes}. Expect ${mean_rounds.toFixed(1)} rounds in all.`;
  }
}
