import type { ComponentChildren } from "preact";
import { plainField } from "../forms/Box";
import { Fold } from "../forms/Fold";
import { Fields } from "../forms/Form";
import { Grid } from "../forms/Grid";
import { type Fault, type Field, textOf, type Values } from "../forms/values";
import type { FormField, Found } from "../protocol";
import { without } from "./plan";

type Props = {
  field: FormField;
  rows: Values[];
  onChange: (rows: Values[]) => void;
  /** For each row, what the rules would put in its empty boxes. */
  found?: Record<string, Found>[];
  /** The fields that go in a fold of their own, under Details. */
  folded?: string[];
  fault?: Fault;
  buttons?: ComponentChildren;
};

const PLAYER = plainField("Player", {
  name: "player",
  kind: "switch",
  help: "A person rolls their dice and makes their choices. Details has the two apart.",
});
const isPlayed = (row: Values) => row.rolls === "person" || row.chooses === "person";

const countInName = (row?: Values) => Number(/(?:×|\s[x*])\s*(\d+)\s*$/i.exec(textOf(row?.name))?.[1] ?? 1);

function ticked(shown: Values): Values {
  const row = without(shown, ["player"]);
  if (shown.player === undefined || shown.player === isPlayed(row)) return row;
  const control = shown.player ? "person" : "computer";
  return { ...row, rolls: control, chooses: control };
}

/** An empty number means that it is not known, which is not the same as none. */
function explained(field: FormField, found?: Found): Field {
  const plain = { ...field, optional: field.optional && field.kind !== "number" };
  if (!found || found.how === "set" || field.kind === "list") return plain;
  return { ...plain, default: found.value, optional: plain.optional && found.value === null, source: found };
}

/** Characters, a row each. An empty box shows what the rules took from the rest of the row, or assumed. */
export function Cast({ field, rows, onChange, found, folded = [], fault, buttons }: Props) {
  const several = rows.some((row) => Number(row.count) > 1 || countInName(row) > 1);
  const columns: Record<string, boolean> = { figure: false, count: true, as_one: several };
  const fields = [...field.fields, PLAYER].map((each) => ({ ...each, basic: columns[each.name] ?? each.basic }));
  const last = ["count", "as_one", "player"].flatMap((name) => fields.filter((each) => each.name === name));
  const ordered = [...fields.filter((each) => !last.includes(each)), ...last];
  return (
    <Grid
      field={{ ...field, fields: ordered }}
      rows={rows.map((row) => ({ ...row, player: isPlayed(row) }))}
      onChange={(shown) => onChange(shown.map(ticked))}
      fault={fault}
      forRow={(each, index) =>
        each.name === "count"
          ? { ...each, default: countInName(rows[index]) }
          : explained(each, found?.[index]?.[each.name])
      }
      buttons={buttons}
      details={(others, row, change, wrong) => {
        const shared = { values: row, onChange: change, fault: wrong };
        const rest = others.filter(({ name }) => folded.includes(name));
        return (
          <>
            <Fields {...shared} fields={others.filter((each) => !rest.includes(each))} />
            {rest.length > 0 && (
              <Fold
                title="The rest of their sheet"
                note="For cards, stunts and other rules"
                faulty={folded.includes(String(wrong?.path[0]))}
              >
                <Fields {...shared} fields={rest} />
              </Fold>
            )}
          </>
        );
      }}
    />
  );
}
