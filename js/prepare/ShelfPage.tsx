import { useState } from "preact/hooks";
import type { Link } from "../link";
import { useActions, useAnswer } from "../panels/requests";
import { Status, Waiting } from "../panels/Status";
import type { ShelfEntry } from "../protocol";
import { Button } from "../ui/Button";
import { useMessage } from "../ui/messages";
import { type Draft, draftOf } from "./plan";
import { ShelfList } from "./ShelfList";

/** Prepared chases, routes, decks and stunts. */
export function ShelfPage({ link, onEdit }: { link: Link; onEdit: (draft: Draft) => void }) {
  const [changes, setChanges] = useState(0);
  const { answer, error } = useAnswer(
    () => link.request("list_shelf", {}),
    [changes, useMessage(link, "menu"), useMessage(link, "on_shelf")],
  );
  const { outcome, run } = useActions();
  if (!answer) return <Waiting error={error} />;
  const start = ({ key }: ShelfEntry) => run("start", async () => void (await link.request("start_prepared", { key })));
  const edit = (entry: ShelfEntry) =>
    run("edit", async () => void onEdit(draftOf((await link.request("get_plan", { key: entry.key })).plan, entry)));
  return (
    <div class="cw-page cw-stack">
      <Status {...outcome} />
      <ShelfList
        link={link}
        entries={answer.entries.filter(({ kind }) => kind !== "party" && kind !== "character")}
        onChanged={() => setChanges((count) => count + 1)}
        empty="Nothing is prepared yet. In New chase, Keep for later puts a chase here, ready to start with new dice."
        uses={(entry) =>
          entry.kind === "chase" && (
            <>
              <Button class="cw-button cw-primary" aria-label={`Start ${entry.name}`} onClick={() => start(entry)}>
                Start
              </Button>
              <Button aria-label={`Edit ${entry.name}`} onClick={() => edit(entry)}>
                Edit
              </Button>
            </>
          )
        }
      />
    </div>
  );
}
