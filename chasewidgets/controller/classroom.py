"""A lesson or drills on a board, whose prompt is a question."""

from typing import Any

from ..engine.game import Game
from ..engine.viewer import GM_VIEW
from ..learning.courses import Course
from .board import Board
from .channel import ShowCompanion, handles
from .controller import Controller
from .features import controller_for
from .frames import Head
from .messages import Command


class Reply(Command, frozen=True):
    number: int
    """The question that it answers, so that a double click cannot answer the next."""
    value: Any


class Next(Command, frozen=True):
    pass


class Back(Command, frozen=True):
    pass


class Free(Command, frozen=True):
    """Shows free play in the lesson's place."""


class Classroom(Board):
    mode = "lesson"

    def __init__(self, course: Course) -> None:
        super().__init__(course.game, GM_VIEW)
        self.course = course
        self._taken_over: Game | None = None

    def head(self) -> Head:
        head = super().head()
        head.title = self.course.title
        head.story = ""
        head.lesson = self.course.card()
        return head

    def answer(self, value: object) -> bool:
        with self.lock:
            right = self.course.answer(value)
            self._show()
            return right

    def next(self) -> None:
        with self.lock:
            self.course.next()
            self._show()

    def back(self) -> None:
        with self.lock:
            self.course.back()
            self._show()

    def free_play(self) -> Controller:
        """The chase as it stands. It is practice, so it is not listed among the chases to resume."""
        return controller_for(self.game.fork(), recovery=False)

    def _show(self) -> None:
        self.game = self.course.game
        self.refresh(0)

    @handles
    def _reply(self, command: Reply) -> None:
        if command.number == self.course.index + 1 and not self.course.answered:
            self.answer(command.value)

    @handles
    def _next(self, _: Next) -> None:
        self.next()

    @handles
    def _back(self, _: Back) -> None:
        self.back()

    @handles
    def _free(self, _: Free) -> None:
        if self.companions and self._taken_over is self.game:
            self.show_companion(ShowCompanion(self.companions[0].key, shown=True))
        else:
            self._taken_over = self.game
            self.open_instead(self.free_play(), "Back to the lesson")
