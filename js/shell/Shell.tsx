/** What surrounds every view: word of a kernel that has gone, and the widgets that are shown with it. */
import type { RenderProps } from "@anywidget/types";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Copier } from "../copies/Copier";
import { Copies } from "../copies/Copies";
import type { Link } from "../link";
import { Button } from "../ui/Button";
import { useChange } from "../ui/hooks";
import type { KernelState } from "./kernel";
import "./shell.css";

export type Companion = { key: number; widget: string; title: string; wayBack: string; shown: boolean };
export type Status = KernelState | "silent";
export type View = (el: HTMLElement, link: Link) => void;

const RESUME = "run cw.Launcher() in a cell and pick it under “Resume”";
const WARNINGS: Record<Status, string> = {
  live: "",
  silent: `The kernel has not answered yet. It may be busy with a cell or a large file. If it never answers, restart it. To get a chase back, ${RESUME}.`,
  offline: `The connection to the kernel is lost. This carries on by itself if it comes back. If not, start Jupyter again. To get a chase back, ${RESUME}.`,
  gone: `The kernel has stopped, so these buttons no longer work. To get a chase back, ${RESUME}.`,
};

interface Props {
  view: View;
  link: Link;
  host: RenderProps["host"];
  status: Status;
  companions: Companion[];
  /** A nested widget leaves it to the outermost to say that the kernel has gone. */
  nested: boolean;
  /** Only the game master's views have one. */
  copier?: Copier;
}

export function Shell({ view, link, host, status, companions, nested, copier }: Props) {
  const own = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (own.current) view(own.current, link);
  }, [view, link]);
  const dead = !nested && (status === "gone" || status === "offline");
  const warning = dead || status === "silent" ? WARNINGS[status] : "";
  const replaced = companions.some((each) => each.wayBack && each.shown);
  // What opens in this view's place finds the focus waiting around it.
  const used = own.current?.closest<HTMLElement>(".chasewidgets:focus-within");
  useChange(replaced, () => replaced && used?.focus({ preventScroll: true }));
  const folder = !dead && !replaced && link.get("kind") === "menu" && copier?.folder;
  return (
    <>
      <div role="alert">{warning && <p class="cw-kernel-warning">{warning}</p>}</div>
      {dead && copier && <Copies />}
      {folder && <Copies kernel={{ link, folder }} />}
      <div class={dead ? "cw-dead" : undefined} inert={dead}>
        <div ref={own} hidden={replaced} />
        {companions.map((each) => (
          <CompanionView key={each.key} companion={each} link={link} host={host} />
        ))}
      </div>
    </>
  );
}

function CompanionView({ companion, link, host }: Pick<Props, "link" | "host"> & { companion: Companion }) {
  const { key, widget, title, wayBack, shown } = companion;
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const closed = new AbortController();
    host.getWidget(widget).then((child) => {
      if (holder.current && !closed.signal.aborted) child.render({ el: holder.current, signal: closed.signal });
    });
    return () => closed.abort();
  }, [host, widget]);
  return (
    <div class="cw-companion">
      {!wayBack && (
        <div class="cw-companion-bar">
          <b>{title}</b>
          <Button onClick={() => link.send("close_companion", { key })}>Close</Button>
        </div>
      )}
      <div ref={holder} hidden={!shown} />
      {wayBack && (
        <div class="cw-companion-bar">
          <Button onClick={() => link.send("show_companion", { key, shown: !shown })}>
            {shown ? wayBack : "Back to where I was"}
          </Button>
        </div>
      )}
    </div>
  );
}
