/** One stop in a played chase, and the ways to another. */
import type { Link } from "../link";
import type { Head, Stop } from "../protocol";
import { Button } from "../ui/Button";
import { JudgmentCard } from "./JudgmentCard";
import { NewRules } from "./NewRules";

export function ReviewDesk({ link, head, stop }: { link: Link; head: Head; stop: Stop }) {
  const { number, of, story, rules } = stop;
  const [judgment] = head.judgments ?? [];
  const go = (to: number) => link.send("go_to_stop", { number: to });
  return (
    <>
      <div class="cw-buttons">
        <Button disabled={number === 1} repeats onClick={() => go(number - 1)}>
          Back
        </Button>
        <Button class="cw-button cw-primary" disabled={number === of} repeats onClick={() => go(number + 1)}>
          Next
        </Button>
        <label class="cw-place">
          {`Step ${number} of ${of}`}
          <input type="range" min={1} max={of} value={number} onChange={(e) => go(e.currentTarget.valueAsNumber)} />
        </label>
        <Button title="Opens a copy below, to try something else" onClick={() => link.send("play_on")}>
          Play on from here
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section key={number} class="cw-notes" tabIndex={0} aria-label="Explanation">
        {number === 1 && <p class="cw-scene">Go through the chase with Next, or pick a turning point.</p>}
        {story.length > 0 && <p class="cw-scene">{story.join(" ")}</p>}
        {judgment && <JudgmentCard judgment={judgment} open />}
        {stop.has_choice && !judgment && <p class="cw-hint">Playing out the options…</p>}
        <NewRules rules={rules} />
      </section>
    </>
  );
}
