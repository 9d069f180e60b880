import type { Head, Leg } from "../protocol";
import { classes } from "../ui/classes";
import { Banner } from "./Banner";
import { placeSigns, type Road } from "./layout";
import { Route } from "./Route";
import { Sky } from "./Sky";

const sceneries = (leg?: Leg) => leg?.zones.flatMap(({ scenery }) => scenery ?? []) ?? [];

/** Other scenery, fading in at one end of the sky. */
function Glimpse({ of, side }: { of: string[]; side: "behind" | "coming" }) {
  if (!of.length) return null;
  return (
    <div class={`cw-glimpse cw-${side}`}>
      {of.map((scenery) => (
        <Sky scenery={scenery} />
      ))}
    </div>
  );
}

/** All that is above the road: the scenery here, behind and ahead, the route, the signs and the ending. */
export function Horizon({ head: { track, round, route, ending }, road }: { head: Head; road: Road }) {
  const behind = sceneries(route?.findLast(({ when }) => when === "passed"));
  const ahead = track.coming ? [track.coming[0]] : sceneries(route?.find(({ when }) => when === "ahead"));
  const signs = placeSigns(track.marks, road);
  const rows = Math.max(0, ...signs.map(({ tier }) => tier + 1)) + (route || track.coming ? 1 : 0);
  return (
    <div class="cw-above" style={{ "--rows": rows }}>
      <Sky scenery={track.scenery} round={round} />
      <Glimpse side="behind" of={behind.filter((scenery) => scenery !== track.scenery)} />
      {!ending && (
        <>
          <Glimpse side="coming" of={ahead.every((scenery) => scenery === track.scenery) ? [] : ahead} />
          <div class="cw-overhead">
            {route && <Route route={route} sizes={road} />}
            {track.coming && <span class="cw-sign">{track.coming[1]} ▸</span>}
          </div>
          {signs.map(({ label, means, left, tier }) => (
            <span class={classes("cw-sign", means && `cw-${means}`)} style={{ left: `${left}px`, "--tier": tier }}>
              {label}
            </span>
          ))}
        </>
      )}
      <Banner key="banner" ending={ending} />
    </div>
  );
}
