/** A lesson's or a drill's question, and its explanation. */
import { useContext, useRef } from "preact/hooks";
import type { Link } from "../link";
import { AnswerBox } from "../prompt/AnswerBox";
import type { Card } from "../protocol";
import { RuleText } from "../rules/RuleText";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { holdsFocus, useChange } from "../ui/hooks";
import { Lookups } from "../ui/lookups";

function Progress({ card: { number, of, score, marks } }: { card: Card }) {
  const here = of ? number - 1 : marks.length - 1;
  return (
    <span class="cw-place">
      <span class="cw-count">{`${of ? `Step ${number} of ${of}` : `Question ${number}`}, ${score} right`}</span>
      <span class="cw-progress" aria-hidden="true">
        {marks.map((right, place) => (
          <i class={classes(right && "cw-right", right === false && "cw-wrong", place === here && "cw-here")} />
        ))}
      </span>
    </span>
  );
}

function Verdict({ result: { reply, right, trap, why, sums } }: { result: NonNullable<Card["result"]> }) {
  return (
    <div class={classes("cw-verdict", reply === right ? "cw-right" : "cw-wrong")}>
      <p>
        <b>{reply === right ? `Right: ${right}.` : `You said “${reply}”. The answer is: ${right}.`}</b> {trap} {why}
      </p>
      {sums.map((sum) => (
        <p class="cw-hint">{sum}</p>
      ))}
    </div>
  );
}

export function QuestionCard({ link, card }: { link: Link; card: Card }) {
  const { number, of, options, scene, question, result } = card;
  const rule = useContext(Lookups).rule(card.rule);
  const bar = useRef<HTMLDivElement>(null);
  const next = useRef<HTMLButtonElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);

  const hadFocus = holdsFocus(bar) || holdsFocus(body);
  useChange(`${number} ${Boolean(result)}`, () => {
    body.current?.scrollTo({ top: 0 });
    if (hadFocus) (result ? next.current : (input.current ?? body.current))?.focus({ preventScroll: true });
  });

  const reply = (value: string) => value && link.send("reply", { value, number });
  const quoted = rule && <RuleText rule={rule} />;
  const ways = options.length ? (
    <div key={number} class="cw-options">
      {options.map((option) => (
        <Button key={option} class="cw-button cw-option" onClick={() => reply(option)}>
          {option}
        </Button>
      ))}
    </div>
  ) : (
    <AnswerBox key={number} input={input} label="Your answer" placeholder="a number" onEnter={reply} />
  );
  // A drill tests memory, so it keeps the rule back until the answer is in.
  const isDrill = !of;
  return (
    <>
      <div class="cw-buttons" ref={bar}>
        <Button disabled={number <= 1} repeats onClick={() => link.send("back")}>
          Back
        </Button>
        <Button
          class={classes("cw-button", result && "cw-primary")}
          ref={next}
          disabled={number === of}
          onClick={() => link.send("next")}
        >
          Next
        </Button>
        <Progress card={card} />
        <Button class="cw-button cw-apart" onClick={() => link.send("free")}>
          Take over from here
        </Button>
      </div>
      <div class="cw-question-card" ref={body} tabIndex={0} role="group" aria-label="Question" aria-live="polite">
        <p class="cw-scene">{scene}</p>
        {!isDrill && !result && quoted}
        <p class="cw-question">
          <b>{question}</b>
        </p>
        {result ? <Verdict result={result} /> : ways}
        {result && (result.closing ? <p class="cw-scene">{result.closing}</p> : quoted)}
      </div>
    </>
  );
}
