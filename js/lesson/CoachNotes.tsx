/** What the coach has to say now. */
import { useRef } from "preact/hooks";
import type { Head, Notes } from "../protocol";
import { classes } from "../ui/classes";
import { useChange } from "../ui/hooks";
import { IdeaCard } from "./IdeaCard";
import { JudgmentCard } from "./JudgmentCard";
import { NewRules } from "./NewRules";

export function CoachNotes({ head, notes }: { head: Head; notes: Notes }) {
  const { judgments = [], judging } = head;
  const root = useRef<HTMLDivElement>(null);
  useChange(head.turn, () => root.current?.scrollTo({ top: 0 }));
  return (
    <section
      class={classes("cw-notes", !head.undo && "cw-opening")}
      ref={root}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      aria-label="Coach"
      aria-live="polite"
    >
      <p class="cw-scene">
        <b>{`You play ${notes.playing}.`}</b>
        {!head.chooses && " These rules leave you no choices, so watch what the dice do."}
      </p>
      {!head.undo && <IdeaCard idea={notes.idea} />}
      {notes.blind && <p class="cw-said">Someone is hidden. The odds would give them away, so the coach waits.</p>}
      {judging && <p class="cw-hint">Playing out your options…</p>}
      {judgments.slice(0, 1).map((judgment) => (
        <JudgmentCard key={JSON.stringify(judgment)} judgment={judgment} open={!judging} />
      ))}
      <NewRules rules={notes.rules} />
      {judgments.length > 1 && <p class="cw-heading">Earlier choices</p>}
      {judgments.slice(1).map((judgment) => (
        <JudgmentCard judgment={judgment} open={false} />
      ))}
    </section>
  );
}
