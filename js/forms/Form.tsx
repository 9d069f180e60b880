import type { FormField } from "../protocol";
import { Box, plainField } from "./Box";
import { FaultText } from "./FaultText";
import { Fold } from "./Fold";
import { Grid } from "./Grid";
import { groupOf, Preset } from "./Preset";
import { type Fault, isNested, keyed, textOf, type Values, withField, within } from "./values";

type Props = { fields: FormField[]; values: Values; onChange: (values: Values) => void; fault?: Fault };
type PartProps = { field: FormField; value: unknown; onChange: (value: unknown) => void; fault?: Fault };

/** A model's form: its basic lists as grids, then its basic boxes, and the rest under Advanced. */
export function Form(props: Props) {
  const { fields, fault } = props;
  const lists = fields.filter((field) => field.basic && field.kind === "list");
  const basic = fields.filter((field) => field.basic && field.kind !== "list");
  const advanced = fields.filter((field) => !field.basic);
  return (
    <div class="cw-form">
      {lists.map((field) => (
        <div key={field.name} class="cw-section">
          <p class="cw-heading">{field.label}</p>
          <List {...partOf(props, field)} />
        </div>
      ))}
      <Fields {...props} fields={basic} />
      {advanced.length > 0 && (
        <Fold title="Advanced" note={summary(advanced)} faulty={advanced.some((field) => within(fault, field.name))}>
          <Fields {...props} fields={advanced} />
        </Fold>
      )}
    </div>
  );
}

/** Boxes, then switches, then a fold for each thing that is nested. */
export function Fields(props: Props) {
  const plain = props.fields.filter((field) => !isNested(field));
  const sets = [plain.filter((field) => field.kind !== "switch"), plain.filter((field) => field.kind === "switch")];
  return (
    <>
      {sets.map(
        (set) =>
          set[0] && (
            <div key={set[0].name} class="cw-boxes">
              {set.map((field) => (
                <Box key={field.name} {...partOf(props, field)} />
              ))}
            </div>
          ),
      )}
      {props.fields.filter(isNested).map((field) => {
        const part = partOf(props, field);
        return (
          <Fold key={field.name} title={field.label} note={contents(field, part.value)} faulty={Boolean(part.fault)}>
            {field.kind === "list" ? <List {...part} /> : <Group {...part} />}
          </Fold>
        );
      })}
    </>
  );
}

function partOf({ values, onChange, fault }: Props, field: FormField): PartProps {
  const change = (value: unknown) => onChange(withField(values, field.name, value));
  return { field, value: values[field.name], onChange: change, fault: within(fault, field.name) };
}

const rowsOf = (field: FormField, value: unknown) => (value ?? keyed(field.default) ?? []) as Values[];

export function List({ field, value, onChange, fault }: PartProps) {
  return (
    <Grid
      field={field}
      rows={rowsOf(field, value)}
      onChange={onChange}
      fault={fault}
      details={(fields, row, change, wrong) => <Fields fields={fields} values={row} onChange={change} fault={wrong} />}
    />
  );
}

function Group({ field, value, onChange, fault }: PartProps) {
  return (
    <>
      {field.optional && (
        <Box
          field={plainField("Has one", { kind: "switch" })}
          value={value != null}
          onChange={(has) => onChange(has ? {} : null)}
        />
      )}
      {!fault?.path.length && <FaultText fault={fault} />}
      {!field.basic && Object.keys(field.presets).length > 0 && (
        <Preset field={field} value={value} onChange={onChange} label={`Ready-made ${field.label.toLowerCase()}`} />
      )}
      {(value != null || !field.optional) && (
        <Fields fields={field.fields} values={groupOf(field, value)} onChange={onChange} fault={fault} />
      )}
    </>
  );
}

const NAMED = 4;

function summary(fields: FormField[]): string {
  const labels = fields.slice(0, NAMED).map((field) => field.label);
  return fields.length > NAMED ? `${labels.join(", ")} and ${fields.length - NAMED} more` : labels.join(", ");
}

/** What a closed fold holds: the names typed into it, or else what it is for. */
function contents(field: FormField, value: unknown): string {
  const held = field.kind === "list" ? rowsOf(field, value) : [groupOf(field, value)];
  const names = held.map((each) => textOf(each.name)).filter(Boolean);
  return names.length ? `${field.help} Now: ${names.join(", ")}.` : field.help;
}
