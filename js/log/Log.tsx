/** The log. Only the newest lines are on the page until someone scrolls back, so a click draws no more than is seen. */
import { useRef, useState } from "preact/hooks";
import type { Page } from "../protocol";
import { Button } from "../ui/Button";
import { useChange, useResize } from "../ui/hooks";
import { memo } from "../ui/memo";
import { LogLine } from "./LogLine";
import { endOf, isStory, linesSince, newestEntries, spoken } from "./lines";

interface Props {
  /** The last is the page that play is on. */
  pages: Page[];
  heading?(index: number): string;
  /** The scene, told above the first line. */
  story?: string;
  /** Whether to hide the rolls and sums. */
  storyOnly?: boolean;
  /** Asks for the pages before the first. */
  onEarlier?(): void;
}

const MORE_LINES = 200;
const LEAST_LINE_HEIGHT = 17;
/** Lines are read out once the click has painted. */
const VOICE_DELAY_MS = 100;

export const roundHeading = (index: number) => (index ? `Round ${index}` : "The start");

export const Log = memo(({ pages, heading = roundHeading, story, storyOnly = false, onEarlier }: Props) => {
  const box = useRef<HTMLDivElement>(null);
  const voice = useRef<HTMLDivElement>(null);
  const scrolledBack = useRef(false);
  // Lines enough to fill the box and make it scroll, and further lines for someone who has scrolled.
  const [filling, setFilling] = useState(0);
  const [further, setFurther] = useState(0);
  useResize(box, ({ height }) => setFilling(Math.ceil(height / LEAST_LINE_HEIGHT) + 1));

  useChange(pages, (before) => {
    const fresh = linesSince(pages, endOf(before)).filter((line) => !storyOnly || isStory(line));
    setFurther(scrolledBack.current ? further + fresh.length : 0);
    const readOut = () => {
      const sentences = fresh.slice(-MORE_LINES).map((line) => spoken(line, !storyOnly));
      voice.current?.replaceChildren(sentences.join("\n"));
    };
    if (fresh.length) setTimeout(readOut, VOICE_DELAY_MS);
  });

  const { entries, more } = newestEntries(pages, filling + further, storyOnly);
  const canFetch = Boolean(onEarlier && pages[0]?.index);
  const showEarlier = () => {
    scrolledBack.current = true;
    setFurther(further + MORE_LINES);
    if (canFetch) onEarlier?.();
  };
  const scroll = (event: Event) => {
    // The column is reversed, so scrollTop is 0 at the newest line and negative above it.
    const { scrollTop, scrollHeight, clientHeight } = event.currentTarget as HTMLElement;
    scrolledBack.current = scrollTop < -1;
    if (more && scrolledBack.current && scrollHeight + scrollTop < 2 * clientHeight) setFurther(further + MORE_LINES);
  };
  return (
    <>
      <div
        class="cw-log"
        ref={box}
        role="log"
        aria-live="off"
        aria-label="What happened"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        onScroll={scroll}
      >
        <div>
          {story && <p class="cw-story">{story}</p>}
          <Button class="cw-link" hidden={!more && !canFetch} onClick={showEarlier}>
            Show earlier rounds
          </Button>
          {entries.map(({ index, line }) =>
            line ? (
              <LogLine key={`${index} ${line.place}`} line={line} storyOnly={storyOnly} />
            ) : (
              <p key={index} class="cw-round">
                {heading(index)}
              </p>
            ),
          )}
        </div>
      </div>
      {/* It reads out each new line, drawn or not, and none that scrolling brings back. */}
      <div class="cw-voice" ref={voice} aria-live="polite" />
    </>
  );
});
