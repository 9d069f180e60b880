/** Ways to put the player view, and nothing else of the notebook, on the table's screen. */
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
  popup.document.body.append(frame);

  popup.addEventListener("pagehide", () => placeholder.replaceWith(view));
  window.addEventListener("pagehide", () => popup.close(), { signal });
  signal.addEventListener("abort", () => popup.close());
}

export function ScreenButtons({ board, signal }: { board: RefObject<HTMLElement | null>; signal: AbortSignal }) {
  const fullScreen = () => {
    const page = board.current?.ownerDocument;
    return page?.fullscreenElement ? page.exitFullscreen() : board.current?.requestFullscreen();
  };
  const ownWindow = () => board.current?.parentElement && popOut(board.current.parentElement, signal);
  return (
    <>
      <Button class="cw-button cw-small cw-apart" onClick={fullScreen}>
        Full screen
      </Button>
      <Button class="cw-button cw-small cw-pop-out" onClick={ownWindow}>
        Own window
      </Button>
    </>
  );
}
