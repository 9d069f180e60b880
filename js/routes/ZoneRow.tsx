import type { ComponentChildren } from "preact";
import { FaultText } from "../forms/FaultText";
import { isValues, textOf, type Values } from "../forms/values";
import { ground, Sky } from "../track/Sky";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { type Editing, listIn, ownFault, useKit } from "./editing";
import { isBranch, leadsTo } from "./forks";
import { IndexCard } from "./IndexCard";
import { rounds, titled } from "./words";

/** What is open under a zone: its own boxes, the decks, or its card at that place. */
export type Part = "zone" | "decks" | number;

type Props = {
  zone: Editing;
  zones: Values[];
  index: number;
  difficulty: number;
  open?: Part;
  onToggle: (part: Part) => void;
  children: ComponentChildren;
};

/** A zone's picture, and its cards in the order in which they are met. */
export function ZoneRow({ zone, zones, index, difficulty, open, onToggle, children }: Props) {
  const { name, deck, terrain } = zone.value;
  const usual = useKit().boxes["zone.rounds"]?.default;
  const cards = listIn(zone, "cards");
  const scenery = textOf(zones.slice(0, index + 1).findLast((each) => each.scenery)?.scenery) || "plains";
  const onward = leadsTo(zones, index).map((each) => textOf(each.name));
  const last = index === zones.length - 1;
  const lasts = textOf(zone.value.rounds).trim() || textOf(usual);
  const title = textOf(name).trim() || "Unnamed zone";
  const corner = (place: number) => (last || place < Number(lasts) ? `round ${place + 1}` : "not reached");
  return (
    <li class={classes("cw-zone-row", isBranch(zones, zone.value) && "cw-branch")} aria-label={title}>
      <div class="cw-zone-cards">
        <Button
          class="cw-zone-tile"
          aria-label={`Zone: ${title}`}
          aria-expanded={open === "zone"}
          onClick={() => onToggle("zone")}
        >
          <span class="cw-zone-picture" style={ground(scenery)}>
            <Sky scenery={scenery} />
          </span>
          <b>{title}</b>
          <small>{[last ? "to the end" : rounds(lasts), textOf(terrain)].filter(Boolean).join(" · ")}</small>
        </Button>
        {cards.value.map((card, place) => (
          <IndexCard
            card={card}
            difficulty={difficulty}
            corner={corner(place)}
            open={open === place}
            onClick={() => onToggle(place)}
          />
        ))}
        {Boolean(deck) && (
          <Button class="cw-pile" onClick={() => onToggle("zone")}>
            <b>{titled(isValues(deck) ? deck.name : deck)}</b>
            <small>a card each round</small>
          </Button>
        )}
        <Button
          class="cw-slot"
          aria-label={`Add a card to ${title}`}
          aria-expanded={open === "decks"}
          onClick={() => onToggle("decks")}
        >
          + card
        </Button>
      </div>
      <FaultText fault={ownFault(cards)} />
      {children}
      {onward.length > 0 && (
        <p class="cw-onward">{onward.length > 1 ? `Fork: ${onward.join(" or ")}` : `Then ${onward[0]}`}</p>
      )}
    </li>
  );
}
