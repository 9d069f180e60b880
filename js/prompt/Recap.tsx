import type { Ending } from "../protocol";
import { Dot } from "../ui/Dot";

export function Recap({ ending }: { ending: Ending }) {
  return (
    <ul class="cw-recap" aria-label="Where everyone stands">
      {ending.cast.map(({ name, color, text }) => (
        <li key={name}>
          <Dot color={color} />
          <b>{name}</b>: {text}
        </li>
      ))}
    </ul>
  );
}
