import type { Link } from "../link";
import { show } from "../ui/show";
import { Chart } from "./Chart";

export { provideVega } from "./vega";

export function chartView(el: HTMLElement, link: Link): void {
  show(<Chart spec={link.get("spec")} />, el, link.signal);
}
