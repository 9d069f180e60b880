import { Box, plainField } from "../forms/Box";
import { FaultText } from "../forms/FaultText";
import { isValues, textOf, type Values, within } from "../forms/values";
import { Button } from "../ui/Button";
import { type Editing, fieldOf, useKit } from "./editing";
import { Field } from "./Field";

/** A ready-made deck goes by its name. One from the shelf is copied in, so that the route can be shared. */
function DeckBox(zone: Editing) {
  const deck = fieldOf(zone, "deck");
  const held = isValues(deck.value) ? deck.value : undefined;
  const offered = useKit().decks.map(({ name, cards, ready_made }) => ({
    value: ready_made ?? `own ${name}`,
    label: name,
    deck: (ready_made ?? { name, cards }) as unknown,
  }));
  const value = held ? `own ${held.name}` : textOf(deck.value);
  if (held && !offered.some((each) => each.value === value))
    offered.push({ value, label: textOf(held.name), deck: held });
  return (
    <Box
      field={plainField("Then draw from", { choices: offered, optional: true })}
      value={value}
      fault={deck.fault}
      onChange={(picked) => deck.onChange(offered.find((each) => each.value === picked)?.deck)}
    />
  );
}

type Props = { zone: Editing; later: Values[]; terrains: string[] };

export function ZoneEditor({ zone, later, terrains }: Props) {
  const words = new Set([...terrains, textOf(zone.value.terrain)].filter(Boolean));
  const onward = fieldOf<string[]>(zone, "$leadsTo");
  const toggle = (key: string) =>
    onward.onChange(onward.value.includes(key) ? onward.value.filter((each) => each !== key) : [...onward.value, key]);
  return (
    <div class="cw-zone-editor">
      <div class="cw-zone-boxes">
        <Field of={zone} box="zone.name" with={{ label: "Zone" }} />
        <Field of={zone} box="zone.scenery" />
        {words.size > 0 && (
          <Field
            of={zone}
            box="zone.terrain"
            with={{ kind: "choice", choices: [...words].map((word) => ({ value: word, label: word })) }}
          />
        )}
        <Field of={zone} box="zone.rounds" />
        <DeckBox {...zone} />
      </div>
      <Field of={zone} box="zone.text" />
      {later.length > 0 && (
        <fieldset class="cw-pills" aria-label="Leads to">
          <span class="cw-label">Leads to</span>
          {later.map(({ $key = "", name }) => (
            <Button key={$key} class="cw-pill" aria-pressed={onward.value.includes($key)} onClick={() => toggle($key)}>
              {textOf(name) || "Unnamed zone"}
            </Button>
          ))}
          <span class="cw-hint">Pick two or more for a fork. With none, the next follows.</span>
        </fieldset>
      )}
      <FaultText fault={within(zone.fault, "fork") ?? within(zone.fault, "then")} />
    </div>
  );
}
