/** The ways to fill in a row and send it: typing, picking, keys, and Enter. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../link";
import type { Head, Prompt } from "../protocol";
import { useChange } from "../ui/hooks";
import { isDigit } from "../ui/keys";
import type { DiceHandle } from "./DiceBox";
import { optionFor, SAME_AGAIN } from "./keys";
import { spread } from "./spread";
import { keyOf, useRow } from "./useRow";

const HAS_ITS_OWN_KEYS = "dialog, select, textarea, input:not([type=checkbox])";

export function useAnswering(
  link: Link,
  head: Head,
  root: RefObject<HTMLElement | null>,
  everyTime: boolean,
  onNoRow?: () => void,
) {
  const { prompt, turn } = head;
  const row = useRow(link, head);
  const dice = useRef<DiceHandle>(null);
  const [opened, setOpened] = useState<{ key?: string; turn?: number }>({});
  const open = (key: string | undefined) => setOpened({ key, turn });

  const openPick = opened.turn === turn ? row.prompts.find((each) => each.key === opened.key) : undefined;
  /** The prompt whose question and options are on show. */
  const shown = openPick && openPick.key !== prompt?.key ? openPick : prompt;
  const hasRow = row.slots.some((slot) => slot.prompt.key !== prompt?.key);
  const inDiceBox = Boolean(prompt?.person) && prompt?.kind !== "choice";
  const cells = () => [...(root.current?.querySelectorAll<HTMLElement>("[data-slot]") ?? [])];
  const focus = (asked: Prompt | undefined) =>
    cells()
      .find((cell) => cell.dataset.slot === asked?.key)
      ?.focus();

  // Once people have finished a round, the next one's row is ready for typing. It needs no Next round.
  // Nor does the row that a board opens with.
  const answeredAt = useRef<number | undefined>(undefined);
  const peopleFinished = !head.waiting && answeredAt.current === (turn ?? 0) - 1;
  const openedAt = useRef(turn);
  useChange(row.fresh, () => {
    const focused = root.current?.ownerDocument.activeElement;
    const atTheDesk = focused && root.current?.parentElement?.contains(focused) && !focused.closest("dialog");
    const justOpened = !head.waiting && turn === openedAt.current;
    if (!row.fresh || !(peopleFinished || justOpened) || !atTheDesk) return;
    if (row.prompts.length) focus(row.prompts[0]);
    else if (peopleFinished) onNoRow?.();
  });

  const answer = (value: string, allowed = false) => {
    const forPerson = prompt?.person;
    if (forPerson) answeredAt.current = turn;
    link.send("answer", { value, allowed, habit: everyTime, turn, row: forPerson ? row.take() : {} });
  };
  const sendRow = () => {
    answeredAt.current = turn;
    link.send("answer_row", { row: row.take(), turn });
  };

  // The focus follows the typing only once the box has its text, so that the caret is at the end of it.
  const spreadTo = useRef<Prompt | undefined>(undefined);
  useLayoutEffect(() => {
    if (spreadTo.current) focus(spreadTo.current);
    spreadTo.current = undefined;
  });
  const type = (asked: Prompt, text: string) => {
    const later = row.slots.slice(row.prompts.findIndex((each) => each.key === asked.key) + 1);
    const boxes = [asked, ...later.filter((slot) => row.fresh && slot.prompt.dice && !slot.maybe).map((s) => s.prompt)];
    const texts = spread(text, boxes);
    const drafts = Object.fromEntries(texts.map((each, place) => [keyOf(boxes[place]), each]));
    if (asked === prompt) {
      delete drafts[keyOf(asked)];
      if (texts.length > 1) dice.current?.write(texts[0] ?? "");
    }
    if (texts.length > 1) spreadTo.current = boxes[texts.length - 1];
    row.write(drafts);
  };

  /** A pick is sent at once if there is nothing to send with it, or if it is a click outside the row. */
  const pick = (id: string, byKey = false) => {
    if (!shown) return;
    const joinsRow = hasRow && row.fresh && shown.person && (byKey || openPick);
    if (shown === prompt && (everyTime || !joinsRow)) return answer(id);
    row.pick({ [keyOf(shown)]: id });
    // Picks that have joined the row behind this one come after those ahead of it.
    const place = row.prompts.findIndex((each) => each.key === shown.key);
    const others = [...row.prompts.slice(place + 1), ...row.prompts.slice(0, place)];
    focus(others.find((each) => !each.dice && !row.typed(each)) ?? shown);
  };

  const mayRepeat = Object.keys(row.repeats).length > 0;
  const repeat = () => {
    if (!hasRow) return answer(row.repeats[keyOf(prompt)] ?? "");
    row.pick(row.repeats);
    focus(row.prompts.find((each) => !each.dice));
  };

  const keyDown = (event: KeyboardEvent) => {
    const target = event.target as HTMLInputElement;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || target.closest("dialog")) return;
    // Until the next row comes, the only box is for someone whom the computer rolls for.
    if (peopleFinished && !row.fresh && isDigit(event)) return event.preventDefault();
    const typing = target.matches(HAS_ITS_OWN_KEYS);
    const id = shown && !typing ? optionFor(shown, event.key) : undefined;
    if (id) pick(id, true);
    else if (event.key === SAME_AGAIN && mayRepeat && !(typing && target.value)) repeat();
    else if (event.key === "Backspace" && openPick && !typing) row.pick({ [keyOf(openPick)]: "" });
    else return;
    event.preventDefault();
  };

  const enter = () => (inDiceBox ? dice.current?.enter() : sendRow());
  return { row, dice, shown, hasRow, inDiceBox, mayRepeat, open, answer, sendRow, enter, type, pick, repeat, keyDown };
}
