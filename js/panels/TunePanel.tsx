import { useLayoutEffect, useState } from "preact/hooks";
import { Chart } from "../charts/Chart";
import { Box, plainField } from "../forms/Box";
import { Button } from "../ui/Button";
import { useMessage } from "../ui/messages";
import type { PanelProps } from ".";
import { Line } from "./Line";
import { useAnswer } from "./requests";
import { AskToReplace, Status, Waiting } from "./Status";
import { useLooseBoxes } from "./useLooseBoxes";

const AXES = [
  { field: "Vary", values: "Values to try", none: "The scene" },
  { field: "And also", values: "Its values", none: "Nothing" },
];

export function TunePanel({ link, head, close }: PanelProps) {
  const { answer, error } = useAnswer(() => link.request("get_tunables"), [head]);
  const result = useMessage(link, "tune_result");
  useLayoutEffect(() => link.send("get_tune_result"), [link]);
  const { box, text, run, marks, set, outcome } = useLooseBoxes("tune", answer?.keys);
  const [underWay, setUnderWay] = useState<number>();
  if (!answer) return <Waiting error={error} />;

  const choices = answer.fields.map(({ path, label, group }) => ({ value: path, label, group }));
  const fieldOf = (number: number) => answer.fields.find(({ path }) => path === text(`path${number}`));
  // A second field goes only with a first.
  const axes = AXES.slice(0, fieldOf(0) ? 2 : 1).map((labels, number) => {
    const field = fieldOf(number);
    const path = field?.path ?? "";
    const help = field?.help ?? (number ? "" : `The scene is: ${answer.scene.join(", ")}.`);
    return { labels, number, help, path, values: field ? text(`values of ${path}`, field.values) : "" };
  });
  const wish = {
    axes: axes.map(({ path, values }) => ({ path, values })),
    escape: text("escape", "40"),
    rounds: text("rounds", "6"),
  };
  const ready = JSON.stringify(result?.found_for) === JSON.stringify(wish);
  const outdated = Boolean(result?.found_for) && !ready;
  const working = result?.progress != null;

  const search = (type: "chart_odds" | "find_nearest") =>
    run(type, async () => {
      setUnderWay(undefined);
      return void (await link.request(type, { wish }));
    });
  const start = (replace: boolean) =>
    run("start", async () => {
      setUnderWay(undefined);
      const reply = await link.request("start_tuned", { wish, replace });
      if (reply.type === "under_way") return void setUnderWay(reply.round);
      close();
    });

  return (
    <div class="cw-panel cw-stack">
      <div class="cw-sections">
        <div class="cw-section">
          <p class="cw-heading">What may change</p>
          {axes.map(({ labels, number, help, path, values }) => (
            <div key={number} class="cw-axis">
              <Line>
                {box(`path${number}`, labels.field, { choices: [{ value: "", label: labels.none }, ...choices] }, path)}
                {path && (
                  <Box
                    field={plainField(labels.values)}
                    value={values}
                    onChange={(next) => set(`values of ${path}`, next)}
                    fault={marks(`values${number}`)}
                  />
                )}
              </Line>
              <p class="cw-help">{help}</p>
            </div>
          ))}
          <div class="cw-grid-foot">
            <Button onClick={() => search("chart_odds")}>Chart the odds</Button>
            {fieldOf(0) && <p class="cw-help">Values can be 6-20, or 10 to 60 by 10, or a list with commas.</p>}
          </div>
        </div>
        <div class="cw-section">
          <p class="cw-heading">Your wish</p>
          <Line>
            {box("escape", "Chance to escape", { unit: "%" }, wish.escape)}
            {box("rounds", "Length", { unit: "rounds", default: "any" }, wish.rounds)}
            <Button class={ready ? "cw-button" : "cw-button cw-primary"} onClick={() => search("find_nearest")}>
              Find the nearest
            </Button>
          </Line>
          <p class="cw-help">Tries this chase from the start with other values, as the computer would play it.</p>
        </div>
      </div>
      <Status {...outcome}>
        {result?.text && (
          <div class="cw-said cw-buttons">
            <span role="status">
              {outdated ? "The form has changed since that search. Find the nearest again." : result.text}
            </span>
            {working && <progress aria-label="Progress" value={result.progress ?? 0} />}
            {working && <Button onClick={() => link.send("stop_tuning")}>Stop</Button>}
            {ready && (
              <Button class="cw-button cw-primary" onClick={() => start(false)}>
                Start that chase
              </Button>
            )}
          </div>
        )}
      </Status>
      {ready && underWay && <AskToReplace round={underWay} yes={() => start(true)} no={() => setUnderWay(undefined)} />}
      {result?.chart && (
        <Chart spec={result.chart} label="The chance of escape and the length, over the values tried" />
      )}
    </div>
  );
}
