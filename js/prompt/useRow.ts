/** The row that Python has forecast, and what has been filled in but not yet sent. */
import { useRef, useState } from "preact/hooks";
import type { Link } from "../link";
import type { Head, Prompt } from "../protocol";
import { useChange } from "../ui/hooks";
import { useListener, useMessage } from "../ui/messages";

/** Answers, by their prompts' keys. */
export type Drafts = Record<string, string>;

export const keyOf = (prompt: Prompt | undefined): string => prompt?.key ?? "";

/** A pick that is no longer among the options counts as a blank. */
const fits = (prompt: Prompt | undefined, text: string) =>
  !text || prompt?.kind !== "choice" || Boolean(prompt.options?.some(({ id }) => id === text));

export function useRow(link: Link, { prompt, turn, round }: Head) {
  const heard = useMessage(link, "row_ahead");
  const [drafts, setDrafts] = useState<Drafts>({});
  const picks = useRef<Drafts>({});
  const sent = useRef<Drafts>({});

  const forget = (gone: (key: string) => boolean) => {
    const kept = (all: Drafts) => Object.fromEntries(Object.entries(all).filter(([key]) => !gone(key)));
    setDrafts(kept);
    picks.current = kept(picks.current);
    sent.current = {};
  };
  useChange(round, () => forget(() => true));
  useChange(turn, () => {
    const taken = sent.current;
    forget((key) => key in taken);
    if (Object.keys(picks.current).length) link.send("look_ahead", { picks: picks.current });
  });
  useListener(link, "error", () => {
    sent.current = {};
  });

  // The last turn's row keeps its room until the new one comes, so that nothing jumps.
  const slots = (prompt && heard?.slots) || [];
  const fresh = heard?.turn === turn;
  const prompts = fresh ? slots.map((slot) => slot.prompt) : [];
  const typed = (asked: Prompt | undefined): string => {
    const text = drafts[keyOf(asked)] ?? (fresh ? slots.find((slot) => slot.prompt.key === asked?.key)?.held : "");
    return text && fits(asked, text) ? text : "";
  };
  /** Of some answers, those that a prompt in the row can take. */
  const usable = (answers: Drafts) =>
    Object.entries(answers).filter(([key, text]) => prompts.some((each) => each.key === key && fits(each, text)));
  const write = (changes: Drafts) => setDrafts((before) => ({ ...before, ...changes }));

  return {
    slots,
    fresh,
    prompts,
    typed,
    write,
    /** Last round's picks, for whatever has not been picked since. */
    repeats: Object.fromEntries(usable(heard?.last ?? {}).filter(([key]) => !drafts[key])),
    /** A pick can bring more boxes into the row. */
    pick(changes: Drafts) {
      write(changes);
      picks.current = { ...picks.current, ...changes };
      link.send("look_ahead", { picks: picks.current });
    },
    /** What to send: only what is on show. */
    take(): Drafts {
      sent.current = Object.fromEntries(usable(drafts));
      return Object.fromEntries(Object.entries(sent.current).map(([key, text]) => [key, text.trim()]));
    },
  };
}

export type RowState = ReturnType<typeof useRow>;
