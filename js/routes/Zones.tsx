/** The zones of a route, with one zone or card open at a time. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FaultText } from "../forms/FaultText";
import { blankRow, type Fault, moved, textOf, type Values } from "../forms/values";
import { Button } from "../ui/Button";
import { CardEditor } from "./CardEditor";
import { CardPicker } from "./CardPicker";
import { blankCard, type Editing, listIn, ownFault, rowOf, useKit } from "./editing";
import { RowTools } from "./RowTools";
import { listOf, unusedName } from "./words";
import { ZoneEditor } from "./ZoneEditor";
import { type Part, ZoneRow } from "./ZoneRow";

type Props = {
  zones: Editing<Values[]>;
  difficulty: number;
  terrains: string[];
  /** Makes a change that loses something, and offers it back. */
  onDiscard: (zones: Values[], what: string) => void;
  onKeepDeck: (index: number) => void;
};

export function Zones({ zones, difficulty, terrains, onDiscard, onKeepDeck }: Props) {
  const all = zones.value;
  const usualRounds = useKit().boxes["zone.rounds"]?.default;
  const [open, setOpen] = useState<{ key?: string; part: Part }>();
  const done = () => setOpen(undefined);
  const reveal = ({ path: [index, field, place] }: Fault) =>
    setOpen({ key: all[Number(index)]?.$key, part: field === "cards" && typeof place === "number" ? place : "zone" });
  useLayoutEffect(() => {
    if (zones.fault) reveal(zones.fault);
  }, [zones.fault?.text]);

  // What opens is under the button, and may be off the screen. A card with no name yet is ready for one.
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (zones.fault) return;
    const part = list.current?.querySelector(".cw-zone-part");
    part?.scrollIntoView({ block: "nearest" });
    const name = part?.querySelector("input");
    if (name && !name.value) name.focus({ preventScroll: true });
  }, [open]);

  const insert = (index: number, zone: Values, name: string) => {
    const taken = all.map((each) => textOf(each.name));
    const added = { ...zone, ...blankRow(), $leadsTo: [], name: unusedName(name, taken) };
    zones.onChange(all.toSpliced(index, 0, added));
    setOpen({ key: added.$key, part: "zone" });
  };

  const zonePart = (zone: Editing, index: number) => (
    <>
      <ZoneEditor zone={zone} later={all.slice(index + 1)} terrains={terrains} />
      <RowTools
        what="zone"
        earlier={index > 0 ? () => zones.onChange(moved(all, index, index - 1)) : undefined}
        later={index < all.length - 1 ? () => zones.onChange(moved(all, index, index + 1)) : undefined}
        duplicate={() => insert(index + 1, zone.value, textOf(zone.value.name))}
        remove={() => onDiscard(all.toSpliced(index, 1), textOf(zone.value.name) || "the zone")}
        done={done}
      >
        {listOf(zone.value.cards).length > 0 && (
          <Button class="cw-button cw-small" onClick={() => onKeepDeck(index)}>
            Keep its cards as a deck
          </Button>
        )}
      </RowTools>
    </>
  );

  const decksPart = (zone: Editing) => {
    const cards = listIn(zone, "cards");
    const add = (more: Values[]) => {
      const now = [...cards.value, ...more];
      const tooShort = now.length > Number(textOf(zone.value.rounds) || usualRounds);
      zone.onChange({ ...zone.value, cards: now, ...(tooShort && { rounds: now.length }) });
    };
    const write = () => {
      add([blankCard()]);
      setOpen({ key: zone.value.$key, part: cards.value.length });
    };
    return (
      <CardPicker scenery={zone.value.scenery} difficulty={difficulty} onPick={(card) => add([card])} onPickAll={add}>
        <Button class="cw-button cw-small" onClick={write}>
          Write your own
        </Button>
      </CardPicker>
    );
  };

  const cardPart = (zone: Editing, index: number, place: number) => {
    const cards = listIn(zone, "cards");
    const card = rowOf(cards, place);
    const arrange = (now: Values[], part: number) => {
      cards.onChange(now);
      setOpen({ key: zone.value.$key, part });
    };
    const move = (to: number) => (cards.value[to] ? () => arrange(moved(cards.value, place, to), to) : undefined);
    const remove = () => {
      const without = { ...zone.value, cards: cards.value.toSpliced(place, 1) };
      onDiscard(all.with(index, without), textOf(card.value.name) || "the card");
      done();
    };
    return (
      <>
        <CardEditor {...card} />
        <RowTools
          what="card"
          earlier={move(place - 1)}
          later={move(place + 1)}
          duplicate={() => arrange(cards.value.toSpliced(place, 0, card.value), place + 1)}
          remove={remove}
          done={done}
        />
      </>
    );
  };

  return (
    <ol class="cw-zone-rows" ref={list}>
      {all.map(({ $key: key, cards }, index) => {
        const zone = rowOf(zones, index);
        const part = open?.key === key ? open?.part : undefined;
        const toggle = (each: Part) => setOpen(each === part ? undefined : { key, part: each });
        return (
          <ZoneRow
            key={key}
            zone={zone}
            zones={all}
            index={index}
            difficulty={difficulty}
            open={part}
            onToggle={toggle}
          >
            {part !== undefined && (
              <div class="cw-zone-part">
                {part === "zone" && zonePart(zone, index)}
                {part === "decks" && decksPart(zone)}
                {typeof part === "number" && listOf(cards)[part] && cardPart(zone, index, part)}
              </div>
            )}
          </ZoneRow>
        );
      })}
      <li class="cw-zone-row">
        <Button class="cw-slot cw-wide" onClick={() => insert(all.length, {}, "New zone")}>
          + zone
        </Button>
        <FaultText fault={ownFault(zones)} />
      </li>
    </ol>
  );
}
