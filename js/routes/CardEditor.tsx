import { useState } from "preact/hooks";
import { FaultText } from "../forms/FaultText";
import { Button } from "../ui/Button";
import { Effects } from "./Effects";
import { type Editing, listIn, ownFault, rowOf, useKit } from "./editing";
import { CheckField, Field } from "./Field";

export const leftCard = (card: Editing) => <CardEditor {...card} />;

/** What passing and failing do. A list that is emptied goes back to the usual. */
function Results({ of, usual }: { of: Editing; usual: [pass: string, fail: string] }) {
  const results = (name: string) => ({
    ...listIn(of, name),
    onChange: (effects: unknown[]) => of.onChange({ ...of.value, [name]: effects.length ? effects : undefined }),
    card: leftCard,
  });
  const harmless = Array.isArray(of.value.failure);
  return (
    <>
      <Effects label="Pass" otherwise={usual[0]} {...results("success")} />
      <Effects label="Fail" otherwise={harmless ? "Nothing." : usual[1]} bad {...results("failure")} />
    </>
  );
}

function Way({ way, number, onRemove }: { way: Editing; number: number; onRemove?: () => void }) {
  const [opened, setOpened] = useState(false);
  const hasOwn = Boolean(way.value.success || way.value.failure);
  const inResults = ["success", "failure"].includes(String(way.fault?.path[0]));
  return (
    <div class="cw-way">
      <CheckField of={way} name="skill" called={`Check of way ${number}`} />
      <span class="cw-amount">
        DC
        <Field of={way} box="way.dc" called={`DC of way ${number}`} />
      </span>
      <Field of={way} box="way.does" called={`What they do, way ${number}`} with={{ default: "what they do" }} />
      {!hasOwn && (
        <Button
          class="cw-opener"
          aria-expanded={opened}
          title="Results for this way alone"
          onClick={() => setOpened(!opened)}
        >
          Results
        </Button>
      )}
      {onRemove && (
        <Button class="cw-remove" aria-label={`Remove way ${number}`} onClick={onRemove}>
          ×
        </Button>
      )}
      {!inResults && <FaultText fault={way.fault} />}
      {(opened || hasOwn) && (
        <div class="cw-way-results">
          <Results of={way} usual={["As the card says.", "As the card says."]} />
        </div>
      )}
    </div>
  );
}

/** An index card that can be written on. */
export function CardEditor(card: Editing) {
  const ways = listIn(card, "ways");
  const most = useKit().boxes["card.ways"]?.most ?? 0;
  const remove = (index: number) => () => ways.onChange(ways.value.toSpliced(index, 1));
  return (
    <div class="cw-index-card cw-card-editor">
      <div class="cw-card-top">
        <Field of={card} box="card.name" with={{ label: "Card" }} />
        <Field of={card} box="card.prop" />
      </div>
      <Field of={card} box="card.text" />
      <div class="cw-ways">
        <span class="cw-label">Ways past</span>
        {ways.value.map((_, index) => (
          <Way
            way={rowOf(ways, index)}
            number={index + 1}
            onRemove={ways.value.length > 1 ? remove(index) : undefined}
          />
        ))}
        {ways.value.length < most && (
          <Button class="cw-add" onClick={() => ways.onChange([...ways.value, { skill: "", dc: 12 }])}>
            + another way
          </Button>
        )}
        <FaultText fault={ownFault(ways)} />
      </div>
      <Results of={card} usual={["They get past.", "It costs what an obstacle does, or 15 ft."]} />
    </div>
  );
}
