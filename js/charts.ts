/** Altair's specs, drawn by Vega. A live chart gets its spec once, and rows as changesets. */
import { fill, h, set } from "./dom";
import type { Link, Row } from "./protocol";

interface Changeset {
  insert(rows: Row[]): Changeset;
  remove(rows: Row[]): Changeset;
}

interface VegaView {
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

async function embed(el: HTMLElement, spec: object, label: string, signal: AbortSignal): Promise<VegaView> {
  const options = { renderer: "svg", actions: false, config: { background: "transparent" } };
  const { view, finalize } = await (await loading)(el, spec, options);
  // To a screen reader a chart is one picture; the log holds its numbers.
  set(el, { role: "img", "aria-label": label }).querySelector("svg")?.setAttribute("aria-hidden", "true");
  if (signal.aborted) finalize();
  signal.addEventListener("abort", finalize);
  return view;
}

export function chartView(el: HTMLElement, link: Link): void {
  const holder = h(".cw-still");
  fill(el, holder);
  embed(holder, link.get("spec"), "Chart", link.signal).catch((error) => fill(holder, h("p.cw-error", String(error))));
}

const PADDING = { x: 46, y: 23 };

export class LiveChart {
  readonly el: HTMLElement;
  private readonly plot = h(".cw-plot");
  private view?: VegaView;
  private drawn = new Set<Row>();
  private wanted: { rows: Row[]; first: number; last: number } = { rows: [], first: 0, last: 10 };

  constructor(
    name: string,
    private readonly fields: string[],
    private readonly title: string,
    private readonly kind = name,
  ) {
    this.el = h(`figure.cw-chart.cw-chart-${name}`, h("figcaption", title), this.plot);
  }

  async open(signal: AbortSignal): Promise<void> {
    const { title } = this;
    const spec = JSON.parse(JSON.stringify(boardCharts[this.kind]).replaceAll("$title", title.replace(/["\\$]/g, "")));
    const canvas = h("");
    fill(this.plot, canvas);
    const size = () => ({
      width: Math.max(this.plot.clientWidth - PADDING.x, 10),
      height: Math.max(this.plot.clientHeight - PADDING.y, 10),
    });
    const view = await embed(canvas, { ...spec, ...size() }, `${title}, over the rounds`, signal);
    this.view = view;
    this.draw();
    const observer = new ResizeObserver(() => {
      const { width, height } = size();
      view.width(width).height(height).runAsync();
    });
    observer.observe(this.plot);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Rows are told apart by identity, so only new and dropped ones reach Vega. */
  show(rows: Row[], first: number, last: number): void {
    const moved = first !== this.wanted.first || last !== this.wanted.last;
    this.wanted = { rows, first, last };
    if (moved || rows.length !== this.drawn.size || rows.some((row) => !this.drawn.has(row))) this.draw();
  }

  private draw(): void {
    if (!this.view) return;
    const { rows, first, last } = this.wanted;
    const now = new Set(rows);
    const changes = this.view
      .changeset()
      .remove([...this.drawn].filter((row) => !now.has(row)))
      .insert(rows.filter((row) => !this.drawn.has(row)));
    this.drawn = now;
    const values = rows.flatMap((row) => this.fields.map((field) => Number(row[field]))).filter(Number.isFinite);
    // With nothing to plot, the axis has no numbers. Over less than 3, it would have fractions.
    const low = values.reduce((a, b) => Math.min(a, b), values.length ? 0 : Number.NaN);
    const high = values.reduce((a, b) => Math.max(a, b), Math.max(low + 3, 0));
    for (const [name, value] of Object.entries({ first, last, low, high })) this.view.signal(name, value);
    this.view.change("rows", changes).runAsync();
  }
}
