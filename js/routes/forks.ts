/** Zones name the zones that they lead to. The editor also notes their keys, so that a link outlasts a renaming. */
import { textOf, type Values } from "../forms/values";

const notes = (zone: Values) => zone.$leadsTo as string[] | undefined;

function namedLinks(zone: Values): string[] {
  const fork = (zone.fork ?? []) as string[];
  return fork.length || !zone.then ? fork : [textOf(zone.then)];
}

/** The zones with keys, and with their links noted by key. */
export function linked(zones: Values[]): Values[] {
  const keyed = zones.map((zone, index): Values => ({ $key: `zone ${index}`, ...zone }));
  return keyed.map((zone, index) => {
    const later = keyed.slice(index + 1);
    const keyOf = (name: string) => later.find((each) => textOf(each.name).toLowerCase() === name.toLowerCase())?.$key;
    return { ...zone, $leadsTo: notes(zone) ?? namedLinks(zone).flatMap((name) => keyOf(name) ?? []) };
  });
}

/** The later zones that a zone has been told to lead to. */
export const leadsTo = (zones: Values[], index: number): Values[] =>
  zones.slice(index + 1).filter((later) => notes(zones[index] ?? {})?.includes(later.$key ?? ""));

/** The zones with `fork` and `then` written from the notes. */
export const renamed = (zones: Values[]): Values[] =>
  zones.map(({ fork, then, ...zone }, index) => {
    const names = leadsTo(zones, index).map(({ name }) => textOf(name));
    const field = names.length > 1 ? "fork" : "then";
    return names.length ? { ...zone, [field]: names.length > 1 ? names : names[0] } : zone;
  });

/** Whether a zone is one branch of a fork. */
export const isBranch = (zones: Values[], zone: Values): boolean =>
  zones.some((_, index) => {
    const branches = leadsTo(zones, index);
    return branches.length > 1 && branches.includes(zone);
  });
