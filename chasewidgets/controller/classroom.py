"""A lesson or drills on a board, whose prompt is a question."""

from typing import Any

from msgspec import Struct

from ..engine.errors import ChaseError
from ..engine.game import Game
from ..engine.viewer import GM_VIEW
from ..learning.courses import Course, PracticeCourse
from ..learning.results import spreadsheet
from ..storage import progress
from .board import Board
from .channel import ShowCompanion, handles
from .controller import Controller
from .features import controller_for
from .frames import Head
from .messages import Command, Download

WAY_BACK = "Back to the lesson"


class Reply(Command, frozen=True):
    number: int
    """The question that it answers, so that a double click cannot answer the next."""
    value: Any


class Next(Command, frozen=True):
    pass


class Back(Command, frozen=True):
    pass


class Free(Command, frozen=True):
    """Shows free play in the lesson's place: from here, or the earlier play that has this key."""

    key: int | None = None


class PracticeMissed(Command, frozen=True):
    pass


class GetResults(Command, frozen=True):
    pass


class FreePlay(Struct):
    """A chase that the learner took over. It outlasts its board, which closes when another takes its place."""

    source: Game
    label: str
    game: Game


class Classroom(Board):
    mode = "lesson"

    def __init__(self, course: Course) -> None:
        super().__init__(course.game, GM_VIEW)
        self.course = course
        self._plays: list[FreePlay] = []
        self._notices: list[str] = []

    def head(self) -> Head:
        head = super().head()
        head.title = self.course.title
        head.story = ""
        head.notices = self._notices
        head.lesson = self.course.card()
        head.lesson.plays = [(key, play.label) for key, play in enumerate(self._plays) if play.game.history.undo]
        return head

    def answer(self, value: object) -> bool:
        with self.lock:
            counts = not self.course.answered
            right = self.course.answer(value)
            if counts:
                self._notices = keep_progress(self.course.record())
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

    def practice(self) -> "Classroom":
        return Classroom(PracticeCourse(self.course.ruleset, self.course.missed_rules))

    def _show(self) -> None:
        self.game = self.course.game
        self.refresh(0)

    def _play_from_here(self) -> FreePlay:
        if not any(play.source is self.game for play in self._plays):
            label = f"{'after' if self.course.answered else 'before'} question {self.course.index + 1}"
            self._plays.append(FreePlay(self.game, label, self.game.fork()))
        return next(play for play in self._plays if play.source is self.game)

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
    def _free(self, command: Free) -> None:
        play = dict(enumerate(self._plays)).get(-1 if command.key is None else command.key) or self._play_from_here()
        for companion in self.companions:
            if isinstance(companion.channel, Controller) and companion.channel.game is play.game:
                self.show_companion(ShowCompanion(companion.key, shown=True))
                return
        play.game.on_change.clear()  # Its earlier board is closed.
        self.open_instead(controller_for(play.game, recovery=False), WAY_BACK)

    @handles
    def _practice(self, _: PracticeMissed) -> None:
        self.open_instead(self.practice(), "Back to my results")

    @handles
    def _download_results(self, _: GetResults) -> Download:
        return results_file()

    @handles
    def show_companion(self, command: ShowCompanion) -> None:
        super().show_companion(command)
        self.refresh()


def results_file() -> Download:
    return Download("chase-results.csv", spreadsheet(progress.records()))


def keep_progress(record: progress.Record) -> list[str]:
    """Gives a notice if it could not be kept, which is no reason to stop learning."""
    try:
        progress.add(record)
    except ChaseError as error:
        return [str(error)]
    return []
