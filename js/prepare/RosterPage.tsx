import { useState } from "preact/hooks";
import { blankRow, keyed, type Values } from "../forms/values";
import type { Link } from "../link";
import { useActions, useAnswer } from "../panels/requests";
import { Status, Waiting } from "../panels/Status";
import type { ShelfEntry } from "../protocol";
import { Button } from "../ui/Button";
import { type Edited, PartyEditor } from "./PartyEditor";
import { ShelfList } from "./ShelfList";

/** Parties and characters, or the one that is being edited. */
export function RosterPage({ link }: { link: Link }) {
  const [edited, revise] = useState<Edited>();
  const [changes, setChanges] = useState(0);
  const { answer, error } = useAnswer(() => link.request("list_shelf", {}), [changes, Boolean(edited)]);
  const { outcome, run } = useActions();
  if (edited) return <PartyEditor link={link} edited={edited} revise={revise} />;
  if (!answer) return <Waiting error={error} />;

  const begin = (kind: Edited["kind"]) => {
    const row = kind === "party" ? { ...blankRow(), rolls: "person", chooses: "person" } : blankRow();
    revise(() => ({ kind, name: "Our party", rows: [row] }));
  };
  const edit = ({ key, kind, name }: ShelfEntry) =>
    run("edit", async () => {
      const rows = keyed([(await link.request("get_from_shelf", { key })).values].flat() as Values[]);
      revise(() => ({ kind: kind as Edited["kind"], key, name, rows }));
      return undefined;
    });
  const exportCsv = (key?: string) => run("csv", async () => void (await link.request("download_csv", { key })));
  const entries = answer.entries.filter(({ kind }) => kind === "party" || kind === "character");
  return (
    <div class="cw-page cw-stack">
      <Status {...outcome} />
      <ShelfList
        link={link}
        entries={entries}
        onChanged={() => setChanges((count) => count + 1)}
        empty="Enter your party once, and it can flee or chase under any of the rules. Names and speeds are enough to begin."
        buttons={
          <>
            <Button class="cw-button cw-primary" onClick={() => begin("party")}>
              New party
            </Button>
            <Button onClick={() => begin("character")}>New character</Button>
            {entries.length > 0 && <Button onClick={() => exportCsv()}>Download all as CSV</Button>}
          </>
        }
        uses={(entry) => (
          <>
            <Button aria-label={`Edit ${entry.name}`} onClick={() => edit(entry)}>
              Edit
            </Button>
            <Button aria-label={`${entry.name} as CSV`} onClick={() => exportCsv(entry.key)}>
              CSV
            </Button>
          </>
        )}
      />
    </div>
  );
}
