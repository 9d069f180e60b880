/** What the game master plays with: the buttons, the round's steps, the prompt and the habits. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Link } from "../link";
import { focusPrompt, PromptBox } from "../prompt/PromptBox";
import type { Head } from "../protocol";
import { CardInPlay } from "../routes/CardInPlay";
import { Improvise } from "../routes/Improvise";
import { holdsFocus, useChange } from "../ui/hooks";
import { memo } from "../ui/memo";
import { Controls, useNextRound } from "./Controls";
import { Habits } from "./Habits";

export const Desk = memo(({ link, head, steps }: { link: Link; head: Head; steps: string[] }) => {
  const nextRound = useNextRound();
  const prompt = useRef<HTMLDivElement>(null);

  // The focus follows the turn: to the dice box for a person, and back to Next round for the computer.
  const wasAnswering = holdsFocus(prompt);
  useChange(Boolean(head.waiting), () => {
    if (head.waiting && holdsFocus(nextRound.button)) focusPrompt(prompt.current);
    if (!head.waiting && wasAnswering) nextRound.takeFocus();
  });

  const takeFocus = () => (head.waiting ? focusPrompt(prompt.current) : nextRound.takeFocus());
  // A chase that was started from the launcher is ready to play, wherever its button had been scrolled to.
  useLayoutEffect(() => {
    if (!prompt.current?.closest(".chasewidgets:focus")) return;
    prompt.current.closest(".cw-board")?.scrollIntoView({ block: "start" });
    takeFocus();
    nextRound.release(); // Nobody has rolled yet, so a die that is typed now is meant.
  }, []);

  return (
    <>
      <Controls link={link} head={head} nextRound={nextRound} />
      <ol class="cw-steps" aria-label="Steps of the round">
        {steps.map((name) => (
          <li key={name} title={name} aria-current={name === head.step && "step"}>
            {name}
          </li>
        ))}
      </ol>
      <CardInPlay head={head} />
      <PromptBox link={link} head={head} root={prompt} onNoRow={nextRound.takeFocus}>
        {(actor) => <Improvise link={link} head={head} asked={actor} onPlayed={takeFocus} />}
      </PromptBox>
      <Habits link={link} habits={head.habits ?? []} />
    </>
  );
});
