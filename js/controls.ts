/** Step, Next round, auto-play, Undo, Redo and Reset. */
import { button, enable, h, once, say } from "./dom";
import type { Head, Link } from "./protocol";

const AUTOPLAY_MS = 1000;

export class Controls {
  private head?: Head;
  private playing = false;
  private timer?: number;
  private readonly buttons: Record<"step" | "round" | "auto" | "undo" | "redo" | "reset", HTMLButtonElement>;
  readonly el: HTMLElement;

  constructor(private readonly link: Link) {
    const stopThen = (type: string) => () => {
      this.play(false);
      link.send(type);
    };
    this.buttons = {
      round: button("Next round", () => link.send("round"), ".cw-button.cw-primary"),
      step: button("Step", (event) => this.step(event)),
      auto: button("Auto-play", () => this.play(!this.playing), ".cw-button.cw-auto"),
      undo: button("Undo", stopThen("undo"), ".cw-button.cw-apart"),
      redo: button("Redo", stopThen("redo")),
      reset: button("Reset", once(stopThen("reset"))),
    };
    this.buttons.step.title = "The computer answers this one prompt";
    this.buttons.reset.title = "Start again. Undo brings this chase back";
    this.el = h(".cw-buttons", ...Object.values(this.buttons));
    link.signal.addEventListener("abort", () => this.play(false));
  }

  get nextRound(): HTMLElement {
    return this.buttons.round;
  }

  update(head: Head): void {
    this.head = head;
    const { prompt, waiting, undo, redo } = head;
    enable(this.buttons.round, prompt && !waiting);
    this.buttons.round.title = waiting ? `Waiting for ${prompt?.actor}` : "Play on, as far as a person's prompt";
    enable(this.buttons.step, prompt);
    enable(this.buttons.auto, prompt);
    enable(this.buttons.undo, undo);
    enable(this.buttons.redo, redo);
    this.play(this.playing && Boolean(prompt), AUTOPLAY_MS);
  }

  private step(event: MouseEvent): void {
    if (event.detail < 2 || !this.head?.prompt?.person) this.link.send("step", { turn: this.head?.turn });
  }

  /** Each frame sets the next timer, so that a busy kernel never collects a queue of rounds. */
  private play(playing: boolean, delay = 0): void {
    this.playing = playing;
    say(this.buttons.auto, playing ? "Pause" : "Auto-play");
    clearTimeout(this.timer);
    if (playing && !this.head?.waiting) this.timer = window.setTimeout(() => this.link.send("round"), delay);
  }
}
