import { act, renderHook } from "@testing-library/preact";
import { expect, test } from "vitest";
import { useActions, useAnswer } from "./requests";

function slowKernel() {
  const replies: (() => void)[] = [];
  const ask = <T>(answer: T) => new Promise<T>((resolve) => replies.push(() => resolve(answer)));
  const reply = (index: number) =>
    act(async () => {
      replies[index]?.();
      await new Promise((resolve) => setTimeout(resolve));
    });
  return { replies, ask, reply };
}

test("many frames during one question cost one more, and the last answer is the newest", async () => {
  const { replies, ask, reply } = slowKernel();
  const { result, rerender } = renderHook((frame: number) => useAnswer(() => ask(frame), [frame]), { initialProps: 1 });
  for (const frame of [2, 3, 4]) rerender(frame);
  await reply(0);
  await reply(1);
  expect([replies.length, result.current.answer]).toEqual([2, 4]);
});

test("a button waits for its own reply, and holds up no other", async () => {
  const { replies, ask, reply } = slowKernel();
  const { result } = renderHook(useActions);
  for (const button of ["Bring in", "Bring in", "Add note"]) result.current.run(button, () => ask(button));
  expect(replies).toHaveLength(2);
  await reply(0);
  expect(result.current.outcome).toEqual({ said: "Bring in" });
});
