/** Hooks for asking Python, over a link that may be slow. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "../forms/values";

/**
 * The newest answer to a question, which is asked again whenever one of `reasons` changes. One question is on its way
 * at a time, so a run of frames costs two of them and the last answer is never an old one.
 */
export function useAnswer<T>(ask: () => Promise<T>, reasons: unknown[]): { answer?: T; error?: string } {
  const [state, setState] = useState<{ answer?: T; error?: string }>({});
  const line = useRef<{ busy: boolean; next?: () => Promise<T> }>({ busy: false }).current;
  const drain = async () => {
    line.busy = true;
    while (line.next) {
      const question = line.next;
      line.next = undefined;
      await question().then(
        (answer) => setState({ answer }),
        (error: Error) => setState((now) => ({ ...now, error: error.message })),
      );
    }
    line.busy = false;
  };
  useLayoutEffect(() => {
    line.next = ask;
    if (!line.busy) drain();
  }, reasons);
  return state;
}

export type Outcome = { said?: string; fault?: Fault };

/** Runs a panel's buttons, and keeps what the last one had to say. Each waits for its reply before it acts again. */
export function useActions() {
  const [outcome, setOutcome] = useState<Outcome>({});
  const waiting = useRef(new Set<string>()).current;
  const run = async (button: string, action: () => Promise<string | undefined>) => {
    if (waiting.has(button)) return;
    waiting.add(button);
    setOutcome({});
    try {
      setOutcome({ said: await action() });
    } catch (error) {
      const { message, path = [] } = error as Error & Partial<Fault>;
      setOutcome({ fault: { text: message, path } });
    } finally {
      waiting.delete(button);
    }
  };
  /** The fault, if it is this box's. Its text is in the panel's status line. */
  const marks = (box: string): Fault | undefined =>
    outcome.fault?.path[0] === box ? { text: "", path: [] } : undefined;
  const clear = () => setOutcome((now) => (now.fault || now.said ? {} : now));
  return { outcome, run, marks, clear };
}
