import { useState } from "preact/hooks";
import { FaultText } from "../forms/FaultText";
import { bare, textOf, type Values, within } from "../forms/values";
import type { Link } from "../link";
import { useActions } from "../panels/requests";
import { Status } from "../panels/Status";
import type { Head, Improvising } from "../protocol";
import { Button } from "../ui/Button";
import { useChange } from "../ui/hooks";
import { leftCard } from "./CardEditor";
import { Effects } from "./Effects";
import { type Editing, listIn, useKit } from "./editing";
import { CheckField, Field } from "./Field";
import { inTheChase, Targets } from "./Targets";

const ROLLS = { "": "No roll", check: "Their check", save: "Target's save" };
const USUAL_CHECK: Record<string, string> = { check: "athletics", save: "reflex" };

function Roll(stunt: Editing) {
  const { check, save, ...rest } = stunt.value;
  const roll = check !== undefined ? "check" : save !== undefined ? "save" : "";
  const pick = (name: string) => stunt.onChange(name ? { ...rest, [name]: check ?? save ?? USUAL_CHECK[name] } : rest);
  return (
    <div class="cw-way">
      <select class="cw-input" aria-label="Roll" value={roll} onChange={(event) => pick(event.currentTarget.value)}>
        {Object.entries(ROLLS).map(([value, label]) => (
          <option value={value}>{label}</option>
        ))}
      </select>
      {roll && (
        <>
          <CheckField of={stunt} name={roll} called="Skill or save" />
          <span class="cw-amount">
            DC
            <Field of={stunt} box="stunt.dc" called="DC" />
          </span>
        </>
      )}
      <FaultText fault={within(stunt.fault, roll) ?? within(stunt.fault, "dc")} />
    </div>
  );
}

type Props = { link: Link; head: Head; rules: Improvising; by?: string; onDone: () => void };

export function StuntForm({ link, head, rules: { performers, cost }, by, onDone }: Props) {
  const { stunts } = useKit();
  const { outcome, run, clear } = useActions();
  const [values, setValues] = useState<Values>({});
  const [own, setOwn] = useState<Values>({});
  const [named, setNamed] = useState<string>();
  const [aimedAt, setAimedAt] = useState<string[]>([]);
  const [free, setFree] = useState(false);
  useChange(head.turn, () => setNamed(undefined));

  const who = [named, by, head.prompt?.actor].find((name) => name && performers.includes(name)) ?? performers[0] ?? "";
  const targets = inTheChase(head.track.tokens, aimedAt);
  const isKnown = (stunt: Values) => stunts.some((each) => each.values.name === stunt.name);
  const edit = (changed: Values) => {
    setValues(changed);
    if (!isKnown(changed)) setOwn(changed);
    clear();
  };
  const stunt = { value: values, onChange: edit, fault: outcome.fault };
  const tryIt = () =>
    run("try", async () => {
      const roll = ["check", "save"].find((name) => values[name] !== undefined && !textOf(values[name]).trim());
      if (roll) throw Object.assign(new Error("Name the skill or save, or pick No roll."), { path: [roll] });
      await link.request("try_stunt", { who, stunt: bare(values), targets: targets.picked, free });
      setValues({});
      if (!isKnown(values)) setOwn({});
      setAimedAt([]);
      setFree(false);
      return void onDone();
    });

  return (
    <>
      <div class="cw-dialog-body">
        <fieldset class="cw-pills" aria-label="Stunts">
          {stunts.map((each) => (
            <Button class="cw-pill" aria-pressed={each.values.name === values.name} onClick={() => edit(each.values)}>
              {each.own && <span aria-hidden="true">★ </span>}
              {textOf(each.values.name)}
            </Button>
          ))}
          <Button class="cw-pill" aria-pressed={!isKnown(values)} onClick={() => edit(own)}>
            Something else
          </Button>
        </fieldset>
        <div class="cw-index-card cw-card-editor">
          <Field of={stunt} box="stunt.name" with={{ label: "Stunt" }} />
          {Boolean(values.text) && <p class="cw-hint">{textOf(values.text)}</p>}
          <Roll {...stunt} />
          <Effects label="Effects" otherwise="It is only told." card={leftCard} {...listIn(stunt, "effects")} />
          {values.check !== undefined && (
            <Effects label="Failure" otherwise="Nothing." bad card={leftCard} {...listIn(stunt, "failure")} />
          )}
        </div>
        <Targets label="Aimed at" {...targets} onChange={setAimedAt}>
          {targets.picked.length === 0 && <Field of={stunt} box="stunt.target" called="Usual target" />}
        </Targets>
        {!outcome.fault?.path.length && <Status {...outcome} />}
      </div>
      <div class="cw-dialog-foot">
        <select
          class="cw-input"
          aria-label="Who tries it"
          value={who}
          onChange={(event) => setNamed(event.currentTarget.value)}
        >
          {performers.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
        <Button class="cw-button cw-primary" onClick={tryIt}>
          Try it
        </Button>
        <span>{cost && !free ? `It costs ${cost}.` : "It costs no action."}</span>
        {cost && (
          <label>
            <input type="checkbox" checked={free} onChange={() => setFree(!free)} /> Free
          </label>
        )}
      </div>
    </>
  );
}
