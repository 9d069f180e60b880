/** A lesson or drills: the idea, then each question, then the results. */
import { useRef, useState } from "preact/hooks";
import type { Link } from "../link";
import type { LessonCard } from "../protocol";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { holdsFocus, useChange } from "../ui/hooks";
import { IdeaCard } from "./IdeaCard";
import { QuestionCard } from "./QuestionCard";
import { Results } from "./Results";

type Page = "idea" | "question" | "results";

function Progress({ card: { number, of, score, marks }, page }: { card: LessonCard; page: Page }) {
  const here = of ? number - 1 : marks.length - 1;
  const question = `${of ? `Step ${number} of ${of}` : `Question ${number}`}, ${score} right`;
  return (
    <span class="cw-place">
      <span class="cw-count">{{ idea: "The idea", question, results: "Results" }[page]}</span>
      <span class="cw-progress" aria-hidden="true">
        {marks.map((right, place) => (
          <i
            class={classes(
              right && "cw-right",
              right === false && "cw-wrong",
              page === "question" && place === here && "cw-here",
            )}
          />
        ))}
      </span>
    </span>
  );
}

export function LessonDesk({ link, card }: { link: Link; card: LessonCard }) {
  const { number, of, idea, nudge, result, plays = [] } = card;
  const [page, setPage] = useState<Page>(idea && number === 1 && !card.answered ? "idea" : "question");
  const bar = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const nextButton = useRef<HTMLButtonElement>(null);
  const input = useRef<HTMLInputElement>(null);

  const moment = `${number} ${Boolean(nudge)} ${Boolean(result)}`;
  const hadFocus = holdsFocus(bar) || holdsFocus(body);
  useChange(moment, () => setPage("question"));
  useChange(`${moment} ${page}`, () => {
    const asking = page === "question" && !result;
    if (hadFocus) (asking ? (input.current ?? body.current) : nextButton.current)?.focus({ preventScroll: true });
    if (hadFocus && asking) input.current?.select();
  });

  const back = () => {
    if (page === "results") setPage("question");
    else if (number === 1) setPage("idea");
    else link.send("back");
  };
  const next = () => {
    if (page === "idea") setPage("question");
    else if (number === of) setPage("results");
    else link.send("next");
  };
  const atStart = page === "idea" || (page === "question" && number === 1 && !idea);
  return (
    <>
      <div class="cw-buttons" ref={bar}>
        <Button disabled={atStart} repeats onClick={back}>
          Back
        </Button>
        <Button
          class={classes("cw-button", (page === "idea" || (page === "question" && result)) && "cw-primary")}
          ref={nextButton}
          disabled={page === "results" && number === of}
          onClick={next}
        >
          {page === "idea" ? "Begin" : "Next"}
        </Button>
        <Progress card={card} page={page} />
        {!of && (
          <Button disabled={!card.answered || page === "results"} onClick={() => setPage("results")}>
            Results
          </Button>
        )}
        <Button title="Play this chase on freely. The lesson waits for you" onClick={() => link.send("free")}>
          Take over from here
        </Button>
      </div>
      <section class="cw-question-card" ref={body} tabIndex={-1} aria-label="Question" aria-live="polite">
        {page === "idea" && idea && <IdeaCard idea={idea} />}
        {page === "question" && <QuestionCard link={link} card={card} input={input} />}
        {page === "results" && <Results link={link} card={card} />}
      </section>
      {plays.length > 0 && (
        <p class="cw-buttons cw-hint">
          Chases that you took over:
          {plays.map(([key, label]) => (
            <Button key={key} class="cw-link" onClick={() => link.send("free", { key })}>
              {label}
            </Button>
          ))}
        </p>
      )}
    </>
  );
}
