import { useMemo, useState } from "preact/hooks";
import { useDraft } from "../forms/drafts";
import { Form } from "../forms/Form";
import { bare, keyed, same } from "../forms/values";
import { SetupFairness } from "../prepare/SetupFairness";
import { Button } from "../ui/Button";
import type { PanelProps } from ".";
import { useActions, useAnswer } from "./requests";
import { AskToReplace, Status, Waiting } from "./Status";
import { afterStarting, filledFrom, following, type SetupDraft } from "./setupDraft";

export function SetupPanel({ link, head, close }: PanelProps) {
  const form = useAnswer(() => link.request("get_setup_form"), []);
  const setup = useAnswer(() => link.request("get_setup"), [head]);
  const chase = useMemo(() => keyed(setup.answer?.values ?? {}), [setup.answer]);
  const [kept, revise] = useDraft<SetupDraft>("setup", setup.answer?.keys ?? []);
  const { outcome, run, clear } = useActions();
  const [underWay, setUnderWay] = useState<number>();
  const [code, setCode] = useState<string>();
  const [discarded, setDiscarded] = useState<SetupDraft>();
  if (!form.answer || !setup.answer) return <Waiting error={form.error ?? setup.error} />;

  const draft = following(kept, chase);
  const typed = () => ({ values: bare(draft.values), scenario: draft.scenario });
  const edit = (change: (draft: SetupDraft) => SetupDraft | undefined) => {
    revise((now) => change(following(now, chase)));
    setCode(undefined);
    setDiscarded(undefined);
    clear();
  };
  const fill = (scenario: string) =>
    run(`fill ${scenario}`, async () => {
      const source = keyed((await link.request("get_setup", { scenario })).values);
      edit((now) => filledFrom(now, scenario, source));
      return same(draft.source, draft.values) ? undefined : "Filled in around what you had typed.";
    });
  const start = (replace: boolean) =>
    run("start", async () => {
      setUnderWay(undefined);
      const reply = await link.request("start_setup", { ...typed(), replace });
      if (reply.type === "under_way") return void setUnderWay(reply.round);
      revise((now) => afterStarting(now, draft.values));
      close();
    });
  const showCode = () =>
    run("code", async () => {
      setCode((await link.request("get_python", typed())).text);
      return "Click the code to select it, and paste it into a cell.";
    });
  const discard = () => {
    edit(() => undefined);
    setDiscarded(draft);
  };

  return (
    <div class="cw-panel cw-stack">
      <div class="cw-buttons">
        <Button class="cw-button cw-primary" onClick={() => start(false)}>
          Start this chase
        </Button>
        <select
          class="cw-input cw-scenario-list"
          aria-label="Fill in from a scenario"
          value={draft.scenario ?? ""}
          onChange={(event) => fill(event.currentTarget.value)}
        >
          <option value="" disabled>
            Fill in from a scenario…
          </option>
          {form.answer.scenarios.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <Button onClick={showCode}>Copy as Python</Button>
        <Button onClick={() => run("keep", async () => (await link.request("keep_setup", typed())).text)}>
          Keep for later
        </Button>
        {!same(draft.values, chase) && (
          <span class="cw-hint">
            Not started yet.{" "}
            <Button class="cw-link" onClick={discard}>
              Discard these changes
            </Button>
          </span>
        )}
        {discarded && (
          <Button class="cw-link" onClick={() => edit(() => discarded)}>
            Bring the changes back
          </Button>
        )}
      </div>
      {underWay && <AskToReplace round={underWay} yes={() => start(true)} no={() => setUnderWay(undefined)} />}
      {!outcome.fault?.path.length && <Status {...outcome} />}
      {code && <pre class="cw-code">{code}</pre>}
      <SetupFairness
        link={link}
        typed={typed()}
        onScene={(scene) => edit((now) => ({ ...now, values: { ...now.values, ...scene } }))}
      />
      <Form
        fields={form.answer.fields}
        values={draft.values}
        onChange={(values) => edit((now) => ({ ...now, values }))}
        fault={outcome.fault}
      />
    </div>
  );
}
