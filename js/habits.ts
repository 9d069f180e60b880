/** The choices that people have asked to keep making. A click on one brings its question back. */
import { button, dot, fill, h, once, set, whenChanged } from "./dom";
import type { Lookups } from "./log";
import type { Habit, Link } from "./protocol";

export class Habits {
  readonly el = h(".cw-habits");

  constructor(
    private readonly link: Link,
    private readonly lookups: Lookups,
  ) {}

  readonly update = whenChanged((habits: Habit[]) => {
    const chip = ([name, decision, label]: Habit) => {
      const forget = once(() => this.link.send("forget", { name, decision }));
      const words = h("span", dot(this.lookups.color(name)), `${name} ×`);
      return set(button(words, forget, ".cw-button.cw-small"), { "aria-label": `Stop choosing ${label} for ${name}` });
    };
    const labels = [...new Set(habits.map(([, , label]) => label))];
    const group = (label: string) => [
      h("span.cw-hint", `${label}, every time`),
      ...habits.filter((habit) => habit[2] === label).map(chip),
    ];
    fill(this.el, ...labels.flatMap(group));
  });
}
