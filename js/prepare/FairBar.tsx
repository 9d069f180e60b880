import type { ComponentChildren } from "preact";
import { Meter } from "../board/Meter";
import type { Fairness, Plan } from "../protocol";
import "./prepare.css";

export type Level = Plan["level"];
const LEVELS = ["Easy", "Fairly easy", "Even", "Fairly hard", "Hard"];

type Props = {
  odds?: Fairness;
  stale: boolean;
  level: Level;
  onLevel: (level: Level) => void;
  /** Why there are no odds. */
  problem?: string;
  /** Why the wish was not met, if it was not. */
  outOfReach?: string;
  children?: ComponentChildren;
};

/** The escape meter for a form, and the control that moves it. */
export function FairBar({ odds, stale, level, onLevel, problem, outOfReach, children }: Props) {
  const whom = odds?.players ? "the players" : "those who flee";
  const known = odds && !stale && !problem;
  const length = known && `Expect about ${Math.max(Math.round(odds.mean_rounds), 1)} rounds.`;
  return (
    <div class="cw-fair">
      <label class="cw-level">
        <span>
          <b>{LEVELS[level]}</b> for {whom}
        </span>
        <span class="cw-level-scale">
          easy
          <input
            type="range"
            min={0}
            max={LEVELS.length - 1}
            value={level}
            aria-label="How hard"
            aria-valuetext={`${LEVELS[level]} for ${whom}`}
            onChange={(event) => onLevel(Number(event.currentTarget.value) as Level)}
          />
          hard
        </span>
      </label>
      <div class="cw-fair-reading">
        <Meter odds={odds} stale={!known} />
        <p role="status" class={known && outOfReach ? "cw-out-of-reach" : undefined}>
          {problem || (known ? outOfReach || length : "Working out the odds…")}
        </p>
      </div>
      {children}
    </div>
  );
}
