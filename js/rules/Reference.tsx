import { Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../link";
import type { Rule } from "../protocol";
import { Button } from "../ui/Button";
import { memo } from "../ui/memo";
import { RuleText } from "./RuleText";
import { search } from "./search";

interface Props {
  link: Link;
  rules: Rule[];
  /** Each new object clears the search, and scrolls to its rule if it names one. */
  opening: { rule?: string };
}

/** Room for a heading above the rule that was asked for, in pixels. */
const HEADROOM = 30;

export const Reference = memo(({ link, rules, opening }: Props) => {
  const [typed, setTyped] = useState({ opening, query: "" });
  const query = typed.opening === opening ? typed.query : "";
  const box = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const found = list.current?.querySelector<HTMLElement>(".cw-found");
    if (found && list.current) list.current.scrollTop = found.offsetTop - HEADROOM;
    (found ? list : box).current?.focus();
  }, [opening]);

  const shown = search(rules, query);
  return (
    <div class="cw-panel">
      <div class="cw-buttons">
        <input
          class="cw-input"
          type="search"
          ref={box}
          placeholder="Search the rules"
          aria-label="Search the rules"
          value={query}
          onInput={(event) => setTyped({ opening, query: event.currentTarget.value })}
        />
        <Button onClick={() => link.send("crib")}>Download the crib sheet</Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="cw-rule-list" ref={list} tabIndex={0} aria-label="Rules">
        {shown.map((rule, place) => (
          <Fragment key={rule.id}>
            {rule.section !== shown[place - 1]?.section && <p class="cw-heading">{rule.section}</p>}
            <RuleText rule={rule} found={!query && rule.id === opening.rule}>
              <code>{rule.id}</code>
            </RuleText>
          </Fragment>
        ))}
        {shown.length === 0 && <p class="cw-rule">No rule has all of those words.</p>}
      </section>
    </div>
  );
});
