/** The Stunt and Play a card buttons, and the boxes that they open. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../link";
import { useAnswer } from "../panels/requests";
import { Waiting } from "../panels/Status";
import type { Head } from "../protocol";
import { Button } from "../ui/Button";
import { useChange } from "../ui/hooks";
import { Kept } from "../ui/Kept";
import { Dialog } from "./Dialog";
import { Kit } from "./editing";
import { PlayCardForm } from "./PlayCardForm";
import "./routes.css";
import "./playing.css";
import { StuntForm } from "./StuntForm";

const TITLES = { stunt: "Stunt", card: "Play a card" };
type Kind = keyof typeof TITLES;
type BoxProps = {
  link: Link;
  head: Head;
  kind: Kind;
  who?: string;
  open: boolean;
  onClose: () => void;
  onDone: () => void;
};

function Box({ link, head, kind, who, open, onClose, onDone }: BoxProps) {
  // The shelf and the cast may have changed by the next opening.
  const [openings, setOpenings] = useState(1);
  useChange(open, () => open && setOpenings(openings + 1));
  const { answer, error } = useAnswer(
    () => Promise.all([link.request("get_route_kit"), link.request("get_improvising")]),
    [openings],
  );
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (open) body.current?.querySelector<HTMLElement>(".cw-field-name input")?.focus();
  }, [open, Boolean(answer)]);
  return (
    <Dialog title={TITLES[kind]} open={open} onClose={onClose}>
      <div class="cw-dialog-form" ref={body}>
        {answer ? (
          <Kit.Provider value={answer[0]}>
            {kind === "stunt" ? (
              <StuntForm link={link} head={head} rules={answer[1]} by={who} onDone={onDone} />
            ) : (
              <PlayCardForm link={link} head={head} onDone={onDone} />
            )}
          </Kit.Provider>
        ) : (
          <Waiting error={error} />
        )}
      </div>
    </Dialog>
  );
}

type Props = { link: Link; head: Head; who?: string; asked?: string; onPlayed?: () => void };

/** With `who`, it offers only a stunt of theirs. `onPlayed` is called once the box has closed on a stunt or a card. */
export function Improvise({ link, head, who, asked, onPlayed }: Props) {
  const [open, setOpen] = useState<Kind>();
  const [played, setPlayed] = useState(0);
  useChange(played, () => onPlayed?.());
  const close = () => setOpen(undefined);
  const done = () => {
    close();
    setPlayed(played + 1);
  };
  if (!head.panels?.includes("Route")) return null;
  return (
    <div class="cw-improvise">
      {((who ? ["stunt"] : Object.keys(TITLES)) as Kind[]).map((kind) => (
        <div key={kind}>
          <Button
            class="cw-button cw-small"
            aria-haspopup="dialog"
            disabled={!head.prompt}
            onClick={() => setOpen(kind)}
          >
            {TITLES[kind]}
          </Button>
          <Kept open={open === kind}>
            <Box
              link={link}
              head={head}
              kind={kind}
              who={who ?? asked}
              open={open === kind}
              onClose={close}
              onDone={done}
            />
          </Kept>
        </div>
      ))}
    </div>
  );
}
