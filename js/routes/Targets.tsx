import type { ComponentChildren } from "preact";
import type { Token } from "../protocol";
import { people } from "../track/people";
import { Button } from "../ui/Button";
import { Dot } from "../ui/Dot";

type Props = {
  label: string;
  tokens: Token[];
  picked: string[];
  onChange: (names: string[]) => void;
  children: ComponentChildren;
};

/** Any number of those who are in the chase. The children stand for picking none. */
export function Targets({ label, tokens, picked, onChange, children }: Props) {
  const toggle = (name: string) =>
    onChange(picked.includes(name) ? picked.filter((each) => each !== name) : [...picked, name]);
  return (
    <fieldset class="cw-pills" aria-label={label}>
      <span class="cw-label">{label}</span>
      {children}
      {tokens.map(({ name, color }) => (
        <Button key={name} class="cw-pill" aria-pressed={picked.includes(name)} repeats onClick={() => toggle(name)}>
          <Dot color={color} />
          {name}
        </Button>
      ))}
    </fieldset>
  );
}

/** Those who are still in the chase, and which of `names` they are. */
export function inTheChase(tokens: Token[], names: string[]) {
  const running = people(tokens.filter(({ fate }) => !fate));
  return { tokens: running, picked: names.filter((name) => running.some((token) => token.name === name)) };
}
