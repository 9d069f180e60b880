/** One view's line to its widget. It notices a missed message, and a command that gets no answer. */
import type { AnyModel } from "@anywidget/types";
import type { Commands, Messages, Replies } from "./protocol";

/** A message with its `type`, so that a union of them can be told apart. */
type Tagged<M> = {
  [K in keyof Messages]: [Messages[K]] extends [M] ? Messages[K] & { type: K } : never;
}[keyof Messages];
type Received = { type: string; count: number; to?: string; request?: number; text?: string; path?: unknown };
type Pending = { resolve(reply: never): void; reject(error: Error): void; quiet?: boolean };

export interface Link {
  signal: AbortSignal;
  get<T>(trait: string): T;
  send<K extends keyof Commands>(type: K, content?: Commands[K], buffers?: ArrayBuffer[]): void;
  /** Gives the reply, or fails with the refusal, which then does not go to `on("error")`. */
  request<K extends keyof Commands>(
    type: K,
    content?: Commands[K],
    buffers?: ArrayBuffer[],
  ): Promise<Tagged<Replies[K]>>;
  /** Gives a function that stops listening. */
  on<K extends keyof Messages>(type: K, handler: (message: Messages[K]) => void): () => void;
}

/** How long a command may go unanswered before the user is told. */
export const PATIENCE_MS = 5000;

/** Jupyter drops the connection on a message over 10 MB, so a command's file goes ahead of it in pieces. */
export const PIECE_BYTES = 4_000_000;

export class ModelLink implements Link {
  private readonly view = Math.random().toString(36).slice(2);
  private readonly handlers = new Set<(message: Received) => void>();
  private readonly pending = new Map<number, Pending>();
  private requests = 0;
  /** How many messages the widget had sent to all its views, as last heard. */
  private count?: number;
  /** Whether the widget has answered this view's hello. */
  greeted = false;
  private silence?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly model: AnyModel,
    readonly signal: AbortSignal,
    private readonly onSilence: (silent: boolean) => void,
    private readonly onNews: () => void = () => {},
  ) {
    const listener = (message: Received, [content]: DataView[] = []) =>
      this.receive(content ? Object.assign(message, { content }) : message);
    model.on("msg:custom", listener);
    signal.addEventListener("abort", () => {
      model.off("msg:custom", listener);
      clearTimeout(this.silence);
    });
  }

  get: Link["get"] = (trait) => this.model.get(trait);

  send: Link["send"] = (type, content, buffers) => {
    this.silence ??= setTimeout(() => {
      this.onSilence(true);
      this.check();
    }, PATIENCE_MS);
    const { view } = this;
    const [file] = buffers ?? [];
    for (let start = 0; file && start < file.byteLength; start += PIECE_BYTES) {
      const piece = { type: "piece", view, start };
      this.model.send(piece, undefined, [file.slice(start, start + PIECE_BYTES)]);
    }
    this.model.send({ ...content, type, view, fileBytes: file?.byteLength });
  };

  request: Link["request"] = (type, content, buffers) =>
    new Promise((resolve, reject) => {
      this.requests += 1;
      this.pending.set(this.requests, { resolve, reject });
      this.send(type, Object.assign({ request: this.requests }, content), buffers);
    });

  /** A request that the user did not make, so it is no concern of theirs if the kernel is too busy to answer. */
  ask: Link["request"] = (type, content) =>
    new Promise((resolve, reject) => {
      this.requests += 1;
      this.pending.set(this.requests, { resolve, reject, quiet: true });
      this.model.send({ ...content, type, view: this.view, request: this.requests });
    });

  on: Link["on"] = (type, handler) => {
    const listener = (message: Received) => {
      if (message.type === type) handler(message as never);
    };
    this.handlers.add(listener);
    return () => this.handlers.delete(listener);
  };

  /** Asks for an empty reply, whose count shows whether anything was missed. */
  check(): void {
    this.requests += 1;
    this.model.send({ type: this.greeted ? "check" : "hello", view: this.view, request: this.requests });
  }

  /** Fails the requests that were made before `request`, and will now never be answered. */
  giveUp(request = Number.POSITIVE_INFINITY): void {
    for (const [number, { reject }] of this.pending) {
      if (number < request && this.pending.delete(number)) reject(new Error("The kernel did not answer. Try again."));
    }
  }

  private receive(message: Received): void {
    const forAll = message.to === undefined;
    if (!forAll && message.to !== this.view) return;
    if (!this.pending.get(message.request ?? 0)?.quiet) {
      clearTimeout(this.silence);
      this.silence = undefined;
      this.onSilence(false);
      this.onNews();
    }
    const missed = this.count !== undefined && message.count > this.count + (forAll ? 1 : 0);
    this.count = message.count;
    this.greeted ||= !forAll;
    this.deliver(message);
    if (missed && this.greeted) this.send("catch_up");
  }

  private deliver(message: Received): void {
    if (message.request !== undefined) {
      const asker = this.pending.get(message.request);
      this.pending.delete(message.request);
      this.giveUp(message.request);
      if (asker && message.type === "error") {
        asker.reject(Object.assign(new Error(message.text), { path: message.path }));
        return;
      }
      asker?.resolve(message as never);
    }
    for (const handler of [...this.handlers]) handler(message);
  }
}
