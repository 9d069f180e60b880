/** Vega, which draws Altair's specs. */
import type { Row } from "../protocol";

interface Changeset {
  insert(rows: Row[]): Changeset;
  remove(rows: Row[]): Changeset;
}

export interface VegaView {
  changeset(): Changeset;
  change(name: string, changes: Changeset): VegaView;
  signal(name: string, value: number): VegaView;
  width(pixels: number): VegaView;
  height(pixels: number): VegaView;
  runAsync(): Promise<unknown>;
}

type Embed = (el: HTMLElement, spec: object, options: object) => Promise<{ view: VegaView; finalize(): void }>;

let loading: Promise<Embed>;
let boardCharts: Record<string, object>;

export function provideVega(source: string, charts: string): void {
  boardCharts = JSON.parse(charts);
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  loading = import(url).then(() => {
    URL.revokeObjectURL(url);
    return Reflect.get(globalThis, "chasewidgetsVegaEmbed");
  });
}

/** One of the specs that were compiled for the board, with its title filled in. */
export function boardSpec(kind: string, title: string): object {
  return JSON.parse(JSON.stringify(boardCharts[kind]).replaceAll("$title", title.replace(/["\\$]/g, "")));
}

/** Draws a chart in `holder`, until `signal` aborts. */
export async function embed(holder: HTMLElement, spec: object, label: string, signal: AbortSignal): Promise<VegaView> {
  const canvas = document.createElement("div");
  holder.replaceChildren(canvas);
  const options = { renderer: "svg", actions: false, config: { background: "transparent" } };
  const { view, finalize } = await (await loading)(canvas, spec, options);
  // To a screen reader a chart is one picture; the log holds its numbers.
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", label);
  canvas.querySelector("svg")?.setAttribute("aria-hidden", "true");
  if (signal.aborted) finalize();
  signal.addEventListener("abort", finalize);
  return view;
}
