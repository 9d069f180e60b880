/** Plays a whole story, a round at a time. */
import { useEffect, useState } from "preact/hooks";
import type { Head, Story, Token } from "../protocol";
import { Button } from "../ui/Button";
import { CHARTED, Moment } from "./Moment";

/** Long enough to see the figures move, and to read a line or two. */
const ROUND_MS = 2200;

function withPortraits(head: Head, portraits: Story["portraits"]): Head {
  const byName = new Map(Object.entries(portraits));
  const painted = (token: Token): Token => ({
    ...token,
    portrait: byName.get(token.name),
    companions: token.companions?.map(painted),
  });
  return { ...head, track: { ...head.track, tokens: head.track.tokens.map(painted) } };
}

export function Replay({ story: { intro, heads, pages, portraits } }: { story: Story }) {
  const last = heads.length - 1;
  const [round, setRound] = useState(0);
  const [started, setStarted] = useState(false);
  const playing = started && round < last;
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setRound(round + 1), ROUND_MS);
    return () => clearTimeout(timer);
  }, [playing, round]);

  const stopAt = (wanted: number) => {
    setStarted(false);
    setRound(wanted);
  };
  const play = () => {
    setStarted(true);
    setRound(round < last ? round + 1 : 0);
  };
  const when = round ? `Round ${round} of ${last}` : "The start";
  const head = withPortraits(heads[round] as Head, portraits);
  return (
    <Moment intro={intro} head={head} pages={pages.slice(Math.max(round - CHARTED, 0), round + 1)}>
      <div class="cw-moment-bar">
        <Button class="cw-button cw-primary" disabled={!last} onClick={playing ? () => stopAt(round) : play}>
          {playing ? "Pause" : "Play"}
        </Button>
        <Button disabled={round === 0} repeats onClick={() => stopAt(round - 1)}>
          Back
        </Button>
        <Button disabled={round === last} repeats onClick={() => stopAt(round + 1)}>
          Next
        </Button>
        <output>{when}</output>
        <input
          type="range"
          aria-label="Round"
          aria-valuetext={when}
          min={0}
          max={last}
          value={round}
          onInput={(event) => stopAt(event.currentTarget.valueAsNumber)}
        />
      </div>
    </Moment>
  );
}
