/** A part of a nested form: its value, the way to change it, and what is wrong with it. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Fault, type Values, within } from "../forms/values";
import type { RouteKit } from "../protocol";
import { listOf } from "./words";

export type Editing<T = Values> = { value: T; onChange: (value: T) => void; fault?: Fault };

export const fieldOf = <T = unknown>({ value, onChange, fault }: Editing, name: string): Editing<T> => ({
  value: value[name] as T,
  onChange: (changed) => onChange({ ...value, [name]: changed }),
  fault: within(fault, name),
});

export const listIn = (owner: Editing, name: string): Editing<Values[]> => ({
  ...fieldOf<Values[]>(owner, name),
  value: listOf(owner.value[name]),
});

export const rowOf = ({ value, onChange, fault }: Editing<Values[]>, index: number): Editing => ({
  value: value[index] ?? {},
  onChange: (changed) => onChange(value.with(index, changed)),
  fault: within(fault, index),
});

/** The fault, if it is about this part as a whole. */
export const ownFault = ({ fault }: { fault?: Fault }) => (fault?.path.length ? undefined : fault);

export const Kit = createContext<RouteKit | undefined>(undefined);

export function useKit(): RouteKit {
  const kit = useContext(Kit);
  if (!kit) throw new Error("An editor of routes needs a Kit around it.");
  return kit;
}

export const blankCard = (): Values => ({ name: "", ways: [{ skill: "", dc: 12 }] });
