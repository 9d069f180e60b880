/** What is asked now, and the ways to answer it. */
import { arrange, button, diceName, dot, fill, h, once, percent, say, set, signed, whenChanged } from "./dom";
import type { Lookups } from "./log";
import type { Advice, Ending, Head, Link, Option, Prompt } from "./protocol";

export function recap({ cast }: Ending): HTMLElement {
  const list = h("ul.cw-recap", ...cast.map(({ name, color, text }) => h("li", dot(color), h("b", name), `: ${text}`)));
  return set(list, { "aria-label": "Where everyone stands", tabindex: "0" });
}

/** A box for a typed answer, sent with Enter or its button. */
export function answerBox(label: string, send: (typed: string) => void): [HTMLFormElement, HTMLInputElement] {
  const input = set(h<HTMLInputElement>("input.cw-input"), {
    "aria-label": label,
    autocomplete: "off",
    maxlength: "900",
  });
  const form = h<HTMLFormElement>("form.cw-answer", input, h("button.cw-button", "Enter"));
  form.onsubmit = (event) => {
    event.preventDefault();
    const typed = input.value.trim() || input.dataset.fallback;
    if (typed) send(typed);
    input.focus();
  };
  // JupyterLab cancels the input event that Enter would submit the form through.
  input.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (!event.repeat) form.requestSubmit();
  };
  return [form, input];
}

function stakes({ dice, parts = [], dc, chance, low = 0, high = 0 }: Prompt): string {
  if (!dice) return `A number from ${low} to ${high}.`;
  const sum = [diceName(dice), ...parts.map(([name, amount]) => `${signed(amount)} ${name}`)].join("  ");
  return dc === undefined ? sum : `${sum}, against ${dc}: ${percent(chance ?? 0)} to pass`;
}

class OptionButton {
  private readonly label = h("span");
  private readonly figure = h("small");
  readonly el: HTMLElement;

  constructor(pick: () => void, explain: (hint: string) => void) {
    this.el = button(this.label, once(pick), ".cw-button.cw-option");
    this.el.append(this.figure);
    this.el.onpointermove = this.el.onfocus = () => this.el.title && explain(this.el.title);
  }

  show({ label, hint = "", chance }: Option): this {
    say(this.label, label);
    set(this.el, { title: hint });
    this.rate(chance === undefined ? "" : percent(chance), false);
    return this;
  }

  rate(figure: string, best: boolean): void {
    say(this.figure, figure);
    this.el.classList.toggle("cw-best", best);
  }
}

export class PromptBox {
  private readonly question = h("p.cw-question");
  private readonly hint = h("p.cw-hint");
  private readonly options = h(".cw-options");
  private readonly refused = h<HTMLDetailsElement>("details.cw-refused");
  private readonly form: HTMLFormElement;
  private readonly input: HTMLInputElement;
  private readonly advise: HTMLButtonElement;
  private readonly ending = h("");
  private readonly why = set(
    button("?", () => this.lookups.openRule(this.prompt?.rule ?? ""), ".cw-why"),
    { "aria-label": "Show the rule" },
  );
  private readonly keep = set(h<HTMLInputElement>("input"), { type: "checkbox" });
  private readonly keeping = set(h("label.cw-keep", this.keep, "Every time"), {
    title: "Tick this and then pick: the same choice is made without asking, whenever the rules allow it",
  });
  private buttons = new Map<string, OptionButton>();
  private turn?: number;
  /** Typed answers that Python has yet to take. The first is on its way, and the rest were typed ahead. */
  private typed: string[] = [];
  private prompt?: Prompt | null;
  readonly el: HTMLElement;

  constructor(
    private readonly link: Link,
    private readonly lookups: Lookups,
  ) {
    [this.form, this.input] = answerBox("Your dice", (typed) => {
      this.input.value = "";
      if (this.typed.push(typed) === 1) this.answer(typed);
    });
    this.refused.ontoggle = () => this.refused.open && this.el.scrollTo({ top: this.el.scrollHeight });
    this.advise = button("Advice", () => this.askAdvice(), ".cw-button.cw-small");
    const ask = h(".cw-ask", h(".cw-asking", this.question, this.hint), this.form, this.keeping, this.advise);
    this.el = set(h(".cw-prompt", ask, this.options, this.refused, this.ending), { tabindex: "-1" });
  }

  private readonly ask = whenChanged(([actor, text]: string[]) =>
    fill(this.question, h("b", actor), text, text && this.why),
  );

