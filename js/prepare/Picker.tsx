import { useState } from "preact/hooks";
import { figures } from "../art/figures";
import { textOf, type Values } from "../forms/values";
import type { Link } from "../link";
import { useActions } from "../panels/requests";
import { Status } from "../panels/Status";
import type { RosterItem } from "../protocol";
import { Art } from "../ui/Art";
import { Button } from "../ui/Button";

type Props = { link: Link; items: RosterItem[]; label: string; onPick: (rows: Values[]) => void };

const FIRST = 4;
const MOST = 60;

export const figureOf = (row: { figure?: unknown }) => figures[textOf(row.figure) || "runner"];

/** The roster as buttons: parties first, then single characters, then our own. */
export function Picker({ link, items, label, onPick }: Props) {
  const [search, setSearch] = useState("");
  const [all, setAll] = useState(false);
  const wanted = search.trim().toLowerCase();
  const { outcome, run } = useActions();
  const pick = ({ key }: RosterItem, only?: number) =>
    run(`${key} ${only}`, async () => {
      const { rows } = await link.request("pick_from_roster", { key });
      return void onPick(only === undefined ? rows : rows.slice(only, only + 1));
    });
  const singly = (party: RosterItem) =>
    party.members.map((one, only) => ({ ...party, name: one.name, about: `In ${party.name}`, members: [one], only }));
  const inParties = wanted || all ? items.filter(({ kind }) => kind === "party").flatMap(singly) : [];
  const everyone: (RosterItem & { only?: number })[] = [...items, ...inParties];
  const found = everyone.filter(({ name }) => name.toLowerCase().includes(wanted));
  const shown = found.slice(0, wanted || all ? MOST : FIRST);
  return (
    <fieldset class="cw-picker" aria-label={label}>
      {shown.map((item) => (
        <Button class="cw-pick" title={item.about} onClick={() => pick(item, item.only)}>
          {item.members.slice(0, 4).map((member) => (
            <Art svg={figureOf(member)} />
          ))}
          <b>{item.name}</b>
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
      {outcome.fault && <Status {...outcome} />}
    </fieldset>
  );
}
