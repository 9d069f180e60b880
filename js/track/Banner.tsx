import { props } from "../art/props";
import type { Ending } from "../protocol";
import { Art } from "../ui/Art";

const PROPS: Record<string, string> = { caught: "caught", escaped: "escaped", wrecked: "crash", outraced: "goal" };
/** Nobody has won these. */
const QUIET = ["wrecked", "stopped"];
const CONFETTI = 28;
/** Steps of this much spread evenly, with no pattern to see. */
const GOLDEN_RATIO = 0.618;

export function Banner({ ending }: { ending?: Ending }) {
  return (
    <div class="cw-banner" role="status">
      {ending && (
        <div>
          <Art svg={props[PROPS[ending.outcome] ?? "signpost"]} />
          <strong>{ending.outcome}</strong>
          <p>{ending.text}</p>
        </div>
      )}
    </div>
  );
}

export function Confetti({ ending }: { ending: Ending }) {
  if (QUIET.includes(ending.outcome)) return null;
  return (
    <div class="cw-confetti">
      {Array.from({ length: CONFETTI }, (_, i) => (
        <i class="cw-scrap" style={{ "--x": (i + 0.5) / CONFETTI, "--luck": (i * GOLDEN_RATIO) % 1 }} />
      ))}
    </div>
  );
}
