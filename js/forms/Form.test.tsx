import { fireEvent, render, screen } from "@testing-library/preact";
import { useState } from "preact/hooks";
import { expect, test } from "vitest";
import { plainField } from "./Box";
import { Form } from "./Form";
import { bare, type Fault, keyed, type Values } from "./values";

const field = (name: string, more = {}) => plainField(name[0]?.toUpperCase() + name.slice(1), { name, ...more });
const weapons = field("weapons", { kind: "list", basic: false, default: [], fields: [field("name")] });
const runner = [field("name"), field("speed", { kind: "number", default: 30, help: "Feet a round." }), weapons];
const FIELDS = [
  field("pursuers", { kind: "list", most: 3, fields: runner }),
  field("seed", { kind: "number", basic: false, optional: true, help: "Fixes the dice." }),
];

function show(fault?: Fault) {
  const form = { values: keyed({ pursuers: [{ name: "Adam", speed: 40, weapons: [{ name: "bow" }] }] }) as Values };
  function Holder() {
    const [values, setValues] = useState(form.values);
    form.values = values;
    return <Form fields={FIELDS} values={values} onChange={setValues} fault={fault} />;
  }
  render(<Holder />);
  return () => bare(form.values).pursuers as Values[];
}
const press = (name: string) => fireEvent.click(screen.getByRole("button", { name }));
const type = (box: Element | null, value: string) => fireEvent.input(box as Element, { target: { value } });

test("a new row is blank, takes the focus, and is called by its name as that is typed", () => {
  const rows = show();
  press("Add to Pursuers");
  expect(rows()[1]).toEqual({});
  type(document.activeElement, "Bell");
  expect(screen.getByLabelText<HTMLInputElement>("Speed of Bell").placeholder).toBe("30");
});

test("Enter goes down the column, then to a new row, but adds none after a blank one", () => {
  const rows = show();
  const enter = (label: string) => fireEvent.keyDown(screen.getByLabelText(label), { key: "Enter" });
  type(screen.getByLabelText("Speed of Adam"), "35");
  enter("Speed of Adam");
  enter("Name of Pursuers row 2");
  expect(rows()).toHaveLength(2);
  enter("Speed of Adam");
  expect(document.activeElement).toBe(screen.getByLabelText("Speed of Pursuers row 2"));
});

test("a removed row can be put back whole", () => {
  const rows = show();
  const before = rows();
  press("Remove Adam");
  expect(rows()).toEqual([]);
  press("Put back Adam");
  expect(rows()).toEqual(before);
});

test("a fault opens the way to its box, marks it and takes the focus there", () => {
  show({ text: "Adam, bow: Name is too long.", path: ["pursuers", 0, "weapons", 0, "name"] });
  expect(document.querySelectorAll("[aria-invalid]")).toHaveLength(1);
  expect(document.activeElement).toBe(screen.getByLabelText("Name of bow"));
  expect(document.activeElement?.getAttribute("aria-invalid")).toBe("true");
});

test("help is on the page: under a box, and under a grid for the column in use", () => {
  show();
  expect(screen.queryByText("Fixes the dice.")).toBeNull();
  press("Advanced");
  expect(screen.queryByText("Fixes the dice.")).not.toBeNull();
  fireEvent.focus(screen.getByLabelText("Speed of Adam"));
  expect(screen.queryByText("Speed: Feet a round.")).not.toBeNull();
});
