/** The launcher's page for learning: every way to learn each ruleset, and how far the learner has come. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { Link } from "../link";
import type { LessonProgress, Subject } from "../protocol";
import { Button } from "../ui/Button";
import { useListener, useMessage } from "../ui/messages";
import "./lesson.css";

const SIDES = { quarry: "Flee as", pursuit: "Chase as" };

function lessonsDone({ lessons }: Subject): number {
  const steps = lessons.reduce((sum, lesson) => sum + lesson.steps, 0);
  return steps && lessons.reduce((sum, lesson) => sum + lesson.tally.done, 0) / steps;
}

function LessonRow({ link, ruleset, lesson }: { link: Link; ruleset: string; lesson: LessonProgress }) {
  const { name, title, steps, tally } = lesson;
  const open = (carry_on: boolean) => () => link.send("lesson", { ruleset, lesson: name, carry_on });
  const underWay = tally.done > 0 && tally.done < steps;
  return (
    <li>
      <span>
        <b>{title}</b>
        <small>{tally.done ? `${tally.done} of ${steps} steps done, ${tally.passed} right` : `${steps} steps`}</small>
      </span>
      {underWay && (
        <Button class="cw-button cw-primary" onClick={open(true)}>
          Continue
        </Button>
      )}
      <Button class={tally.done ? "cw-button" : "cw-button cw-primary"} onClick={open(false)}>
        {tally.done ? "Start again" : "Start the lesson"}
      </Button>
    </li>
  );
}

function Ways({ link, subject }: { link: Link; subject: Subject }) {
  const { name: ruleset, lessons, drills, coached, sides, shaky } = subject;
  return (
    <ul class="cw-courses">
      {lessons.map((lesson) => (
        <LessonRow key={lesson.name} link={link} ruleset={ruleset} lesson={lesson} />
      ))}
      <li>
        <span>
          <b>A coached chase</b>
          <small>
            {coached.done
              ? `${coached.done} played, ${coached.passed} won`
              : "Play the computer. The coach explains each rule and weighs each choice."}
          </small>
        </span>
        {sides.map(([side, names]) => (
          <Button key={side} title={names.join(", ")} onClick={() => link.send("start_coach", { ruleset, side })}>
            {`${SIDES[side]} ${names[0]}${names.length > 1 ? ` and ${names.length - 1} more` : ""}`}
          </Button>
        ))}
      </li>
      {drills && (
        <li>
          <span>
            <b>Drills</b>
            <small>{drills.done ? `${drills.passed} of ${drills.done} right` : "Fresh questions, without end."}</small>
          </span>
          <Button onClick={() => link.send("start_drills", { ruleset })}>Start the drills</Button>
        </li>
      )}
      {shaky.length > 0 && (
        <li>
          <span>
            <b>Missed last time</b>
            <small>{shaky.join(" · ")}</small>
          </span>
          <Button onClick={() => link.send("start_drills", { ruleset, missed_only: true })}>Practice these</Button>
        </li>
      )}
      <li>
        <span>
          <b>To print</b>
          <small>Each worksheet is new, and has its answer key on its own sheet.</small>
        </span>
        {drills && <Button onClick={() => link.send("get_handout", { ruleset, kind: "worksheet" })}>Worksheet</Button>}
        <Button onClick={() => link.send("get_handout", { ruleset, kind: "crib-sheet" })}>Crib sheet</Button>
      </li>
    </ul>
  );
}

export function LearnPage({ link }: { link: Link }) {
  const syllabus = useMessage(link, "syllabus");
  const [picked, setPicked] = useState<string>();
  useLayoutEffect(() => link.send("get_syllabus"), [link]);
  useListener(link, "menu", () => link.send("get_syllabus"));
  if (!syllabus) return <p class="cw-waiting">Waiting for the kernel…</p>;
  const { subjects } = syllabus;
  const subject = subjects.find((each) => each.name === picked) ?? subjects[0];
  return (
    <div class="cw-menu cw-learn">
      <div>
        <p class="cw-heading">1. Pick the rules</p>
        <div class="cw-rulesets">
          {subjects.map((each) => (
            <Button
              key={each.name}
              class="cw-tile"
              aria-pressed={each === subject}
              onClick={() => setPicked(each.name)}
            >
              <b>{each.title}</b>
              <small>{each.blurb}</small>
              {lessonsDone(each) > 0 && <span class="cw-bar" style={{ "--share": lessonsDone(each) }} />}
            </Button>
          ))}
        </div>
      </div>
      <div>
        <p class="cw-heading">2. Pick a way to learn them</p>
        {subject && <Ways link={link} subject={subject} />}
        {syllabus.has_results && <Button onClick={() => link.send("get_results")}>Download my results</Button>}
      </div>
    </div>
  );
}
