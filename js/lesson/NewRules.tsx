import type { NewRule } from "../protocol";
import { QuotedRule } from "./QuotedRule";

export function NewRules({ rules }: { rules: NewRule[] }) {
  return (
    <>
      {rules.length > 0 && <p class="cw-heading">{rules.length === 1 ? "A new rule" : "New rules"}</p>}
      {rules.map(({ rule, example }) => (
        <QuotedRule key={rule} id={rule} example={example} />
      ))}
    </>
  );
}
