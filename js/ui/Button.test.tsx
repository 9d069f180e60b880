import { fireEvent, render, screen } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { Button } from "./Button";

function doubleClick(props: { disabled?: boolean; repeats?: boolean }): number {
  const onClick = vi.fn();
  render(<Button onClick={onClick} {...props} />);
  for (const detail of [1, 2]) fireEvent.click(screen.getByRole("button"), { detail });
  return onClick.mock.calls.length;
}

test("a double click is one click", () => expect(doubleClick({})).toBe(1));

test("a button that repeats counts both halves", () => expect(doubleClick({ repeats: true })).toBe(2));

test("a disabled button does nothing, and can hold the focus", () => {
  expect(doubleClick({ disabled: true })).toBe(0);
  screen.getByRole("button").focus();
  expect(document.activeElement).toBe(screen.getByRole("button"));
});
