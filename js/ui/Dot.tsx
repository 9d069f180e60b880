/** A participant's color. Without one, it still takes its room, so that lines stay aligned. */
export function Dot({ color }: { color?: string }) {
  return <span class="cw-dot" style={{ background: color }} />;
}
