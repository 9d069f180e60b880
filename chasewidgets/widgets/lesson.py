"""Lessons and drills: a board whose prompt is a question."""

from __future__ import annotations

import secrets
from random import Random
from threading import RLock
from typing import TYPE_CHECKING, Any

from ..engine.errors import ChaseError
from ..engine.lessons import Staged, stage, stage_all
from ..engine.words import match, whole
from .board import Board
from .controls import Status, fill, row
from .view import Frame, Message, dispose

if TYPE_CHECKING:
    from .chase import Chase


class QuestionBoard(Board):
    def __init__(self, teacher: Teacher) -> None:
        super().__init__(teacher.game_shown(), teacher.lock, mode="lesson")
        self.teacher = teacher

    def extras(self) -> dict[str, Any]:
        return {"title": self.teacher.title, "story": "", "lesson": self.teacher.card()}

    def on_reply_sent(self, message: Message) -> None:
        if message.get("number") == self.teacher.index + 1 and self.teacher.index not in self.teacher.replies:
            self.teacher.answer(message.get("value"))

    def on_next_sent(self, _: Message) -> None:
        self.teacher.next()

    def on_back_sent(self, _: Message) -> None:
        self.teacher.back()

    def on_free_sent(self, _: Message) -> None:
        self.teacher.play_on()


class Teacher(Frame):
    """Puts staged steps to a learner, one at a time."""

    length: int | None = None
    closing = ""

    def __init__(self, chase_class: type[Chase], title: str, steps: list[Staged]) -> None:
        self.chase_class, self.title, self.steps, self.lock = chase_class, title, steps, RLock()
        self.index = 0
        self.replies: dict[int, int | str] = {}
        self.board = QuestionBoard(self)
        super().__init__(self.board)

    @property
    def question(self) -> str:
        step = self.steps[self.index].step
        return f"{step.scene} {step.question}"

    @property
    def score(self) -> int:
        """How many first answers were right."""
        return sum(reply == self.steps[index].right for index, reply in self.replies.items())

    def answer(self, value: object) -> bool:
        """Answers the question, plays the step, and says whether the answer was right."""
        with self.lock:
            staged = self.steps[self.index]
            reply = staged.read(value)
            self.replies.setdefault(self.index, reply)
            self._paint()
            return reply == staged.right

    def next(self) -> None:
        with self.lock:
            if self.index + 1 < len(self.steps) or self.extend():
                self.index += 1
                self._paint()

    def back(self) -> None:
        with self.lock:
            self.index = max(self.index - 1, 0)
            self._paint()

    def extend(self) -> bool:
        """Adds a step, if there can be more."""
        return False

    def take_over(self) -> Chase:
        """The chase as it stands, to play freely."""
        return self.chase_class.of(self.game_shown().fork())

    def play_on(self) -> None:
        """Shows free play in the lesson's place, with a way back."""
        status = Status()
        back = status.button("Back to the lesson", lambda: fill(self, self.board))
        self.children = (self.take_over(), row(back, status))

    def game_shown(self) -> Any:
        played = self.steps[self.index].played
        return played.after if self.index in self.replies else played.before

    def card(self) -> dict[str, Any]:
        staged, marks = self.steps[self.index], range(max(self.index + 1, self.length or 0))[-30:]
        step = staged.step
        card: dict[str, Any] = {"number": self.index + 1, "of": self.length, "score": self.score}
        card |= {"options": staged.options, "rule": step.rule, "scene": step.scene, "question": step.question}
        card["marks"] = [self.replies[n] == self.steps[n].right if n in self.replies else None for n in marks]
        if (reply := self.replies.get(self.index)) is not None:
            numbers = [event for event in staged.played.events if event.total is not None]
            sums = [str(event) for event in [each for each in numbers if each.rule == step.rule] or numbers]
            card["result"] = {
                "reply": reply,
                "right": staged.right,
                "trap": staged.trap(reply),
                "why": step.why,
                "sums": sums[-3:],
                "closing": self.closing if self.index + 1 == self.length else "",
            }
        return card

    def close(self) -> None:
        if self.comm is not None:
            dispose(self.board)
            super().close()

    def __repr__(self) -> str:
        place = f"step {self.index + 1} of {self.length}" if self.length else f"question {self.index + 1}"
        return f"<{self.title}: {place}>"

    def _paint(self) -> None:
        self.board.game = self.game_shown()
        self.board.paint(0)


class LessonWidget(Teacher):
    def __init__(self, chase_class: type[Chase], name: str | None) -> None:
        lessons = chase_class.ruleset.lessons
        if not lessons:
            raise ChaseError(f"{chase_class.ruleset.title} has no lesson.")
        lesson = lessons[next(iter(lessons)) if name is None else match("lesson", name, lessons)]
        self.length, self.closing = len(lesson.steps), lesson.closing
        super().__init__(chase_class, lesson.title, stage_all(chase_class.ruleset, lesson))


class DrillWidget(Teacher):
    def __init__(self, chase_class: type[Chase], seed: int | None) -> None:
        if not chase_class.ruleset.drills:
            raise ChaseError(f"{chase_class.ruleset.title} has no drills.")
        self.random = Random(secrets.randbits(32) if seed is None else whole("seed", seed, 0, 2**53))
        self.chase_class, self.steps = chase_class, []
        self.extend()
        super().__init__(chase_class, f"{chase_class.ruleset.title} drills", self.steps)

    def extend(self) -> bool:
        ruleset = self.chase_class.ruleset
        drill = ruleset.drills[len(self.steps) % len(ruleset.drills)]
        self.steps.append(stage(ruleset, drill(self.random), None))
        return True
