import { useRef, useState } from "preact/hooks";
import { Box, plainField } from "../forms/Box";
import { useDraft } from "../forms/drafts";
import { Fields } from "../forms/Form";
import { bare, type Values } from "../forms/values";
import { AnswerBox } from "../prompt/AnswerBox";
import { TypedAhead } from "../prompt/typedAhead";
import type { Commands, RepairJob } from "../protocol";
import { Button } from "../ui/Button";
import type { PanelProps } from ".";
import { useActions, useAnswer } from "./requests";
import { Status, Waiting } from "./Status";

export function RepairsPanel({ link, head, close }: PanelProps) {
  const { answer, error } = useAnswer(() => link.request("get_repairs"), [head]);
  const [picked, pick] = useState<string>();
  const [mechanics = {}, revise] = useDraft<Record<string, Values>>("repairs", answer?.keys ?? []);
  const { outcome, run, clear } = useActions();
  const input = useRef<HTMLInputElement>(null);
  const [queue] = useState(() => new TypedAhead());
  const worst = answer?.jobs.toSorted((a, b) => a.hp / a.max_hp - b.hp / b.max_hp)[0];
  const job = answer?.jobs.find(({ name }) => name === picked) ?? worst;
  if (!answer || !job) return <Waiting error={error} />;

  const mechanic = Object.hasOwn(mechanics, job.name) ? (mechanics[job.name] as Values) : job.mechanic;
  const repair = async (work: Commands["repair"]["work"], dice = "") => {
    // Mended, it may no longer be the one in the worst shape.
    pick(job.name);
    return void (await link.request("repair", { who: job.name, mechanic: bare(mechanic), work, dice }));
  };
  /** Dice typed ahead wait their turn. A refused one comes back to the box, and those behind it are not sent. */
  const sendDice = async (first: string) => {
    try {
      for (let dice: string | undefined = first; dice; dice = queue.advance()) await repair("dice", dice);
    } catch (refusal) {
      const refused = queue.clear() ?? "";
      if (input.current) input.current.value ||= refused;
      throw refusal;
    }
    return undefined;
  };
  const enter = (typed: string) => {
    if (input.current) input.current.value = "";
    if (typed && queue.add(typed)) run("dice", () => sendDice(typed));
  };
  const rematch = () =>
    run("rematch", async () => {
      await link.request("rematch", { leave_behind: answer.stranded });
      close();
    });
  const work = (label: string, kind: Commands["repair"]["work"], disabled: boolean) => (
    <Button disabled={disabled} onClick={() => run(kind, () => repair(kind))}>
      {label}
    </Button>
  );

  return (
    <div class="cw-panel cw-stack">
      <div class="cw-sections">
        <div class="cw-section cw-stack">
          <div class="cw-row">
            <Box
              field={plainField("Transport", {
                choices: answer.jobs.map((each) => ({ value: each.name, label: each.title })),
              })}
              value={job.name}
              onChange={(name) => {
                pick(String(name));
                clear();
              }}
            />
          </div>
          <Fields
            fields={answer.mechanic}
            values={mechanic}
            onChange={(values) => {
              revise((now) => ({ ...now, [job.name]: values }));
              clear();
            }}
            fault={outcome.fault}
          />
        </div>
        <div class="cw-section cw-stack">
          <p class="cw-repair-summary">
            <b>{summary(job)}</b> {job.refusal}
          </p>
          {!job.refusal && (
            <div class="cw-buttons">
              <span>{job.wanted}</span>
              <AnswerBox input={input} label="Your repair dice" placeholder="your dice" onEnter={enter} />
            </div>
          )}
          <div class="cw-buttons">
            {work("Work a day", "day", Boolean(job.refusal))}
            {work("Work to the end", "all", Boolean(job.refusal))}
            {work("Take back", "undo", !job.can_undo)}
            <Button class="cw-button cw-primary" onClick={rematch}>
              Start a new chase{answer.stranded.length > 0 && ` without ${answer.stranded.join(" and ")}`}
            </Button>
          </div>
          <Status {...outcome} />
          {job.log.length > 0 && <RepairLog days={job.log} />}
        </div>
      </div>
    </div>
  );
}

function summary(job: RepairJob): string {
  const shape = [`${job.hp} of ${job.max_hp} HP`, ...job.broken].join(", ");
  const bill = job.days ? ` ${job.days} ${job.days === 1 ? "day" : "days"} of work, costing ${job.cost}.` : "";
  return `${job.title}: ${shape}.${bill}`;
}

function RepairLog({ days }: { days: string[][] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="cw-repair-log" role="log" aria-label="Repairs" tabIndex={0}>
      <div>
        {days.map((lines, index) => (
          <>
            <p class="cw-heading">Day {index + 1}</p>
            {lines.map((line) => (
              <p>{line}</p>
            ))}
          </>
        ))}
      </div>
    </div>
  );
}
