import type { ComponentChild } from "preact";
import { FaultText } from "../forms/FaultText";
import { textOf, type Values } from "../forms/values";
import { Button } from "../ui/Button";
import { blankCard, type Editing, fieldOf, ownFault, rowOf, useKit } from "./editing";
import { Field } from "./Field";

type Props = Editing<Values[]> & {
  label: string;
  /** What having none means. */
  otherwise: string;
  /** Whether a new one is a setback. */
  bad?: boolean;
  /** Draws the editor of a card that is left behind. */
  card: (card: Editing) => ComponentChild;
};

/** A list of effects, each with only the boxes that its kind uses. */
export function Effects({ label, otherwise, bad, card, ...list }: Props) {
  const { kinds, boxes } = useKit();
  const fresh = (kind: string): Values => {
    const { usual = 0, uses = {} } = kinds[kind] ?? {};
    return {
      kind,
      amount: bad ? -usual : usual,
      rounds: 2,
      damage: "1d6",
      ...("card" in uses && { card: blankCard() }),
    };
  };
  const options = Object.entries(kinds).map(([kind, each]) => (
    <option key={kind} value={kind}>
      {each.label}
    </option>
  ));
  const add = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    list.onChange([...list.value, fresh(currentTarget.value)]);
    currentTarget.value = "";
  };
  return (
    <fieldset class={bad ? "cw-effects cw-setback" : "cw-effects"} aria-label={label}>
      <b>{label}</b>
      <div>
        {list.value.map((values, index) => {
          const effect = rowOf(list, index);
          const { uses = {}, label: kind = "" } = kinds[textOf(values.kind)] ?? {};
          const left = fieldOf<Values>(effect, "card");
          return (
            <div class="cw-effect">
              <span class="cw-effect-kind">{kind}</span>
              {Object.entries(uses).map(
                ([name, word]) =>
                  name !== "card" && (
                    <span key={name} class="cw-amount">
                      <Field of={effect} box={`effect.${name}`} called={`${kind}: ${name}`} />
                      {word}
                    </span>
                  ),
              )}
              <Button
                class="cw-remove"
                aria-label={`Remove ${kind}`}
                onClick={() => list.onChange(list.value.toSpliced(index, 1))}
              >
                ×
              </Button>
              {"card" in uses && card({ ...left, value: left.value ?? blankCard() })}
              {!left.fault?.path.length && <FaultText fault={effect.fault} />}
            </div>
          );
        })}
        <div class="cw-effect">
          {list.value.length === 0 && <span class="cw-hint">{otherwise}</span>}
          {list.value.length < (boxes["stunt.effects"]?.most ?? 0) && (
            <select class="cw-add" aria-label={`Add an effect: ${label}`} value="" onChange={add}>
              <option value="" disabled>
                + effect
              </option>
              {options}
            </select>
          )}
        </div>
        <FaultText fault={ownFault(list)} />
      </div>
    </fieldset>
  );
}
