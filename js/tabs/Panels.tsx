/** The panel that is open: beside the prompt if it is used in play, and otherwise as a sheet under a slim track. */
import { useRef } from "preact/hooks";
import type { Link } from "../link";
import { panels } from "../panels";
import { FigureCard } from "../panels/FigureCard";
import type { Head, Intro } from "../protocol";
import { Reference } from "../rules/Reference";
import { people } from "../track/people";
import { Button } from "../ui/Button";
import { useChange } from "../ui/hooks";
import { Kept } from "../ui/Kept";
import { Players } from "./Players";

/** The open tab, with the rule to scroll to in Rules, or the person whose card it is. */
export type OpenTab = { name: string; rule?: string; who?: string };

export const cardOf = (who: string): OpenTab => ({ name: "Card", who });

const BESIDE_THE_PROMPT = ["Card", "Players", "Game master", "Save", "Rules"];

export const isSheet = ({ name }: OpenTab): boolean => !BESIDE_THE_PROMPT.includes(name);

export const tabNames = ({ mode }: Intro, head: Head): string[] =>
  mode === "play" ? ["Players", ...(head.panels ?? []), "Rules"] : ["Rules"];

type Props = { link: Link; intro: Intro; head: Head; open?: OpenTab; onOpen(tab?: OpenTab): void };

export function Panels({ link, intro, head, open, onOpen }: Props) {
  const root = useRef<HTMLElement>(null);
  const opener = useRef<HTMLElement | null>(null);
  const focused = root.current?.ownerDocument.activeElement as HTMLElement | null;
  useChange(open, () => {
    if (!open || root.current?.contains(focused)) return;
    opener.current = focused;
    root.current?.closest(".cw-beside, .cw-sheet")?.scrollIntoView({ block: "nearest" });
    if (!root.current?.matches(":focus-within")) root.current?.focus({ preventScroll: true });
  });

  const dismiss = () => {
    onOpen(undefined);
    opener.current?.focus({ preventScroll: true });
  };
  const keyDown = (event: KeyboardEvent) => event.key === "Escape" && !event.defaultPrevented && dismiss();
  // A panel that closes itself has started a chase. Enter must not then open it again.
  const close = () => {
    onOpen(undefined);
    root.current?.closest<HTMLElement>(".chasewidgets")?.focus({ preventScroll: true });
  };

  const openCard = (who: string) => onOpen(cardOf(who));
  const title = open?.who ?? open?.name;

  const panel = (name: string) => {
    if (name === "Players")
      return <Players link={link} tokens={people(head.track.tokens)} chooses={Boolean(head.chooses)} />;
    if (name === "Rules") return name === open?.name && <Reference link={link} rules={intro.rules} opening={open} />;
    const Panel = panels[name];
    return Panel && <Panel link={link} head={head} open={name === open?.name} close={close} openCard={openCard} />;
  };

  return (
    <section class="cw-drawer" ref={root} hidden={!open} aria-label={title} tabIndex={-1} onKeyDown={keyDown}>
      <div class="cw-drawer-top">
        <b>{title}</b>
        <Button class="cw-remove" aria-label="Close the panel" title="Close (Esc)" onClick={dismiss}>
          ×
        </Button>
      </div>
      {tabNames(intro, head).map((name) => (
        <Kept key={name} open={name === open?.name}>
          {panel(name)}
        </Kept>
      ))}
      {open?.who && (
        <div key={open.who} class="cw-holder">
          <FigureCard link={link} head={head} who={open.who} onPick={openCard} />
        </div>
      )}
    </section>
  );
}
