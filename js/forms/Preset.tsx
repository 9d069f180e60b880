import type { FormField } from "../protocol";
import { keyed, textOf, type Values, withPreset } from "./values";

type Props = {
  field: FormField;
  value: unknown;
  onChange: (value: Values) => void;
  label: string;
  onFocus?: () => void;
};

/** A group's values, which are its default until something in it is changed. */
export const groupOf = (field: FormField, value: unknown): Values => (value ?? keyed(field.default) ?? {}) as Values;

/** Fills a group in from a ready-made one. It shows the group's name as it is now. */
export function Preset({ field, value, onChange, label, onFocus }: Props) {
  const group = groupOf(field, value);
  const name = textOf(group.name);
  return (
    <select
      class="cw-input"
      aria-label={label}
      value={name}
      onFocus={onFocus}
      onChange={(event) => onChange(withPreset(group, field.presets[event.currentTarget.value] ?? {}))}
    >
      {!Object.hasOwn(field.presets, name) && <option value={name}>{name}</option>}
      {Object.keys(field.presets).map((each) => (
        <option key={each}>{each}</option>
      ))}
    </select>
  );
}
