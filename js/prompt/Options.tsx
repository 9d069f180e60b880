import type { Advice, Option } from "../protocol";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { percent } from "../ui/format";
import { rating } from "./hints";

type Props = { options: Option[]; advice?: Advice; onPick(id: string): void; onPoint(hint: string): void };

export function Options({ options, advice, onPick, onPoint }: Props) {
  const button = ({ id, label, hint = "", chance }: Option) => {
    const rated = advice && rating(advice, id);
    const explain = () => hint && onPoint(hint);
    return (
      <Button
        key={id}
        class={classes("cw-button cw-option", rated?.good && "cw-best")}
        title={hint}
        onClick={() => onPick(id)}
        onPointerMove={explain}
        onFocus={explain}
      >
        <span>{label}</span>
        <small>{rated?.figure ?? (chance === undefined ? null : percent(chance))}</small>
      </Button>
    );
  };
  return <div class="cw-options">{options.map(button)}</div>;
}
