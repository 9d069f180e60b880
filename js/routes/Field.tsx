import { useState } from "preact/hooks";
import { Box, plainField } from "../forms/Box";
import { Input } from "../forms/Input";
import type { FormField } from "../protocol";
import { type Editing, fieldOf, useKit } from "./editing";

type Props = {
  of: Editing;
  /** Such as `way.dc`. */
  box: string;
  /** With this as its name, the box has no label on show, and whoever draws it shows its fault. */
  called?: string;
  with?: Partial<FormField>;
};

/** One field of a zone, card, way, effect or stunt. Its help is a tooltip, so that a card stays small. */
export function Field({ of, box, called, with: changes }: Props) {
  const described = { ...plainField(box), ...useKit().boxes[box], ...changes };
  const field = { ...described, help: "" };
  const part = fieldOf(of, field.name);
  return (
    <div class={`cw-field cw-field-${field.name} ${called ? "cw-box" : ""}`} title={described.help}>
      {called ? <Input field={field} {...part} aria-label={called} /> : <Box field={field} {...part} />}
    </div>
  );
}

/** Any skill, save or ability. The usual ones are offered as it is typed. */
export function CheckField({ of, name, called }: { of: Editing; name: string; called: string }) {
  const [list] = useState(() => `cw-${Math.random().toString(36).slice(2)}`);
  const field = plainField(name, { default: "skill or save" });
  return (
    <div class="cw-field cw-field-skill cw-box">
      <Input field={field} {...fieldOf(of, name)} aria-label={called} list={list} />
      <datalist id={list}>
        {useKit().checks.map((check) => (
          <option key={check} value={check} />
        ))}
      </datalist>
    </div>
  );
}
