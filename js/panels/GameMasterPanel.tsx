/** Changes to the whole chase. Changes to one person are on their card. */
import { Fold } from "../forms/Fold";
import { people } from "../track/people";
import { Button } from "../ui/Button";
import type { PanelProps } from ".";
import { Line } from "./Line";
import { Newcomers } from "./Newcomers";
import { Status, Waiting } from "./Status";
import { useChanges } from "./useChanges";

export function GameMasterPanel({ link, head, openCard }: PanelProps) {
  const { answer, error, outcome, box, text, act, button, setting } = useChanges(link, head, null);
  if (!answer) return <Waiting error={error} />;

  const round = text("round") || "0";
  const ending = text("ending", answer.endings[0]);
  const played = people(head.track.tokens).filter((each) => each.rolls || each.chooses);
  const playedSides = [...new Set(played.map((each) => each.side))];
  const side = text("side", playedSides.length === 1 ? playedSides[0] : "players");

  return (
    <div class="cw-panel cw-stack cw-changes">
      <Status {...outcome}>
        <p class="cw-said cw-quiet">Each change is logged, and Undo takes it back.</p>
      </Status>
      <fieldset class="cw-pills" aria-label="Open someone's card">
        {answer.names.map((name) => (
          <Button key={name} class="cw-pill" title="Open their card" onClick={() => openCard(name)}>
            {name}
          </Button>
        ))}
      </fieldset>
      <Fold title="Bring someone in">
        <Newcomers
          link={link}
          sides={answer.sides}
          onPick={(wish) => act("Bring in", () => link.request("bring_in_from_roster", wish))}
        />
      </Fold>
      <Fold title="Change the scene">
        <div class="cw-settings">{answer.settings.map(setting)}</div>
      </Fold>
      <Line>
        {box(
          "side",
          "The players are",
          { choices: [{ value: "players", label: "Neither side" }, ...answer.sides] },
          side,
        )}
        {button("Show player view", () => link.request("show_players", { side }))}
      </Line>
      <Line>
        {box("note", "Note", { unit: "only you see it" })}
        {button("Add note", () => link.request("add_note", { note: text("note") }), "note")}
      </Line>
      <Line>
        {box("ending", "Ending", { choices: answer.endings.map((value) => ({ value, label: value })) }, ending)}
        {button("End chase", () => link.request("end_chase", { ending }))}
        {button("Reopen", () => link.request("reopen"))}
      </Line>
      <Line>
        {box("round", "End of round", { kind: "number", default: 0 })}
        {button("Go back", () => link.request("go_back", { round }))}
        {button("Branch", () => link.request("go_back", { round, branch: true }))}
      </Line>
    </div>
  );
}
