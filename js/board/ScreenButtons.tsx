/** Ways to put a board, and nothing else of the notebook, on a screen. */
import type { RefObject } from "preact";
import { Button } from "../ui/Button";

/** The view's elements move to the new window, so that it keeps its state and its charts. */
function popOut(view: HTMLElement, signal: AbortSignal): void {
  const popup = window.open("", "_blank", "popup,width=1200,height=720");
  if (!popup) return;
  const placeholder = document.createElement("p");
  placeholder.className = "cw-notice";
  placeholder.textContent = "The player view is in a window of its own. Close that to bring it back.";
  view.replaceWith(placeholder);

  const styles = [...document.querySelectorAll("style")].filter((each) => each.textContent?.includes(".chasewidgets"));
  const frame = document.createElement("div");
  frame.className = "chasewidgets cw-alone";
  frame.append(view);
  popup.document.title = "Player view";
  popup.document.head.append(...styles.map((each) => each.cloneNode(true)));
  popup.document.body.style.margin = "0";
  popup.document.body.append(frame);

  popup.addEventListener("pagehide", () => placeholder.replaceWith(view));
  window.addEventListener("pagehide", () => popup.close(), { signal });
  signal.addEventListener("abort", () => popup.close());
}

type BoardRef = RefObject<HTMLElement | null>;

export function FullScreenButton({ board }: { board: BoardRef }) {
  const toggle = () => {
    const page = board.current?.ownerDocument;
    return page?.fullscreenElement ? page.exitFullscreen() : board.current?.requestFullscreen();
  };
  return (
    <Button class="cw-button cw-small" onClick={toggle}>
      Full screen
    </Button>
  );
}

export function OwnWindowButton({ board, signal }: { board: BoardRef; signal: AbortSignal }) {
  const open = () => board.current?.parentElement && popOut(board.current.parentElement, signal);
  return (
    <Button class="cw-button cw-small cw-pop-out" onClick={open}>
      Own window
    </Button>
  );
}
