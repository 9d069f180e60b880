/// <reference types="vite/client" />
import { expect, test } from "vitest";
import names from "../../chasewidgets/art.py?raw";
import { backdrops } from "./backdrops";
import { figures } from "./figures";
import { props } from "./props";

/** The names in one of art.py's `Literal`s. */
function named(kind: string): string[] {
  const list = names.split(`${kind} = Literal[`)[1]?.split("]")[0] ?? "";
  return [...list.matchAll(/"(.+?)"/g)].map((match) => match[1] ?? "").sort();
}

test("the figures and sceneries that Python names are those that are drawn", () => {
  expect(Object.keys(figures).sort()).toEqual(named("Figure"));
  expect(Object.keys(backdrops).sort()).toEqual(named("Scenery"));
});

test("every prop has a drawing", () => {
  expect(named("Prop").filter((name) => !(name in props))).toEqual([]);
});

test("every drawing is well-formed", () => {
  const layers = Object.values(backdrops).flatMap(({ far, near, surface }) => [far, near, surface]);
  for (const svg of [...Object.values(figures), ...Object.values(props), ...layers]) {
    expect(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.tagName).toBe("svg");
    expect(svg).not.toMatch(/NaN|undefined/);
  }
});
