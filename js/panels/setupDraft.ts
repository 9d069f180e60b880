/** The Setup form's draft: what was typed, and what it was typed over. */
import { merged, same, type Values } from "../forms/values";

export type SetupDraft = {
  values: Values;
  /** What the form was last filled in from. Whatever differs from it was typed. */
  source: Values;
  /** The scenario that `source` came from, if it did not come from the chase. */
  scenario: string | null;
  /** The chase's own setup, as it was when this draft was last touched. */
  chase: Values;
};

/** The draft with whatever has since changed in the chase, such as a tick under Players. */
export function following(draft: SetupDraft | undefined, chase: Values): SetupDraft {
  if (!draft) return { values: chase, source: chase, scenario: null, chase };
  if (same(draft.chase, chase)) return draft;
  const values = merged(draft.chase, draft.values, chase);
  return { ...draft, values, source: merged(draft.chase, draft.source, chase), chase };
}

/** Fills in from a scenario, around what was typed. */
export const filledFrom = (draft: SetupDraft, scenario: string, source: Values): SetupDraft => ({
  ...draft,
  values: merged(draft.source, draft.values, source),
  source,
  scenario,
});

/** What is left once `started` has become the chase: only what was typed while it was on its way. */
export function afterStarting(draft: SetupDraft | undefined, started: Values): SetupDraft | undefined {
  if (!draft || same(draft.values, started)) return undefined;
  return { values: draft.values, source: started, scenario: null, chase: started };
}
