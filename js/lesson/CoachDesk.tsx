/** What the learner plays a coached chase with. The computer's prompts are not shown. */
import { useRef } from "preact/hooks";
import { Habits } from "../board/Habits";
import type { Link } from "../link";
import { focusPrompt, PromptBox } from "../prompt/PromptBox";
import { Recap } from "../prompt/Recap";
import type { Head } from "../protocol";
import { CardInPlay } from "../routes/CardInPlay";
import { Button } from "../ui/Button";
import { holdsFocus, useChange } from "../ui/hooks";

export function CoachDesk({ link, head }: { link: Link; head: Head }) {
  const { waiting, ending } = head;
  const onward = useRef<HTMLButtonElement>(null);
  const prompt = useRef<HTMLDivElement>(null);
  const hadFocus = holdsFocus(onward) || holdsFocus(prompt);
  useChange(Boolean(waiting), () => {
    if (hadFocus && waiting) focusPrompt(prompt.current);
    else if (hadFocus) onward.current?.focus({ preventScroll: true });
  });
  return (
    <>
      <div class="cw-buttons">
        <Button
          class="cw-button cw-primary"
          ref={onward}
          disabled={waiting}
          onClick={() => link.send(ending ? "open_review" : "round")}
        >
          {ending ? "See the debrief" : "Play on"}
        </Button>
        <Button class="cw-button cw-apart" disabled={!head.undo} repeats onClick={() => link.send("undo")}>
          Undo
        </Button>
        <Button disabled={!head.undo} onClick={() => link.send("reset")}>
          Start again
        </Button>
      </div>
      <CardInPlay head={head} />
      <div class="cw-own-prompt" hidden={!waiting}>
        <PromptBox link={link} head={head} root={prompt} />
      </div>
      {ending && <Recap ending={ending} />}
      <Habits link={link} habits={head.habits ?? []} />
    </>
  );
}
