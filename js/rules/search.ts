import type { Rule } from "../protocol";

export const ORIGINS = { source: "Source rule", ruling: "Our ruling", house: "Our house rule" };

/** The rules that have every word of a query. */
export function search(rules: Rule[], query: string): Rule[] {
  const words = query.toLowerCase().split(/\s+/);
  return rules.filter((rule) => {
    const about = [rule.id, rule.title, rule.text, rule.section, ORIGINS[rule.origin ?? "source"]].join(" ");
    return words.every((word) => about.toLowerCase().includes(word));
  });
}
