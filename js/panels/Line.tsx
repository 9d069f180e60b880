import type { ComponentChildren } from "preact";

/** Boxes side by side with their buttons. Enter in a box presses the first button. */
export function Line({ children }: { children: ComponentChildren }) {
  const press = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    if (event.key !== "Enter" || event.repeat || event.isComposing) return;
    if (event.target instanceof HTMLInputElement)
      event.currentTarget.querySelector<HTMLElement>(":scope > button")?.click();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the boxes inside it.
    <div class="cw-row" onKeyDown={press}>
      {children}
    </div>
  );
}
