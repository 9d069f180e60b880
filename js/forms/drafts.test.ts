import { act, renderHook } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import { useBoxes } from "./drafts";

const open = (...keys: string[]) => renderHook(() => useBoxes("form", keys)).result;

afterEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
});

test("a draft is found again under either key, and under no other", () => {
  const typing = open("present", "first");
  act(() => typing.current.set("note", "The seal"));
  expect([open("first"), open("present"), open("other")].map((each) => each.current.boxes.note)).toEqual([
    "The seal",
    "The seal",
    undefined,
  ]);
});

test("used boxes are emptied, unless they were typed in while the reply was on its way", () => {
  const form = open("chase");
  act(() => form.current.set("modifier", "Haste"));
  act(() => form.current.set("amount", "2"));
  const { spend } = form.current;
  act(() => form.current.set("modifier", "Slow"));
  act(() => spend("modifier", "amount"));
  expect(form.current.boxes).toEqual({ modifier: "Slow" });
  act(() => form.current.spend("modifier"));
  expect(localStorage.length).toBe(0);
});

test("typing works where the browser refuses storage", () => {
  vi.spyOn(Storage.prototype, "setItem").mockImplementation(() => {
    throw new Error("full");
  });
  const form = open("sandboxed");
  act(() => form.current.set("note", "Still here"));
  expect(form.current.boxes.note).toBe("Still here");
});
