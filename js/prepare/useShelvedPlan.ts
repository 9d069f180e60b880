import { useEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../link";
import { type Draft, planOf } from "./plan";

/** Keeps a draft's entry on the shelf up to date: whenever `moment` changes, and on leaving the page. */
export function useShelvedPlan(
  link: Link,
  draft: Draft,
  edit: (change: (now: Draft) => Draft) => void,
  moment: unknown,
) {
  const [error, setError] = useState<string>();
  const newest = useRef(draft);
  newest.current = draft;
  // Each save gives the entry a new key, which the next one needs.
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  const write = async () => {
    const { shelved } = newest.current;
    const plan = planOf(newest.current);
    if (shelved?.saved === JSON.stringify(plan)) return;
    const { key, name } = (await link.request("keep_plan", { plan, replaces: shelved?.key })).entry;
    const kept = (now: Draft) =>
      now.shelved?.key === shelved?.key ? { ...now, shelved: { key, name, saved: JSON.stringify(plan) } } : now;
    newest.current = kept(newest.current);
    edit(kept);
  };
  const keep = () => {
    queue.current = queue.current.then(write).then(
      () => setError(undefined),
      (refusal: Error) => setError(`Not saved. ${refusal.message}`),
    );
  };
  const update = () => void (newest.current.shelved && keep());
  useEffect(update, [moment]);
  useEffect(() => update, []);
  return { keep, update, error };
}
