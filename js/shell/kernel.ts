/** What Jupyter's own connection says about the kernel. Watching it sends nothing, so an idle kernel stays idle. */
import type { AnyModel } from "@anywidget/types";

export type KernelState = "live" | "offline" | "gone";

interface Signal<T> {
  connect(slot: (sender: unknown, value: T) => void): void;
  disconnect(slot: (sender: unknown, value: T) => void): void;
}

type KernelMessage = { header: { msg_type: string }; parent_header: { msg_type?: string } };

interface Kernel {
  statusChanged: Signal<string>;
  connectionStatusChanged: Signal<string>;
  disposed: Signal<void>;
  iopubMessage: Signal<KernelMessage>;
}

const ENDED = ["restarting", "autorestarting", "terminating", "dead"];
/** When several cells run in a row, only the last is reported. */
const AFTER_CELL_MS = 400;

export interface KernelListener {
  state(state: KernelState): void;
  /** A cell has run. Jupyter drops the messages of one that sends too many. */
  cellRan(): void;
}

/** Does nothing in a host that does not share its kernel, such as marimo. */
export function watchKernel(model: AnyModel, signal: AbortSignal, listener: KernelListener): void {
  const kernel = sharedKernel(model);
  if (!kernel) return;
  const gone = new AbortController();
  const watching = AbortSignal.any([signal, gone.signal]);
  let afterCell: ReturnType<typeof setTimeout> | undefined;
  watching.addEventListener("abort", () => clearTimeout(afterCell));

  function listen<T>(source: Signal<T>, hear: (value: T) => void): void {
    const slot = (_: unknown, value: T) => hear(value);
    source.connect(slot);
    watching.addEventListener("abort", () => source.disconnect(slot));
  }

  function end(): void {
    gone.abort();
    listener.state("gone");
  }

  listen(kernel.disposed, end);
  listen(kernel.statusChanged, (status) => ENDED.includes(status) && end());
  listen(kernel.connectionStatusChanged, (status) => listener.state(status === "connected" ? "live" : "offline"));
  listen(kernel.iopubMessage, ({ header, parent_header }) => {
    if (header.msg_type !== "status" || parent_header.msg_type !== "execute_request") return;
    clearTimeout(afterCell);
    afterCell = setTimeout(listener.cellRan, AFTER_CELL_MS);
  });
}

function sharedKernel(model: AnyModel): Kernel | undefined {
  const kernel = Reflect.get(model.widget_manager ?? {}, "kernel") as Kernel | undefined;
  return kernel?.statusChanged ? kernel : undefined;
}
