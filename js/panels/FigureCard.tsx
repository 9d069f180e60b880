/** One participant or passenger: what shape they are in, and the game master's changes to them. */
import { figures } from "../art/figures";
import { Fold } from "../forms/Fold";
import type { Link } from "../link";
import type { Head, Setting, Token } from "../protocol";
import { Improvise } from "../routes/Improvise";
import { effectLabel } from "../routes/words";
import { people } from "../track/people";
import { Art } from "../ui/Art";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { useChange } from "../ui/hooks";
import { Line } from "./Line";
import { Status, Waiting } from "./Status";
import { useChanges } from "./useChanges";

const DURATIONS = [
  { value: "next roll", label: "the next roll" },
  { value: "1", label: "this round" },
  ...[2, 3, 5, 10].map((rounds) => ({ value: String(rounds), label: `${rounds} rounds` })),
  { value: "always", label: "the whole chase" },
];
/** The settings that are on show before More is opened. */
const MAIN = ["hp", "pilot_hp", "lead", "speed", "status", "prone", "fallen", "name", "alias"];

function Shape({ token, onEnd }: { token: Token; onEnd(modifier: string): void }) {
  const { portrait, figure, caption, meter, tags, effects = [], color } = token;
  return (
    <div class="cw-shape" style={{ "--color": color }}>
      {portrait ? <img src={portrait} alt="" /> : <Art svg={figures[figure]} />}
      <div class="cw-pills">
        {caption && <span>{caption}</span>}
        {meter && (
          <b>
            <span class="cw-bar" style={{ "--share": meter.value / (meter.full || 1) }} /> {meter.label} {meter.value}/
            {meter.full}
          </b>
        )}
        {tags.map((tag) => (
          <span class="cw-condition">{tag}</span>
        ))}
        {effects.map((effect) => (
          <span class={classes("cw-condition", effect.good ? "cw-good" : "cw-bad")}>
            {effectLabel(effect)}
            {effect.kind === "modifier" && (
              <Button class="cw-link" aria-label={`End ${effect.name}`} onClick={() => onEnd(effect.name)}>
                ×
              </Button>
            )}
          </span>
        ))}
      </div>
    </div>
  );
}

type Props = { link: Link; head: Head; who: string; onPick(name: string): void };

export function FigureCard({ link, head, who, onPick }: Props) {
  const { answer, error, outcome, box, text, act, button, change, setting } = useChanges(link, head, who);
  useChange(answer?.who, () => answer?.who && answer.who !== who && onPick(answer.who));
  if (!answer) return <Waiting error={error} />;
  if (!answer.who) return <p class="cw-panel">Nobody in the chase has that name now.</p>;

  const { tokens } = head.track;
  const token = people(tokens).find(({ name }) => name === who);
  const host = tokens.find((each) => token && people([each]).includes(token));
  const together = host?.companions ? people([host]) : [];
  const named = (name: string) => answer.settings.find(({ field }) => field.name === name);
  const [hidden, alias] = [named("hidden"), named("alias")];
  const isRare = ({ field }: Setting) => !MAIN.includes(field.name) && field.name !== "hidden";

  const lasting = text("lasts", "next roll");
  const modify = (modifier: string, amount: string, rounds = "next roll") => {
    const lasts = rounds === "next roll" ? rounds : Number(rounds) || null;
    return link.request("add_modifier", { who, modifier, amount, lasts });
  };
  return (
    <div class="cw-panel cw-stack cw-changes">
      <Status {...outcome} />
      {token && <Shape token={token} onEnd={(name) => act(`End ${name}`, () => modify(name, "0"))} />}
      {together.length > 0 && (
        <fieldset class="cw-pills" aria-label="Traveling together">
          {together.map(({ name }) => (
            <Button key={name} class="cw-pill" aria-pressed={name === who} onClick={() => onPick(name)}>
              {name}
            </Button>
          ))}
        </fieldset>
      )}
      <div class="cw-buttons cw-quick">
        {button("Advantage", () => modify("Luck", "adv"))}
        {button("Disadvantage", () => modify("Bad luck", "dis"))}
        {hidden && button(hidden.value ? "Unhide" : "Hide", () => change("hidden", !hidden.value))}
        {Boolean(alias?.value) && button("Reveal", () => change("alias", ""))}
        {token && !token.fate && <Improvise link={link} head={head} who={who} />}
      </div>
      <div class="cw-settings">{MAIN.flatMap((name) => named(name) ?? []).map(setting)}</div>
      <Line>
        {box("modifier", "Modifier")}
        {box("amount", "Amount")}
        {box("lasts", "For", { choices: DURATIONS }, lasting)}
        {button("Add modifier", () => modify(text("modifier"), text("amount"), lasting), "modifier", "amount")}
      </Line>
      <p class="cw-help">Such as Haste and +2, adv or dis. It joins their checks.</p>
      <Fold
        title="More"
        faulty={answer.settings.filter(isRare).some(({ field }) => field.name === outcome.fault?.path[0])}
      >
        <div class="cw-settings">{answer.settings.filter(isRare).map(setting)}</div>
        <Line>
          {box("newcomer", "Newcomer like them")}
          {button("Bring in", () => link.request("bring_in", { who, newcomer: text("newcomer") }), "newcomer")}
          {named("status") && button("Take out", () => link.request("take_out", { who }))}
        </Line>
      </Fold>
    </div>
  );
}
