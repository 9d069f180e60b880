/** Small DOM helpers. Text always goes in as text; only our own art goes in as markup. */
import type { Dice } from "./protocol";

export type Child = Node | string | false | null | undefined;

/** `h("p.cw-note", "text")` makes an element with classes and children. */
export function h<T extends HTMLElement = HTMLElement>(selector: string, ...children: Child[]): T {
  const [tag = "div", ...classes] = selector.split(".");
  const element = document.createElement(tag || "div") as T;
  if (classes.length) element.className = classes.join(" ");
  fill(element, ...children);
  return element;
}

export function fill(element: HTMLElement, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Like `fill`, but children that are already in place are left alone, and so need no new style or layout. */
export function arrange(element: HTMLElement, children: HTMLElement[]): void {
  const wanted = new Set<Element>(children);
  for (const child of [...element.children]) if (!wanted.has(child)) child.remove();
  let next = element.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else element.insertBefore(child, next);
  }
}

export function set<T extends HTMLElement>(element: T, attributes: Record<string, string | boolean>): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  return element;
}

export function say(element: HTMLElement, text: string): void {
  const { firstChild, lastChild } = element;
  if (element.textContent === text) return;
  if (text && firstChild instanceof Text && firstChild === lastChild) firstChild.data = text;
  else element.textContent = text;
}

/** A button that keeps the focus while it is disabled, so that the keyboard's place is never lost. */
export function button(label: Child, onClick: (event: MouseEvent) => void, classes = ".cw-button"): HTMLButtonElement {
  const element = h<HTMLButtonElement>(`button${classes}`, label);
  element.type = "button";
  element.onclick = (event) => element.ariaDisabled !== "true" && onClick(event);
  return element;
}

export function enable(element: HTMLElement, enabled: unknown): void {
  set(element, { "aria-disabled": !enabled });
}

/** A handler that ignores the second half of a double click, which would land on whatever came next. */
export function once(action: () => void): (event: MouseEvent) => void {
  return (event) => event.detail < 2 && action();
}

export function art(svg: string | undefined, classes: string): HTMLElement {
  const element = set(h(`span${classes}`), { "aria-hidden": true });
  element.innerHTML = svg ?? "";
  return element;
}

export function dot(color: string | undefined): HTMLElement {
  const element = h("span.cw-dot");
  if (color) element.style.background = color;
  return element;
}

/** Calls `draw` only when the value has changed since the last call. */
export function whenChanged<T>(draw: (value: T) => void): (value: T) => void {
  let last: string | undefined;
  return (value) => {
    const key = JSON.stringify([value]);
    if (key !== last) {
      last = key;
      draw(value);
    }
  };
}

export function download(name: string, text: string): void {
  const link = h<HTMLAnchorElement>("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);
export const diceName = (dice: Dice): string => `${dice.count > 1 ? dice.count : ""}d${dice.sides}`;

/** Only a certainty is shown as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 1e-9 && chance < 0.005) return "<1%";
  return chance >= 0.995 && chance < 1 - 1e-9 ? ">99%" : `${Math.round(chance * 100)}%`;
}
