/** The launcher's first page: who flees, who chases, where, and by which rules. */
import { useState } from "preact/hooks";
import { bare, same, textOf, type Values, within } from "../forms/values";
import type { Link } from "../link";
import { useActions, useAnswer } from "../panels/requests";
import { Status, Waiting } from "../panels/Status";
import type { MenuRuleset, PlanForm } from "../protocol";
import { RouteEditor } from "../routes/RouteEditor";
import { Button } from "../ui/Button";
import { FairBar } from "./FairBar";
import { asCharacter, type Draft, emptyDraft, isBlank, planOf, TEAMS, type Team, underRules, without } from "./plan";
import { SceneFields } from "./SceneFields";
import { Side } from "./Side";
import { useFairness } from "./useFairness";
import { useShelvedPlan } from "./useShelvedPlan";
import { Where } from "./Where";

type Props = { link: Link; rulesets: MenuRuleset[]; draft: Draft; edit: (change: (draft: Draft) => Draft) => void };

/** The stock characters that a side is offered last. */
const OTHERS = { fleeing: "pursuer", chasing: "quarry" };

const scrollTo = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

export function NewChase(props: Props) {
  const { link, draft } = props;
  const form = useAnswer(() => link.request("get_plan_form", { ruleset: draft.ruleset }), [draft.ruleset]);
  return form.answer ? <Planner {...props} form={form.answer} /> : <Waiting error={form.error} />;
}

