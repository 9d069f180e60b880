import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Row } from "../protocol";
import { useResize } from "../ui/hooks";
import { valueAxis } from "./axes";
import { boardSpec, embed, type VegaView } from "./vega";

interface Props {
  name: string;
  /** Which of the board's specs to draw, if not the one called `name`. */
  kind?: string;
  title: string;
  /** The fields that the y axis must fit. */
  fields: (keyof Row)[];
  rows: Row[];
  first: number;
  last: number;
  /** Whether to wait until the rest of the board is painted. */
  late?: boolean;
}

/** Room for the axes, in pixels. */
const PADDING = { x: 48, y: 29 };

const plotSize = (width: number, height: number) => ({
  width: Math.max(width - PADDING.x, 10),
  height: Math.max(height - PADDING.y, 10),
});

const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** It gets its spec once. Rows are told apart by identity, so only new and dropped ones reach Vega. */
export function LiveChart({ name, kind = name, title, fields, rows, first, last, late }: Props) {
  const plot = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<VegaView>();
  const drawn = useRef({ view, rows: new Set<Row>(), first, last });

  useLayoutEffect(() => {
    const drawing = new AbortController();
    const open = async (holder: HTMLElement) => {
      if (late) await afterPaint();
      if (drawing.signal.aborted) return;
      const spec = { ...boardSpec(kind, title), ...plotSize(holder.clientWidth, holder.clientHeight) };
      const opened = await embed(holder, spec, `${title}, over the rounds`, drawing.signal);
      if (!drawing.signal.aborted) setView(opened);
    };
    if (plot.current) open(plot.current);
    return () => drawing.abort();
  }, [kind, title, late]);

  useResize(
    plot,
    (room) => {
      const { width, height } = plotSize(room.width, room.height);
      view?.width(width).height(height).runAsync();
    },
    view,
  );

  useLayoutEffect(() => {
    if (!view) return;
    const before = drawn.current;
    const had = before.view === view ? before.rows : new Set<Row>();
    const wanted = new Set(rows);
    const added = rows.filter((row) => !had.has(row));
    const dropped = [...had].filter((row) => !wanted.has(row));
    const sameAxis = before.view === view && before.first === first && before.last === last;
    if (sameAxis && !added.length && !dropped.length) return;
    drawn.current = { view, rows: wanted, first, last };
    for (const [signal, value] of Object.entries({ first, last, ...valueAxis(rows, fields) }))
      view.signal(signal, value);
    view.change("rows", view.changeset().remove(dropped).insert(added)).runAsync();
  });

  return (
    <figure class={`cw-chart cw-chart-${name}`}>
      <figcaption>{title}</figcaption>
      <div class="cw-plot" ref={plot} />
    </figure>
  );
}
