import { type ComponentChild, render } from "preact";

/** Draws a view in its widget's element, and takes it down when the widget's view closes. */
export function show(view: ComponentChild, el: HTMLElement, signal: AbortSignal): void {
  // The view has an element to itself, so that it can move to another window whole.
  const holder = el.appendChild(document.createElement("div"));
  render(view, holder);
  signal.addEventListener("abort", () => render(null, holder));
}
