/** The track. Each participant has a lane, so tokens that share a place or overtake never hide each other. */
import { figures } from "./art/figures";
import { props } from "./art/props";
import { arrange, art, fill, h, say, set, whenChanged } from "./dom";
import type { Ending, Head, Mark, Scene, Token } from "./protocol";
import { Sky } from "./sky";

const ENDINGS: Record<string, string> = { caught: "caught", escaped: "escaped", wrecked: "crash", outraced: "goal" };

/** Where a position is, from 0 at the left of the road to 1 at its right. */
const along = (scene: Scene, at: number): number =>
  Math.min(Math.max((at - scene.low) / (scene.high - scene.low || 1), 0), 1);

function place(element: HTMLElement, values: Record<string, number>): HTMLElement {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

class Lane {
  private readonly figure = h(".cw-figure");
  private readonly name = h("b");
  private readonly caption = h("span.cw-caption");
  private readonly bar = h("span.cw-bar");
  private readonly reading = h("span");
  private readonly meter = h("span.cw-meter", this.bar, this.reading);
  private readonly tags = h("span.cw-tags");
  private readonly plate = h(".cw-plate", h("span.cw-who", this.name, this.caption), this.tags);
  private readonly token = h(".cw-token", this.figure, this.plate);
  readonly el = set(h(".cw-lane", this.token), { role: "listitem" });

  private readonly drawFigure = whenChanged((name: string) => fill(this.figure, art(figures[name], "")));

  private readonly drawTags = whenChanged(([metered, tags]: [boolean, string[]]) => {
    arrange(this.tags, [...(metered ? [this.meter] : []), ...tags.map((tag) => h("span.cw-tag", tag))]);
    this.tags.classList.toggle("cw-metered", metered);
    this.tags.hidden = !metered && tags.length === 0;
  });

  private drawPlate({ name, caption, tags, meter }: Omit<Token, "at">): void {
    set(this.plate, { title: [name, caption, ...tags].filter(Boolean).join(", ") });
    say(this.name, name);
    say(this.caption, caption);
    this.drawTags([Boolean(meter), tags]);
    if (meter) {
      place(this.bar, { share: Math.max(meter.value, 0) / (meter.full || 1) });
      say(this.reading, `${meter.label} ${meter.value}/${meter.full}`);
    }
  }

  update({ at, ...token }: Token, scene: Scene, acting: boolean, width: number): void {
    const x = along(scene, at);
    this.el.style.setProperty("--color", token.color);
    // Plates face away from the gap when they can, so that what lies between the runners stays in view.
    const needs = (`${token.name}${token.caption}${token.tags}`.length * 7 + (token.meter ? 140 : 50)) / width;
    const fitsLeft = x > needs || x > 0.5;
    const fitsRight = 1 - x > needs || x <= 0.5;
    const leftward = token.side === "quarry" ? !fitsRight : fitsLeft;
    this.token.style.transform = `translateX(${x * 100}%)`;
    place(this.plate, { room: leftward ? x : 1 - x });
    this.token.classList.toggle("cw-leftward", leftward);
    this.el.classList.toggle("cw-out", Boolean(token.fate) && !token.tags.includes("escaped"));
    this.el.classList.toggle("cw-hidden", Boolean(token.hidden));
    this.el.classList.toggle("cw-acting", acting);
    this.drawFigure(token.figure);
    this.drawPlate(token);
  }
}

export class Track {
  private readonly sky = new Sky();
  private readonly lanes = new Map<string, Lane>();
  private readonly list = set(h(".cw-lanes"), { role: "list" });
  private readonly marks = h(".cw-marks");
  private readonly signs = h(".cw-signs");
  private readonly gapLabel = h("span");
  private readonly gap = h(".cw-gap", this.gapLabel);
  private readonly ruler = set(h(".cw-ruler"), { "aria-hidden": true });
  private readonly banner = set(h(".cw-banner"), { role: "status" });
  private readonly coming = h(".cw-coming");
  private readonly road = h(".cw-road", h(".cw-strip", this.marks, this.list));
  private readonly ground = h(".cw-ground", this.road, h(".cw-kerb", this.ruler, this.gap));
  readonly el = h(".cw-track", h(".cw-above", this.sky.el, this.coming, this.signs, this.banner), this.ground);

  /** The road's width in pixels, kept here because asking the page on each click would force a layout. */
  private width = 850;
  private head?: Head;

  constructor(signal: AbortSignal) {
    const observer = new ResizeObserver(([entry]) => {
      this.width = entry?.contentRect.width || this.width;
      if (this.head) this.update(this.head);
    });
    observer.observe(this.signs);
    signal.addEventListener("abort", () => observer.disconnect());
    set(this.road, { tabindex: "0", role: "group", "aria-label": "The track" });
  }

  private readonly seat = whenChanged((names: string[]) => {
    for (const name of this.lanes.keys()) if (!names.includes(name)) this.lanes.delete(name);
    for (const name of names) if (!this.lanes.has(name)) this.lanes.set(name, new Lane());
    fill(this.list, ...names.map((name) => this.lanes.get(name)?.el));
    place(this.el, { lanes: names.length });
    this.el.classList.toggle("cw-crowded", names.length > 3);
  });

  private readonly drawMarks = whenChanged(([marks]: [marks: (Mark & { row: number })[], width: number]) => {
    const shapes = marks.map(({ kind, at, to, row, label }) => {
      const shape = h(
        `.cw-mark.cw-${kind}${row < 0 ? "" : ".cw-in-lane"}`,
        kind in props && art(props[kind], ".cw-prop"),
      );
      shape.title = label;
      if (row >= 0 && label) shape.append(h("span.cw-mark-label", label));
      return place(shape, { x: at, to: to ?? at, row });
    });
    fill(this.marks, ...shapes);
    // Signs that would touch are stacked, judging their width by their length.
    const ends: number[] = [];
    const { width } = this;
    const labelled = marks.filter((mark) => mark.row < 0 && mark.label);
    const middle = (mark: Mark) => (mark.at + (mark.to ?? mark.at)) / 2;
    const signs = labelled
      .toSorted((a, b) => middle(a) - middle(b))
      .map((mark) => {
        const share = (mark.label.length * 6.6 + 18) / width;
        const left = Math.min(Math.max(middle(mark) - share / 2, -24 / width), 1 + 24 / width - share);
        const free = ends.findIndex((end) => end <= left);
        const tier = free < 0 ? ends.length : free;
        ends[tier] = left + share;
        return place(h("span.cw-sign", mark.label), { x: left + share / 2, tier });
      });
    fill(this.signs, ...signs);
  });

  private readonly drawRuler = whenChanged((range: [number, number] | null) => {
    const [low, high] = range ?? [1, 0];
    const rough = Math.max((high - low) / 12, 1);
    const size = 10 ** Math.floor(Math.log10(rough));
    const step = size * ([1, 2, 5].find((each) => each * size >= rough) ?? 10);
    const ticks = [];
    for (let at = Math.ceil(low / step) * step; at <= high; at += step) {
      ticks.push(place(h("span", String(at + 0)), { x: (at - low) / (high - low) }));
    }
    fill(this.ruler, ...ticks);
  });

  private readonly drawComing = whenChanged((coming: Scene["coming"]) => {
    fill(this.coming, coming && new Sky().paint(coming[0], h("")).el, coming && h("span.cw-sign", `${coming[1]} ▸`));
  });

  private readonly drawBanner = whenChanged((ending: Omit<Ending, "cast"> | undefined) => {
    this.el.classList.toggle("cw-ended", Boolean(ending));
    const picture = ending && art(props[ENDINGS[ending.outcome] ?? "signpost"], ".cw-prop");
    fill(this.banner, ending && h("div", picture, h("strong", ending.outcome), h("span", ending.text)));
  });

  update(head: Head): void {
    this.head = head;
    const { track: scene, round, ending, prompt } = head;
    this.sky.paint(scene.scenery, this.ground);
    // The scenery starts to slide a frame after the tokens, so as not to hold them up.
    setTimeout(() => this.sky.travel(round), 30);
    const names = scene.tokens.map((token) => token.name);
    this.drawMarks([
      scene.marks
        .filter((mark) => mark.lane === null || names.includes(mark.lane))
        .map((mark) => ({
          ...mark,
          at: along(scene, mark.at),
          to: mark.to === null ? null : along(scene, mark.to),
          row: mark.lane === null ? -1 : names.indexOf(mark.lane),
        })),
      this.width,
    ]);
    this.seat(names);
    for (const token of scene.tokens)
      this.lanes.get(token.name)?.update(token, scene, token.name === prompt?.actor, this.width);
    this.drawRuler(scene.ruler ? [scene.low, scene.high] : null);
    this.drawComing(scene.coming);
    this.drawBanner(ending && { outcome: ending.outcome, text: ending.text });

    const ends = scene.tokens.filter(({ name }) => name === scene.gap?.runner || name === scene.gap?.pursuer);
    const xs = ends.map((token) => along(scene, token.at));
    this.gap.hidden = xs.length < 2;
    if (scene.gap && xs.length === 2) {
      place(this.gap, { x: Math.min(...xs), to: Math.max(...xs) });
      say(this.gapLabel, scene.gap.label);
    }
  }
}
