import type { Link } from "../link";
import { show } from "../ui/show";
import { Menu } from "./Menu";

export function menu(el: HTMLElement, link: Link): void {
  show(<Menu link={link} />, el, link.signal);
}
