import { Fragment } from "preact";
import { useContext } from "preact/hooks";
import type { Link } from "../link";
import type { Habit } from "../protocol";
import { Button } from "../ui/Button";
import { Dot } from "../ui/Dot";
import { Lookups } from "../ui/lookups";

/** The choices that people have asked to keep making. A click on one brings its question back. */
export function Habits({ link, habits }: { link: Link; habits: Habit[] }) {
  const { color } = useContext(Lookups);
  const labels = [...new Set(habits.map(([, , label]) => label))];
  const chip = ([name, decision, label]: Habit) => (
    <Button
      key={`${name} ${decision}`}
      class="cw-button cw-small"
      aria-label={`Stop choosing ${label} for ${name}`}
      onClick={() => link.send("forget", { name, decision })}
    >
      <Dot color={color(name)} />
      {name} ×
    </Button>
  );
  return (
    <div class="cw-habits">
      {labels.map((label) => (
        <Fragment key={label}>
          <span class="cw-hint">{label}, every time</span>
          {habits.filter(([, , each]) => each === label).map(chip)}
        </Fragment>
      ))}
    </div>
  );
}
