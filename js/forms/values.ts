/** What a form holds: plain data, in which a number stays the text that was typed until Python reads it. */
import type { FormField, Found } from "../protocol";

/** Keys that begin with `$` are the form's own notes, and never reach Python. */
export type Values = { [name: string]: unknown; $key?: string; $typed?: string[] };
/** A field for one row, which may know where the value in its empty box comes from. */
export type Field = FormField & { source?: Found };
export type Path = (string | number)[];

export const isValues = (value: unknown): value is Values =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const isRows = (value: unknown): value is Values[] => Array.isArray(value) && value.every(isValues);
export const isNested = (field: FormField): boolean => field.kind === "group" || field.kind === "list";

/** A plain value as its box shows it. Skills are `stealth 9, jump 4`. */
export function textOf(value: unknown): string {
  if (isValues(value)) return textOf(Object.entries(value).map((pair) => pair.join(" ")));
  return Array.isArray(value) ? value.join(", ") : String(value ?? "");
}

/** Where an empty box's value comes from, in words. */
export function sourceOf({ source }: Field): string {
  if (!source) return "";
  if (source.how === "assumed") return `Assumed: ${source.why}.`;
  return source.why ? `Taken from ${source.why}.` : "";
}

export const blankRow = (): Values => ({ $key: Math.random().toString(36).slice(2) });

/** Gives every row a key that lasts through renaming and moving: the name that it came with. */
export function keyed<T>(value: T): T {
  if (isRows(value)) {
    const seen = new Map<string, number>();
    return value.map((row) => {
      const name = textOf(row.name);
      seen.set(name, (seen.get(name) ?? 0) + 1);
      return { $key: `${name}#${seen.get(name)}`, ...keyed(row) };
    }) as T;
  }
  if (!isValues(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, keyed(each)])) as T;
}

/** The values as Python takes them. */
export const bare = (values: Values): Values =>
  JSON.parse(JSON.stringify(values, (key, value) => (key.startsWith("$") ? undefined : value)));

export const withField = (values: Values, name: string, value: unknown): Values => ({
  ...values,
  [name]: value,
  $typed: [...new Set([...(values.$typed ?? []), name])],
});

/** Fills in from a ready-made one, around whatever has been typed. */
export function withPreset(values: Values, preset: Values): Values {
  const typed = (values.$typed ?? []).filter((name) => textOf(values[name]) !== "");
  return { ...values, ...keyed(preset), ...Object.fromEntries(typed.map((name) => [name, values[name]])) };
}

/** Whether two values would show the same: 30 and a typed "30" do. */
export function same(a: unknown, b: unknown): boolean {
  if (isRows(a) && isRows(b)) return a.length === b.length && a.every((row, index) => same(row, b[index]));
  if (!isValues(a) || !isValues(b)) return textOf(a) === textOf(b);
  return Object.keys({ ...a, ...b }).every((name) => name.startsWith("$") || same(a[name], b[name]));
}

/** Carries what was typed over `before` onto `after`. Where both have changed, the typing stays. */
export function merged<T>(before: unknown, typed: T, after: T): T {
  if (same(before, typed)) return after;
  if (isRows(before) && isRows(typed) && isRows(after)) return mergedRows(before, typed, after) as T;
  if (!isValues(before) || !isValues(typed) || !isValues(after)) return typed;
  const names = Object.keys({ ...after, ...typed });
  return Object.fromEntries(names.map((name) => [name, merged(before[name], typed[name], after[name])])) as T;
}

function mergedRows(before: Values[], typed: Values[], after: Values[]): Values[] {
  const find = (rows: Values[], row: Values) => rows.find((each) => each.$key === row.$key);
  const kept = typed.flatMap((row) => {
    const old = find(before, row);
    const now = find(after, row);
    if (old && now) return [merged(old, row, now)];
    return same(old, row) ? [] : [row];
  });
  const arrived = after.filter((row) => !find(before, row) && !find(typed, row));
  return [...kept, ...arrived];
}

export function moved<T>(rows: T[], from: number, to: number): T[] {
  return rows.toSpliced(from, 1).toSpliced(to, 0, ...rows.slice(from, from + 1));
}

/** Why Python refused a form, and the path of the box at fault. */
export type Fault = { text: string; path: Path };

/** The fault as a part of the form sees it, if it lies there. */
export const within = (fault: Fault | undefined, step: string | number): Fault | undefined =>
  fault?.path[0] === step ? { ...fault, path: fault.path.slice(1) } : undefined;
