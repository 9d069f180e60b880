import type { ComponentChildren, RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Link } from "../link";
import type { Prompt } from "../protocol";
import { diceName } from "../ui/format";
import { useChange } from "../ui/hooks";
import { useListener } from "../ui/messages";
import { AnswerBox } from "./AnswerBox";
import { carriesOver, TypedAhead } from "./typedAhead";

export type DiceHandle = { enter(): void; write(text: string): void };

interface Props {
  /** An `error` on this link means that the answer on its way was refused. */
  link: Link;
  /** The box is hidden unless this asks for a roll or a number. */
  prompt: Pick<Prompt, "kind" | "person" | "dice" | "default"> | undefined;
  /** The grey text in the box, if not the name of the dice. */
  placeholder?: string;
  /** A new value means that the last answer was taken. */
  turn: number | undefined;
  /** Called at most once a turn, unless that answer is refused. A promise that rejects is a refusal too. */
  onAnswer(typed: string): unknown;
  /** The rest are for a box that is the first of a row. */
  handle?: RefObject<DiceHandle | null>;
  caption?: ComponentChildren;
  /** An answer to this prompt that was typed before it came up. */
  kept?: string;
  onBlank?(): void;
  onType?(text: string): void;
  onFocus?(): void;
}

export function DiceBox({ link, prompt, placeholder, turn, onAnswer, handle, kept, onBlank, ...forBox }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [queue] = useState(() => new TypedAhead());
  const asked = useRef(prompt);
  const askedBefore = asked.current;
  asked.current = prompt;

  const write = (text: string) => {
    if (input.current) input.current.value = text;
  };
  /** Puts a refused answer back in the box, ready to be typed over. */
  const putBack = () => {
    const refused = queue.clear();
    if (!refused) return;
    write(refused);
    input.current?.select();
  };
  const send = (answer: string | undefined) => answer && Promise.resolve(onAnswer(answer)).catch(putBack);

  useListener(link, "error", putBack);
  useChange(turn, () => {
    if (carriesOver(askedBefore, prompt)) {
      send(queue.advance());
    } else {
      queue.clear();
      write("");
    }
  });

  useChange(kept, () => {
    if (!kept || input.current?.value) return;
    write(kept);
    input.current?.select();
  });

  const usual = String(prompt?.default ?? 0);
  const enter = (typed: string) => {
    const answer = typed || (prompt?.kind === "number" ? usual : "");
    write("");
    if (answer) send(queue.add(answer));
    else onBlank?.();
  };
  if (handle) handle.current = { write, enter: () => enter(input.current?.value.trim() ?? "") };
  return (
    <AnswerBox
      {...forBox}
      input={input}
      hidden={!prompt || prompt.kind === "choice"}
      label={prompt?.kind === "number" ? "Your number" : "Your dice"}
      placeholder={placeholder ?? (prompt?.dice ? `your ${diceName(prompt.dice)}` : usual)}
      title={(prompt?.dice?.count ?? 0) > 1 ? "Each face, such as 3 5 or 3+5, or their total" : ""}
      onEnter={enter}
    />
  );
}
