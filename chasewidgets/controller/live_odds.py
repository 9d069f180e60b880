"""The escape meter, its chart and advice, worked out between clicks."""

from time import monotonic

from msgspec import Struct

from .. import odds
from ..engine.journal import Change, Round
from ..reports.plots import Point
from .background import Work
from .board import WINDOW
from .channel import handles
from .controller import Controller, Feature
from .messages import CatchUp, Command, Hello, Message, OddsMessage

METER_ERROR = 0.03
METER_DELAY = 0.06
"""Seconds that the browser has to itself after a click."""
PUSH_INTERVAL = 0.4


class AskAdvice(Command, frozen=True, tag="advice"):
    pass


class ShownOdds(OddsMessage, frozen=True, tag="odds"):
    turn: int
    past: list[Point]
    """The rounds whose odds the view has yet to hear."""


class RatedOption(Struct):
    id: str
    label: str
    chance: float
    error: float
    close: bool
    mix: float | None


class ShownAdvice(Message, frozen=True, tag="advice"):
    turn: int
    options: list[RatedOption]
    done: bool


class LiveOdds(Feature):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.enabled = True
        self._past: dict[int, tuple[Round, float]] = {}
        """The chance of escape after each round on the chart."""
        self._told: set[int] = set()
        """The rounds of those that the views have."""

    def changed(self, change: Change) -> None:
        self._told = {index for index in self._told if index < min(change.keep, self.controller.last_kept)}
        self.controller.jobs.stop("advice")
        self._start_meter()

    @handles
    def hello(self, _: Hello) -> None:
        self._told = set()
        self._start_meter()

    @handles
    def catch_up(self, _: CatchUp) -> None:
        self.hello(Hello())

    @handles
    def advise(self, _: AskAdvice) -> None:
        job = odds.advice(odds.Position.of(self.game))
        self.controller.jobs.start("advice", self._advise(job, self.controller.turn))

    def _start_meter(self) -> None:
        if self.controller.watched and self.enabled:
            self.controller.jobs.start("meter", self._measure(self.controller.turn), METER_DELAY)

    def _measure(self, turn: int) -> Work:
        """The odds now, and then for any round on the chart that has none yet."""
        game = self.game
        with self.controller.lock:
            rounds = {index: game.rounds[index] for index in range(len(game.rounds))[-WINDOW:]}
            self._past = {index: known for index, known in self._past.items() if rounds.get(index) is known[0]}
            missing = {index: odds.Position.of(game, index) for index in reversed(rounds) if index not in self._past}
            position = odds.Position.of(game)
            between_rounds = game.state.begun and not game.open.entries
        now, told = None, False
        for estimate in odds.odds(position, error=METER_ERROR):
            now = estimate or now
            if now and not told and now.error <= METER_ERROR:
                told = True
                self._tell_odds(turn, now)
            yield
        assert now
        if between_rounds and (latest := max(rounds)) in missing:
            del missing[latest]
            self._past[latest] = (rounds[latest], now.escaped)
        self._tell_odds(turn, now)
        pushed = monotonic()
        for index, earlier in missing.items():
            for estimate in odds.odds(earlier, error=METER_ERROR):
                if estimate and estimate.error <= METER_ERROR:
                    self._past[index] = (rounds[index], estimate.escaped)
                    break
                yield
            if monotonic() - pushed > PUSH_INTERVAL:
                pushed = monotonic()
                self._tell_odds(turn, now)
        if missing:
            self._tell_odds(turn, now)

    def _tell_odds(self, turn: int, now: odds.Odds) -> None:
        with self.controller.lock:
            if turn != self.controller.turn:
                return
            news = sorted(self._past.keys() - self._told)
            self._told = set(self._past)
            past = [Point(round=index, escaped=round(self._past[index][1], 3)) for index in news]
            self.controller.emit(ShownOdds.of(now, turn, past))

    def _advise(self, job: odds.Job[odds.Advice], turn: int) -> Work:
        latest, pushed = None, 0.0
        for advice in job:
            latest = advice or latest
            if advice and monotonic() - pushed > PUSH_INTERVAL:
                pushed = monotonic()
                self._tell_advice(turn, advice, done=False)
            yield
        assert latest
        self._tell_advice(turn, latest, done=True)

    def _tell_advice(self, turn: int, advice: odds.Advice, done: bool) -> None:
        rated = [RatedOption(o.id, o.label, o.chance, o.error, o.close, o.mix) for o in advice.options]
        self.controller.emit(ShownAdvice(turn, rated, done))
