import { useState } from "preact/hooks";
import type { Values } from "../forms/values";
import type { Link } from "../link";
import { useAnswer } from "../panels/requests";
import { Art } from "../ui/Art";
import { Button } from "../ui/Button";
import { OpenButton } from "../ui/OpenButton";
import { figureOf } from "./Picker";

type Props = { link: Link; onKeep: (rows: Values[]) => void; onCancel: () => void };

/** Reads pasted stat blocks or a spreadsheet, and shows what it read before anything is kept. */
export function Importer({ link, onKeep, onCancel }: Props) {
  const [source, setSource] = useState<string | File>("");
  const [leftOut, setLeftOut] = useState<number[]>([]);
  const { answer, error } = useAnswer(async () => {
    if (typeof source === "string" && !source.trim()) return undefined;
    const content = await new Blob([source]).arrayBuffer();
    return link.request("read_characters", {}, [content]);
  }, [source]);
  const read = (next: string | File) => {
    setSource(next);
    setLeftOut([]);
  };
  const found = error ? [] : (answer?.characters ?? []);
  const kept = found.filter((_, index) => !leftOut.includes(index));
  return (
    <div class="cw-importer">
      <textarea
        class="cw-input"
        rows={4}
        aria-label="Stat blocks or spreadsheet rows"
        placeholder="Paste stat blocks (3.5, Pathfinder or fifth edition), or rows from a spreadsheet with their headings."
        value={typeof source === "string" ? source : ""}
        onInput={(event) => read(event.currentTarget.value)}
      />
      {error && (
        <p class="cw-error" role="alert">
          {error}
        </p>
      )}
      <ul aria-label="What was read">
        {found.map(({ values, read: facts, unread, notes }, index) => (
          <li>
            <label>
              <input
                type="checkbox"
                checked={!leftOut.includes(index)}
                onChange={({ currentTarget: { checked } }) =>
                  setLeftOut(checked ? leftOut.filter((each) => each !== index) : [...leftOut, index])
                }
              />
              <Art svg={figureOf(values)} />
              <b>{String(values.name)}</b>
            </label>
            <p>
              {facts.map(({ label, value }) => (
                <span class="cw-fact">
                  <small>{label}</small> {value}
                </span>
              ))}
            </p>
            {unread.map((text) => (
              <p class="cw-notice">{text}</p>
            ))}
            {notes.length > 0 && <p class="cw-hint">{notes.join(" ")}</p>}
          </li>
        ))}
      </ul>
      <div class="cw-buttons">
        <Button
          class="cw-button cw-primary"
          disabled={!kept.length}
          onClick={() => onKeep(kept.map((each) => each.values))}
        >
          {kept.length > 1 ? `Add these ${kept.length}` : `Add ${kept[0]?.values.name ?? "them"}`}
        </Button>
        <OpenButton label="Open a CSV or text file" accept=".csv,.tsv,.txt,.md" onFile={read} />
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </div>
  );
}
