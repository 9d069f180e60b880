import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Values } from "../forms/values";
import { Button } from "../ui/Button";
import { useKit } from "./editing";
import { IndexCard } from "./IndexCard";

type Props = {
  /** The scenery, which picks the deck that is shown first. */
  scenery?: unknown;
  difficulty?: number;
  onPick: (card: Values) => void;
  onPickAll?: (cards: Values[]) => void;
  children?: ComponentChildren;
};

/** The decks, with one of them spread out. */
export function CardPicker({ scenery, difficulty, onPick, onPickAll, children }: Props) {
  const { decks, places } = useKit();
  const local = places.find((place) => place.scenery === scenery)?.name;
  const [picked, setPicked] = useState(() =>
    Math.max(
      decks.findIndex((deck) => deck.ready_made === local),
      0,
    ),
  );
  const cards = decks[picked]?.cards ?? [];
  return (
    <div class="cw-picker-of-cards">
      <fieldset class="cw-pills" aria-label="Decks">
        {children}
        {decks.map(({ name }, index) => (
          <Button class="cw-pill" aria-pressed={index === picked} onClick={() => setPicked(index)}>
            {name}
          </Button>
        ))}
        {onPickAll && (
          <Button class="cw-link" onClick={() => onPickAll(cards)}>
            Add all {cards.length}
          </Button>
        )}
      </fieldset>
      <div class="cw-spread">
        {cards.map((card) => (
          <IndexCard card={card} difficulty={difficulty} onClick={() => onPick(card)} />
        ))}
      </div>
    </div>
  );
}
