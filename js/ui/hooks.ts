import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

type ElementRef = RefObject<HTMLElement | null>;

/** Whether the focus is in an element. Asked while rendering, it tells where the focus was before the page changes. */
export const holdsFocus = ({ current }: ElementRef): boolean =>
  Boolean(current?.contains(current.ownerDocument.activeElement));

/** Calls `handler` as soon as the page shows a new `value`, but not for the first. */
export function useChange<T>(value: T, handler: (before: T) => void): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = value;
    if (before !== value) handler(before);
  });
}

/** Reports an element's size whenever that or `again` changes. Asking the page on each click would force a layout. */
export function useResize(element: ElementRef, handler: (size: DOMRectReadOnly) => void, again?: unknown): void {
  const newest = useRef(handler);
  newest.current = handler;
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && newest.current(entry.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element, again]);
}
