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
      <Dot color={color(prompt.actor)} />
      <b>{prompt.actor}</b>
      {prompt.dice && !ditto && ` ${prompt.text}${maybe ? "?" : ""}`}
    </span>
  );
}

function picked(prompt: Prompt, id: string): string {
  if (!id) return "Pick…";
  return prompt.secret ? "Locked in" : (prompt.options?.find((option) => option.id === id)?.label ?? "Pick…");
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
  const cell = ({ prompt, maybe }: Slot, place: number) => {
    const key = keyOf(prompt);
    const text = row.typed(prompt);
    const name = `${prompt.actor}, ${prompt.text}${maybe ? ", if needed" : ""}`;
    return (
      <div key={key} class={classes("cw-answer-slot", maybe && "cw-maybe", !row.fresh && "cw-stale-slot")}>
        <Caption prompt={prompt} maybe={maybe} ditto={slots[place - 1]?.prompt.text === prompt.text} />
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
  return <>{slots.map(cell)}</>;
}
