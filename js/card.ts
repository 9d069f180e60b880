/** A lesson's or a drill's question, and its explanation. */
import { button, enable, fill, h, once, say, set } from "./dom";
import type { Lookups } from "./log";
import { answerBox } from "./prompt";
import type { Card, Link } from "./protocol";
import { ruleText } from "./rules";

export class QuestionCard {
  private readonly body = set(h(".cw-card"), { tabindex: "0", role: "group", "aria-label": "Question" });
  private readonly count = h("span.cw-count");
  private readonly marks = set(h("span.cw-progress"), { "aria-hidden": true });
  private readonly back: HTMLElement;
  private readonly next: HTMLElement;
  readonly bar: HTMLElement;
  readonly el = this.body;

  constructor(
    private readonly link: Link,
    private readonly lookups: Lookups,
  ) {
    this.back = button("Back", () => link.send("back"));
    this.next = button(
      "Next",
      once(() => link.send("next")),
    );
    const free = button("Take over from here", () => link.send("free"), ".cw-button.cw-apart");
    this.bar = h(".cw-buttons", this.back, this.next, h("span.cw-place", this.count, this.marks), free);
    this.body.ariaLive = "polite";
  }

  update({ number, of, score, marks, options, rule, scene, question, result }: Card): void {
    const focused = this.body.contains(document.activeElement) || this.bar.contains(document.activeElement);
    enable(this.back, number > 1);
    enable(this.next, number !== of);
    this.next.classList.toggle("cw-primary", Boolean(result));
    say(this.count, `${of ? `Step ${number} of ${of}` : `Question ${number}`}, ${score} right`);
    fill(this.marks, ...marks.map((right) => h(right === null ? "i" : right ? "i.cw-right" : "i.cw-wrong")));
    this.marks.children[of ? number - 1 : marks.length - 1]?.classList.add("cw-here");

    const reply = (value: string) => this.link.send("reply", { value, number });
    const [form, input] = answerBox("Your answer", reply);
    input.placeholder = "a number";
    const choices = options.map((option) =>
      button(
        option,
        once(() => reply(option)),
        ".cw-button.cw-option",
      ),
    );
    const text = this.lookups.rule(rule);
    const right = result?.reply === result?.right;
    const verdict =
      result && (right ? `Right: ${result.right}.` : `You said “${result.reply}”. The answer is: ${result.right}.`);
    // A drill tests memory, so it keeps the rule back until the answer is in.
    const quoted = text && ruleText(text);
    fill(
      this.body,
      h("p.cw-scene", scene),
      Boolean(of) && !result && quoted,
      h("p.cw-question", h("b", question)),
      !result && (options.length ? h(".cw-options", ...choices) : form),
      result &&
        h(
          right ? ".cw-verdict.cw-right" : ".cw-verdict.cw-wrong",
          h("p", h("b", verdict), ` ${result.trap} ${result.why}`),
          ...result.sums.map((sum) => h("p.cw-hint", sum)),
        ),
      result?.closing ? h("p.cw-scene", result.closing) : result && quoted,
    );
    this.body.scrollTop = 0;
    if (focused) (result ? this.next : options.length ? this.body : input).focus({ preventScroll: true });
  }
}
