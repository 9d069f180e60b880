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

/**
 * Keeps the keys that are typed in a view from Jupyter's shortcuts, to which a digit means "make this cell a heading".
 * A number typed outside any box is a die: otherwise the Enter after it would press the last button again.
 */
export function keepKeys(root: HTMLElement, signal: AbortSignal): void {
  // Jupyter's shortcuts match whatever has the focus, before they look at what is around it. So that gets the mark.
  const mark = ({ target }: Event) => (target as Element).setAttribute("data-lm-suppress-shortcuts", "true");
  root.addEventListener("focusin", mark, { signal });
  // A click on something that takes no focus, such as a title, then focuses the view and not the cell around it.
  root.tabIndex = -1;

  const sendDigitToBox = (event: KeyboardEvent) => {
    const target = event.target as Element;
    if (isDigit(event) && !target.matches(TAKES_TYPING)) focusNearestBox(target, root);
  };
  root.addEventListener("keydown", sendDigitToBox, { signal });

  // When a focused button is removed or hidden, the browser gives the next key to the page. This takes it back.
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
  window.addEventListener("focusin", notePlace, { capture: true, signal });
  window.addEventListener("pointerdown", notePlace, { capture: true, signal });
  window.addEventListener("keydown", takeBack, { capture: true, signal });
}
