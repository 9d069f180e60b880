import type { Idea } from "../protocol";

export function IdeaCard({ idea: { wants, ends, round } }: { idea: Idea }) {
  return (
    <div class="cw-idea">
      <p class="cw-heading">Who wants what</p>
      <p class="cw-scene">{wants}</p>
      {ends && <p class="cw-heading">How it ends</p>}
      {ends && <p class="cw-scene">{ends}</p>}
      {round.length > 0 && <p class="cw-heading">Each round</p>}
      <ol class="cw-numbered">
        {round.map((step) => (
          <li>{step}</li>
        ))}
      </ol>
    </div>
  );
}
