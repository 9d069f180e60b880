/** What is asked now, and the ways to answer it. */
import type { ComponentChildren, RefObject } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Link } from "../link";
import type { Advice, Head, Prompt } from "../protocol";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { holdsFocus, useChange } from "../ui/hooks";
import { Lookups } from "../ui/lookups";
import { useListener } from "../ui/messages";
import { DiceBox } from "./DiceBox";
import { adviceHint, usualHint, wanted } from "./hints";
import { SAME_AGAIN } from "./keys";
import { Options } from "./Options";
import { Recap } from "./Recap";
import { Refused } from "./Refused";
import { Caption, Row } from "./Row";
import { useAnswering } from "./useAnswering";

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

type Props = {
  link: Link;
  head: Head;
  root: RefObject<HTMLDivElement | null>;
  /** People have finished a round, and nothing can be asked of them until the computer has played. */
  onNoRow?: () => void;
  /** Buttons for whoever's question is on show. */
  children?: (actor?: string) => ComponentChildren;
};

export function PromptBox({ link, head, root, onNoRow, children }: Props) {
  const { prompt, ending, turn } = head;
  const { color } = useContext(Lookups);
  const [{ hint, advice, everyTime = false, whyNot = false }, change] = useHandling(turn);
  const answering = useAnswering(link, head, root, everyTime, onNoRow);
  const { row, shown, hasRow, inDiceBox, answer } = answering;
  const choosing = prompt?.kind === "choice" && shown === prompt;
  /** Whether the dice box is the row's first box. */
  const joined = hasRow && inDiceBox;

  const hadFocus = holdsFocus(root);
  useChange(turn, () => hadFocus && focusPrompt(root.current));
  useChange(whyNot, () => root.current?.scrollTo({ top: whyNot ? root.current.scrollHeight : 0 }));
  useListener(link, "advice", (heard) => heard.turn === turn && change({ advice: heard, hint: adviceHint(heard) }));

  const askAdvice = () => {
    change({ hint: "Playing out each option…" });
    link.send("advice");
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys are shortcuts for the buttons inside
    <div
      class={classes("cw-prompt", joined && "cw-joined")}
      onKeyDown={answering.keyDown}
      ref={root}
      tabIndex={-1}
      data-takes-digits={choosing || undefined}
      style={{ "--color": color(shown?.actor) ?? "var(--cw-faint)" }}
    >
      <div class="cw-ask">
        <div class="cw-asking">
          <Question prompt={shown} />
          <p class="cw-hint">{(shown === prompt && hint) || usualHint(shown)}</p>
        </div>
        {children?.(shown?.actor)}
        <DiceBox
          link={link}
          prompt={prompt}
          turn={turn}
          handle={answering.dice}
          placeholder={prompt?.dice && (prompt.totals || prompt.edge) ? wanted(prompt) : undefined}
          caption={joined && prompt && <Caption prompt={prompt} />}
          kept={inDiceBox ? row.typed(prompt) : ""}
          onAnswer={answer}
          onBlank={() => joined && answering.sendRow()}
          onType={(text) => prompt?.dice && inDiceBox && answering.type(prompt, text)}
          onFocus={() => answering.open(undefined)}
        />
        <label
          class="cw-keep"
          hidden={!choosing || !prompt?.person || Boolean(prompt.secret)}
          title="Tick this and then pick: the same choice is made without asking, whenever the rules allow it"
        >
          <input type="checkbox" checked={everyTime} onChange={() => change({ everyTime: !everyTime })} />
          Every time
        </label>
        <Button class="cw-button cw-small" hidden={!choosing} onClick={askAdvice}>
          Advice
        </Button>
      </div>
      <div class="cw-answer-row">
        <Row
          row={row}
          slots={hasRow ? row.slots.filter((slot) => !inDiceBox || slot.prompt.key !== prompt?.key) : []}
          open={shown}
          onOpen={answering.open}
          onType={answering.type}
          onEnter={answering.enter}
        />
        {hasRow && !inDiceBox && (
          <Button class="cw-button cw-send" title="A blank is asked in its turn" onClick={answering.sendRow}>
            Play
          </Button>
        )}
        {answering.mayRepeat && (
          <Button class="cw-button cw-small cw-send" aria-keyshortcuts={SAME_AGAIN} onClick={answering.repeat}>
            <span class="cw-shortcut" aria-hidden="true">
              {SAME_AGAIN}
            </span>
            Same as last round
          </Button>
        )}
      </div>
      {shown?.options && <Options prompt={shown} advice={choosing ? advice : undefined} onPick={answering.pick} />}
      <Refused
        options={(choosing && prompt?.refused) || []}
        open={whyNot}
        onToggle={() => change({ whyNot: !whyNot })}
        onAllow={(id) => answer(id, true)}
      />
      {ending && <Recap ending={ending} />}
    </div>
  );
}
