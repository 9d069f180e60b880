// Names the text on a board that is cut off, or that lies over other text. What can be scrolled to is not cut off.
(board) => {
  const SLACK = 1.5;
  const faults = new Set();
  const pieces = [];
  const shown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".cw-voice, select, title");

  const visiblePart = (box, element, text) => {
    // A line's box has room above and below its letters.
    const margin = box.height * 0.2;
    const part = { left: box.left, right: box.right, top: box.top + margin, bottom: box.bottom - margin };
    for (let around = element; board.contains(around); around = around.parentElement) {
      const { overflowX, overflowY, contain } = getComputedStyle(around);
      const edge = around.getBoundingClientRect();
      const axes = [
        [overflowY, "top", "bottom"],
        [overflowX, "left", "right"],
      ];
      for (const [overflow, low, high] of axes) {
        if (overflow === "visible" && contain !== "strict") continue;
        const outside = part[low] < edge[low] - SLACK || part[high] > edge[high] + SLACK;
        if (outside && overflow !== "auto") faults.add(`cut off: ${text}`);
        part[low] = Math.max(part[low], edge[low]);
        part[high] = Math.min(part[high], edge[high]);
        if (part[high] <= part[low]) return undefined;
      }
    }
    return part;
  };

  const walker = document.createTreeWalker(board, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const text = node.data.trim();
    if (!text || !shown(node.parentElement)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const box of range.getClientRects()) {
      const part = visiblePart(box, node.parentElement, text);
      if (part) pieces.push({ ...part, node, text });
    }
  }

  const shared = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]) > SLACK;
  for (const [place, a] of pieces.entries()) {
    for (const b of pieces.slice(place + 1)) {
      const overlap = a.node !== b.node && shared(a, b, "left", "right") && shared(a, b, "top", "bottom");
      if (overlap) faults.add(`overlap: ${a.text} / ${b.text}`);
    }
  }
  return [...faults];
}
