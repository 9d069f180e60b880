/** The lower half of a board that teaches: a lesson, a coached chase or a review. */
import type { ComponentChild } from "preact";
import type { Link } from "../link";
import type { Head } from "../protocol";
import { CoachDesk } from "./CoachDesk";
import { CoachNotes } from "./CoachNotes";
import { DebriefCard } from "./DebriefCard";
import { LessonDesk } from "./LessonDesk";
import { ReviewDesk } from "./ReviewDesk";
import "./lesson.css";

type Props = { link: Link; head: Head; log: ComponentChild; charts: ComponentChild; messages: ComponentChild };

export function Teaching({ link, head, log, charts, messages }: Props) {
  const { lesson, coach, stop } = head;
  return (
    <div class="cw-teaching">
      <div class="cw-teaching-main">
        {lesson && <LessonDesk link={link} card={lesson} />}
        {coach && <CoachDesk link={link} head={head} />}
        {stop && <ReviewDesk link={link} head={head} stop={stop} />}
        {messages}
        {!lesson && log}
      </div>
      <div class="cw-teaching-aside">
        {lesson && log}
        {lesson && charts}
        {coach && <CoachNotes head={head} notes={coach} />}
        {stop && <DebriefCard link={link} />}
      </div>
    </div>
  );
}
