import { useState } from "preact/hooks";
import type { FormField } from "../protocol";
import { FaultText } from "./FaultText";
import { Input, type InputProps } from "./Input";
import { sourceOf } from "./values";

/** A field that no model describes. */
export function plainField(label: string, more: Partial<FormField> = {}): FormField {
  const none = { help: "", default: null, unit: "", choices: [], fields: [], presets: {}, most: null };
  return { name: label, label, kind: more.choices ? "choice" : "text", basic: true, optional: false, ...none, ...more };
}

export const Unit = ({ field }: { field: FormField }) =>
  field.unit ? <span class="cw-unit">{field.unit}</span> : null;

/** One plain value, with its label, its help and whatever is wrong with it. */
export function Box(props: InputProps) {
  const { field, fault } = props;
  // Preact's own ids repeat from one widget to the next.
  const [id] = useState(() => `cw-${Math.random().toString(36).slice(2)}`);
  return (
    <div class={`cw-box cw-box-${field.kind}`}>
      <span class="cw-label">
        <label for={id}>{field.label}</label>
        <Unit field={field} />
      </span>
      <Input {...props} id={id} aria-describedby={field.help ? `${id}-help` : undefined} />
      {field.kind !== "switch" && sourceOf(field) && <p class={`cw-help cw-${field.source?.how}`}>{sourceOf(field)}</p>}
      {field.help && (
        <p class="cw-help" id={`${id}-help`}>
          {field.help}
        </p>
      )}
      <FaultText fault={fault} />
    </div>
  );
}
