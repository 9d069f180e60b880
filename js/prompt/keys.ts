/** The keys that pick options. */
import type { Prompt } from "../protocol";

export const SAME_AGAIN = ".";
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/**
 * A letter for each option, by its id: its initial where that is free, or else another letter of its label. Refused
 * options have theirs too, so that a key means the same from round to round.
 */
export function optionKeys({ options = [], refused = [] }: Prompt): Map<string, string> {
  const all = [...options, ...refused].sort((a, b) => a.label.length - b.label.length || a.id.localeCompare(b.id));
  const keys = new Map<string, string>();
  const wishes = [
    (label: string) => label.slice(0, 1),
    (label: string) => (label.match(/\b[a-z]/g) ?? []).join("") + label + ALPHABET,
  ];
  for (const wish of wishes) {
    for (const { id, label } of all.filter((option) => !keys.has(option.id))) {
      const taken = [...keys.values()];
      const key = [...wish(label.toLowerCase())].find((each) => ALPHABET.includes(each) && !taken.includes(each));
      if (key) keys.set(id, key);
    }
  }
  return keys;
}

export function optionFor(prompt: Prompt, key: string): string | undefined {
  const keys = optionKeys(prompt);
  return prompt.options?.find(({ id }) => keys.get(id) === key.toLowerCase())?.id;
}
