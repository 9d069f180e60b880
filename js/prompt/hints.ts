/** The small print under a question. */
import type { Advice, Prompt } from "../protocol";
import { diceName, percent, signed } from "../ui/format";

/** What to type for a roll, short enough for its box. */
export function wanted({ dice, edge, totals }: Prompt): string {
  const what = totals || !dice ? "total" : diceName(dice);
  return edge ? `${what}, ${edge > 0 ? "adv" : "dis"}` : what;
}

export function stakes({ dice, parts = [], own = [], totals, edge, dc, chance, low = 0, high = 0 }: Prompt): string {
  if (!dice) return `A number from ${low} to ${high}.`;
  const twice = edge ? ` with ${edge > 0 ? "advantage" : "disadvantage"}` : "";
  const rolled = totals ? `Their total (${[diceName(dice), ...own].join(" + ")})` : diceName(dice);
  const added = parts.filter(([name]) => !totals || !own.includes(name));
  const sum = [rolled + twice, ...added.map(([name, amount]) => `${signed(amount)} ${name}`)].join("  ");
  if (dc === undefined) return sum;
  // The sheet of someone who calls totals may not have their bonus.
  return totals ? `${sum}, against ${dc}` : `${sum}, against ${dc}: ${percent(chance ?? 0)} to pass`;
}

export function usualHint(prompt: Prompt | undefined): string {
  if (!prompt) return "Save has the story to keep. Reset runs it again.";
  if (prompt.kind !== "choice") return stakes(prompt);
  if (prompt.secret) return "Press its key, and the screen will not show which. It stays hidden until all have chosen.";
  return prompt.person ? "" : "Pick one, or Step lets the computer choose.";
}

type Rated = Advice["options"][number];

/** Less than this rounds to nothing on the page. */
const HALF_A_POINT = 0.005;

const bestOf = ({ options }: Advice): Rated => options.reduce((a, b) => (b.chance > a.chance ? b : a));
const isClose = (option: Rated, best: Rated): boolean => option.close || best.chance - option.chance < HALF_A_POINT;

/** What an option's button says about it, and whether it is worth picking. */
export function rating(advice: Advice, id: string): { figure: string; good: boolean } | undefined {
  const option = advice.options.find((each) => each.id === id);
  if (!option) return undefined;
  const { chance, mix } = option;
  return {
    figure: `wins ${percent(chance)}${mix ? `, play ${percent(mix)}` : ""}`,
    good: mix === null ? isClose(option, bestOf(advice)) : mix >= HALF_A_POINT,
  };
}

export function adviceHint(advice: Advice): string {
  const best = bestOf(advice);
  const rivals = advice.options.filter((option) => option !== best && isClose(option, best));
  const labels = [best, ...rivals].map((option) => option.label).join(", ");
  const verdict = rivals.length ? `Too close to call: ${labels}` : `${best.label} is best`;
  const words = best.mix === null ? verdict : "Mix them as shown, so that your rival cannot guess";
  const margin = best.error ? `within ${percent(best.error)}` : "exact";
  const meaning = "Figures are the whole side's chance of winning, with a split counted by heads.";
  return `${words} (${margin}${advice.done ? "" : ", still working"}). ${meaning}`;
}
