/** One moment of a chase, to look at: the track, the latest round's lines and the charts. It needs no kernel. */
import type { ComponentChildren } from "preact";
import { Charts } from "../board/Charts";
import { LogLine } from "../log/LogLine";
import { linesOf } from "../log/lines";
import type { Head, Intro, Page } from "../protocol";
import { CardInPlay } from "../routes/CardInPlay";
import { people } from "../track/people";
import { Track } from "../track/Track";
import { Lookups } from "../ui/lookups";
import "./moment.css";

/** The rounds that the charts reach back. */
export const CHARTED = 20;

interface Props {
  intro: Intro;
  head: Head;
  /** The last is this moment's. */
  pages: Page[];
  /** What goes under the track. */
  children: ComponentChildren;
}

export function Moment({ intro, head, pages, children }: Props) {
  const page = pages.at(-1);
  const lookups: Lookups = {
    rule: (id) => intro.rules.find((rule) => rule.id === id),
    color: (name) => people(head.track.tokens).find((token) => token.name === name)?.color,
    openRule() {},
  };
  return (
    <Lookups.Provider value={lookups}>
      <div class="cw-moment">
        <Track head={head} />
        {children}
        <div class="cw-moment-lower">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <section class="cw-moment-lines" key={page?.index} aria-label="What happened" tabIndex={0}>
            <p class="cw-hint">{head.track.facts.join(" · ")}</p>
            <CardInPlay head={head} />
            {linesOf(page?.events ?? []).map((line) => (
              <LogLine key={line.place} line={line} />
            ))}
          </section>
          <Charts intro={intro} pages={pages} pastOdds={[]} depth={CHARTED} />
        </div>
      </div>
    </Lookups.Provider>
  );
}
