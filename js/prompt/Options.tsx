import type { Advice, Option, Prompt } from "../protocol";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { percent } from "../ui/format";
import { rating } from "./hints";
import { optionKeys } from "./keys";

const SHORT_MENU = 4;

type Props = { prompt: Prompt; advice?: Advice; onPick(id: string): void };

export function Options({ prompt, advice, onPick }: Props) {
  const keys = optionKeys(prompt);
  const long = prompt.person && (prompt.options?.length ?? 0) > SHORT_MENU;
  const button = ({ id, label, hint = "", chance }: Option) => {
    const rated = advice && rating(advice, id);
    return (
      <Button
        key={id}
        class={classes("cw-button cw-option", rated?.good && "cw-best")}
        aria-description={hint}
        aria-keyshortcuts={keys.get(id)}
        onClick={() => onPick(id)}
      >
        {keys.has(id) && (
          <span class="cw-shortcut" aria-hidden="true">
            {keys.get(id)}
          </span>
        )}
        <span>{label}</span>
        <small>{rated?.figure ?? (chance === undefined ? null : percent(chance))}</small>{" "}
        <i aria-hidden="true">{hint}</i>
      </Button>
    );
  };
  return <div class={classes("cw-options", long && "cw-long-menu")}>{prompt.options?.map(button)}</div>;
}
