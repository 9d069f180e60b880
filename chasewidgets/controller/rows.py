"""The row of boxes under the prompt, worked out just after each click."""

from collections.abc import Mapping

from ..engine.journal import Change
from ..engine.rows import Forecast, Slot, last_picks
from .background import Work
from .channel import handles
from .controller import Controller, Feature
from .messages import CatchUp, Command, Hello, Message

ROW_DELAY = 0.03
"""Seconds in which the browser paints the click."""


class LookAhead(Command, frozen=True):
    """Asks what the row would be after these picks, by their prompts' keys."""

    picks: dict[str, str]


class RowAhead(Message, frozen=True):
    turn: int
    slots: list[Slot]
    last: dict[str, str]
    """Last round's picks."""


class Rows(Feature):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._showing = False

    def changed(self, change: Change) -> None:
        self._start({}, ROW_DELAY)

    @handles
    def hello(self, _: Hello) -> None:
        self._start({})

    @handles
    def catch_up(self, _: CatchUp) -> None:
        self._start({})

    @handles
    def look_ahead(self, command: LookAhead) -> None:
        self._start(command.picks)

    def _start(self, picks: Mapping[str, str], delay: float = 0) -> None:
        if self.controller.watched and (self._showing or self._has_people()):
            self.controller.jobs.start("row", self._find(picks), delay)

    def _has_people(self) -> bool:
        prompt, state = self.game.prompt, self.game.state
        ticked = any("person" in (who.sheet.rolls, who.sheet.chooses) for who in state.people)
        return ticked or bool(prompt and prompt.person)

    def _find(self, picks: Mapping[str, str]) -> Work:
        with self.controller.lock:
            turn = self.controller.turn
            forecast = Forecast(self.game, picks)
            last = last_picks(self.game)
        yield from forecast.run()
        slots = forecast.slots()
        with self.controller.lock:
            if turn == self.controller.turn:
                self._showing = bool(slots)
                self.controller.emit(RowAhead(turn, slots, last))
