import { useEffect, useMemo, useState } from "preact/hooks";
import type { Link } from "../link";
import type { Fairness } from "../protocol";
import { useListener } from "../ui/messages";

const PAUSE_IN_TYPING_MS = 250;

/** Asks about `values` whenever typing pauses. Until the odds for them come, the earlier ones are stale. */
export function useFairness<T>(link: Link, values: unknown, ask: (ticket: string) => Promise<T>) {
  const ticket = useMemo(() => Math.random().toString(36).slice(2), [JSON.stringify(values)]);
  const [odds, setOdds] = useState<Fairness>();
  const [reply, setReply] = useState<{ answer?: T; error?: string }>({});
  useListener(link, "fairness", (message) => message.ticket === ticket && setOdds(message));
  useEffect(() => {
    const send = () =>
      ask(ticket).then(
        (answer) => setReply({ answer }),
        (error: Error) => setReply((now) => ({ ...now, error: error.message })),
      );
    const timer = setTimeout(send, PAUSE_IN_TYPING_MS);
    return () => clearTimeout(timer);
  }, [ticket]);
  return { ...reply, odds, stale: odds?.ticket !== ticket };
}
