import type { Link } from "../link";
import { show } from "../ui/show";
import { Board } from "./Board";

export function board(el: HTMLElement, link: Link): void {
  show(<Board link={link} />, el, link.signal);
}
