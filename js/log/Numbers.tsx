/** A line's numbers: at a glance, and in full. */
import { useContext } from "preact/hooks";
import type { ChaseEvent } from "../protocol";
import { Dot } from "../ui/Dot";
import { diceName, signed } from "../ui/format";
import { Lookups } from "../ui/lookups";
import { RollButton } from "./RollButton";

/** More totals than this would crowd out the sentence. */
const MOST_TOTALS = 8;

const plain = (total = 0) => String(total).replace("-", "−");

const Verdict = ({ passed }: { passed?: boolean }) =>
  passed === undefined ? null : <span class={passed ? "cw-pass" : "cw-fail"}>{passed ? " ✓" : " ✗"}</span>;

function Sum({ event }: { event: ChaseEvent }) {
  const { faces, total = 0, dc, passed } = event;
  const rolled = faces?.reduce((sum, face) => sum + face, 0);
  const bonus = total - (rolled ?? total);
  return (
    <RollButton event={event}>
      {rolled !== undefined && <span class="cw-die">{rolled}</span>}
      {bonus !== 0 && signed(bonus)}
      {bonus !== 0 && dc === undefined && " = "}
      {(rolled === undefined || (bonus !== 0 && dc === undefined)) && <b>{plain(total)}</b>}
      {dc !== undefined && <small> vs {dc}</small>}
      <Verdict passed={passed} />
    </RollButton>
  );
}

function Totals({ rolls }: { rolls: ChaseEvent[] }) {
  const { color } = useContext(Lookups);
  return (
    <span class="cw-opposed">
      {rolls.slice(0, MOST_TOTALS).map((roll) => (
        <RollButton event={roll}>
          <Dot color={color(roll.actor)} />
          <b>{plain(roll.total)}</b>
          <Verdict passed={roll.passed} />
        </RollButton>
      ))}
      {rolls.length > MOST_TOTALS && "…"}
    </span>
  );
}

export function Glance({ numbers }: { numbers: ChaseEvent[] }) {
  if (numbers.length > 1) return <Totals rolls={numbers} />;
  return numbers[0] ? <Sum event={numbers[0]} /> : null;
}

export function Working({ event: { dice, faces, parts = [], total, text } }: { event: ChaseEvent }) {
  const terms = parts.map(([name, amount]) => [signed(amount), name]);
  if (dice && faces) terms.unshift([faces.join(" + "), `on ${diceName(dice)}`]);
  if (!terms.length) return null;
  return (
    <div class="cw-working">
      {[...terms, [`= ${plain(total)}`, text]].map(([amount, name]) => (
        <span class="cw-term">
          <b>{amount}</b>
          {name}
        </span>
      ))}
    </div>
  );
}
