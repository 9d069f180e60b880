import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { figures } from "../art/figures";
import type { FormField } from "../protocol";
import { Art } from "../ui/Art";
import { Button } from "../ui/Button";
import { Unit } from "./Box";
import { FaultText } from "./FaultText";
import { Input } from "./Input";
import { groupOf, Preset } from "./Preset";
import {
  blankRow,
  type Fault,
  type Field,
  isNested,
  moved,
  sourceOf,
  textOf,
  type Values,
  withField,
  within,
} from "./values";

type Props = {
  /** A list, whose basic fields are the columns. */
  field: FormField;
  rows: Values[];
  onChange: (rows: Values[]) => void;
  fault?: Fault;
  /** A field as one row has it. */
  forRow?: (field: FormField, index: number) => Field;
  /** More ways to add rows. */
  buttons?: ComponentChildren;
  /** Draws the fields that an opened row has beside its columns. */
  details: (fields: FormField[], row: Values, onChange: (row: Values) => void, fault?: Fault) => ComponentChildren;
};

/** A list as a table, with a row for each. Enter goes down a column, and from the last row to a new one. */
export function Grid({ field, rows, onChange, fault, forRow = (each) => each, buttons, details }: Props) {
  const [opened, setOpened] = useState<string>();
  const [explained, setExplained] = useState<Field>();
  const [removed, setRemoved] = useState<{ row: Values; index: number }>();
  const table = useRef<HTMLTableElement>(null);
  const focusNext = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (focusNext.current) table.current?.querySelector<HTMLElement>(focusNext.current)?.focus();
    focusNext.current = undefined;
  });

  const columns = field.fields.filter((each) => each.basic && (!isNested(each) || Object.keys(each.presets).length));
  const others = field.fields.filter((each) => isNested(each) || !columns.includes(each));
  const full = field.most !== null && rows.length >= field.most;
  const cellAt = (index: number, column = columns[0]) => `[data-cell="${field.name}.${index}.${column?.name}"] > *`;
  const nameOf = (row: Values, index: number) => textOf(row.name).trim() || `${field.label} row ${index + 1}`;

  const faultyRow = rows[Number(fault?.path[0])];
  const faultInDetails = others.some((each) => each.name === fault?.path[1]);
  if (faultyRow && faultInDetails && opened !== faultyRow.$key) setOpened(faultyRow.$key);

  const insert = (index: number, row: Values) => {
    focusNext.current = `${cellAt(index)}:is(input, select)`;
    setRemoved(undefined);
    onChange(rows.toSpliced(index, 0, row));
  };
  const goDown = (event: KeyboardEvent, index: number, column: FormField) => {
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    if (index + 1 < rows.length) table.current?.querySelector<HTMLElement>(cellAt(index + 1, column))?.focus();
    else if (!full && rows[index]?.$typed) insert(rows.length, blankRow());
  };

  const line = (row: Values, index: number) => {
    const name = nameOf(row, index);
    const open = opened === row.$key;
    const wrong = within(fault, index);
    const change = (next: Values) => onChange(rows.with(index, next));
    const cell = (column: FormField) => {
      const label = `${column.label} of ${name}`;
      const shared = {
        field: forRow(column, index),
        value: row[column.name],
        onChange: (value: unknown) => change(withField(row, column.name, value)),
        onFocus: () => setExplained(forRow(column, index)),
      };
      if (isNested(column)) return <Preset {...shared} label={label} />;
      return <Input {...shared} aria-label={label} fault={within(wrong, column.name)} />;
    };
    const remove = () => {
      setRemoved({ row, index });
      onChange(rows.toSpliced(index, 1));
    };
    return (
      <tbody key={row.$key} class={open ? "cw-opened" : undefined}>
        <tr>
          <td class="cw-portrait">
            <Art svg={figures[figureOf(field.fields, row)]} />
          </td>
          {columns.map((column) => (
            <td
              key={column.name}
              class={`cw-cell-${column.kind}`}
              data-cell={`${field.name}.${index}.${column.name}`}
              onKeyDown={(event) => goDown(event, index, column)}
            >
              {cell(column)}
            </td>
          ))}
          <td class="cw-row-tools">
            <Button
              class="cw-opener"
              aria-label={`Details of ${name}`}
              aria-expanded={open}
              onClick={() => setOpened(open ? undefined : row.$key)}
            >
              <span>Details</span>
            </Button>
            {field.most !== 1 || rows.length > 1 || field.default ? (
              <Button class="cw-remove" aria-label={`Remove ${name}`} onClick={remove}>
                ×
              </Button>
            ) : null}
          </td>
        </tr>
        {open && (
          <tr>
            <td colSpan={columns.length + 2} class="cw-details">
              <div>
                {details(
                  others.map((each) => forRow(each, index)),
                  row,
                  change,
                  faultInDetails ? wrong : undefined,
                )}
                {field.most !== 1 && (
                  <div class="cw-buttons">
                    <Button disabled={full} onClick={() => insert(index + 1, { ...row, ...blankRow() })}>
                      Duplicate
                    </Button>
                    <Button repeats disabled={index === 0} onClick={() => onChange(moved(rows, index, index - 1))}>
                      Move up
                    </Button>
                    <Button
                      repeats
                      disabled={index + 1 === rows.length}
                      onClick={() => onChange(moved(rows, index, index + 1))}
                    >
                      Move down
                    </Button>
                  </div>
                )}
              </div>
            </td>
          </tr>
        )}
      </tbody>
    );
  };

  return (
    <div class="cw-grid">
      {rows.length > 0 && (
        <div class="cw-grid-scroll">
          <table ref={table} aria-label={field.label}>
            <thead>
              <tr>
                <td />
                {columns.map((column) => (
                  <th key={column.name} scope="col" title={column.help} class={`cw-cell-${column.kind}`}>
                    {column.label} <Unit field={column} />
                  </th>
                ))}
                <td class="cw-row-tools" />
              </tr>
            </thead>
            {rows.map(line)}
          </table>
        </div>
      )}
      {!faultInDetails && <FaultText fault={fault} />}
      <div class="cw-grid-foot">
        {!full && (
          <Button
            class="cw-button cw-small"
            aria-label={`Add to ${field.label}`}
            onClick={() => insert(rows.length, blankRow())}
          >
            + Add
          </Button>
        )}
        {buttons}
        {removed && !full && (
          <Button class="cw-link" onClick={() => insert(removed.index, removed.row)}>
            Put back {nameOf(removed.row, removed.index)}
          </Button>
        )}
        {rows.length > 0 && (
          <p class="cw-help">
            {explained
              ? `${explained.label}: ${explained.help} ${sourceOf(explained)}`
              : "Click in a box to see what it means."}
          </p>
        )}
      </div>
    </div>
  );
}

/** A row's own figure, or that of something that it has, such as a transport. */
function figureOf(fields: FormField[], row: Values): string {
  const own = fields.find((field) => field.name === "figure");
  if (own) return textOf(row.figure ?? own.default);
  const groups = fields.filter((field) => field.kind === "group");
  return groups.map((group) => figureOf(group.fields, groupOf(group, row[group.name]))).find(Boolean) ?? "";
}
