import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/Button";

type Props = { title: string; open: boolean; onClose: () => void; children: ComponentChildren };

/** What is typed in the box is no answer to the prompt behind it. */
const keepInside = (event: KeyboardEvent) => event.stopPropagation();

/** A box over the page. Closing only hides it, so what was typed is there when it opens again. */
export function Dialog({ title, open, onClose, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (open) element.current?.showModal();
    else element.current?.close();
  }, [open]);
  return (
    <dialog class="cw-dialog" ref={element} aria-label={title} onClose={onClose} onKeyDown={keepInside}>
      <div class="cw-dialog-top">
        <b>{title}</b>
        <Button class="cw-remove" aria-label="Close" onClick={onClose}>
          ×
        </Button>
      </div>
      {children}
    </dialog>
  );
}
