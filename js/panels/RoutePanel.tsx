import { useState } from "preact/hooks";
import { Meter } from "../board/Meter";
import { useDraft } from "../forms/drafts";
import { bare, same, type Values } from "../forms/values";
import type { Link } from "../link";
import { useFairness } from "../prepare/useFairness";
import { RouteEditor } from "../routes/RouteEditor";
import { Button } from "../ui/Button";
import type { PanelProps } from ".";
import { useActions, useAnswer } from "./requests";
import { AskToReplace, Status, Waiting } from "./Status";

/** The odds of the whole chase on the route as it is typed. */
function RouteMeter({ link, values }: { link: Link; values: Values }) {
  const { odds, stale, error } = useFairness(link, values, (ticket) => link.request("weigh_route", { values, ticket }));
  const length = odds && !stale && `From the start, about ${Math.max(Math.round(odds.mean_rounds), 1)} rounds.`;
  return (
    <>
      <span class="cw-route-note" role="status">
        {error || length || "Working out the odds…"}
      </span>
      <Meter odds={odds} stale={stale} />
    </>
  );
}

export function RoutePanel({ link, head, open, close }: PanelProps) {
  const { answer: inUse, error } = useAnswer(() => link.request("get_route"), [head]);
  const [draft, revise] = useDraft<Values>("route", inUse?.keys ?? []);
  const { outcome, run, clear } = useActions();
  const [underWay, setUnderWay] = useState<number>();
  const [discarded, setDiscarded] = useState<Values>();
  if (!inUse) return <Waiting error={error} />;

  const route = draft ?? inUse.values;
  const values = bare(route);
  const edit = (changed?: Values) => {
    revise(() => changed);
    setDiscarded(undefined);
    clear();
  };
  const used = () => revise((now) => (same(now, route) ? undefined : now));
  const start = (replace: boolean) =>
    run("start", async () => {
      setUnderWay(undefined);
      const reply = await link.request("start_on_route", { values, replace });
      if (reply.type === "under_way") return void setUnderWay(reply.round);
      used();
      close();
    });
  const change = () =>
    run("change", async () => {
      const { text } = await link.request("change_route", { values });
      used();
      return text;
    });
  const discard = () => {
    edit(undefined);
    setDiscarded(route);
  };

  return (
    <div class="cw-panel cw-stack">
      <div class="cw-route-bar">
        {inUse.under_way && (
          <Button class="cw-button cw-primary" onClick={change}>
            Use from the next round
          </Button>
        )}
        <Button class={inUse.under_way ? "cw-button" : "cw-button cw-primary"} onClick={() => start(false)}>
          {inUse.under_way ? "Start again on it" : "Start on this route"}
        </Button>
        {!same(route, inUse.values) && (
          <Button class="cw-link" onClick={discard}>
            Discard these changes
          </Button>
        )}
        {discarded && (
          <Button class="cw-link" onClick={() => edit(discarded)}>
            Bring the changes back
          </Button>
        )}
        {open && <RouteMeter link={link} values={values} />}
      </div>
      {underWay && <AskToReplace round={underWay} yes={() => start(true)} no={() => setUnderWay(undefined)} />}
      {outcome.fault?.path[0] !== "zones" && <Status {...outcome} />}
      <RouteEditor
        link={link}
        dealing={inUse.dealing}
        terrains={inUse.terrains}
        value={route}
        onChange={edit}
        fault={outcome.fault}
      />
    </div>
  );
}
