import { fireEvent, render, screen } from "@testing-library/preact";
import { createRef } from "preact";
import { expect, test } from "vitest";
import type { Prompt } from "../protocol";
import { head, prompt } from "../testing/frames";
import { fakeLink } from "../testing/link";
import { PromptBox } from "./PromptBox";

Element.prototype.scrollTo = () => {};

const CHOICE = prompt({
  kind: "choice",
  options: [{ id: "run", label: "Run" }],
  refused: [{ id: "hide", label: "Hide", refusal: "There is no cover." }],
});

/** A prompt box whose kernel answers only when `next` is called. */
function table(first: Prompt) {
  const { link, sent, receive } = fakeLink();
  const root = createRef<HTMLDivElement>();
  let turn = 1;
  const view = (asked: Prompt) => <PromptBox link={link} head={head({ prompt: asked, turn })} root={root} />;
  const { rerender } = render(view(first));
  const box = screen.getByLabelText<HTMLInputElement>(/^Your/);
  return {
    box,
    sent,
    receive,
    answers: () => sent.map(({ value, turn }) => `${value} at turn ${turn}`),
    next(asked: Prompt) {
      turn += 1;
      rerender(view(asked));
    },
    type(...answers: string[]) {
      for (const answer of answers) {
        box.value = answer;
        fireEvent.keyDown(box, { key: "Enter" });
      }
    },
  };
}

test("dice typed ahead are sent one a turn, and a half-typed one is kept", () => {
  const { box, type, next, answers } = table(prompt());
  type("17", "4");
  box.value = "1";
  expect(answers()).toEqual(["17 at turn 1"]);
  next(prompt({ actor: "Bo" }));
  next(prompt({ actor: "Cy" }));
  expect([...answers(), box.value]).toEqual(["17 at turn 1", "4 at turn 2", "1"]);
});

test.each([
  ["the computer's roll", prompt({ person: false })],
  ["a choice", CHOICE],
])("dice typed ahead never answer %s, or anything after it", (_, interruption) => {
  const { type, next, answers } = table(prompt());
  type("17", "4", "9");
  next(interruption);
  next(prompt());
  expect(answers()).toEqual(["17 at turn 1"]);
});

test("a refused die comes back to the box, and those behind it are dropped", () => {
  const { box, type, next, answers, receive } = table(prompt());
  type("23", "4");
  receive("error", { text: "A d20 shows 1 to 20.", path: [] });
  expect(box.value).toBe("23");
  type("3");
  next(prompt());
  expect(answers()).toEqual(["23 at turn 1", "3 at turn 1"]);
});

test("Enter alone gives a number's default, and no die", () => {
  const { type, next, answers } = table(prompt());
  type("");
  next(prompt({ kind: "number", dice: undefined, default: 5 }));
  type("");
  expect(answers()).toEqual(["5 at turn 2"]);
});

test("“Why not” and “Every time” last for one prompt", () => {
  const { next, sent } = table(CHOICE);
  fireEvent.click(screen.getByText("Why not Hide?"));
  expect(screen.queryByText(/no cover/)).not.toBeNull();
  fireEvent.click(screen.getByLabelText("Every time"));
  fireEvent.click(screen.getByText("Run"));
  next(CHOICE);
  expect(screen.queryByText(/no cover/)).toBeNull();
  fireEvent.click(screen.getByText("Run"));
  expect(sent.map((answer) => answer.habit)).toEqual([true, false]);
});
