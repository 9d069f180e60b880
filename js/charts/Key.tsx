import "./charts.css";
import type { Row } from "../protocol";

/** Vega's shapes, as paths round the origin. */
const SHAPES: Record<string, string> = {
  circle: "M-3.5 0a3.5 3.5 0 1 0 0-.1z",
  square: "M-3.5-3.5h7v7h-7z",
  "triangle-up": "M0-4l4 7h-8z",
  diamond: "M0-4l4 4-4 4-4-4z",
  "triangle-down": "M0 4l4-7h-8z",
  cross: "M-1.5-4h3v2.5H4v3H1.5V4h-3V1.5H-4v-3h2.5z",
  "triangle-left": "M-4 0l7-4v8z",
  "triangle-right": "M4 0l-7-4v8z",
};

/** Whose line is whose, for all of the board's charts. */
export function Key({ rows }: { rows: Row[] }) {
  const latest = new Map(rows.map((row) => [row.name, row]));
  return (
    <ul class="cw-chart-key" aria-hidden="true">
      {[...latest.values()].map(({ name, color, shape = "", dash }) => (
        <li key={name}>
          <svg viewBox="-12 -5 24 10" aria-hidden="true">
            <path d="M-12 0h24" stroke={color} stroke-width="2" stroke-dasharray={dash?.join(" ")} />
            <path d={SHAPES[shape]} fill={color} />
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
}
