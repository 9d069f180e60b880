/** Hooks that hear Python. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../link";
import type { Messages } from "../protocol";

/** Calls `handler` with every message of a type, from the component's first render to its last. */
export function useListener<K extends keyof Messages>(link: Link, type: K, handler: (message: Messages[K]) => void) {
  const newest = useRef(handler);
  newest.current = handler;
  useLayoutEffect(() => link.on(type, (message) => newest.current(message)), [link, type]);
}

/** The newest message of a type, once one has come. */
export function useMessage<K extends keyof Messages>(link: Link, type: K): Messages[K] | undefined {
  const [message, setMessage] = useState<Messages[K]>();
  useListener(link, type, setMessage);
  return message;
}
