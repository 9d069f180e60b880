import { fireEvent, render } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { head, scene, token } from "../testing/frames";
import { Track } from "./Track";

vi.stubGlobal(
  "ResizeObserver",
  class {
    observe() {}
    disconnect() {}
  },
);

const tokens = [token({ at: 5, lead: 5 }), token({ name: "Guard", side: "pursuit", lead: 5, count: 6 })];
const now = head({ track: scene({ tokens, leads: { least: 0, most: 8, step: 5 } }) });

test("a figure is picked by a click, and moved by the arrow keys within the leads allowed", () => {
  const onPick = vi.fn();
  const onDrag = vi.fn();
  const { getByLabelText } = render(<Track head={now} onPick={onPick} onDrag={onDrag} />);
  fireEvent.click(getByLabelText("Pip's figure"));
  fireEvent.keyDown(getByLabelText("Pip's figure"), { key: "ArrowRight" });
  fireEvent.keyDown(getByLabelText("Guard's figure"), { key: "ArrowRight" });
  expect(onPick.mock.calls).toEqual([["Pip"]]);
  expect(onDrag.mock.calls).toEqual([
    ["Pip", 8],
    ["Guard", 0],
  ]);
});

test("with a frame alone it draws everyone, and has no buttons", () => {
  const { queryByRole, getByText } = render(<Track head={now} />);
  expect(getByText("Guard × 6")).toBeTruthy();
  expect(queryByRole("button")).toBeNull();
});
