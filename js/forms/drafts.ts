/** What has been typed and not yet used. The browser keeps it, so that it outlasts a reload and the kernel. */
import { useReducer } from "preact/hooks";

const PREFIX = "chasewidgets.draft.";
/** A host may refuse storage, or have none left. A draft then lasts as long as the page. */
const unstored = new Map<string, unknown>();

function load<T>(key: string): T | undefined {
  if (unstored.has(key)) return unstored.get(key) as T;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

function store(key: string, draft: unknown): void {
  try {
    if (draft === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(draft));
    unstored.delete(key);
  } catch {
    unstored.set(key, draft);
  }
}

export type Revise<T> = (change: (draft: T | undefined) => T | undefined) => void;

/** One form's draft, kept under each of `keys` and found under the first that has one. */
export function useDraft<T>(form: string, keys: string[]): [T | undefined, Revise<T>] {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const names = keys.map((key) => `${form}.${key}`);
  const latest = () => names.map((name) => load<T>(name)).find((draft) => draft !== undefined);
  const revise: Revise<T> = (change) => {
    const draft = change(latest());
    for (const name of names) store(name, draft);
    redraw(undefined);
  };
  return [latest(), revise];
}

/** A draft of loose boxes, by name. Setting one to `undefined` forgets it. */
export function useBoxes(form: string, keys: string[]) {
  const [boxes = {}, revise] = useDraft<Record<string, unknown>>(form, keys);
  const keep = (next: Record<string, unknown>) => (JSON.stringify(next) === "{}" ? undefined : next);
  return {
    boxes,
    set: (name: string, value: unknown) => revise((now) => keep({ ...now, [name]: value })),
    /** Empties boxes that have been used, but not one that has been typed in since. */
    spend: (...names: string[]) =>
      revise((now = {}) =>
        keep(
          Object.fromEntries(
            Object.entries(now).filter(([name, text]) => !names.includes(name) || text !== boxes[name]),
          ),
        ),
      ),
  };
}
