import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";

type Props = { title: string; note?: string; faulty?: boolean; children: ComponentChildren };

/** A part that is drawn only once it is opened. A fault inside opens it. */
export function Fold({ title, note, faulty, children }: Props) {
  const [open, setOpen] = useState(false);
  if (faulty && !open) setOpen(true);
  return (
    <div class="cw-fold">
      <Button class="cw-opener" aria-expanded={open} onClick={() => setOpen(!open)}>
        {title}
      </Button>
      {note && <span class="cw-hint">{note}</span>}
      {open && <div class="cw-fold-body">{children}</div>}
    </div>
  );
}
