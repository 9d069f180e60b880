/** The row of tabs under the board. Players and Rules are drawn here; Python builds the other panels. */
import { button, dot, fill, h, set, whenChanged } from "./dom";
import type { Head, Intro, Link, Token } from "./protocol";
import { Reference } from "./rules";

type Seat = Pick<Token, "name" | "color" | "rolls" | "chooses">;

export class Tabs {
  private readonly list = set(h(".cw-tab-list"), { role: "group", "aria-label": "Panels" });
  readonly row = h(".cw-tabs", this.list);
  private readonly holder = h("");
  private readonly players = h(".cw-panel");
  private readonly reference: Reference;
  private readonly buttons = new Map<string, HTMLElement>();
  private own: string | null = null;
  private theirs: string | null = null;
  readonly el = h("", this.row, this.holder);

  constructor(
    private readonly intro: Intro,
    private readonly link: Link,
  ) {
    this.reference = new Reference(intro.rules, link);
  }

  private readonly drawRow = whenChanged((panels: string[]) => {
    for (const name of panels.length ? ["Players", ...panels, "Rules"] : ["Rules"]) {
      const toggle = () => this.open(name === (this.own ?? this.theirs) ? null : name);
      this.buttons.set(name, button(name, toggle, ".cw-tab"));
    }
    fill(this.list, ...this.buttons.values());
  });

  private readonly drawPlayers = whenChanged((seats: Seat[]) => {
    const focused = this.players.querySelector(":focus")?.ariaLabel;
    const tick = (seat: Seat, field: "rolls" | "chooses", words: string) => {
      const box = set(h<HTMLInputElement>("input"), { type: "checkbox", "aria-label": `${seat.name} ${words}` });
      box.checked = Boolean(seat[field]);
      box.onchange = () => this.link.send("control", { name: seat.name, field, person: box.checked });
      return h("label", box, words);
    };
    const rows = seats.map((seat) =>
      h(
        "li",
        h("b", dot(seat.color), seat.name),
        tick(seat, "rolls", "rolls real dice"),
        this.intro.chooses && tick(seat, "chooses", "makes the choices"),
      ),
    );
    const about = h("p.cw-hint", "Tick what a person does. Next round waits for them, and the computer does the rest.");
    fill(this.players, about, h("ul.cw-players", ...rows));
    [...this.players.querySelectorAll("input")].find((box) => box.ariaLabel === focused)?.focus();
  });

  update({ panels = [], panel = null, track }: Head): void {
    this.drawRow(panels);
    this.drawPlayers(track.tokens.map(({ name, color, rolls, chooses }) => ({ name, color, rolls, chooses })));
    this.theirs = panel;
    this.mark();
  }

  open(name: string | null, rule?: string): void {
    this.own = name === "Rules" || name === "Players" ? name : null;
    const theirs = this.own ? null : name;
    if (theirs !== this.theirs) this.link.send("panel", { name: theirs });
    fill(this.holder, name === "Rules" && this.reference.el, name === "Players" && this.players);
    if (name === "Rules") this.reference.open(rule);
    this.mark();
  }

  private mark(): void {
    for (const [name, tab] of this.buttons) set(tab, { "aria-expanded": name === (this.own ?? this.theirs) });
  }
}
