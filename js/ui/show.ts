import { type ComponentChild, render } from "preact";

/** Draws a view in its widget's element, and takes it down when the widget's view closes. */
export function show(view: ComponentChild, el: HTMLElement, signal: AbortSignal): void {
  render(view, el);
  signal.addEventListener("abort", () => render(null, el));
}
