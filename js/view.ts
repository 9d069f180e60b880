/** The only code that each widget carries: it borrows the rest from the kernel's one runtime widget. */
import type { RenderProps } from "@anywidget/types";
import type { Runtime } from "./runtime";

export default {
  async render(props: RenderProps) {
    const runtime = await props.host.getWidget<Runtime>(props.model.get("runtime"));
    if (!props.signal.aborted) runtime.exports.mount(props);
  },
};
