import { useContext, useRef, useState } from "preact/hooks";
import { RuleText } from "../rules/RuleText";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dot } from "../ui/Dot";
import { useChange } from "../ui/hooks";
import { Lookups } from "../ui/lookups";
import { keyNumbers, type Line, words } from "./lines";
import { Glance, Working } from "./Numbers";

/** What is folded under a line, each of which opens in turn; the parts of its number; and its rule. */
function Opened({ line: { event, folded } }: { line: Line }) {
  const lookups = useContext(Lookups);
  const rule = lookups.rule(event.rule);
  return (
    <div class="cw-opened">
      {folded.map((each, place) => (
        <LogLine line={{ place, event: each, folded: [] }} />
      ))}
      <Working event={event} />
      {rule && (
        <RuleText rule={rule}>
          <Button class="cw-link" onClick={() => lookups.openRule(rule.id)}>
            Find in the rules
          </Button>
        </RuleText>
      )}
    </div>
  );
}

/** A button, because `details` takes the browser longer to build and a click adds many lines. */
export function LogLine({ line, storyOnly }: { line: Line; storyOnly?: boolean }) {
  const { color } = useContext(Lookups);
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  useChange(open, () => {
    if (!open) return;
    // As much as fits comes into view, but never at the cost of the line that was clicked.
    for (const part of [root.current, root.current?.firstElementChild]) part?.scrollIntoView({ block: "nearest" });
  });
  const { event } = line;
  return (
    <div class={classes("cw-line", `cw-${event.kind}`, open && "cw-open")} ref={root}>
      <Button class="cw-summary" aria-expanded={open} repeats onClick={() => setOpen(!open)}>
        <Dot color={color(event.actor)} />
        <span class="cw-words">{words(event)}</span>
      </Button>
      {!storyOnly && <Glance numbers={keyNumbers(line)} />}
      {open && <Opened line={line} />}
    </div>
  );
}
