/** For the players: whose turn it is, and what they are asked. */
import { useContext } from "preact/hooks";
import { optionKeys } from "../prompt/keys";
import type { Prompt } from "../protocol";
import { classes } from "../ui/classes";
import { diceName, percent, signed } from "../ui/format";
import { Lookups } from "../ui/lookups";

/** With more options than this, there is no room to say what each does. */
const SHORT_MENU = 4;

function Roll({ asked: { dice, parts = [], totals, edge, dc, chance } }: { asked: Prompt }) {
  if (!dice) return null;
  return (
    <p class="cw-wanted">
      <b>{[diceName(dice), ...parts.map(([, amount]) => signed(amount))].join(" ")}</b>
      {Boolean(edge) && <span>with {edge === 1 ? "advantage" : "disadvantage"}</span>}
      {totals && <span>Call your total</span>}
      {dc !== undefined && <span>against {dc}</span>}
      {chance !== undefined && !totals && <span>{percent(chance)} to pass</span>}
    </p>
  );
}

export function Turn({ asked }: { asked: Prompt }) {
  const { color } = useContext(Lookups);
  const { actor, kind, text, options = [], refused, secret, low, high } = asked;
  const keys = secret && refused ? optionKeys(asked) : undefined;
  const short = options.length <= SHORT_MENU;
  return (
    <section class="cw-turn" aria-label="Whose turn it is" style={{ "--color": color(actor) }}>
      <p class="cw-turn-of">
        <b>{actor}</b>
        {kind === "roll" && " rolls"}
        {text ? `: ${text}` : kind !== "roll" && " is choosing"}
        {high !== undefined && ` (${low ?? 0} to ${high})`}
      </p>
      <Roll asked={asked} />
      <ul class={classes("cw-turn-options", short && "cw-short")}>
        {options.map(({ id, label, hint, chance }) => (
          <li title={hint}>
            {keys && <kbd>{keys.get(id)}</kbd>}
            <b>{label}</b> {chance !== undefined && percent(chance)} {short && <small>{hint}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}
