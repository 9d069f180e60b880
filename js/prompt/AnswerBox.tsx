import type { ComponentChildren, RefObject } from "preact";
import { Button } from "../ui/Button";

interface Props {
  input: RefObject<HTMLInputElement | null>;
  label: string;
  placeholder: string;
  title?: string;
  hidden?: boolean;
  caption?: ComponentChildren;
  onType?(text: string): void;
  onFocus?(): void;
  /** Gets what was typed, trimmed. It may be empty. */
  onEnter(typed: string): void;
}

/** A box for a typed answer, sent with Enter or its button. */
export function AnswerBox({ input, label, placeholder, title, hidden, caption, onType, onFocus, onEnter }: Props) {
  const enter = () => {
    onEnter(input.current?.value.trim() ?? "");
    input.current?.focus();
  };
  const keyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (!event.repeat) enter();
  };
  return (
    <div class="cw-answer" hidden={hidden}>
      <div class="cw-answer-slot">
        {caption}
        <input
          class="cw-input"
          ref={input}
          aria-label={label}
          placeholder={placeholder}
          title={title}
          autocomplete="off"
          maxLength={900}
          data-takes-digits
          onKeyDown={keyDown}
          onInput={(event) => onType?.(event.currentTarget.value)}
          onFocus={onFocus}
        />
      </div>
      <Button class="cw-button cw-send" onClick={enter}>
        Enter
      </Button>
    </div>
  );
}
