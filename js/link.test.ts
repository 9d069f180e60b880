import type { AnyModel } from "@anywidget/types";
import { afterEach, expect, test, vi } from "vitest";
import { ModelLink, PATIENCE_MS, PIECE_BYTES } from "./link";

afterEach(() => void vi.useRealTimers());

/** A link that has said hello, and been answered when the widget had sent `count` messages. */
function greeted(count = 0) {
  const sent: { type: string; view: string; request?: number; buffers?: ArrayBuffer[] }[] = [];
  const silences: boolean[] = [];
  let hear = (_: object) => {};
  const model = {
    on: (_: string, listener: typeof hear) => {
      hear = listener;
    },
    send: (message: (typeof sent)[number], _: unknown, buffers?: ArrayBuffer[]) => sent.push({ ...message, buffers }),
  };
  const link = new ModelLink(model as unknown as AnyModel, new AbortController().signal, (now) => silences.push(now));
  link.send("hello");
  const to = sent.pop()?.view;
  hear({ type: "intro", to, count });
  return { link, sent, silences, to, hear, types: () => sent.map((each) => each.type) };
}

test("it asks to catch up after a gap, once", () => {
  const { hear, types } = greeted(7);
  hear({ type: "frame", count: 8 });
  expect(types()).toEqual([]);
  hear({ type: "frame", count: 10 });
  hear({ type: "frame", count: 11 });
  expect(types()).toEqual(["catch_up"]);
});

test("a check finds that the last message was missed", () => {
  const { link, hear, to, types } = greeted(7);
  link.check();
  hear({ type: "done", to, count: 7 });
  link.check();
  hear({ type: "done", to, count: 8 });
  expect(types()).toEqual(["check", "check", "catch_up"]);
});

test("it sends nothing while nobody does anything", () => {
  vi.useFakeTimers();
  const { sent, silences } = greeted();
  vi.advanceTimersByTime(3_600_000);
  expect(sent).toEqual([]);
  expect(silences).not.toContain(true);
});

test("an unanswered command is reported until the kernel speaks again", () => {
  vi.useFakeTimers();
  const { link, hear, silences, types } = greeted();
  link.send("round");
  vi.advanceTimersByTime(PATIENCE_MS * 100);
  expect([silences.at(-1), types()]).toEqual([true, ["round", "check"]]);
  hear({ type: "frame", count: 1 });
  expect(silences.at(-1)).toBe(false);
});

test("a refusal goes to whoever asked, and to no other view or listener", async () => {
  const { link, hear, to } = greeted();
  const heard = vi.fn();
  link.on("error", heard);
  const reply = link.request("undo");
  hear({ type: "error", to: "another view", request: 1, text: "Not yours.", count: 0 });
  hear({ type: "error", to, request: 1, text: "No.", count: 0 });
  await expect(reply).rejects.toThrow("No.");
  expect(heard).not.toHaveBeenCalled();
});

test("a request whose reply was lost fails when a later one is answered", async () => {
  const { link, hear, to } = greeted();
  const [first, second] = [link.request("undo"), link.request("redo")];
  hear({ type: "done", to, request: 2, count: 0 });
  await expect(first).rejects.toThrow("did not answer");
  await expect(second).resolves.toMatchObject({ type: "done" });
});

test("a large file goes ahead of its command in pieces", () => {
  const { link, sent, types } = greeted();
  link.send("open_file", { name: "long.json" }, [new ArrayBuffer(2 * PIECE_BYTES + 5)]);
  expect(types()).toEqual(["piece", "piece", "piece", "open_file"]);
  expect(sent.map((each) => each.buffers?.[0]?.byteLength)).toEqual([PIECE_BYTES, PIECE_BYTES, 5, undefined]);
});
