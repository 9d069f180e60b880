/** The scenery behind a track or a menu card. */
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { backdrops } from "../art/backdrops";
import { image } from "../art/pen";

/** The scenery starts to slide a frame after the tokens, so as not to hold them up. */
const SLIDE_DELAY_MS = 30;

const gradient = (colors: string[] | undefined) => (colors ? { background: `linear-gradient(${colors})` } : {});
const shift = (tiles: number) => `translateX(calc(var(--cw-tile) * ${-tiles}))`;

/** The style of the ground under a scenery's sky. */
export const ground = (scenery: string) => gradient(backdrops[scenery]?.ground);

/** A layer is two tiles wider than its box, and wraps round unseen. It jumps if it has a whole tile or more to go. */
function slide(layer: HTMLElement, from: number, to: number): void {
  const moved = Math.abs(to - from) < 1 ? to - from : 0;
  const end = (to % 1) + (moved > to % 1 ? 1 : 0);
  layer.style.transform = shift(end);
  if (moved && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    layer.animate({ transform: [shift(end - moved), shift(end)] }, { duration: 450, easing: "ease-out" });
  }
}

function Layer({ svg, tiles }: { svg?: string; tiles: number }) {
  const layer = useRef<HTMLDivElement>(null);
  const reached = useRef(tiles);
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      if (layer.current) slide(layer.current, reached.current, tiles);
      reached.current = tiles;
    }, SLIDE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [tiles]);
  const backgroundImage = useMemo(() => image(svg), [svg]);
  return <div class="cw-layer" ref={layer} style={{ backgroundImage }} />;
}

type Props = { scenery: string; round?: number };

/** It slides as the rounds go by, the near layer faster than the far. */
export function Sky({ scenery, round = 0 }: Props) {
  const backdrop = backdrops[scenery];
  return (
    <div class="cw-sky" style={gradient(backdrop?.sky)}>
      <Layer svg={backdrop?.far} tiles={round / 16} />
      <Layer svg={backdrop?.near} tiles={round / 6} />
    </div>
  );
}

/** What they run on, which slides fastest of all. */
export function Surface({ scenery, round = 0 }: Props) {
  return (
    <div class="cw-surface" style={ground(scenery)}>
      <Layer svg={backdrops[scenery]?.surface} tiles={round * 0.6} />
    </div>
  );
}
