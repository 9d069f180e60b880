import type { ComponentChildren } from "preact";
import type { Rule } from "../protocol";
import { classes } from "../ui/classes";
import { ORIGINS } from "./search";

export function RuleText({ rule, found, children }: { rule: Rule; found?: boolean; children?: ComponentChildren }) {
  const origin = rule.origin ?? "source";
  return (
    <p class={classes("cw-rule", found && "cw-found")}>
      <b>{rule.title}</b> <span class={`cw-origin cw-${origin}`}>{rule.advice ? "Advice" : ORIGINS[origin]}</span>{" "}
      {rule.text} {children}
    </p>
  );
}
