/** Ways to put the player view, and nothing else of the notebook, on the table's screen. */
import { button, h } from "./dom";

function popOut(board: HTMLElement, signal: AbortSignal): void {
  const popup = window.open("", "_blank", "popup,width=1200,height=720");
  if (!popup) return;
  const placeholder = h("p.cw-notice", "The player view is in a window of its own. Close that to bring it back.");
  const styles = [...document.querySelectorAll("style")].filter((each) => each.textContent?.includes(".chasewidgets"));
  board.replaceWith(placeholder);
  popup.document.title = "Player view";
  popup.document.head.append(...styles.map((each) => each.cloneNode(true)));
  popup.document.body.append(h(".chasewidgets.cw-alone", board));
  popup.addEventListener("pagehide", () => placeholder.replaceWith(board));
  window.addEventListener("pagehide", () => popup.close(), { signal });
  signal.addEventListener("abort", () => popup.close());
}

export function screenButtons(board: HTMLElement, signal: AbortSignal): HTMLElement[] {
  const fullScreen = () => {
    const page = board.ownerDocument;
    return page.fullscreenElement ? page.exitFullscreen() : board.requestFullscreen();
  };
  return [
    button("Full screen", fullScreen, ".cw-button.cw-small.cw-apart"),
    button("Own window", () => popOut(board, signal), ".cw-button.cw-small.cw-pop-out"),
  ];
}
