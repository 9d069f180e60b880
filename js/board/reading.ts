/** The escape meter's words. */
import type { Odds } from "../protocol";
import { percent } from "../ui/format";

/** A split that is rarer than this goes unmentioned. */
const LEAST_SPLIT = 0.005;

/** Whole percentages of chances that sum to 1. Running totals are rounded, so that these sum to 100. */
function shares(chances: number[], exact: boolean): string[] {
  let total = 0;
  return chances.map((chance) => {
    const points = Math.round((total + chance) * 100) - Math.round(total * 100);
    total += chance;
    if (points === 0 && (!exact || chance > 1e-9)) return "<1%";
    return points === 100 && (!exact || chance < 1 - 1e-9) ? ">99%" : `${points}%`;
  });
}

export type Figures = Omit<Odds, "type" | "turn" | "past">;

export function reading({ escaped, split, error, exact, assumes, mean_rounds }: Figures) {
  const method = exact ? "Exact" : "Sampled, with a 95% interval";
  const margin = exact ? "exact" : `±${Math.max(Math.round(error * 100), 1)}`;
  const about = `${method}, assuming ${assumes}. Expect ${mean_rounds.toFixed(1)} rounds in all.`;
  if (split < LEAST_SPLIT) {
    // Samples never show that something is certain.
    const figure = percent(exact ? escaped : Math.min(Math.max(escaped, 0.001), 0.999));
    return { label: "Escape", figure, others: "", margin, about };
  }
  const [all, some, none] = shares([escaped, split, 1 - escaped - split], exact);
  return { label: "All escape", figure: all, others: `only some ${some} · none ${none}`, margin, about };
}
