import type { Leg } from "../protocol";
import { rounds } from "../routes/words";
import { fittingLegs } from "./legs";
import type { Sizes } from "./sizes";

/** The zones behind and ahead, in a row over the sky. A fork's branches share a place in it. */
export function Route({ route, sizes: { width, font } }: { route: Leg[]; sizes: Sizes }) {
  const { from, to } = fittingLegs(route, width, font);
  const leftOut = (legs: Leg[], when: string) =>
    legs.length > 0 && (
      <li
        class={`cw-leg-${when}`}
        title={legs.map(({ zones }) => zones.map(({ name }) => name).join(" or ")).join(", ")}
      >
        +{legs.length}
      </li>
    );
  return (
    <ol class="cw-legs" aria-label="The route">
      {leftOut(route.slice(0, from), "passed")}
      {route.slice(from, to).map(({ when, zones }) => (
        <li class={`cw-leg-${when}`} aria-current={when === "present" && "location"}>
          {zones.map((zone, branch) => (
            <>
              {branch > 0 && <i> or </i>}
              {zone.name}
              {when === "present" && Boolean(zone.rounds) && <small> · {rounds(zone.rounds ?? 0)}</small>}
            </>
          ))}
        </li>
      ))}
      {leftOut(route.slice(to), "ahead")}
    </ol>
  );
}
