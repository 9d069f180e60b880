/** Puts one view of a widget on the page, and keeps its shell current. */
import type { RenderProps } from "@anywidget/types";
import { render } from "preact";
import { Copier } from "../copies/Copier";
import { ModelLink } from "../link";
import { download } from "../ui/download";
import { keepKeys } from "../ui/keys";
import { type KernelState, watchKernel } from "./kernel";
import { Shell, type View } from "./Shell";

export function mountView(view: View, { model, el, host, signal }: RenderProps): void {
  const nested = Boolean(el.parentElement?.closest(".chasewidgets"));
  let kernel: KernelState = "live";
  let silent = false;

  const link: ModelLink = new ModelLink(model, signal, onSilence, () => copier?.soon());
  const copier = model.get("_keeps_copy") ? new Copier(link, draw) : undefined;

  function onSilence(now: boolean): void {
    if (now === silent) return;
    silent = now;
    draw();
  }

  function draw(): void {
    if (signal.aborted) return;
    // A board that has never had a kernel says so itself, on its snapshot.
    const expectsAnswer = link.greeted || !model.get("_snapshot");
    const status = kernel === "live" && silent && expectsAnswer ? "silent" : kernel;
    const companions = model.get("companions") ?? [];
    render(
      <Shell
        view={view}
        link={link}
        host={host}
        status={status}
        companions={companions}
        nested={nested}
        copier={copier}
      />,
      el,
    );
  }

  // A chart has no companions, and no channel either: it needs no kernel.
  if (model.get("companions")) {
    link.on("download", ({ name, text }) => download(name, text));
    model.on("change:companions", draw);
    watchKernel(model, signal, {
      cellRan() {
        if (link.greeted) link.check();
      },
      state(now) {
        kernel = now;
        if (now === "gone") link.giveUp();
        if (now === "live") link.check();
        draw();
      },
    });
  }
  el.classList.add("chasewidgets");
  keepKeys(el, signal);
  signal.addEventListener("abort", () => render(null, el));
  draw();
}
