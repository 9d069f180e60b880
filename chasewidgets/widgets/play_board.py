"""The game master's board: it turns clicks into play, and keeps the odds up to date between them."""

from __future__ import annotations

from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING, Any

from .. import odds
from ..engine.errors import ChaseError
from ..engine.game import Game
from ..engine.journal import Change, Round
from ..engine.words import match
from .background import Background, Work
from .board import Board
from .frames import WINDOW
from .view import Message

if TYPE_CHECKING:
    from .chase import Chase

METER_ERROR = 0.03
METER_DELAY = 0.06
"""Seconds that the browser has to itself after a click."""
PUSH_INTERVAL = 0.4


class PlayBoard(Board):
    game: Game
    _jobs: tuple[Background, ...] = ()

    def __init__(self, chase: Chase) -> None:
        super().__init__(chase.game, chase.lock, mode="play")
        self.chase = chase
        self.turn = 0
        """Counts changes. An answer names the turn that it was given in, so it cannot land on a later prompt."""
        self.live_odds = True
        self._meter, self._advice = self._jobs = tuple(Background(self._failed) for _ in range(2))
        self._past: dict[int, tuple[Round, float]] = {}
        """The chance of escape after each round on the chart."""
        self._told: set[int] = set()
        """The rounds of those that the views have."""

    def extras(self) -> dict[str, Any]:
        panels = self.chase.panels
        return {
            "turn": self.turn,
            "waiting": self.game.waits_at(self.game.prompt),
            "habits": [(*key, option.label) for key, option in self.game.habits.items()],
            "notices": self.chase.notices,
            "panels": list(panels.titles),
            "panel": panels.showing,
        }

    def changed(self, change: Change) -> None:
        self.turn += 1
        self._told = {index for index in self._told if index < change.keep}
        self._advice.stop()
        super().changed(change)
        self._start_meter()

    def refresh(self) -> None:
        """Sends the head again, when something other than the game has changed."""
        if self.game:
            with self.lock:
                self.paint(len(self.game.rounds))

    def on_hello_sent(self, message: Message) -> None:
        super().on_hello_sent(message)
        self._told = set()
        self._meter.adopt_loop()
        self._start_meter()

    def on_answer_sent(self, message: Message) -> None:
        with self.lock:
            self._check_turn(message)
            prompt, value, allowed = self.game.prompt, message.get("value"), message.get("allowed") is True
            if prompt and prompt.options and not prompt.secret and message.get("habit") is True:
                self.game.habits[prompt.actor, prompt.decision] = prompt.option(prompt.read(value, allowed=allowed))
            self._play(lambda: self.game.answer(value, allowed=allowed, carry_on=bool(prompt and prompt.person)))

    def on_forget_sent(self, message: Message) -> None:
        with self.lock:
            self.game.habits.pop((message["name"], message["decision"]), None)
            self.refresh()

    def on_step_sent(self, message: Message) -> None:
        with self.lock:
            if self.game.prompt and self.game.prompt.person:
                self._check_turn(message)
            self._play(self.game.step)

    def on_round_sent(self, _: Message) -> None:
        self._play(lambda: self.game.play_round(for_people=False))

    def on_undo_sent(self, _: Message) -> None:
        self._play(self.game.undo)

    def on_redo_sent(self, _: Message) -> None:
        self._play(self.game.redo)

    def on_reset_sent(self, _: Message) -> None:
        self._play(self.chase.reset)

    def on_control_sent(self, message: Message) -> None:
        field = match("control", message.get("field"), ("rolls", "chooses"))
        self._play(lambda: self.chase.hand_over(message.get("name"), field, message.get("person") is True))

    def on_panel_sent(self, message: Message) -> None:
        self.chase.panels.show(message.get("name"))
        self.refresh()

    def on_advice_sent(self, _: Message) -> None:
        with self.lock:
            self._advice.adopt_loop()
            self._advice.start(self._advise(odds.advice(odds.Position.of(self.game)), self.turn))

    def close(self) -> None:
        for job in self._jobs:
            job.stop()
        super().close()

    def _play(self, action: Callable[[], object]) -> None:
        with self.lock:
            self.chase.keep_for_recovery()
            action()

    def _check_turn(self, message: Message) -> None:
        if message.get("turn") != self.turn:
            raise ChaseError("That prompt was already answered, so this answer was not used.")

    def _failed(self, text: str) -> None:
        self.post("error", text=text)

    def _start_meter(self) -> None:
        self._meter.stop()
        if self.watched and self.live_odds:
            self._meter.start(self._measure(self.turn), METER_DELAY)

    def _measure(self, turn: int) -> Work:
        """The odds now, and then for any round on the chart that has none yet."""
        with self.lock:
            game = self.game
            rounds = {index: game.rounds[index] for index in range(len(game.rounds))[-WINDOW:]}
            self._past = {i: known for i, known in self._past.items() if rounds.get(i) is known[0]}
            missing = {index: odds.Position.of(game, index) for index in reversed(rounds) if index not in self._past}
            position, fresh = odds.Position.of(game), game.state.begun and not game.open.entries
        now, shown = None, None
        for estimate in odds.odds(position, error=METER_ERROR):
            now = estimate or now
            if now and not shown and now.error <= METER_ERROR:
                shown = now
                self._post_odds(turn, now)
            yield None
        assert now
        if fresh and max(rounds) in missing:
            del missing[max(rounds)]
            self._past[max(rounds)] = (rounds[max(rounds)], now.escaped)
        self._post_odds(turn, now)
        pushed = monotonic()
        for index, earlier in missing.items():
            for estimate in odds.odds(earlier, error=METER_ERROR):
                if estimate and estimate.error <= METER_ERROR:
                    self._past[index] = (rounds[index], estimate.escaped)
                    break
                yield None
            if monotonic() - pushed > PUSH_INTERVAL:
                pushed = monotonic()
                self._post_odds(turn, now)
        if missing:
            self._post_odds(turn, now)

    def _post_odds(self, turn: int, now: odds.Odds) -> None:
        figures = {
            name: getattr(now, name) for name in ("escaped", "split", "error", "exact", "mean_rounds", "assumes")
        }
        with self.lock:
            if turn == self.turn:
                news, self._told = sorted(self._past.keys() - self._told), set(self._past)
                past = [{"round": index, "escaped": round(self._past[index][1], 3)} for index in news]
                self.post("odds", turn=turn, past=past, **figures)

    def _advise(self, job: Any, turn: int) -> Work:
        latest, pushed = None, 0.0
        for advice in job:
            latest = advice or latest
            if advice and monotonic() - pushed > PUSH_INTERVAL:
                pushed = monotonic()
                self._post_advice(turn, advice, done=False)
            yield None
        assert latest
        self._post_advice(turn, latest, done=True)

    def _post_advice(self, turn: int, advice: odds.Advice, done: bool) -> None:
        fields = ("id", "label", "chance", "error", "close", "mix")
        options = [{name: getattr(option, name) for name in fields} for option in advice.options]
        self.post("advice", turn=turn, options=options, done=done)
