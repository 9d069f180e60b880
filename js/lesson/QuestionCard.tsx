/** A lesson's or a drill's question, with its hint or its explanation. */
import type { RefObject } from "preact";
import type { Link } from "../link";
import { AnswerBox } from "../prompt/AnswerBox";
import type { LessonCard, Nudge, Result } from "../protocol";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { QuotedRule } from "./QuotedRule";

function Hint({ nudge: { reply, trap, hint } }: { nudge: Nudge }) {
  return (
    <p class="cw-verdict cw-nudge">
      <b>{`Not “${reply}”. Try again.`}</b> {trap} {hint || "Look at the rule below."}
    </p>
  );
}

function Verdict({ result: { replies, right, trap, why, sums } }: { result: Result }) {
  const found = replies.includes(right);
  const praise = replies.length === 1 ? `Right: ${right}.` : `Right this time: ${right}.`;
  return (
    <div class={classes("cw-verdict", found ? "cw-right" : "cw-wrong")}>
      <p>
        <b>{found ? praise : `You said “${replies.at(-1)}”. The answer is: ${right}.`}</b> {trap} {why}
      </p>
      {sums.map((sum) => (
        <p class="cw-hint">{sum}</p>
      ))}
    </div>
  );
}

type Props = { link: Link; card: LessonCard; input: RefObject<HTMLInputElement | null> };

export function QuestionCard({ link, card, input }: Props) {
  const { number, options, scene, question, nudge, result } = card;
  const reply = (value: string) => value && link.send("reply", { value, number });
  const ways = options.length ? (
    <div key={number} class="cw-replies">
      {options.map((option) => (
        <Button key={option} disabled={option === nudge?.reply} onClick={() => reply(option)}>
          {option}
        </Button>
      ))}
    </div>
  ) : (
    <AnswerBox key={number} input={input} label="Your answer" placeholder="a number" onEnter={reply} />
  );
  return (
    <>
      <p class="cw-scene">{scene}</p>
      <p class="cw-question">
        <b>{question}</b>
      </p>
      {result ? <Verdict result={result} /> : ways}
      {nudge && <Hint nudge={nudge} />}
      {card.shows_rule && <QuotedRule id={card.rule} />}
    </>
  );
}
