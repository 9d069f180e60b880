import { textOf, type Values } from "../forms/values";
import { Button } from "../ui/Button";
import { useKit } from "./editing";
import { listOf, titled } from "./words";

type Props = { card: Values; difficulty?: number; corner?: string; open?: boolean; onClick: () => void };

/** A card at a glance, with the DCs that would be rolled against. */
export function IndexCard({ card, difficulty = 0, corner, open, onClick }: Props) {
  const usual = useKit().boxes["way.dc"]?.default;
  const dc = (way: Values) => {
    const typed = textOf(way.dc).trim() || textOf(usual);
    return Number.isNaN(Number(typed)) ? typed : Number(typed) + difficulty;
  };
  const name = textOf(card.name).trim() || "Unnamed card";
  return (
    <Button class="cw-index-card" aria-label={name} aria-expanded={open} onClick={onClick}>
      <span class="cw-card-name">
        <b>{name}</b>
        {corner && <small>{corner}</small>}
      </span>
      <i>{textOf(card.text)}</i>
      <span class="cw-card-ways">
        {listOf(card.ways).map((way) => (
          <span>
            {titled(way.skill)} <b>{dc(way)}</b>
          </span>
        ))}
      </span>
    </Button>
  );
}
