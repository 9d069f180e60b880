/** What any part of a board may look up. */
import { createContext } from "preact";
import type { Rule } from "../protocol";

export interface Lookups {
  rule(id: string): Rule | undefined;
  color(name: string | undefined): string | undefined;
  openRule(id: string): void;
}

export const Lookups = createContext<Lookups>({ rule: () => undefined, color: () => undefined, openRule() {} });
