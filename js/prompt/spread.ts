/** Several people's dice, typed one after another into one box. */
import type { Prompt } from "../protocol";

const NUMBER = String.raw`(?:=\s*)?-?\d+`;
const GAP = String.raw`[\s,]+`;

/** The answer to this roll, and what was typed after it, once another answer has begun. */
export function overflow(text: string, { dice, edge, totals }: Prompt): [string, string] | undefined {
  const twice = /^\s*[ad]/i.test(text) || (edge && dice?.sides !== 100);
  const total = totals || /^\s*=/.test(text);
  const numbers = twice ? 2 : total || text.includes("+") ? 1 : (dice?.count ?? 1);
  const answer = String.raw`[a-z.\s]*${NUMBER}(?:\+\d+)*(?:${GAP}${NUMBER}){${numbers - 1}}`;
  // After a total, "nat 20" is its face. After a face, it is the next person's.
  const [face, next] = total
    ? [String.raw`(?:[\s,]*n[a-z.\s]*\d+)?`, String.raw`[-\d=ad]`]
    : ["", String.raw`[-\d=adn]`];
  const [, own, rest] = new RegExp(String.raw`^\s*(${answer}${face})${GAP}(${next}.*)$`, "i").exec(text) ?? [];
  return own && rest ? [own, rest] : undefined;
}

/** The text for each of these rolls, as far as it goes. The last one keeps whatever is left. */
export function spread(text: string, [roll, ...later]: Prompt[]): string[] {
  const parts = roll && later.length > 0 && overflow(text, roll);
  return parts ? [parts[0], ...spread(parts[1], later)] : [text];
}
