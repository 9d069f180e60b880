import { useState } from "preact/hooks";
import type { Fault, Values } from "../forms/values";
import type { Link } from "../link";
import type { FormField, Found, RosterItem } from "../protocol";
import { Button } from "../ui/Button";
import { Cast } from "./Cast";
import { Importer } from "./Importer";
import { Picker } from "./Picker";
import { isBlank, joined } from "./plan";

type Props = {
  link: Link;
  field: FormField;
  rows: Values[];
  onChange: (rows: Values[]) => void;
  roster: RosterItem[];
  found?: Record<string, Found>[];
  folded?: string[];
  fault?: Fault;
  /** Puts the rows on the roster, where they are not there already. */
  onSave?: () => void;
};

/** A grid of characters, with the ways to fill it. While it is empty, the roster is on show. */
export function Side({ link, field, rows, onChange, roster, found, folded, fault, onSave }: Props) {
  const [adding, setAdding] = useState<"roster" | "paste">();
  const empty = rows.every(isBlank);
  const add = (newcomers: Values[]) => {
    onChange(joined(rows, newcomers));
    setAdding(undefined);
  };
  const opener = (way: "roster" | "paste", label: string) => (
    <Button
      class="cw-button cw-small"
      aria-expanded={adding === way}
      onClick={() => setAdding(adding === way ? undefined : way)}
    >
      {label}
    </Button>
  );
  const buttons = (
    <>
      {opener("roster", "From the roster")}
      {opener("paste", "Paste or import")}
      {onSave && !empty && (
        <Button class="cw-button cw-small" onClick={onSave}>
          Keep on the roster
        </Button>
      )}
    </>
  );
  return (
    <>
      <Cast {...{ field, rows, onChange, found, folded, fault, buttons }} />
      {(adding === "roster" || (empty && !adding)) && (
        <Picker link={link} items={roster} label="The roster" onPick={add} />
      )}
      {adding === "paste" && <Importer link={link} onKeep={add} onCancel={() => setAdding(undefined)} />}
    </>
  );
}
