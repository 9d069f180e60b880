/** The hidden widget that brings Vega, our views and our styles to the page once. */
import type { InitializeProps, RenderProps } from "@anywidget/types";
import "./notices.js";
import { board } from "./board";
import { chartView, provideVega } from "./charts";
import { menu } from "./menu";
import { mountView } from "./shell/mount";
import "./styles/base.css";
import "./styles/track.css";
import "./styles/board.css";
import "./styles/layout.css";
import "./styles/prompt.css";
import "./styles/log.css";
import "./styles/forms.css";
import "./styles/changes.css";
import "./styles/players.css";
import "./styles/learn.css";

const views = { board, menu, chart: chartView };

let styles: CSSStyleSheet;

function mount(props: RenderProps): void {
  // marimo draws each widget in a shadow root, which the page's styles do not reach.
  const root = props.el.getRootNode();
  if (root instanceof ShadowRoot && !root.adoptedStyleSheets.includes(styles)) root.adoptedStyleSheets.push(styles);
  mountView(views[props.model.get("kind") as keyof typeof views], props);
}

export type Runtime = { mount: typeof mount };

export default {
  initialize({ model }: InitializeProps): Runtime {
    provideVega(model.get("vega"), model.get("charts"));
    styles = new CSSStyleSheet();
    styles.replace(model.get("_css"));
    return { mount };
  },
};
