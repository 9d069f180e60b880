/** The row of tabs under the board, and the panel that is open. */
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Link } from "../link";
import { panels } from "../panels";
import type { Head, Intro } from "../protocol";
import { Reference } from "../rules/Reference";
import { people } from "../track/people";
import { Button } from "../ui/Button";
import { Kept } from "../ui/Kept";
import { Players } from "./Players";

/** The open tab, and for Rules, the rule to scroll to. */
export type OpenTab = { name: string; rule?: string };

interface Props {
  link: Link;
  intro: Intro;
  head: Head;
  open?: OpenTab;
  onOpen(tab?: OpenTab): void;
  /** What goes at the far end of the row. */
  children: ComponentChildren;
}

export function Tabs({ link, intro, head, open, onOpen, children }: Props) {
  const row = useRef<HTMLDivElement>(null);
  const names = intro.mode === "play" ? ["Players", ...(head.panels ?? []), "Rules"] : ["Rules"];
  const current = open?.name;
  const toggle = (name: string) => onOpen(name === current ? undefined : { name });

  // A panel that closes itself has started a chase, and the track may be out of view.
  const close = () => {
    onOpen(undefined);
    const board = row.current?.closest<HTMLElement>(".cw-board");
    board?.closest<HTMLElement>(".chasewidgets")?.focus({ preventScroll: true });
    requestAnimationFrame(() => board?.scrollIntoView({ block: "nearest" }));
  };

  const panel = (name: string) => {
    if (name === "Players")
      return <Players link={link} tokens={people(head.track.tokens)} chooses={Boolean(head.chooses)} />;
    if (name === "Rules") return name === open?.name && <Reference link={link} rules={intro.rules} opening={open} />;
    const Panel = panels[name];
    return Panel && <Panel link={link} head={head} open={name === current} close={close} />;
  };

  return (
    <>
      <div class="cw-tabs" ref={row}>
        <div class="cw-tab-list" role="group" aria-label="Panels">
          {names.map((name) => (
            <Button key={name} class="cw-tab" aria-expanded={name === current} onClick={() => toggle(name)}>
              {name}
            </Button>
          ))}
        </div>
        {children}
      </div>
      {names.map((name) => (
        <Kept key={name} open={name === current}>
          {panel(name)}
        </Kept>
      ))}
    </>
  );
}
