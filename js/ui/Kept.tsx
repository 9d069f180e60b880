import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";

/**
 * A panel or a box is built when it is first opened. After that it is only hidden, so that nothing typed in it is lost. It is
 * drawn once more as it closes, and then left as it is, so that it costs a click nothing.
 */
export function Kept({ open, children }: { open: boolean; children: ComponentChild }) {
  const last = useRef<{ open: boolean; children: ComponentChild }>({ open, children: null });
  if (open || last.current.open) last.current = { open, children };
  return (
    <div class="cw-holder" hidden={!open} tabIndex={-1}>
      {last.current.children}
    </div>
  );
}
