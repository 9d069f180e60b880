import { fireEvent, render, screen } from "@testing-library/preact";
import { createRef } from "preact";
import { expect, test } from "vitest";
import type { Prompt } from "../protocol";
import { head, prompt } from "../testing/frames";
import { fakeLink } from "../testing/link";
import { optionKeys } from "./keys";
import { PromptBox } from "./PromptBox";
import { goes } from "./Row";
import { spread } from "./spread";

const roll = (actor: string, more = {}) => prompt({ actor, key: actor, text: "check", ...more });
const OPTIONS = [
  { id: "run", label: "Run" },
  { id: "ram", label: "Ram hard" },
];
const choice = (actor: string, more = {}) =>
  roll(actor, { kind: "choice", dice: undefined, options: OPTIONS, ...more });
const press = (key: string, on = document.activeElement) => fireEvent.keyDown(on as Element, { key });

function table(prompts: Prompt[], last = {}) {
  const { link, sent, receive } = fakeLink();
  const root = createRef<HTMLDivElement>();
  render(<PromptBox link={link} head={head({ prompt: prompts[0], turn: 1, waiting: true })} root={root} />);
  receive("row_ahead", { turn: 1, slots: prompts.map((each) => ({ prompt: each })), last });
  root.current?.focus();
  return sent;
}

test.each([
  ["14 7 18", ["14", "7", "18"]],
  ["14, nat 20 3 9", ["14", "nat 20", "3 9"]],
  ["=23 nat 20 adv 7 15 4", ["=23 nat 20", "adv 7 15", "4"]],
  ["=23 nat", ["=23 nat"]],
  ["dis 7 15", ["dis 7 15"]],
  ["14 ", ["14 "]],
])("%s is spread over three boxes", (text, boxes) => {
  expect(spread(text, [roll("A"), roll("B"), roll("C")])).toEqual(boxes);
});

test("a roll of several dice takes that many faces", () => {
  const damage = roll("A", { dice: { count: 2, sides: 6 } });
  expect(spread("3 5 14", [damage, roll("B")])).toEqual(["3 5", "14"]);
  expect(spread("3+5 14", [damage, roll("B")])).toEqual(["3+5", "14"]);
});

test("dice typed in the first box fill the row, and go together", () => {
  const sent = table([roll("Ann"), roll("Bo"), roll("Cy")]);
  fireEvent.input(screen.getByLabelText("Your dice"), { target: { value: "14 7 18" } });
  expect(document.activeElement).toBe(screen.getByLabelText("Cy, check"));
  press("Enter");
  expect(sent).toMatchObject([{ value: "14", row: { Bo: "7", Cy: "18" } }]);
});

test("each person's run of picks and rolls stands together, in order of play", () => {
  const slots = [choice("Ann"), roll("Ann"), roll("Bo"), roll("Ann")].map((each) => ({ prompt: each }));
  expect(goes(slots).map(({ theirs }) => theirs.map((slot) => slot.prompt.actor))).toEqual([
    ["Ann", "Ann"],
    ["Bo"],
    ["Ann"],
  ]);
});

test("an option keeps its key while another is refused", () => {
  const keys = optionKeys(choice("Ann", { options: OPTIONS.slice(1), refused: OPTIONS.slice(0, 1) }));
  expect(Object.fromEntries(keys)).toEqual({ run: "r", ram: "h" });
});

test("secret picks look the same whichever keys were pressed", () => {
  const sent = table([choice("Ann", { secret: true }), choice("Bo", { secret: true })]);
  press("h");
  press("r");
  expect(screen.getAllByText("Locked in")).toHaveLength(2);
  press("Enter");
  expect(sent.at(-1)).toMatchObject({ row: { Ann: "ram", Bo: "run" } });
});

test("one key repeats last round's picks, but only those that are in the row and still blank", () => {
  const sent = table([choice("Ann"), choice("Bo")], { Ann: "run", Bo: "run", Cy: "run" });
  press("h");
  press(".");
  press("Enter");
  expect(sent.at(-1)?.row).toEqual({ Ann: "ram", Bo: "run" });
});

test("last round's pick is not repeated where it is no longer an option", () => {
  const sent = table([choice("Ann"), choice("Bo")], { Ann: "swim", Bo: "run" });
  press(".");
  press("Enter");
  expect(sent.at(-1)?.row).toEqual({ Bo: "run" });
});

test("after the last pick, the keys go back to one that is still blank", () => {
  const sent = table([choice("Ann"), choice("Bo")]);
  fireEvent.click(screen.getByRole("button", { name: /^Bo, check/ }));
  press("h");
  press("r");
  press("Enter");
  expect(sent.at(-1)?.row).toEqual({ Ann: "run", Bo: "ram" });
});
