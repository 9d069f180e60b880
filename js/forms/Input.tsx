import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choice } from "../protocol";
import { ColorInput, PortraitInput } from "./Looks";
import { type Fault, type Field, textOf } from "./values";

export type InputProps = {
  field: Field;
  value: unknown;
  onChange: (value: unknown) => void;
  /** Marks the box, and takes the focus there. */
  fault?: Fault;
};

type Props = InputProps & {
  id?: string;
  list?: string;
  "aria-label"?: string;
  "aria-describedby"?: string;
  onFocus?: () => void;
};

/** The bare control for one plain value. Numbers are typed as text, so that a bad one is refused and not clamped. */
export function Input({ field, value, onChange, fault, ...rest }: Props) {
  const element = useRef<HTMLInputElement & HTMLSelectElement & HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (fault) element.current?.focus();
  }, [fault?.text]);
  const shared = { ...rest, ref: element, "data-source": field.source?.how, "aria-invalid": fault ? true : undefined };
  const meant = value === undefined ? field.default : value;

  if (field.kind === "switch") {
    const tick = (event: { currentTarget: HTMLInputElement }) => onChange(event.currentTarget.checked);
    return <input {...shared} type="checkbox" checked={meant === true} onChange={tick} />;
  }
  if (field.kind === "color" || field.kind === "portrait") {
    const Control = field.kind === "color" ? ColorInput : PortraitInput;
    return <Control id={rest.id} label={rest["aria-label"] ?? field.label} value={textOf(meant)} onChange={onChange} />;
  }
  const type = (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value);
  if (field.kind === "choice") {
    return (
      <select {...shared} class="cw-input" value={textOf(meant)} onChange={type}>
        {field.optional && <option value="">none</option>}
        <Options choices={field.choices} />
      </select>
    );
  }
  const none = field.optional && (value !== undefined || field.default === null);
  const typing = { ...shared, class: "cw-input", value: textOf(value), onInput: type };
  const placeholder = none ? "none" : textOf(field.default);
  if (field.kind === "paragraph") return <textarea {...typing} rows={2} placeholder={placeholder} />;
  return <input {...typing} type="text" autocomplete="off" spellcheck={false} placeholder={placeholder} />;
}

/** The loose choices, and then each group under its heading. */
function Options({ choices }: { choices: Choice[] }) {
  const under = (heading: string) =>
    choices
      .filter(({ group = "" }) => group === heading)
      .map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
  const headings = new Set(choices.flatMap(({ group }) => group || []));
  return (
    <>
      {under("")}
      {[...headings].map((heading) => (
        <optgroup key={heading} label={heading}>
          {under(heading)}
        </optgroup>
      ))}
    </>
  );
}
