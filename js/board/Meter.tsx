import { classes } from "../ui/classes";
import { type Figures, reading } from "./reading";

/** While the odds are stale their figures are gone, but the bar stays, greyed, so that it can slide to the next. */
export function Meter({ odds, stale }: { odds?: Figures; stale: boolean }) {
  const words = odds && !stale ? reading(odds) : undefined;
  return (
    <div class={classes("cw-odds", !words && "cw-stale")} title={words?.about ?? ""}>
      <span>{words?.label ?? "Escape"}</span>
      <b>{words?.figure ?? "…"}</b>
      {words?.others && <span class="cw-others">{words.others}</span>}
      <small>{words?.margin}</small>
      <span class="cw-bar" style={{ "--share": odds?.escaped ?? 0 }} />
    </div>
  );
}
