import type { ComponentChildren } from "preact";
import { Button } from "../ui/Button";
import type { Outcome } from "./requests";

/** What a button did, or why it did not. Until one has been used, the children. */
export function Status({ said, fault, children }: Outcome & { children?: ComponentChildren }) {
  if (fault) {
    return (
      <p class="cw-error" role="alert">
        {fault.text}
      </p>
    );
  }
  return said ? (
    <p class="cw-said" role="status">
      {said}
    </p>
  ) : (
    (children ?? null)
  );
}

/** A panel until Python has first answered. */
export function Waiting({ error }: { error?: string }) {
  return <div class="cw-panel">{error ? <p class="cw-error">{error}</p> : <p class="cw-hint">Opening…</p>}</div>;
}

/** Asks before a chase that is under way is replaced. */
export function AskToReplace({ round, yes, no }: { round: number; yes: () => void; no: () => void }) {
  return (
    <div class="cw-notice cw-buttons" role="alert">
      A chase is under way, in round {round}. Undo would bring it back.
      <Button class="cw-button cw-primary" onClick={yes}>
        Put it aside and start
      </Button>
      <Button onClick={no}>Keep playing</Button>
    </div>
  );
}
