import { useLayoutEffect, useRef } from "preact/hooks";
import type { Link } from "../link";
import type { Token } from "../protocol";
import { Dot } from "../ui/Dot";

const DUTIES = { rolls: "rolls real dice", chooses: "makes the choices", calls_totals: "calls totals" };

/** The box is set only when Python's answer changes, so an earlier frame never takes back a tick that is on its way. */
function Tick({ link, token, field }: { link: Link; token: Token; field: keyof typeof DUTIES }) {
  const box = useRef<HTMLInputElement>(null);
  const person = Boolean(token[field]);
  useLayoutEffect(() => {
    if (box.current) box.current.checked = person;
  }, [person]);
  const change = () => link.send("control", { name: token.name, field, person: Boolean(box.current?.checked) });
  return (
    <label>
      <input type="checkbox" ref={box} aria-label={`${token.name} ${DUTIES[field]}`} onChange={change} />
      {DUTIES[field]}
    </label>
  );
}

export function Players({ link, tokens, chooses }: { link: Link; tokens: Token[]; chooses: boolean }) {
  return (
    <div class="cw-panel">
      <p class="cw-hint">Tick what a person does. Next round waits for them, and the computer does the rest.</p>
      <ul class="cw-players">
        {tokens.map((token) => (
          <li key={token.name}>
            <b>
              <Dot color={token.color} />
              {token.name}
            </b>
            <Tick link={link} token={token} field="rolls" />
            {chooses && <Tick link={link} token={token} field="chooses" />}
            {token.rolls && <Tick link={link} token={token} field="calls_totals" />}
          </li>
        ))}
      </ul>
    </div>
  );
}
