/** Where typed keys go. */

const TAKES_TYPING = "textarea, select, input:not([type=checkbox], [type=radio], [type=file])";

export const isDigit = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  /^\d$/.test(key) && !ctrlKey && !metaKey && !altKey;

/** Focuses the nearest element marked `data-takes-digits`, looking outward from `start` as far as `root`. */
function focusNearestBox(start: Element, root: Element): void {
  for (let around: Element | null = start; around && root.contains(around); around = around.parentElement) {
    const boxes = [...around.querySelectorAll<HTMLElement>("[data-takes-digits]")];
    const box = boxes.find((each) => !each.closest("[hidden]"));
    if (box) {
      box.focus({ preventScroll: true });
      return;
    }
  }
}

/** A number typed outside any box is a die. Otherwise the Enter after it would press the last button again. */
export function sendDigitToBox(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (isDigit(event) && !target.matches(TAKES_TYPING)) focusNearestBox(target, event.currentTarget as Element);
}

/**
 * When a focused button is removed or hidden, the browser gives the next key to the page. This takes that key back.
 * Returns a function that stops it.
 */
export function catchStrayKeys(root: HTMLElement): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let usedLast = false;
  const notePlace = ({ target }: Event) => {
    usedLast = root.contains(target as Node);
  };
  const takeBack = (event: KeyboardEvent) => {
    if (!usedLast || event.target !== document.body) return;
    event.stopPropagation();
    root.focus({ preventScroll: true });
    if (isDigit(event)) focusNearestBox(root, root);
  };
  window.addEventListener("focusin", notePlace, options);
  window.addEventListener("pointerdown", notePlace, options);
  window.addEventListener("keydown", takeBack, options);
  return () => listening.abort();
}
