import type { Option } from "../protocol";
import { Button } from "../ui/Button";

type Props = { options: Option[]; open: boolean; onToggle(): void; onAllow(id: string): void };

/** The options that the rules do not allow now, with the reasons. The game master may allow one anyway. */
export function Refused({ options, open, onToggle, onAllow }: Props) {
  const toggle = (event: MouseEvent) => {
    event.preventDefault();
    onToggle();
  };
  const reason = ({ id, label, refusal }: Option) => (
    <li key={id}>
      <b>{label}</b> {refusal}{" "}
      <Button class="cw-link" aria-label={`Allow ${label} anyway`} onClick={() => onAllow(id)}>
        Allow
      </Button>
    </li>
  );
  return (
    <details class="cw-refused" hidden={options.length === 0} open={open}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button to the browser */}
      <summary onClick={toggle}>Why not {options.map((option) => option.label).join(", ")}?</summary>
      {open && <ul>{options.map(reason)}</ul>}
    </details>
  );
}
