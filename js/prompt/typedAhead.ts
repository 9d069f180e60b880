/** Dice typed faster than Python answers. */
import type { Prompt } from "../protocol";

type Asked = Pick<Prompt, "kind" | "person"> | undefined;

/** Dice typed ahead go on to the next roll, but never from a person to someone whom the computer rolls for. */
export const carriesOver = (before: Asked, now: Asked): boolean =>
  now?.kind === "roll" && Boolean(now.person) === Boolean(before?.person);

/** Answers that Python has yet to take. The first is on its way, and the rest wait for their turns. */
export class TypedAhead {
  private answers: string[] = [];

  /** Returns the answer if it should be sent now. */
  add(answer: string): string | undefined {
    return this.answers.push(answer) === 1 ? answer : undefined;
  }

  /** The first answer was taken. Returns the one to send next, if any. */
  advance(): string | undefined {
    this.answers.shift();
    return this.answers[0];
  }

  /** Drops them all. Returns the one that was on its way, if any. */
  clear(): string | undefined {
    return this.answers.splice(0)[0];
  }
}
