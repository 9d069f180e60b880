import { Box, plainField } from "../forms/Box";
import { useBoxes } from "../forms/drafts";
import { textOf } from "../forms/values";
import type { FormField } from "../protocol";
import { useActions } from "./requests";

/** A panel of boxes that no model describes: their draft, their buttons' outcome, and a way to draw one. */
export function useLooseBoxes(form: string, keys: string[] = []) {
  const draft = useBoxes(form, keys);
  const actions = useActions();
  const set = (name: string, value: unknown) => {
    draft.set(name, value);
    if (actions.outcome.fault) actions.clear();
  };
  const text = (name: string, otherwise = "") => textOf(draft.boxes[name] ?? otherwise);
  const box = (name: string, label: string, more: Partial<FormField> = {}, value: unknown = draft.boxes[name]) => (
    <Box
      field={plainField(label, more)}
      value={value}
      onChange={(next) => set(name, next)}
      fault={actions.marks(name)}
    />
  );
  return { ...draft, ...actions, set, text, box };
}
