import { useContext, useRef, useState } from "preact/hooks";
import { RuleText } from "../rules/RuleText";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dot } from "../ui/Dot";
import { useChange } from "../ui/hooks";
import { Lookups } from "../ui/lookups";
import { keyNumbers, type Line, words } from "./lines";
import { Glance, Working } from "./Numbers";

/** What is folded under a line, each of which opens in turn, and the rules behind its words. */
function Opened({ line: { told, folded } }: { line: Line }) {
  const { rule, openRule } = useContext(Lookups);
  const rules = [...new Set(told.map((event) => event.rule))].flatMap((id) => rule(id) ?? []);
  return (
    <div class="cw-opened">
      {folded.map((event, place) => (
        <LogLine line={{ place, told: [event], folded: [] }} />
      ))}
      {told.map((event) => (
        <Working event={event} />
      ))}
      {rules.map((each) => (
        <RuleText key={each.id} rule={each}>
          <Button class="cw-link" onClick={() => openRule(each.id)}>
            Find in the rules
          </Button>
        </RuleText>
      ))}
    </div>
  );
}

/** A button, because `details` takes the browser longer to build and a click adds many lines. */
export function LogLine({ line, storyOnly }: { line: Line; storyOnly?: boolean }) {
  const { color } = useContext(Lookups);
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  useChange(open, () => open && root.current?.scrollIntoView({ block: "nearest" }));
  const { told } = line;
  return (
    <div class={classes("cw-line", `cw-${told[0]?.kind}`, open && "cw-open")} ref={root}>
      <Button class="cw-summary" aria-expanded={open} repeats onClick={() => setOpen(!open)}>
        <Dot color={color(told.find((event) => event.actor)?.actor)} />
        <span class="cw-words">{told.map(words).join(" ")}</span>
        {!storyOnly && <Glance numbers={keyNumbers(line)} />}
      </Button>
      {open && <Opened line={line} />}
    </div>
  );
}
