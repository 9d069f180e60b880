/** Offers what this browser has kept: to download when the kernel has gone, and to bring back when it is a new one. */
import { useState } from "preact/hooks";
import type { Link } from "../link";
import { useActions, useAnswer } from "../panels/requests";
import { Status } from "../panels/Status";
import { Button } from "../ui/Button";
import { download } from "../ui/download";
import { chaseFile, forgetChase, forgetEntries, shelfFile, storedChases, storedEntries } from "./store";

interface Props {
  /** Given while the kernel is there. Copies of its own files are then left out. */
  kernel?: { link: Link; folder: string };
}

type Item = { id: string; label: string; file(): Promise<Blob>; forget(): Promise<void> };

const SHELF = "shelf.json";
const FIRST_SHOWN = 2;
const dated = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

async function copies(butFolder?: string): Promise<Item[]> {
  const chases = (await storedChases()).filter(({ folder }) => folder !== butFolder);
  const entries = (await storedEntries()).filter(({ folder }) => folder !== butFolder);
  const shelf = {
    id: SHELF,
    label: `Your roster and shelf (${entries.length} ${entries.length > 1 ? "entries" : "entry"})`,
    file: async () => shelfFile(entries),
    forget: () => forgetEntries(entries),
  };
  const played = chases.map(({ file, status, when }) => ({
    id: file,
    label: `${status} (${dated.format(when)})`,
    file: () => chaseFile(file),
    forget: () => forgetChase(file),
  }));
  return entries.length ? [shelf, ...played] : played;
}

export function Copies({ kernel }: Props) {
  const [changes, setChanges] = useState(0);
  const [all, setAll] = useState(false);
  const [forgetting, setForgetting] = useState("");
  const { answer: items = [] } = useAnswer(() => copies(kernel?.folder), [kernel?.folder, changes]);
  const { outcome, run } = useActions();

  const button = (label: string, item: Item, action: () => Promise<unknown>) => (
    <Button
      class="cw-button cw-small"
      aria-label={`${label}: ${item.label}`}
      onClick={() => run(label, () => action().then(() => void setChanges((count) => count + 1)))}
    >
      {label}
    </Button>
  );

  async function bringBack(link: Link, item: Item): Promise<void> {
    const content = await (await item.file()).arrayBuffer();
    // The copy of a chase goes once the resumed chase has one of its own.
    if (item.id !== SHELF) return void (await link.request("open_file", { name: item.id }, [content]));
    await link.request("open_onto_shelf", {}, [content]);
    await item.forget();
  }

  if (!items.length) return null;
  return (
    <section class="cw-copies" aria-label="Kept in this browser">
      <b>{kernel ? "This browser has a copy from an earlier session" : "This browser has a copy"}</b>
      {(all ? items : items.slice(0, FIRST_SHOWN)).map((item) => (
        <div key={item.id} class="cw-buttons">
          <span>{item.label}</span>
          {kernel && button(item.id === SHELF ? "Put back" : "Resume", item, () => bringBack(kernel.link, item))}
          {button("Download", item, async () => download(item.id, await item.file()))}
          {forgetting === item.id
            ? button("Delete it for good", item, item.forget)
            : kernel && button("Delete", item, async () => setForgetting(item.id))}
        </div>
      ))}
      {!all && items.length > FIRST_SHOWN && (
        <Button class="cw-link" onClick={() => setAll(true)}>
          Show {items.length - FIRST_SHOWN} more
        </Button>
      )}
      <Status {...outcome} />
    </section>
  );
}
