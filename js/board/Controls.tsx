/** Next round, Step, auto-play, Undo, Redo and Reset. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../link";
import type { Head } from "../protocol";
import { Button } from "../ui/Button";
import { isDigit } from "../ui/keys";

const AUTOPLAY_MS = 1000;

/**
 * The Next round button's hold on the focus. It is handed the focus when the people have rolled. A die typed just then
 * is one too many, and must not reach the dice box, which now asks for someone whom the computer rolls for.
 */
export function useNextRound() {
  const button = useRef<HTMLButtonElement>(null);
  const handedFocus = useRef(false);
  return {
    button,
    takeFocus() {
      button.current?.focus({ preventScroll: true });
      handedFocus.current = true;
    },
    release() {
      handedFocus.current = false;
    },
    dropDigit(event: KeyboardEvent) {
      if (handedFocus.current && isDigit(event)) event.stopPropagation();
    },
  };
}

/** Each frame sets the next timer, so that a busy kernel never collects a queue of rounds. */
function useAutoPlay(link: Link, head: Head) {
  /** The moment at which it was switched on, if it is on. */
  const [from, setFrom] = useState<Head>();
  useLayoutEffect(() => {
    if (!head.prompt) setFrom(undefined);
    if (!from || !head.prompt || head.waiting) return;
    const timer = setTimeout(() => link.send("round"), head === from ? 0 : AUTOPLAY_MS);
    return () => clearTimeout(timer);
  }, [link, head, from]);
  return [Boolean(from), (playing: boolean) => setFrom(playing ? head : undefined)] as const;
}

type Props = { link: Link; head: Head; nextRound: ReturnType<typeof useNextRound> };

export function Controls({ link, head, nextRound }: Props) {
  const { prompt, waiting, turn } = head;
  const [playing, setPlaying] = useAutoPlay(link, head);
  const stopThen = (type: "undo" | "redo" | "reset") => () => {
    setPlaying(false);
    link.send(type);
  };
  const playRound = () => {
    nextRound.release();
    link.send("round");
  };
  return (
    <div class="cw-buttons">
      <Button
        class="cw-button cw-primary"
        ref={nextRound.button}
        title={waiting ? `Waiting for ${prompt?.actor}` : "Play on, as far as a person's prompt"}
        disabled={!prompt || Boolean(waiting)}
        repeats
        onClick={playRound}
        onKeyDown={nextRound.dropDigit}
        onBlur={nextRound.release}
      >
        Next round
      </Button>
      <Button
        title="The computer answers this one prompt"
        disabled={!prompt}
        repeats={!prompt?.person}
        onClick={() => link.send("step", { turn })}
      >
        Step
      </Button>
      <Button class="cw-button cw-auto" disabled={!prompt} repeats onClick={() => setPlaying(!playing)}>
        {playing ? "Pause" : "Auto-play"}
      </Button>
      <Button class="cw-button cw-apart" disabled={!head.undo} repeats onClick={stopThen("undo")}>
        Undo
      </Button>
      <Button disabled={!head.redo} repeats onClick={stopThen("redo")}>
        Redo
      </Button>
      <Button title="Start again. Undo brings this chase back" onClick={stopThen("reset")}>
        Reset
      </Button>
    </div>
  );
}
