import { useRef } from "preact/hooks";
import { Box, plainField } from "../forms/Box";
import { bare, textOf, type Values } from "../forms/values";
import type { Link } from "../link";
import { useAnswer } from "../panels/requests";
import { Waiting } from "../panels/Status";
import { Button } from "../ui/Button";
import { isBlank } from "./plan";
import { Side } from "./Side";

export type Edited = { kind: "party" | "character"; key?: string; name: string; rows: Values[] };

type Props = { link: Link; edited: Edited; revise: (change: (now?: Edited) => Edited | undefined) => void };

/** A party or a character, saved as it is typed. A character who is given company becomes a party. */
export function PartyEditor({ link, edited, revise }: Props) {
  const form = useAnswer(() => link.request("get_character_form"), []);
  const roster = useAnswer(() => link.request("get_roster"), []).answer?.items ?? [];
  const rows = edited.rows.filter((row) => !isBlank(row)).map(bare);
  const party = edited.kind === "party" || rows.length > 1;
  const thing = party
    ? { kind: "party" as const, name: edited.name, values: rows }
    : { kind: "character" as const, name: textOf(rows[0]?.name), values: rows[0] };
  const typed = JSON.stringify(thing);
  const shelved = useRef({ key: edited.key, typed });
  const saved = useAnswer(async () => {
    if (typed !== shelved.current.typed && rows.length) {
      const { entry } = await link.request("put_on_shelf", { ...thing, replaces: shelved.current.key });
      shelved.current = { key: entry.key, typed };
    }
    return typed;
  }, [typed]);
  if (!form.answer) return <Waiting error={form.error} />;

  const change = (changes: Partial<Edited>) => revise((now) => now && { ...now, ...changes });
  // A new row has the ticks of the first, so that a party is ticked once.
  const ticks = { rolls: edited.rows[0]?.rolls, chooses: edited.rows[0]?.chooses };
  const known = new Set(edited.rows.map((row) => row.$key));
  const onRows = (next: Values[]) =>
    change({ rows: next.map((row) => (known.has(row.$key) ? row : { ...ticks, ...row })) });
  const waiting = saved.answer !== typed && !saved.error;
  return (
    <div class="cw-page cw-stack">
      <div class="cw-row">
        {party && (
          <Box
            field={plainField("Party's name")}
            value={edited.name}
            onChange={(name) => change({ name: String(name) })}
          />
        )}
        <Button class="cw-button cw-primary" disabled={waiting} onClick={() => revise(() => undefined)}>
          {saved.error ? "Leave this change unsaved" : "Done"}
        </Button>
        <p class={saved.error ? "cw-fault" : "cw-hint"} role="status">
          {saved.error
            ? `Not saved. ${saved.error}`
            : rows.length
              ? waiting
                ? "Saving…"
                : "Saved."
              : "It is saved as you type."}
        </p>
      </div>
      <section class="cw-section">
        <Side
          link={link}
          field={plainField("Characters", { name: "characters", kind: "list", fields: form.answer.fields })}
          rows={edited.rows}
          onChange={onRows}
          roster={roster}
        />
      </section>
    </div>
  );
}
