/** A route as rows of index cards, with the ways to get one and to keep one. */
import { useState } from "preact/hooks";
import { bare, type Fault, textOf, type Values } from "../forms/values";
import type { Link } from "../link";
import { useActions, useAnswer } from "../panels/requests";
import { Status, Waiting } from "../panels/Status";
import type { Commands, Dealing } from "../protocol";
import { Button } from "../ui/Button";
import { signed } from "../ui/format";
import { OpenButton } from "../ui/OpenButton";
import { type Editing, Kit, listIn } from "./editing";
import { linked, renamed } from "./forks";
import "./routes.css";
import { listOf } from "./words";
import { Zones } from "./Zones";

const HARDEST = 10;

/** The value has `zones` and `difficulty`. Without `terrains`, the words that all rules take are offered. */
type Props = Editing & {
  link: Link;
  dealing: Dealing;
  terrains?: string[];
  onShown?: (element: HTMLElement | null) => void;
};

export function RouteEditor({ link, dealing: { places, vehicles }, terrains, onShown, ...route }: Props) {
  const [shelvings, setShelvings] = useState(0);
  const kit = useAnswer(() => link.request("get_route_kit"), [shelvings]);
  const kept = useAnswer(() => link.request("list_shelf", { kind: "route" }), [shelvings]).answer?.entries ?? [];
  const { outcome, run, clear } = useActions();
  const [discarded, setDiscarded] = useState<{ zones: Values[]; what: string }>();
  if (!kit.answer) return <Waiting error={kit.error} />;

  const all = linked(listOf(route.value.zones));
  const difficulty = Number(route.value.difficulty) || 0;
  const name = textOf(route.value.$name).trim() || textOf(all[0]?.name);
  const edit = (changes: Values) => {
    route.onChange({ ...route.value, ...changes });
    clear();
  };
  const change = (zones: Values[]) => {
    edit({ zones: renamed(zones) });
    setDiscarded(undefined);
  };
  const replace = (other: Values, $name = "") => {
    edit({ ...other, $name });
    setDiscarded(all.length ? { zones: all, what: "the route that was here" } : undefined);
    return undefined;
  };
  const discard = (zones: Values[], what: string) => {
    change(zones);
    setDiscarded({ zones: all, what });
  };

  const deal = (place: string) =>
    run(place, async () => replace({ zones: (await link.request("deal_route", { place, vehicles })).zones }));
  const take = async (key: string) => {
    const { entry, values } = await link.request("get_from_shelf", { key });
    return replace(values as Values, entry.name);
  };
  const openFile = (file: File) =>
    run("open", async () => {
      const opened = await link.request("open_onto_shelf", {}, [await file.arrayBuffer()]);
      setShelvings((count) => count + 1);
      if (!("entry" in opened)) return "Everything in that file is on the shelf.";
      const { entry } = opened;
      if (entry.kind === "route") await take(entry.key);
      return `The ${entry.kind} ${entry.name} is on the shelf.`;
    });
  const typed = { kind: "route" as const, name, values: bare({ zones: all, difficulty }) };
  const keep = (thing: Commands["keep_typed"], at: Fault["path"] = []) =>
    run("keep", async () => {
      const { entry } = await link.request("keep_typed", thing).catch((error) => {
        throw Object.assign(error, { path: [...at, ...(error.path ?? [])] });
      });
      setShelvings((count) => count + 1);
      return `The ${entry.kind} ${entry.name} is on the shelf.`;
    });
  const keepDeck = (index: number) => {
    const { name, cards } = all[index] ?? {};
    keep({ kind: "deck", name: textOf(name), values: bare({ cards }) }, ["zones", index]);
  };

  const zones = { ...listIn({ ...route, fault: outcome.fault ?? route.fault }, "zones"), value: all, onChange: change };
  return (
    <Kit.Provider value={kit.answer}>
      <div class="cw-route-editor" ref={onShown}>
        <fieldset class="cw-pills" aria-label="Deal a route">
          <span class="cw-label">Deal a route</span>
          {places.map((place) => (
            <Button key={place.name} class="cw-pill" onClick={() => deal(place.name)}>
              {place.name}
            </Button>
          ))}
          <label class="cw-difficulty">
            <span class="cw-label">Every DC</span>
            <input
              type="range"
              min={-HARDEST}
              max={HARDEST}
              value={difficulty}
              aria-label="Added to every DC"
              onInput={(event) => edit({ difficulty: Number(event.currentTarget.value) })}
            />
            <b>{signed(difficulty)}</b>
          </label>
        </fieldset>
        {discarded && (
          <Button class="cw-link" onClick={() => change(discarded.zones)}>
            Bring back {discarded.what}
          </Button>
        )}
        <Zones
          zones={zones}
          difficulty={difficulty}
          terrains={terrains ?? kit.answer.terrains}
          onDiscard={discard}
          onKeepDeck={keepDeck}
        />
        <div class="cw-buttons">
          {all.length > 0 && (
            <>
              <input
                class="cw-input"
                aria-label="Name of the route"
                placeholder={name}
                value={textOf(route.value.$name)}
                onInput={(event) => edit({ $name: event.currentTarget.value })}
              />
              <Button onClick={() => keep(typed)}>
                {kept.some((entry) => entry.name === name) ? "Replace on the shelf" : "Keep on the shelf"}
              </Button>
              <Button onClick={() => run("download", async () => void (await link.request("download_typed", typed)))}>
                Download
              </Button>
            </>
          )}
          <OpenButton label="Open a route or deck" accept=".json" onFile={openFile} />
          {kept.length > 0 && (
            <select
              class="cw-input"
              aria-label="Take a route from the shelf"
              value=""
              onChange={({ currentTarget: { value } }) => run("take", () => take(value))}
            >
              <option value="" disabled>
                From the shelf…
              </option>
              {kept.map(({ key, name }) => (
                <option key={key} value={key}>
                  {name}
                </option>
              ))}
            </select>
          )}
          {all.length > 0 && (
            <Button class="cw-link" onClick={() => replace({ zones: [] })}>
              Clear the route
            </Button>
          )}
        </div>
        {outcome.fault?.path[0] !== "zones" && <Status {...outcome} />}
      </div>
    </Kit.Provider>
  );
}
