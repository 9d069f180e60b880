import type { ComponentChildren } from "preact";
import { Button } from "../ui/Button";
import type { OpenTab } from "./Panels";

interface Props {
  names: string[];
  open?: OpenTab;
  onOpen(tab?: OpenTab): void;
  /** What goes at the far end of the row. */
  children: ComponentChildren;
}

/** The row of tabs along the foot of the board. */
export function Tabs({ names, open, onOpen, children }: Props) {
  return (
    <div class="cw-tabs">
      <fieldset class="cw-tab-list" aria-label="Panels">
        {names.map((name) => (
          <Button
            key={name}
            class="cw-tab"
            aria-expanded={name === open?.name}
            onClick={() => onOpen(name === open?.name ? undefined : { name })}
          >
            {name}
          </Button>
        ))}
      </fieldset>
      {children}
    </div>
  );
}
