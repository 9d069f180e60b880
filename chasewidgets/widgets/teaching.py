"""The ways to learn a ruleset, which every chase widget has."""

from pathlib import Path
from typing import Any, ClassVar, Self

from ..controller.classroom import Classroom
from ..controller.coaching import CoachedChase
from ..controller.controller import Controller
from ..controller.reviewing import ReviewBoard
from ..engine.ruleset import AnyRuleset
from ..learning.courses import DrillCourse, LessonCourse
from ..learning.worksheets import worksheet
from ..reports import pages
from ..storage import files
from .calls import action, strict
from .lesson import LessonWidget
from .review import ReviewWidget
from .view import ChannelView


class Teaching(ChannelView[Controller]):
    ruleset: ClassVar[AnyRuleset]

    @classmethod
    def showing(cls, controller: Controller) -> Self:
        raise NotImplementedError

    @classmethod
    @strict
    def lesson(cls, name: str | None = None) -> LessonWidget:
        """A guided lesson on these rules. Some rulesets have a second, by name."""
        return LessonWidget(Classroom(LessonCourse(cls.ruleset, name)))

    @classmethod
    @strict
    def drill(cls, seed: int | None = None) -> LessonWidget:
        """Fresh questions on these rules, checked and explained."""
        return LessonWidget(Classroom(DrillCourse(cls.ruleset, seed)))

    @classmethod
    def coach(cls, side: str = "quarry", scenario: str | None = None, **fields: Any) -> Self:
        """A chase to play against the computer, in which each new rule is explained and each choice is weighed."""
        return cls.showing(CoachedChase(cls.ruleset, cls.ruleset.setup(scenario, **fields), side))

    @action
    def review(self) -> ReviewWidget:
        """The chase so far, to step through with the coach's explanations, and its debrief."""
        return ReviewWidget(ReviewBoard(self.channel.game, self.channel.another))

    @classmethod
    @strict
    def worksheet(cls, path: files.PathLike, seed: int | None = None) -> Path:
        """Writes drills as an HTML page to print, with the answer key on its own sheet. A seed fixes the questions."""
        return files.write(path, worksheet(cls.ruleset, seed).encode())

    @classmethod
    @strict
    def crib_sheet(cls, path: files.PathLike) -> Path:
        """Writes the core rules as an HTML file, which prints on one or two sides."""
        return files.write(path, pages.crib_sheet(cls.ruleset).encode())
