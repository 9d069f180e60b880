import type { ComponentChildren } from "preact";
import type { Head } from "../protocol";

function when({ round, begun, ending }: Head): string {
  if (ending) return round === 1 ? "1 round" : `${round} rounds`;
  return begun ? `Round ${round + 1}` : "The start";
}

export function Header({ head, children }: { head: Head; children: ComponentChildren }) {
  return (
    <div class="cw-header">
      <strong class="cw-title" title={head.title}>
        {head.title}
      </strong>
      <span class="cw-chip cw-now">{when(head)}</span>
      <span class="cw-facts">
        {head.track.facts.map((fact) => (
          <span class="cw-chip">{fact}</span>
        ))}
      </span>
      {children}
    </div>
  );
}
