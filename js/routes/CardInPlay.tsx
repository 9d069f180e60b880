import type { Head } from "../protocol";
import "./routes.css";
import "./playing.css";

/** The words to read aloud: a zone's as the chase enters it, and then the card's. A prompt lists the ways past itself. */
export function CardInPlay({ head: { card, route, ending, track, prompt, asked } }: { head: Head }) {
  const zone = route?.find(({ when }) => when === "present")?.zones[0];
  if (ending || !(card || zone?.text)) return null;
  const everyone = track.tokens.every(({ name, fate }) => fate || card?.facing.includes(name));
  return (
    <section class="cw-index-card cw-in-play" aria-label="Read aloud">
      {zone?.text && (
        <p>
          <b>{zone.name}</b> <i>{zone.text}</i>
        </p>
      )}
      {card && (
        <>
          <p>
            <b>{card.name}</b> <i>{card.text}</i> {!everyone && <small>In the way of {card.facing.join(", ")}</small>}
          </p>
          <p class="cw-card-ways" hidden={Boolean(prompt ?? asked)}>
            {card.ways.map(({ skill, dc, does }) => (
              <span title={does}>
                {skill} <b>{dc}</b>
              </span>
            ))}
          </p>
        </>
      )}
    </section>
  );
}
