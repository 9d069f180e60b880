import { textOf, type Values } from "../forms/values";
import type { Link } from "../link";
import { useAnswer } from "../panels/requests";
import type { Dealing } from "../protocol";
import { ground, Sky } from "../track/Sky";
import { Button } from "../ui/Button";
import { useChange } from "../ui/hooks";
import { useMessage } from "../ui/messages";

type Props = {
  link: Link;
  dealing: Dealing;
  /** Whether the route was dealt here, and has not been edited. */
  asDealt: boolean;
  where?: string;
  zones: Values[];
  editing: boolean;
  onEdit: () => void;
  onRoute: (where: string | undefined, route: () => Promise<Values>) => void;
};

/** The zones in order, with the branches of a fork as one step. */
function steps(zones: Values[]): string[] {
  const branches = zones.flatMap((zone) => (zone.fork ?? []) as string[]);
  return zones.flatMap((zone) => [
    ...(branches.includes(textOf(zone.name)) ? [] : [textOf(zone.name)]),
    ...(textOf(zone.fork) ? [(zone.fork as string[]).join(" or ")] : []),
  ]);
}

/** A place deals a route from its deck. A route can also come from the shelf. */
export function Where({ link, dealing: { places, vehicles }, asDealt, where, zones, editing, onEdit, onRoute }: Props) {
  const routes =
    useAnswer(() => link.request("list_shelf", { kind: "route" }), [useMessage(link, "on_shelf")]).answer?.entries ??
    [];
  const deal = (place: string) =>
    onRoute(place, async () => ({ zones: (await link.request("deal_route", { place, vehicles })).zones }));
  const fetch = (key: string) =>
    onRoute(key, async () => (await link.request("get_from_shelf", { key })).values as Values);
  const dealt = places.find(({ name }) => name === where);
  useChange(vehicles, () => {
    const from = dealt ?? places[0];
    const offRoad = zones.some((zone) => !places.some(({ title }) => title === zone.name));
    if (asDealt && offRoad && from) deal(from.name);
  });
  return (
    <section aria-label="Where">
      <p class="cw-heading">Where</p>
      <div class="cw-places">
        {places.map(({ name, title, scenery }) => (
          <Button key={name} class="cw-tile" aria-pressed={name === where} onClick={() => deal(name)}>
            <span class="cw-picture" style={ground(scenery)}>
              <Sky scenery={scenery} />
            </span>
            <span>{title.replace(/^The (.)/, (_, first) => first.toUpperCase())}</span>
          </Button>
        ))}
      </div>
      <div class="cw-buttons">
        <Button
          class="cw-pick"
          aria-pressed={!zones.length}
          onClick={() => onRoute(undefined, async () => ({ zones: [] }))}
        >
          No route
        </Button>
        {routes.length > 0 && (
          <select
            class="cw-input"
            aria-label="A route from the shelf"
            value={routes.some(({ key }) => key === where) ? where : ""}
            onChange={(event) => fetch(event.currentTarget.value)}
          >
            <option value="" disabled>
              From the shelf…
            </option>
            {routes.map(({ key, name }) => (
              <option key={key} value={key}>
                {name}
              </option>
            ))}
          </select>
        )}
        <Button class="cw-pick" aria-pressed={editing} onClick={onEdit}>
          {zones.length ? "Edit the route" : "Write a route"}
        </Button>
        {dealt && (
          <Button class="cw-link" onClick={() => deal(dealt.name)}>
            Deal other cards
          </Button>
        )}
      </div>
      <p class="cw-hint">{steps(zones).join(" → ") || "With no route, the chase has only its rules' own obstacles."}</p>
    </section>
  );
}
