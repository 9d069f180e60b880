"""A learner's way through a lesson or through drills: where they are, and what they have answered."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar

from ..engine.errors import ChaseError
from ..engine.game import Game
from ..engine.lessons import Idea
from ..engine.ruleset import AnyRuleset
from ..engine.words import match
from ..storage.progress import Activity, Record
from . import drills, ideas
from .cards import LessonCard, Missed, Nudge, Result
from .staging import Staged, stage_all

MARKS_SHOWN = 30
TRIES = 2


class Course:
    activity: ClassVar[Activity] = "drill"
    name = ""
    closing = ""
    idea: Idea | None = None

    def __init__(self, ruleset: AnyRuleset, title: str, steps: list[Staged], length: int | None) -> None:
        self.ruleset = ruleset
        self.title = title
        self.steps = steps
        self.length = length
        self.index = 0
        self.sitting = secrets.token_hex(8)
        self.replies: dict[int, list[int | str]] = {}
        """The tries at each step. Only the first counts towards the score."""

    @property
    def staged(self) -> Staged:
        return self.steps[self.index]

    @property
    def answered(self) -> bool:
        return self.settled(self.index)

    def settled(self, index: int) -> bool:
        """Whether a step has had its right answer, or all of its tries."""
        replies = self.replies.get(index, [])
        return len(replies) >= TRIES or self.steps[index].right in replies

    def mark(self, index: int) -> bool | None:
        return self.replies[index][0] == self.steps[index].right if index in self.replies else None

    @property
    def game(self) -> Game:
        """The chase to show: before the step until its question is settled, and then after it."""
        staged = self.staged
        return staged.after if self.answered else staged.before

    @property
    def score(self) -> int:
        return sum(bool(self.mark(index)) for index in self.replies)

    @property
    def missed_rules(self) -> list[str]:
        return list(dict.fromkeys(self.steps[index].step.rule for index in self.replies if not self.mark(index)))

    def answer(self, value: object) -> bool:
        """The same wrong answer twice, as a double click gives, is one try."""
        reply = self.staged.read(value)
        if not self.answered and reply not in self.replies.setdefault(self.index, []):
            self.replies[self.index].append(reply)
        return reply == self.staged.right

    def record(self) -> Record:
        """How the present question has gone."""
        return Record(
            ruleset=self.ruleset.name,
            activity=self.activity,
            name=self.name,
            sitting=self.sitting,
            passed=bool(self.mark(self.index)),
            number=self.index + 1,
            rule=self.staged.step.rule,
            question=self.staged.asked,
            replies=tuple(self.replies[self.index]),
        )

    def next(self) -> None:
        self.index = min(self.index + 1, len(self.steps) - 1)

    def back(self) -> None:
        self.index = max(self.index - 1, 0)

    def card(self) -> LessonCard:
        staged, step = self.staged, self.staged.step
        # A drill tests memory, so it always keeps the rule back until an answer is in.
        open_book = self.activity == "lesson" and not step.rule_gives_answer
        card = LessonCard(
            number=self.index + 1,
            of=self.length,
            score=self.score,
            answered=len(self.replies),
            options=staged.options,
            rule=step.rule,
            scene=step.scene,
            question=step.question,
            marks=[self.mark(index) for index in range(self.length or self.index + 1)[-MARKS_SHOWN:]],
            missed=self._missed()[-MARKS_SHOWN:],
            closing=self.closing,
            shows_rule=open_book or self.index in self.replies,
            idea=self.idea,
        )
        replies = self.replies.get(self.index)
        if replies and self.answered:
            sums = [str(event) for event in staged.explaining()]
            card.result = Result(replies, staged.right, staged.trap(replies[-1]), step.why, sums)
        elif replies:
            card.nudge = Nudge(replies[0], staged.trap(replies[0]), step.hint)
        return card

    def _missed(self) -> list[Missed]:
        """The present question is left out while it has a try left, since this would give its answer away."""
        found = []
        for index in sorted(self.replies):
            staged = self.steps[index]
            if not self.mark(index) and (index != self.index or self.answered):
                found.append(Missed(index + 1, staged.step.rule, staged.asked, staged.right, staged.step.why))
        return found


class LessonCourse(Course):
    activity = "lesson"

    def __init__(self, ruleset: AnyRuleset, name: str | None) -> None:
        lessons = ruleset.lessons
        if not lessons:
            raise ChaseError(f"{ruleset.title} has no lesson.")
        self.name = next(iter(lessons)) if name is None else match("lesson", name, lessons)
        lesson = lessons[self.name]
        super().__init__(ruleset, lesson.title, stage_all(ruleset, lesson), len(lesson.steps))
        self.closing = lesson.closing
        self.idea = ideas.completed(lesson.idea, ruleset, self.game.origin.setup)

    def carry_on(self, records: Sequence[Record]) -> None:
        """Takes up an earlier sitting at its first open question. An answer to a reworded question is dropped."""
        places = {(index + 1, staged.asked): index for index, staged in enumerate(self.steps)}
        for record in records:
            self.sitting = record.sitting
            if (index := places.get((record.number, record.question))) is not None and record.replies:
                with suppress(ChaseError):
                    self.replies[index] = [self.steps[index].read(reply) for reply in record.replies]
        self.index = next((index for index in places.values() if not self.settled(index)), len(self.steps) - 1)


class DrillCourse(Course):
    """It has no end: each new question is made when the learner reaches it."""

    def __init__(self, ruleset: AnyRuleset, seed: int | None) -> None:
        self._questions = drills.endless(ruleset, drills.chosen_seed(seed))
        super().__init__(ruleset, f"{ruleset.title} drills", [next(self._questions)], None)

    def next(self) -> None:
        if self.index + 1 == len(self.steps):
            self.steps.append(next(self._questions))
        super().next()


class PracticeCourse(Course):
    """Questions on just the rules that were missed."""

    def __init__(self, ruleset: AnyRuleset, rules: Sequence[str]) -> None:
        steps = drills.on_rules(ruleset, rules, drills.chosen_seed(None))
        super().__init__(ruleset, f"{ruleset.title}: practice", steps, len(steps))
