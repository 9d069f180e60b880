import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ChaseEvent } from "../protocol";
import { Button } from "../ui/Button";
import { spokenNumber } from "./lines";

/** Given on a board whose rolls can be corrected. */
export const PickRoll = createContext<((roll: ChaseEvent, button: HTMLElement) => void) | undefined>(undefined);

/** A number in the log. For the game master, a roll is the button that corrects it. */
export function RollButton({ event, children }: { event: ChaseEvent; children: ComponentChildren }) {
  const pick = useContext(PickRoll);
  const about = spokenNumber(event);
  if (!pick || event.kind !== "roll") {
    return (
      <span class="cw-number" title={about}>
        {children}
      </span>
    );
  }
  return (
    <Button
      class="cw-number"
      aria-label={`${about} Correct it`}
      title={`${about} Click to correct it`}
      onClick={(click) => pick(event, click.currentTarget as HTMLElement)}
    >
      {children}
    </Button>
  );
}
