import { Box } from "../forms/Box";
import type { Link } from "../link";
import type { Head, Said, Setting } from "../protocol";
import { Button } from "../ui/Button";
import { Line } from "./Line";
import { useAnswer } from "./requests";
import { useLooseBoxes } from "./useLooseBoxes";

/** What the game master can change about someone, or with no `who` about the chase, and ways to draw that. */
export function useChanges(link: Link, head: Head, who: string | null) {
  const { answer, error } = useAnswer(() => link.request("get_settings", { who }), [head]);
  const loose = useLooseBoxes(who ? `figure ${who}` : "game-master", answer?.keys);

  /** Sends a command, says what it did, and empties the boxes that it used. */
  const act = (label: string, send: () => Promise<Said>, ...used: string[]) =>
    loose.run(label, async () => {
      const said = await send();
      loose.spend(...used);
      return said.text;
    });
  const button = (label: string, send: () => Promise<Said>, ...used: string[]) => (
    <Button onClick={() => act(label, send, ...used)}>{label}</Button>
  );
  const change = (name: string, value: unknown) => link.request("change_setting", { who, name, value });

  /** A tick acts at once. Any other box waits for Enter, or for the button that appears beside it. */
  const setting = ({ field, value }: Setting) => {
    const { name, label } = field;
    const draft = `new ${name}`;
    const typed = loose.boxes[draft];
    const send = (next: unknown) => act(draft, () => change(name, next), draft);
    return (
      <div key={name} class={`cw-setting-${field.kind}`} title={field.help}>
        <Line>
          <Box
            field={{ ...field, help: "" }}
            value={typed ?? value}
            onChange={(next) => (["switch", "portrait"].includes(field.kind) ? send(next) : loose.set(draft, next))}
            fault={loose.marks(name)}
          />
          {typed !== undefined && (
            <Button class="cw-button cw-primary" aria-label={`Change ${label}`} onClick={() => send(typed)}>
              ✓
            </Button>
          )}
        </Line>
      </div>
    );
  };
  return { ...loose, answer, error, act, button, change, setting };
}
