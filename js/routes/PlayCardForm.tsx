import { useState } from "preact/hooks";
import { bare } from "../forms/values";
import type { Link } from "../link";
import { useActions } from "../panels/requests";
import { Status } from "../panels/Status";
import type { Head } from "../protocol";
import { Button } from "../ui/Button";
import { CardEditor } from "./CardEditor";
import { CardPicker } from "./CardPicker";
import { blankCard } from "./editing";
import { inTheChase, Targets } from "./Targets";

export function PlayCardForm({ link, head, onDone }: { link: Link; head: Head; onDone: () => void }) {
  const { outcome, run, clear } = useActions();
  const [typed, setTyped] = useState(blankCard);
  const [drawn, setDrawn] = useState<typeof typed>();
  const [source, setSource] = useState<"typed" | "deck">("typed");
  const [inFrontOf, setInFrontOf] = useState<string[]>([]);
  const targets = inTheChase(head.track.tokens, inFrontOf);
  const [card, setCard] = source === "typed" ? [typed, setTyped] : [drawn, setDrawn];
  const show = (each: typeof source) => {
    setSource(each);
    setDrawn(undefined);
    clear();
  };
  const edit = (changed: typeof typed) => {
    setCard(changed);
    clear();
  };
  const play = () =>
    run("play", async () => {
      await link.request("play_card", { card: bare(card ?? {}), targets: targets.picked });
      if (source === "typed") setTyped(blankCard());
      setDrawn(undefined);
      setInFrontOf([]);
      return void onDone();
    });
  return (
    <>
      <div class="cw-dialog-body">
        <div class="cw-pills">
          <Button class="cw-pill" aria-pressed={source === "typed"} onClick={() => show("typed")}>
            Write one
          </Button>
          <Button class="cw-pill" aria-pressed={source === "deck"} onClick={() => show("deck")}>
            From a deck
          </Button>
        </div>
        {card ? (
          <CardEditor value={card} onChange={edit} fault={outcome.fault} />
        ) : (
          <CardPicker scenery={head.track.scenery} onPick={setDrawn} />
        )}
        {!outcome.fault?.path.length && <Status {...outcome} />}
      </div>
      <div class="cw-dialog-foot">
        <Button class="cw-button cw-primary" disabled={!card} onClick={play}>
          Play it
        </Button>
        <Targets label="In front of" {...targets} onChange={setInFrontOf}>
          <Button class="cw-pill" aria-pressed={targets.picked.length === 0} onClick={() => setInFrontOf([])}>
            Everyone
          </Button>
        </Targets>
      </div>
    </>
  );
}
