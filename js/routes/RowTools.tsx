import type { ComponentChildren } from "preact";
import { Button } from "../ui/Button";

type Props = {
  what: string;
  earlier?: () => void;
  later?: () => void;
  duplicate: () => void;
  remove: () => void;
  done: () => void;
  children?: ComponentChildren;
};

/** What can be done with the zone or card that is open. */
export function RowTools({ what, earlier, later, duplicate, remove, done, children }: Props) {
  const small = "cw-button cw-small";
  return (
    <fieldset class="cw-buttons" aria-label={`This ${what}`}>
      <Button class={small} disabled={!earlier} repeats onClick={() => earlier?.()}>
        Earlier
      </Button>
      <Button class={small} disabled={!later} repeats onClick={() => later?.()}>
        Later
      </Button>
      <Button class={small} onClick={duplicate}>
        Duplicate
      </Button>
      <Button class={small} onClick={remove}>
        Remove
      </Button>
      {children}
      <Button class={`${small} cw-apart`} onClick={done}>
        Done
      </Button>
    </fieldset>
  );
}
