/** The scenery behind a track or a menu card. */
import { backdrops } from "./art/backdrops";
import { h } from "./dom";

const image = (svg: string): string => `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;

/** A layer's width in tiles, as track.css has it. */
const TILES = 12;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Sky {
  private readonly far = h(".cw-layer");
  private readonly near = h(".cw-layer");
  readonly el = h(".cw-sky", this.far, this.near);
  private scenery = "";

  /** Paints the sky, and gives `ground` its colours. */
  paint(scenery: string, ground: HTMLElement): this {
    const backdrop = backdrops[scenery];
    if (backdrop && scenery !== this.scenery) {
      this.scenery = scenery;
      this.el.style.background = `linear-gradient(${backdrop.sky})`;
      this.far.style.backgroundImage = image(backdrop.far);
      this.near.style.backgroundImage = image(backdrop.near);
      ground.style.background = `linear-gradient(${backdrop.ground})`;
    }
    return this;
  }

  /** Slides the layers as the rounds go by. Each is wider than the sky, and wraps round unseen. */
  travel(round: number): void {
    for (const [layer, stride] of [[this.far, 1 / 16] as const, [this.near, 1 / 6] as const]) {
      const before = Number(layer.dataset.tiles ?? round * stride);
      const tiles = round * stride;
      if (layer.dataset.tiles && tiles === before) continue;
      layer.dataset.tiles = String(tiles);
      const moved = Math.abs(tiles - before) < 1 ? tiles - before : 0;
      const to = (tiles % 1) + (moved > tiles % 1 ? 1 : 0);
      const at = (place: number) => `translateX(${(-100 * place) / TILES}%)`;
      layer.style.transform = at(to);
      if (moved && !stillness.matches) {
        layer.animate({ transform: [at(to - moved), at(to)] }, { duration: 450, easing: "ease-out" });
      }
    }
  }
}
