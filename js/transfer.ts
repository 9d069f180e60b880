/** Download and Open buttons. */
import { button, fill, h, set } from "./dom";
import type { Link } from "./protocol";

const PIECE_BYTES = 4_000_000;

export function transfer(el: HTMLElement, link: Link): void {
  const error = set(h(""), { role: "alert" });
  const limit = link.get<number>("limit");
  const input = set(h<HTMLInputElement>("input"), { type: "file", accept: ".json,.chaselog", hidden: true });
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    fill(error);
    // Python refuses an oversized file on hearing its size, so none of it is read.
    const size = file.size > limit ? 0 : file.size;
    for (let start = 0; start === 0 || start < size; start += PIECE_BYTES) {
      const piece = await file.slice(start, Math.min(start + PIECE_BYTES, size)).arrayBuffer();
      link.send("piece", { name: file.name, size: file.size, start }, [piece]);
    }
    input.value = "";
  };
  const downloads = link.get<string[]>("labels").map((label) => button(label, () => link.send("fetch", { label })));
  link.on("error", ({ text }) => fill(error, h("p.cw-error", text)));
  fill(
    el,
    h(".cw-buttons", ...downloads, limit > 0 && button("Open a saved chase", () => input.click()), input),
    error,
  );
}
