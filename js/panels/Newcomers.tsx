import { useState } from "preact/hooks";
import { Box, plainField } from "../forms/Box";
import type { Link } from "../link";
import { Picker } from "../prepare/Picker";
import "../prepare/prepare.css";
import type { Choice, Commands } from "../protocol";
import { useAnswer } from "./requests";

type Props = { link: Link; sides: Choice[]; onPick(wish: Commands["bring_in_from_roster"]): void };

/** The roster, to bring anyone on it into the chase. */
export function Newcomers({ link, sides, onPick }: Props) {
  const { answer } = useAnswer(() => link.request("get_roster"), []);
  const [side, setSide] = useState<"quarry" | "pursuit">("pursuit");
  const [hidden, setHidden] = useState(false);
  return (
    <>
      <div class="cw-row">
        <Box
          field={plainField("They join", { choices: sides })}
          value={side}
          onChange={(next) => setSide(next as typeof side)}
        />
        <Box
          field={plainField("Hidden", { kind: "switch" })}
          value={hidden}
          onChange={(next) => setHidden(next === true)}
        />
      </div>
      <Picker
        link={link}
        items={answer?.items ?? []}
        label="The roster"
        onPick={(rows) => onPick({ rows, side, hidden })}
      />
    </>
  );
}
