/** How one choice compared with the others. */
import type { Judgment } from "../protocol";
import { classes } from "../ui/classes";

const GRADES = { best: "cw-right", good: "cw-right", weaker: "cw-nudge", costly: "cw-wrong" };
const BARS = 4;

export function JudgmentCard({ judgment, open }: { judgment: Judgment; open: boolean }) {
  const { round, who, chose, grade, text, why, options } = judgment;
  const shown = options.filter((option, place) => place < BARS || option.chosen);
  return (
    <details class={classes("cw-verdict cw-judgment", GRADES[grade])} open={open}>
      <summary>
        {`Round ${round}: ${who} chose ${chose}`} <span class="cw-grade">{grade}</span>
      </summary>
      <p>{text}</p>
      <ul class="cw-rated" aria-label="Each option's chance of winning">
        {shown.map(({ label, chance, chosen }) => (
          <li class={classes(chosen && "cw-chosen")}>
            <span>{label}</span>
            <span class="cw-bar" style={{ "--share": chance }} />
            <span>{`${Math.round(100 * chance)}%`}</span>
          </li>
        ))}
      </ul>
      {why.map((line) => (
        <p class="cw-hint">{line}</p>
      ))}
    </details>
  );
}
