/** Keeps the browser's copy up to date. It asks only after something has happened, so it is no keep-alive. */
import type { ModelLink } from "../link";
import { addEntries, addPiece, matchShelf } from "./store";

/** Long enough for a click's frame to have been painted. */
const DELAY_MS = 300;

export class Copier {
  /** The kernel's data folder, once it has said. */
  folder?: string;
  private file = "";
  private size = 0;
  private stamp = "";
  private due = false;
  private working = false;

  constructor(
    private readonly link: Pick<ModelLink, "ask" | "signal">,
    private readonly onFolder: () => void,
  ) {}

  async soon(): Promise<void> {
    this.due = true;
    if (this.working) return;
    this.working = true;
    while (this.due) {
      await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
      this.due = false;
      // The kernel's own files are the real ones, so play goes on if this fails. The next action tries again.
      if (!this.link.signal.aborted) await this.copy().catch((error) => console.warn("No copy was kept:", error));
    }
    this.working = false;
  }

  private async copy(): Promise<void> {
    const { file, size, stamp } = this;
    const { folder, chase, content, ...shelf } = await this.link.ask("get_copy", { file, size, stamp });
    if (folder !== this.folder) {
      this.folder = folder;
      this.onFolder();
    }
    if (chase) {
      this.size = content ? await addPiece(folder, chase, content) : chase.start;
      this.file = chase.file;
    }
    if (shelf.shelf_keys) await this.copyShelf(folder, shelf.shelf_keys);
    this.stamp = shelf.stamp;
    if (chase && content && this.size < chase.size) await this.copy();
  }

  private async copyShelf(folder: string, all: string[]): Promise<void> {
    let keys = await matchShelf(folder, all);
    while (keys.length) {
      const { files } = await this.link.ask("copy_shelf", { keys });
      await addEntries(folder, files);
      keys = keys.filter((key) => !(key in files));
    }
  }
}
