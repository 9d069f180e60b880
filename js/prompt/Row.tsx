/** A box or a pick for everything that people are about to be asked. */
import { useContext } from "preact/hooks";
import type { Prompt, Slot } from "../protocol";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dot } from "../ui/Dot";
import { Lookups } from "../ui/lookups";
import { wanted } from "./hints";
import { keyOf, type RowState } from "./useRow";

export function Caption({ prompt, maybe, ditto }: { prompt: Prompt; maybe?: boolean; ditto?: boolean }) {
  const { color } = useContext(Lookups);
  return (
    <span class="cw-slot-name">
      <b title={prompt.actor}>
        <Dot color={color(prompt.actor)} />
        {prompt.actor}
      </b>
      {prompt.dice && !ditto && ` ${prompt.text}${maybe ? "?" : ""}`}
    </span>
  );
}

function picked(prompt: Prompt, id: string): string {
  if (!id) return "Pick…";
  return prompt.secret ? "Locked in" : (prompt.options?.find((option) => option.id === id)?.label ?? "Pick…");
}

/** The slots in order of play, with each run of one person's together. A key lasts while the run grows. */
export function goes(slots: Slot[]): { key: string; theirs: Slot[] }[] {
  const runs: { key: string; theirs: Slot[] }[] = [];
  for (const slot of slots) {
    const last = runs.at(-1);
    if (last?.theirs[0]?.prompt.actor === slot.prompt.actor) last.theirs.push(slot);
    else runs.push({ key: keyOf(slot.prompt), theirs: [slot] });
  }
  return runs;
}

interface Props {
  row: RowState;
  slots: Slot[];
  /** The pick whose options are on show. */
  open: Prompt | undefined;
  onOpen(key: string | undefined): void;
  onType(prompt: Prompt, text: string): void;
  onEnter(): void;
}

export function Row({ row, slots, open, onOpen, onType, onEnter }: Props) {
  const keyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (!event.repeat) onEnter();
  };
  const cell = (slot: Slot, first: boolean) => {
    const { prompt, maybe } = slot;
    const key = keyOf(prompt);
    const text = row.typed(prompt);
    const name = `${prompt.actor}, ${prompt.text}${maybe ? ", if needed" : ""}`;
    return (
      <div key={key} class={classes("cw-answer-slot", maybe && "cw-maybe", !first && "cw-later-slot")}>
        {first && (
          <Caption prompt={prompt} maybe={maybe} ditto={slots[slots.indexOf(slot) - 1]?.prompt.text === prompt.text} />
        )}
        {!first && prompt.dice && <span class="cw-slot-name">{`${prompt.text}${maybe ? "?" : ""}`}</span>}
        {prompt.dice ? (
          <input
            class="cw-input"
            aria-label={name}
            placeholder={wanted(prompt)}
            value={text}
            autocomplete="off"
            maxLength={900}
            data-slot={key}
            data-takes-digits={!maybe || undefined}
            onFocus={() => onOpen(undefined)}
            onInput={(event) => onType(prompt, event.currentTarget.value)}
            onKeyDown={keyDown}
          />
        ) : (
          <Button
            class={classes("cw-button cw-slot-pick", !text && "cw-slot-blank")}
            aria-label={`${name} ${picked(prompt, text)}`}
            aria-current={key === open?.key}
            data-slot={key}
            onFocus={() => onOpen(key)}
            onClick={() => onOpen(key)}
            onKeyDown={keyDown}
          >
            {picked(prompt, text)}
          </Button>
        )}
      </div>
    );
  };
  return (
    <>
      {goes(slots).map(({ key, theirs }) => (
        <div key={key} class={classes("cw-go", !row.fresh && "cw-stale-slot")}>
          {theirs.map((slot, place) => cell(slot, place === 0))}
        </div>
      ))}
    </>
  );
}
