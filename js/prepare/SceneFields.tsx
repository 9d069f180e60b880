import { Fold } from "../forms/Fold";
import { Fields } from "../forms/Form";
import { type Fault, type Field, type Values, within } from "../forms/values";
import type { FormField } from "../protocol";
import { without } from "./plan";

type Props = {
  fields: FormField[];
  values: Values;
  /** The fields that set the scene, which come first. */
  main: string[];
  /** What was picked for the boxes that are empty. */
  picked: Values;
  onChange: (values: Values) => void;
  fault?: Fault;
};

/** The title and the distances. The rest is under Advanced. */
export function SceneFields({ fields, values, main, picked, onChange, fault }: Props) {
  const shown = fields.map((field): Field => {
    if (!(field.name in picked)) return field;
    if (!main.includes(field.name)) return { ...field, default: picked[field.name] };
    const choices = [{ value: "", label: `picked: ${picked[field.name] ?? "none"}` }, ...field.choices];
    const empty = field.kind === "choice" ? { choices, default: "" } : { default: picked[field.name] ?? "none" };
    return { ...field, ...empty, optional: values[field.name] === null };
  });
  const first = shown.filter(({ name }) => name === "title" || main.includes(name));
  const rest = shown.filter((field) => !first.includes(field));
  const emptied = (next: Values) => Object.keys(next).filter((name) => next[name] === "");
  const shared = { values, fault, onChange: (next: Values) => onChange(without(next, emptied(next))) };
  return (
    <section class="cw-scene-fields" aria-label="The scene">
      <Fields {...shared} fields={first} />
      <Fold
        title="Advanced"
        note="The story, the scenery, a seed and these rules' switches"
        faulty={rest.some(({ name }) => within(fault, name))}
      >
        <Fields {...shared} fields={rest} />
      </Fold>
    </section>
  );
}
