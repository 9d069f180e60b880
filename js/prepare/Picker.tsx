import { useState } from "preact/hooks";
import { figures } from "../art/figures";
import { textOf, type Values } from "../forms/values";
import type { RosterItem } from "../protocol";
import { Art } from "../ui/Art";
import { Button } from "../ui/Button";

type Props = { items: RosterItem[]; label: string; onPick: (rows: Values[]) => void };

const FIRST = 4;
const MOST = 60;

export const figureOf = (row: Values) => figures[textOf(row.figure) || "runner"];

/** The roster as buttons: parties first, then single characters, then our own. */
export function Picker({ items, label, onPick }: Props) {
  const [search, setSearch] = useState("");
  const [all, setAll] = useState(false);
  const wanted = search.trim().toLowerCase();
  const members = items
    .filter(({ kind }) => kind === "party")
    .flatMap(({ name, rows }) => rows.map((row) => ({ name: textOf(row.name), about: `In ${name}`, rows: [row] })));
  const found = [...items, ...(wanted || all ? members : [])].filter(({ name }) => name.toLowerCase().includes(wanted));
  const shown = found.slice(0, wanted || all ? MOST : FIRST);
  return (
    <fieldset class="cw-picker" aria-label={label}>
      {shown.map(({ name, about, rows }) => (
        <Button class="cw-pick" title={about} onClick={() => onPick(rows)}>
          {rows.slice(0, 4).map((row) => (
            <Art svg={figureOf(row)} />
          ))}
          <b>{name}</b>
        </Button>
      ))}
      {shown.length < found.length && !all && !wanted && (
        <Button class="cw-link" onClick={() => setAll(true)}>
          {found.length - shown.length} more
        </Button>
      )}
      {wanted && !found.length && <span class="cw-hint">Nobody on the roster has that name.</span>}
      <input
        class="cw-input"
        type="search"
        placeholder="Find by name"
        aria-label="Find by name"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
    </fieldset>
  );
}