  update({ prompt, ending, turn }: Head): void {
    if (turn === this.turn) return;
    this.turn = turn;
    const focused = this.el.contains(document.activeElement);
    const choosing = prompt?.kind === "choice";
    this.el.style.setProperty("--color", this.lookups.color(prompt?.actor) ?? "var(--cw-faint)");
    this.form.hidden = !prompt || choosing;
    this.advise.hidden = !choosing;
    this.keeping.hidden = !choosing || !prompt.person || Boolean(prompt.secret);
    this.keep.checked = false;
    // Dice typed ahead go on to the next roll, but never from a person to someone whom the computer rolls for.
    const takesMore = prompt?.kind === "roll" && Boolean(prompt.person) === Boolean(this.prompt?.person);
    this.prompt = prompt;
    this.typed = takesMore ? this.typed.slice(1) : [];
    if (this.typed[0]) this.answer(this.typed[0]);
    if (!takesMore) this.input.value = "";
    this.el.classList.toggle("cw-choosing", choosing);
    fill(this.ending, ending && recap(ending));
    this.offer(prompt?.options ?? []);
    this.listRefused(prompt?.refused ?? []);
    this.ask(
      prompt ? [prompt.actor, `${prompt.kind === "roll" ? " rolls" : ""}: ${prompt.text}`] : ["The chase is over."],
    );
    if (prompt) {
      const secret = prompt.secret
        ? "It stays hidden until everyone has chosen. Point at one to see what it does."
        : "";
      const waiting = prompt.person
        ? "Pick one. Point at it to see what it does."
        : "Pick one, or Step lets the computer choose.";
      say(this.hint, choosing ? secret || waiting : stakes(prompt));
      const many = (prompt.dice?.count ?? 0) > 1;
      this.input.placeholder = prompt.dice ? `your ${diceName(prompt.dice)}` : String(prompt.default ?? 0);
      this.input.dataset.fallback = prompt.kind === "number" ? this.input.placeholder : "";
      this.input.title = many ? "Each face, such as 3 5 or 3+5, or their total" : "";
      set(this.input, { "aria-label": prompt.dice ? "Your dice" : "Your number" });
    } else {
      say(this.hint, "Save has the story to keep. Reset runs it again.");
    }
    if (focused) this.focus(prompt);
  }

  /** Puts a refused answer back in the box, ready to be typed over. */
  refuse(): void {
    if (this.typed[0]) {
      this.input.value = this.typed[0];
      this.input.select();
    }
    this.typed = [];
  }

  /** Choices get the focus as a group: resting on the first could make a second Enter pick it. */
  focus(prompt: Prompt | null | undefined): void {
    (prompt && prompt.kind !== "choice" ? this.input : this.el).focus({ preventScroll: true });
  }

  showAdvice({ turn, options, done }: Advice): void {
    if (turn !== this.turn) return;
    const best = options.reduce((a, b) => (b.chance > a.chance ? b : a));
    const isClose = (option: typeof best) => option.close || best.chance - option.chance < 0.005;
    for (const option of options) {
      const { id, chance, mix } = option;
      const figure = `wins ${percent(chance)}${mix ? `, play ${percent(mix)}` : ""}`;
      this.buttons.get(id)?.rate(figure, mix === null ? isClose(option) : mix >= 0.005);
    }
    const rivals = options.filter((option) => isClose(option) && option !== best).map((option) => option.label);
    const verdict = rivals.length
      ? `Too close to call: ${[best.label, ...rivals].join(", ")}`
      : `${best.label} is best`;
    const margin = best.error ? `within ${percent(best.error)}` : "exact";
    const words = best.mix === null ? verdict : "Mix them as shown, so that your rival cannot guess";
    const meaning = "Figures are the whole side's chance of winning, with a split counted by heads.";
    say(this.hint, `${words} (${margin}${done ? "" : ", still working"}). ${meaning}`);
  }

  private askAdvice(): void {
    say(this.hint, "Playing out each option…");
    this.link.send("advice");
  }

  private answer(value: string, allowed = false): void {
    this.link.send("answer", { value, allowed, habit: this.keep.checked, turn: this.turn });
  }

  /** Most prompts offer what the last one did, so buttons are kept. */
  private offer(options: Option[]): void {
    const explain = (hint: string) => say(this.hint, hint);
    const buttonFor = ({ id }: Option) => this.buttons.get(id) ?? new OptionButton(() => this.answer(id), explain);
    this.buttons = new Map(options.map((option) => [option.id, buttonFor(option).show(option)]));
    arrange(
      this.options,
      [...this.buttons.values()].map(({ el }) => el),
    );
  }

  private readonly listRefused = whenChanged((options: Option[]) => {
    this.refused.hidden = options.length === 0;
    const reasons = options.map(({ id, label, refusal }) => {
      const allow = button(
        "Allow",
        once(() => this.answer(id, true)),
        ".cw-link",
      );
      return h("li", h("b", label), ` ${refusal} `, set(allow, { "aria-label": `Allow ${label} anyway` }));
    });
    const names = options.map((option) => option.label).join(", ");
    fill(this.refused, h("summary", `Why not ${names}?`), h("ul", ...reasons));
  });
}