function Planner({ link, rulesets, draft, edit: revise, form }: Props & { form: PlanForm }) {
  const { outcome, run, clear } = useActions();
  const [added, setAdded] = useState(0);
  const [cleared, setCleared] = useState<Draft>();
  const [editing, setEditing] = useState(false);
  if (within(outcome.fault, "zones") && !editing) setEditing(true);
  const roster = useAnswer(() => link.request("get_roster"), [added]).answer?.items ?? [];
  const plan = planOf(draft);
  const { odds, stale, answer, error } = useFairness(link, plan, (ticket) =>
    link.request("preview_plan", { plan, ticket }),
  );
  const edit: typeof revise = (change) => {
    revise(change);
    setCleared(undefined);
    clear();
  };

  const shelving = useShelvedPlan(link, draft, revise, odds?.ticket);

  const keepTeam = (team: Team) =>
    run("roster", async () => {
      const rows = draft[team].filter((row) => !isBlank(row)).map((row) => bare(asCharacter(row, form)));
      const name = textOf(rows[0]?.name);
      const thing =
        rows.length > 1
          ? { kind: "party" as const, name: `${name} and company`, values: rows }
          : { kind: "character" as const, name, values: rows[0] };
      const { entry } = await link.request("put_on_shelf", thing);
      setAdded(added + 1);
      return `Kept on the roster, as ${entry.name}.`;
    });
  const setRoute = (where: string | undefined, fetch: () => Promise<Values>) =>
    run(`route ${where}`, async () => {
      const route = await fetch();
      const dealt = form.dealing.places.some(({ name }) => name === where) ? route.zones : undefined;
      edit((now) => ({ ...now, where, dealt, scene: { ...now.scene, ...route } }));
      return undefined;
    });
  const start = () => {
    shelving.update();
    run("start", async () => void (await link.request("start_plan", { plan })));
  };
  const startAfresh = () => {
    edit((now) => emptyDraft(now.ruleset));
    setCleared(draft);
  };

  const current = form.ruleset === draft.ruleset;
  const zones = (draft.scene.zones ?? []) as Values[];
  const usual = without(form.scene, zones.some((zone) => zone.terrain) ? ["terrain"] : []);
  const picked = odds && !stale ? odds.scene : usual;
  const unset = (now: Draft) => without(now.scene, Object.keys(form.scene));
  const held = form.fields.filter(({ name }) => name in form.scene && name in draft.scene).map(({ label }) => label);
  const outOfReach = held.length
    ? `Out of reach with ${held.join(" and ")} as typed. Move the slider to have the scene picked.`
    : "Out of reach by changing only the scene. This is the nearest; other speeds or rules may do better.";
  return (
    <div class="cw-new-chase">
      <div class="cw-casting" inert={!current}>
        {TEAMS.map((team, index) => {
          const field = form.fields[index];
          return (
            field && (
              <section key={team} class={`cw-section cw-${team}`} aria-label={field.label}>
                <p class="cw-heading">{field.label}</p>
                {team === "chasing" && (
                  <Button
                    class="cw-button cw-small cw-swap"
                    onClick={() =>
                      edit((now) => ({ ...now, fleeing: now.chasing, chasing: now.fleeing, scene: unset(now) }))
                    }
                  >
                    <span aria-hidden="true">⇅ </span>Swap sides
                  </Button>
                )}
                <Side
                  link={link}
                  field={field}
                  rows={draft[team]}
                  onChange={(rows) => edit((now) => ({ ...now, [team]: rows }))}
                  roster={roster.toSorted((a, b) => Number(a.kind === OTHERS[team]) - Number(b.kind === OTHERS[team]))}
                  found={answer?.[team]}
                  folded={form.unused}
                  fault={within(outcome.fault, team)}
                  onSave={() => keepTeam(team)}
                />
              </section>
            )
          );
        })}
        {answer?.notes.map((note) => (
          <p class="cw-hint">{note}</p>
        ))}
        <SceneFields
          fields={form.fields.slice(TEAMS.length)}
          values={draft.scene}
          main={Object.keys(usual)}
          picked={picked}
          onChange={(scene) => edit((now) => ({ ...now, scene }))}
          fault={outcome.fault}
        />
      </div>
      <div class="cw-how">
        <Where
          link={link}
          dealing={form.dealing}
          asDealt={same(zones, draft.dealt)}
          where={draft.where}
          zones={zones}
          editing={editing}
          onEdit={() => setEditing(!editing)}
          onRoute={setRoute}
        />
        <section aria-label="Which rules">
          <p class="cw-heading">Which rules</p>
          <div class="cw-rule-choices">
            {rulesets.map(({ name, title, blurb }) => (
              <Button
                key={name}
                class="cw-tile"
                title={blurb}
                aria-pressed={name === draft.ruleset}
                onClick={() => current && edit((now) => underRules(now, form, name))}
              >
                <b>{title}</b>
              </Button>
            ))}
          </div>
          <p class="cw-blurb">{rulesets.find(({ name }) => name === draft.ruleset)?.blurb}</p>
        </section>
        <div class="cw-buttons">
          {!draft.shelved && <Button onClick={shelving.keep}>Keep for later</Button>}
          {cleared ? (
            <Button onClick={() => edit(() => cleared)}>Bring it back</Button>
          ) : (
            <Button onClick={startAfresh}>Start afresh</Button>
          )}
        </div>
        {shelving.error && <p class="cw-error">{shelving.error}</p>}
        {draft.shelved && !shelving.error && (
          <p class="cw-said">On the shelf as {draft.shelved.name}. Changes here are saved to it.</p>
        )}
      </div>
      {editing && (
        <RouteEditor
          link={link}
          dealing={form.dealing}
          onShown={scrollTo}
          value={draft.scene}
          onChange={(scene) => edit((now) => ({ ...now, scene }))}
          fault={outcome.fault}
        />
      )}
      <div class="cw-launch">
        {!outcome.fault?.path.length && <Status {...outcome} />}
        <FairBar
          odds={odds}
          stale={stale}
          level={draft.level}
          onLevel={(level) => edit((now) => ({ ...now, level, scene: unset(now) }))}
          problem={error ?? answer?.problem}
          outOfReach={odds?.met ? undefined : outOfReach}
        >
          <Button class="cw-button cw-primary" onClick={start}>
            Start the chase
          </Button>
        </FairBar>
      </div>
    </div>
  );
}
