import { useState } from "preact/hooks";
import { Box, plainField } from "../forms/Box";
import { textOf } from "../forms/values";
import type { Said } from "../protocol";
import { Button } from "../ui/Button";
import type { PanelProps } from ".";
import { Line } from "./Line";
import { useAnswer } from "./requests";
import { Status, Waiting } from "./Status";
import { useLooseBoxes } from "./useLooseBoxes";

const DURATIONS = [
  { value: "next roll", label: "the next roll" },
  { value: "1", label: "this round" },
  ...[2, 3, 5, 10].map((rounds) => ({ value: String(rounds), label: `${rounds} rounds` })),
  { value: "always", label: "the whole chase" },
];
const asChoices = (words: string[]) => words.map((word) => ({ value: word, label: word }));

export function GameMasterPanel({ link, head }: PanelProps) {
  const [picked, pick] = useState("");
  const { answer, error } = useAnswer(() => link.request("get_settings", { who: picked || null }), [head, picked]);
  const { boxes, box, text, set, spend, run, marks, clear, outcome } = useLooseBoxes("game-master", answer?.keys);
  if (!answer) return <Waiting error={error} />;

  const who = answer.names.includes(picked) ? picked : null;
  // Until the answer about someone has come, the settings on hand are another's.
  const current = answer.who === who;
  const setting = answer.settings.find(({ field }) => field.name === boxes.setting) ?? answer.settings[0];
  const name = setting?.field.name ?? "";
  const valueBox = JSON.stringify([who, name]);
  const value = boxes[valueBox] ?? (current ? setting?.value : "");
  const lasting = text("lasts", "next roll");
  const lasts = lasting === "next roll" ? lasting : Number(lasting) || null;
  const round = text("round") || "0";
  const ending = text("ending", answer.endings[0]);
  const side = text("side", "players");

  /** A button that sends a command, says what it did, and empties the boxes that it used. */
  const button = (label: string, send: () => Promise<Said>, ...used: string[]) => {
    const act = async () => {
      const said = await send();
      spend(...used);
      return said.text;
    };
    return <Button onClick={() => run(label, act)}>{label}</Button>;
  };

  return (
    <div class="cw-panel cw-stack">
      <Status {...outcome}>
        <p class="cw-said cw-quiet">Each change is logged, and Undo takes it back.</p>
      </Status>
      <div class="cw-sections">
        <div class="cw-section">
          <p class="cw-heading">Someone, or the whole chase</p>
          <Line>
            <Box
              field={plainField("Who", { choices: [{ value: "", label: "The chase" }, ...asChoices(answer.names)] })}
              value={who ?? ""}
              onChange={(next) => {
                pick(String(next));
                clear();
              }}
              fault={marks("who")}
            />
            {box(
              "setting",
              "What",
              { choices: answer.settings.map(({ field }) => ({ value: field.name, label: field.label })) },
              name,
            )}
            {setting && (
              <Box
                field={{ ...setting.field, label: "New value", help: "" }}
                value={value}
                onChange={(next) => set(valueBox, next)}
                fault={marks(name)}
              />
            )}
            {button("Change", () => link.request("change_setting", { who, name, value }), valueBox)}
          </Line>
          <p class="cw-help">
            {setting?.field.help} {current && valueBox in boxes && `Now: ${textOf(setting?.value) || "none"}.`}
          </p>
          <Line>
            {box("modifier", "Modifier")}
            {box("amount", "Amount, adv or dis")}
            {box("lasts", "For", { choices: DURATIONS }, lasting)}
            {button(
              "Add modifier",
              () => link.request("add_modifier", { who, modifier: text("modifier"), amount: text("amount"), lasts }),
              "modifier",
              "amount",
            )}
          </Line>
          <p class="cw-help">Such as Haste, +2. It joins their checks. The same name with 0 ends it.</p>
          <div class="cw-rows">
            <Line>
              {box("roll", "Their last roll", { kind: "number" })}
              {button("Change roll", () => link.request("change_roll", { who, roll: text("roll") }), "roll")}
            </Line>
            <Line>
              {box("newcomer", "Newcomer like them")}
              {button("Bring in", () => link.request("bring_in", { who, newcomer: text("newcomer") }), "newcomer")}
              {button("Take out", () => link.request("take_out", { who }))}
            </Line>
          </div>
        </div>
        <div class="cw-section">
          <p class="cw-heading">The story</p>
          <Line>
            {box("note", "Note")}
            {button("Add note", () => link.request("add_note", { note: text("note") }), "note")}
          </Line>
          <p class="cw-help">Only you see it, in the log and in your own copy of the story.</p>
          <div class="cw-rows">
            <Line>
              {box("ending", "Ending", { choices: asChoices(answer.endings) }, ending)}
              {button("End chase", () => link.request("end_chase", { ending }))}
              {button("Reopen", () => link.request("reopen"))}
            </Line>
            <Line>
              {box("round", "End of round", { kind: "number", default: 0 })}
              {button("Go back", () => link.request("go_back", { round }))}
              {button("Branch", () => link.request("go_back", { round, branch: true }))}
            </Line>
          </div>
          <Line>
            {box(
              "side",
              "The players are",
              { choices: [{ value: "players", label: "Neither side" }, ...answer.sides] },
              side,
            )}
            {button("Show player view", () => link.request("show_players", { side }))}
          </Line>
          <p class="cw-help">A board without your secrets, for the table's screen.</p>
        </div>
      </div>
    </div>
  );
}
