/** What is asked now, and the ways to answer it. */
import type { RefObject } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Link } from "../link";
import type { Advice, Head, Prompt } from "../protocol";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { holdsFocus, useChange } from "../ui/hooks";
import { Lookups } from "../ui/lookups";
import { useListener } from "../ui/messages";
import { DiceBox } from "./DiceBox";
import { adviceHint, usualHint } from "./hints";
import { Options } from "./Options";
import { Recap } from "./Recap";
import { Refused } from "./Refused";

/** Choices get the focus as a group: resting on the first could make a second Enter pick it. */
export function focusPrompt(box: HTMLElement | null): void {
  (box?.querySelector<HTMLElement>(".cw-answer:not([hidden]) input") ?? box)?.focus({ preventScroll: true });
}

/** What someone has done at this prompt. None of it outlasts the turn. */
type Handling = { hint?: string; advice?: Advice; everyTime?: boolean; whyNot?: boolean };

function useHandling(turn: number | undefined): [Handling, (change: Handling) => void] {
  const [kept, setKept] = useState<{ turn?: number } & Handling>({});
  const change = (some: Handling) => setKept((before) => ({ ...(before.turn === turn && before), ...some, turn }));
  return [kept.turn === turn ? kept : {}, change];
}

function Question({ prompt }: { prompt: Prompt | undefined }) {
  const { openRule } = useContext(Lookups);
  return (
    <p class="cw-question">
      <b>{prompt ? prompt.actor : "The chase is over."}</b>
      {prompt && `${prompt.kind === "roll" ? " rolls" : ""}: ${prompt.text}`}
      {prompt && (
        <Button class="cw-why" aria-label="Show the rule" onClick={() => openRule(prompt.rule)}>
          ?
        </Button>
      )}
    </p>
  );
}

type Props = { link: Link; head: Head; root: RefObject<HTMLDivElement | null> };

export function PromptBox({ link, head: { prompt, ending, turn }, root }: Props) {
  const { color } = useContext(Lookups);
  const [{ hint, advice, everyTime = false, whyNot = false }, change] = useHandling(turn);
  const choosing = prompt?.kind === "choice";

  const hadFocus = holdsFocus(root);
  useChange(turn, () => hadFocus && focusPrompt(root.current));
  useChange(whyNot, () => root.current?.scrollTo({ top: whyNot ? root.current.scrollHeight : 0 }));
  useListener(link, "advice", (heard) => heard.turn === turn && change({ advice: heard, hint: adviceHint(heard) }));

  const answer = (value: string, allowed = false) => link.send("answer", { value, allowed, habit: everyTime, turn });
  const askAdvice = () => {
    change({ hint: "Playing out each option…" });
    link.send("advice");
  };
  return (
    <div
      class={classes("cw-prompt", choosing && "cw-choosing")}
      ref={root}
      tabIndex={-1}
      data-takes-digits={choosing || undefined}
      style={{ "--color": color(prompt?.actor) ?? "var(--cw-faint)" }}
    >
      <div class="cw-ask">
        <div class="cw-asking">
          <Question prompt={prompt} />
          <p class="cw-hint">{hint ?? usualHint(prompt)}</p>
        </div>
        <DiceBox link={link} prompt={prompt} turn={turn} onAnswer={answer} />
        <label
          class="cw-keep"
          hidden={!choosing || !prompt.person || Boolean(prompt.secret)}
          title="Tick this and then pick: the same choice is made without asking, whenever the rules allow it"
        >
          <input type="checkbox" checked={everyTime} onChange={() => change({ everyTime: !everyTime })} />
          Every time
        </label>
        <Button class="cw-button cw-small" hidden={!choosing} onClick={askAdvice}>
          Advice
        </Button>
      </div>
      <Options
        options={prompt?.options ?? []}
        advice={advice}
        onPick={answer}
        onPoint={(text) => text !== hint && change({ hint: text })}
      />
      <Refused
        options={prompt?.refused ?? []}
        open={whyNot}
        onToggle={() => change({ whyNot: !whyNot })}
        onAllow={(id) => answer(id, true)}
      />
      {ending && <Recap ending={ending} />}
    </div>
  );
}
