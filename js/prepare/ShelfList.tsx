import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Link } from "../link";
import { Line } from "../panels/Line";
import { useActions } from "../panels/requests";
import { Status } from "../panels/Status";
import type { ShelfEntry } from "../protocol";
import { Button } from "../ui/Button";
import { OpenButton } from "../ui/OpenButton";

type Props = {
  link: Link;
  entries: ShelfEntry[];
  /** Asks for the list again. */
  onChanged: () => void;
  /** The buttons that come before those that every entry has. */
  uses: (entry: ShelfEntry) => ComponentChildren;
  /** What to say while there is nothing. */
  empty: string;
  buttons?: ComponentChildren;
};

const HEADINGS: Record<ShelfEntry["kind"], string> = {
  chase: "Prepared chases",
  party: "Parties",
  character: "Characters",
  route: "Routes",
  deck: "Decks",
  stunt: "Stunts",
};
/** Of each kind. The search box finds the rest. */
const MOST = 40;

/** Entries by kind, each of which can be renamed, duplicated, downloaded and deleted. */
export function ShelfList({ link, entries, onChanged, uses, empty, buttons }: Props) {
  const { outcome, run } = useActions();
  const [search, setSearch] = useState("");
  const [renaming, setRenaming] = useState<{ key: string; name: string }>();
  const [deleted, setDeleted] = useState<ShelfEntry[]>([]);
  const change = (button: string, action: () => Promise<unknown>) =>
    run(button, async () => void (await action().finally(onChanged)));
  const remove = ({ key }: ShelfEntry) =>
    change(`delete ${key}`, async () => {
      const { entry } = await link.request("delete_from_shelf", { key });
      setDeleted((now) => [...now, entry]);
    });
  const restore = ({ key }: ShelfEntry) =>
    change("restore", async () => {
      setDeleted((now) => now.filter((each) => each.key !== key));
      await link.request("restore_to_shelf", { key });
    });
  const open = (file: File) =>
    change("open", async () => link.request("open_onto_shelf", {}, [await file.arrayBuffer()]));

  const line = (entry: ShelfEntry) => {
    const { key, name, about, problem } = entry;
    const tool = (label: string, onClick: () => void) => (
      <Button class="cw-link" aria-label={`${label} ${name}`} onClick={onClick}>
        {label}
      </Button>
    );
    if (renaming?.key === key) {
      return (
        <li key={key}>
          <Line>
            <input
              class="cw-input"
              aria-label="New name"
              ref={(box) => box?.focus()}
              value={renaming.name}
              onInput={(event) => setRenaming({ key, name: event.currentTarget.value })}
            />
            <Button onClick={() => change("rename", () => link.request("rename_on_shelf", renaming))}>Rename</Button>
            <Button onClick={() => setRenaming(undefined)}>Cancel</Button>
          </Line>
        </li>
      );
    }
    return (
      <li key={key}>
        <div>
          <b>{name}</b>
          <p class={problem ? "cw-fault" : "cw-hint"}>{problem || about}</p>
        </div>
        <span class="cw-buttons">{!problem && uses(entry)}</span>
        <span class="cw-shelf-tools">
          {!problem && tool("Rename", () => setRenaming({ key, name }))}
          {!problem && tool("Duplicate", () => change("copy", () => link.request("duplicate_on_shelf", { key })))}
          {tool("Download", () => change("download", () => link.request("download_from_shelf", { key })))}
          {tool("Delete", () => remove(entry))}
        </span>
      </li>
    );
  };

  const wanted = search.trim().toLowerCase();
  const found = entries.filter(({ name, about }) => `${name} ${about}`.toLowerCase().includes(wanted));
  const last = deleted.at(-1);
  return (
    <div class="cw-stack cw-shelf">
      <div class="cw-buttons">
        {buttons}
        <OpenButton label="Open a downloaded file" accept=".json" onFile={open} />
        <input
          class="cw-input"
          type="search"
          placeholder="Find"
          aria-label="Find"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </div>
      <Status {...outcome} />
      {last && (
        <p class="cw-said" role="status">
          Deleted {last.name}.{" "}
          <Button class="cw-link" onClick={() => restore(last)}>
            Undo
          </Button>
        </p>
      )}
      {!found.length && <p class="cw-nothing">{entries.length ? "Nothing here has that name." : empty}</p>}
      {Object.entries(HEADINGS).map(([kind, heading]) => {
        const ofKind = found.filter((entry) => entry.kind === kind);
        return (
          ofKind.length > 0 && (
            <section key={kind} aria-label={heading}>
              <p class="cw-heading">{heading}</p>
              <ul>{ofKind.slice(0, MOST).map(line)}</ul>
              {ofKind.length > MOST && <p class="cw-hint">And {ofKind.length - MOST} more, which Find will show.</p>}
            </section>
          )
        );
      })}
    </div>
  );
}
