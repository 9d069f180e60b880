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
    const buttons = habits.map(([name, decision, label]) => {
      const forget = once(() => this.link.send("forget", { name, decision }));
      const words = h("span", dot(this.lookups.color(name)), `${name}: ${label} ×`);
      return set(button(words, forget, ".cw-button.cw-small"), { title: `Ask ${name} again` });
    });
    fill(this.el, habits.length > 0 && h("span.cw-hint", "Every time"), ...buttons);
  });
}
