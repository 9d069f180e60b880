import type { ComponentChildren } from "preact";
import { useCallback, useRef, useState } from "preact/hooks";
import type { Link } from "../link";
import type { ChaseEvent, Page } from "../protocol";
import { holdsFocus, useChange } from "../ui/hooks";
import { Correction } from "./Correction";
import { PickRoll } from "./RollButton";

type Props = { link: Link; pages: Page[]; turn?: number; correctable: boolean; children: ComponentChildren };

/** The log, and under it the roll that is being corrected. */
export function LogColumn({ link, pages, turn, correctable, children }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const [picked, setPicked] = useState<{ roll: ChaseEvent; button: HTMLElement }>();
  const pick = useCallback((roll: ChaseEvent, button: HTMLElement) => setPicked({ roll, button }), []);
  const hadFocus = Boolean(picked) && holdsFocus(root);
  useChange(turn, () => {
    if (picked) setPicked(undefined);
    if (hadFocus) root.current?.querySelector<HTMLElement>(".cw-log")?.focus({ preventScroll: true });
  });
  const cancel = () => {
    setPicked(undefined);
    picked?.button.focus();
  };
  const page = picked && pages.find(({ events }) => events.includes(picked.roll));
  return (
    <div class="cw-log-column" ref={root}>
      <PickRoll.Provider value={correctable ? pick : undefined}>{children}</PickRoll.Provider>
      {page && <Correction key={picked} link={link} roll={picked.roll} page={page} turn={turn} onClose={cancel} />}
    </div>
  );
}
