"""A learner's way through a lesson or through drills: where they are, and what they have answered."""

import secrets
from random import Random

from ..engine.errors import ChaseError
from ..engine.game import Game
from ..engine.ruleset import AnyRuleset
from ..engine.words import match, whole
from .cards import Card, Result
from .staging import Staged, stage, stage_all

MARKS_SHOWN = 30


class Course:
    def __init__(self, title: str, steps: list[Staged], length: int | None, closing: str = "") -> None:
        self.title = title
        self.steps = steps
        self.length = length
        self.closing = closing
        self.index = 0
        self.replies: dict[int, int | str] = {}
        """The first answer to each step."""

    @property
    def staged(self) -> Staged:
        return self.steps[self.index]

    @property
    def answered(self) -> bool:
        return self.index in self.replies

    @property
    def game(self) -> Game:
        """The chase to show: before the step until its question is answered, and then after it."""
        staged = self.staged
        return staged.after if self.answered else staged.before

    @property
    def score(self) -> int:
        return sum(reply == self.steps[index].right for index, reply in self.replies.items())

    def answer(self, value: object) -> bool:
        reply = self.staged.read(value)
        self.replies.setdefault(self.index, reply)
        return reply == self.staged.right

    def next(self) -> None:
        self.index = min(self.index + 1, len(self.steps) - 1)

    def back(self) -> None:
        self.index = max(self.index - 1, 0)

    def card(self) -> Card:
        step = self.staged.step
        marked = range(max(self.index + 1, self.length or 0))[-MARKS_SHOWN:]
        return Card(
            number=self.index + 1,
            of=self.length,
            score=self.score,
            options=self.staged.options,
            rule=step.rule,
            scene=step.scene,
            question=step.question,
            marks=[self.replies[n] == self.steps[n].right if n in self.replies else None for n in marked],
            result=self._result() if self.answered else None,
        )

    def _result(self) -> Result:
        staged, reply = self.staged, self.replies[self.index]
        return Result(
            reply=reply,
            right=staged.right,
            trap=staged.trap(reply),
            why=staged.step.why,
            sums=[str(event) for event in staged.explaining()],
            closing=self.closing if self.index + 1 == self.length else "",
        )


class LessonCourse(Course):
    def __init__(self, ruleset: AnyRuleset, name: str | None) -> None:
        lessons = ruleset.lessons
        if not lessons:
            raise ChaseError(f"{ruleset.title} has no lesson.")
        lesson = lessons[next(iter(lessons)) if name is None else match("lesson", name, lessons)]
        super().__init__(lesson.title, stage_all(ruleset, lesson), len(lesson.steps), lesson.closing)


class DrillCourse(Course):
    """It has no end: each new question is made when the learner reaches it."""

    def __init__(self, ruleset: AnyRuleset, seed: int | None) -> None:
        if not ruleset.drills:
            raise ChaseError(f"{ruleset.title} has no drills.")
        super().__init__(f"{ruleset.title} drills", [], None)
        self._ruleset = ruleset
        self._random = Random(secrets.randbits(32) if seed is None else whole("seed", seed, 0, 2**53))
        self._add_question()

    def next(self) -> None:
        if self.index + 1 == len(self.steps):
            self._add_question()
        super().next()

    def _add_question(self) -> None:
        drills = self._ruleset.drills
        drill = drills[len(self.steps) % len(drills)]
        self.steps.append(stage(self._ruleset, drill(self._random), None))
