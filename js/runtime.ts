/** The hidden widget that brings Vega, our views and our styles to the page once. */
import type { InitializeProps, RenderProps } from "@anywidget/types";
import { board } from "./board";
import { chartView, provideVega } from "./charts";
import { menu } from "./menu";
import type { Link } from "./protocol";
import { transfer } from "./transfer";
import { download } from "./ui/download";
import "./styles/base.css";
import "./styles/track.css";
import "./styles/board.css";
import "./styles/prompt.css";
import "./styles/log.css";
import "./styles/forms.css";
import "./styles/learn.css";

const views: Record<string, (el: HTMLElement, link: Link) => void> = { board, menu, transfer, chart: chartView };

function mount({ model, el, signal }: RenderProps): void {
  const view = Math.random().toString(36).slice(2);
  const link: Link = {
    signal,
    get: (trait) => model.get(trait),
    send: (type, content, buffers) => model.send({ type, view, ...content }, undefined, buffers),
    on(type, handler) {
      const listener = (message: Parameters<typeof handler>[0] & { type: string; to?: string }) => {
        if (!signal.aborted && message.type === type && (message.to ?? view) === view) handler(message);
      };
      model.on("msg:custom", listener);
      return () => model.off("msg:custom", listener);
    },
  };
  link.on("download", ({ name, text }) => download(name, text));
  (el.closest<HTMLElement>(".chasewidgets") ?? el).dataset.lmSuppressShortcuts = "true";
  signal.addEventListener("abort", () => el.replaceChildren());
  views[model.get("kind")]?.(el, link);
}

export type Runtime = { mount: typeof mount };

export default {
  initialize({ model }: InitializeProps): Runtime {
    provideVega(model.get("vega"), model.get("charts"));
    return { mount };
  },
};
