import type { Link } from "../protocol";
import { Shell } from "../ui/Shell";
import { show } from "../ui/show";
import { Chart } from "./Chart";

export { provideVega } from "./vega";

export function chartView(el: HTMLElement, link: Link): void {
  const view = (
    <Shell>
      <Chart spec={link.get("spec")} />
    </Shell>
  );
  show(view, el, link.signal);
}
