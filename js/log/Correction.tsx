/** Changing a roll that was picked in the log. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../link";
import { Line } from "../panels/Line";
import { useActions } from "../panels/requests";
import { Status } from "../panels/Status";
import type { ChaseEvent, Page } from "../protocol";
import { Button } from "../ui/Button";
import { diceName } from "../ui/format";
import { words } from "./lines";

type Props = { link: Link; roll: ChaseEvent; page: Page; turn?: number; onClose(): void };

/** It closes when the chase changes, which a correction does too. */
export function Correction({ link, roll, page, turn, onClose }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [warning, setWarning] = useState("");
  const { outcome, run } = useActions();
  useLayoutEffect(() => input.current?.focus({ preventScroll: true }), []);

  const correct = (anyway: boolean) =>
    run("correct", async () => {
      const place = page.events.filter(({ kind }) => kind === "roll").indexOf(roll);
      const dice = input.current?.value ?? "";
      const reply = await link.request("correct_roll", {
        round: page.index,
        roll: place,
        dice,
        turn: turn ?? null,
        anyway,
      });
      setWarning(reply.type === "would_lose" ? reply.text : "");
      return undefined;
    });
  const keyDown = (event: KeyboardEvent) => event.key === "Escape" && onClose();
  const was = roll.faces ? `rolled ${roll.faces.join(" + ")}` : `called, for ${roll.total}`;
  return (
    <section class="cw-correction" aria-label="Correct a roll" onKeyDown={keyDown}>
      <p>
        <b>{words(roll)}</b>, {page.index ? `round ${page.index}` : "at the start"}: {was}
      </p>
      <Line>
        <input
          class="cw-input"
          ref={input}
          aria-label="The right roll"
          placeholder={roll.faces && roll.dice ? diceName(roll.dice) : "=total"}
          autocomplete="off"
          maxLength={900}
          data-takes-digits
          onInput={() => setWarning("")}
        />
        <Button class="cw-button cw-primary" onClick={() => correct(false)}>
          Correct
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </Line>
      <Status {...outcome}>
        {warning && (
          <p class="cw-notice" role="alert">
            {warning}{" "}
            <Button class="cw-button cw-small" onClick={() => correct(true)}>
              Correct it anyway
            </Button>
          </p>
        )}
      </Status>
    </section>
  );
}
