"""A played chase on a board, to step through, with its debrief."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ..engine.game import Game
from ..engine.viewer import GM_VIEW
from ..learning.debriefing import Debrief, debrief
from ..learning.judging import Judgment, judged
from ..learning.replay import Choice, Spot
from ..learning.reviews import Review
from ..learning.swing_chart import swing_chart
from ..odds.jobs import Steps, paced
from .background import Work
from .board import Board
from .channel import handles
from .controller import Controller, Feature
from .frames import Head
from .messages import CatchUp, Command, Hello, Message

JUDGING_DELAY = 0.06
"""Seconds in which the browser paints the click."""


class OpenReview(Command, frozen=True):
    pass


class GoToStop(Command, frozen=True):
    number: int


class GoToSwing(Command, frozen=True):
    round: int
    place: int


class PlayOn(Command, frozen=True):
    """Opens a copy of the chase as it stood."""


class Debriefed(Message, frozen=True):
    debrief: Debrief
    chart: dict[str, Any]
    traced: bool
    """Whether each lucky turning point has been traced to its roll."""


def in_slices(steps: Steps[Any]) -> Work:
    for _ in paced(steps):
        yield


class ReviewBoard(Board):
    mode = "review"

    def __init__(self, game: Game, control: Callable[[Game], Controller]) -> None:
        self.review = Review(game)
        super().__init__(self.review.game, GM_VIEW)
        self._control = control
        self._judgments: dict[Spot, Judgment] = {}
        self._debrief: Debrief | None = None

    def head(self) -> Head:
        head, choice = super().head(), self.review.choice
        head.stop = self.review.stop()
        head.judgments = [self._judgments[choice.spot]] if choice and choice.spot in self._judgments else []
        return head

    def go(self, index: int) -> None:
        with self.lock:
            self.review.go(index)
            self._show()

    def judgment(self, choice: Choice) -> Steps[Judgment]:
        if choice.spot not in self._judgments:
            self._judgments[choice.spot] = yield from judged(choice)
            self.refresh()
        return self._judgments[choice.spot]

    def debrief(self, meanwhile: Callable[[Debrief], object] = lambda _: None) -> Steps[Debrief]:
        if self._debrief is None:
            self._debrief = yield from debrief(self.review.whole, meanwhile)
        return self._debrief

    def _show(self) -> None:
        self.game = self.review.game
        self.refresh(0)
        self._start_judging()

    def _start_judging(self) -> None:
        self.jobs.stop("judge")
        if self.review.choice:
            self.jobs.start("judge", in_slices(self.judgment(self.review.choice)), JUDGING_DELAY)

    def _tell_debrief(self) -> Work:
        found = yield from self.debrief(partial(self._tell, traced=False))
        self._tell(found, traced=True)

    def _tell(self, found: Debrief, traced: bool) -> None:
        self.emit(Debriefed(found, swing_chart(found), traced))

    @handles
    def _greet(self, _: Hello) -> None:
        self.jobs.start("debrief", in_slices(self._tell_debrief()), JUDGING_DELAY)
        self._start_judging()

    @handles
    def _greet_again(self, _: CatchUp) -> None:
        self._greet(Hello())

    @handles
    def _go_to_stop(self, command: GoToStop) -> None:
        self.go(command.number - 1)

    @handles
    def _go_to_swing(self, command: GoToSwing) -> None:
        self.review.go_past(Spot(command.round, command.place))
        self._show()

    @handles
    def _play_on(self, _: PlayOn) -> None:
        self.open_below(self._control(self.game.fork()), f"Played on from step {self.review.index + 1}")


class Reviewing(Feature):
    @handles
    def open_review(self, _: OpenReview) -> None:
        self.controller.open_instead(ReviewBoard(self.game, self.controller.another), "Back to the chase")
