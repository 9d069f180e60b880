"""The game master's board: one chase, with the setup that Reset would start, its notices and its recovery file."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, TypeVar

from ..engine.errors import ChaseError, shown
from ..engine.game import Game
from ..engine.journal import Change
from ..engine.ruleset import AnyRuleset
from ..engine.setup import Setup
from ..engine.viewer import GM_VIEW, Viewer
from ..engine.words import match
from ..storage.recovery import Recorder
from . import requests, ticks
from .board import Board
from .frames import Head, Mode

FeatureT = TypeVar("FeatureT", bound="Feature")


class Feature:
    """A group of commands, such as a panel's. Each controller has its own instance, which may keep state."""

    title: ClassVar[str] = ""
    """The name of its tab under the board, if it has one."""

    def __init__(self, controller: "Controller") -> None:
        self.controller = controller
        self.game = controller.game

    @classmethod
    def applies_to(cls, ruleset: AnyRuleset) -> bool:
        return True

    def changed(self, change: Change) -> None:
        """Hears of each change to the game, after the board's frame has gone."""


class Controller(Board):
    mode: Mode = "play"

    def __init__(self, game: Game, features: Sequence[type[Feature]], *, recovery: bool = True) -> None:
        super().__init__(game, GM_VIEW)
        self.recovery = recovery
        """Whether it may keep a recovery file."""
        self.opened_from: str | None = None
        self.class_name = f"{game.ruleset.name.title()}Chase"
        """The widget class that Copy as Python names."""
        self.notice: str | None = None
        """Shown until the next action."""
        self.turn = 0
        """Counts changes. An answer names the turn that it was given in, so it cannot land on a later prompt."""
        self.on_update: list[Callable[[], None]] = []
        """Called when the game or `setup` has changed."""
        self._origin = game.origin
        changed = self.setup != game.origin.setup  # Then it came from a file, with the ticks of play already in it.
        self._ticks = ticks.in_play(game.state) if changed else ticks.in_setup(self.setup)
        self._given_in_play: Mapping[str, Any] = {}
        """The changes to `setup` that the chase under way has had too."""
        self._setup_waits = changed and self._is_news(self.setup)
        self.recorder: Recorder | None = None
        self._player_views: list[Board] = []
        self._follow_game()
        game.on_change.append(self._changed)
        self._feature_types = features
        self.features = [feature(self) for feature in features if feature.applies_to(game.ruleset)]
        for feature in self.features:
            self.add_handlers(feature)

    @property
    def setup(self) -> Setup:
        """What Reset starts. Change it with `change_setup`."""
        return self.game.next_setup

    def feature(self, kind: type[FeatureT]) -> FeatureT:
        return next(each for each in self.features if isinstance(each, kind))

    def another(self, game: Game) -> "Controller":
        """A controller like this one, for a branch or an opened file."""
        return Controller(game, self._feature_types, recovery=self.recovery)

    def branch(self, round: int | None = None) -> "Controller":
        """A copy to play on, from now or from the end of an earlier round."""
        twin = self.game.fork()
        twin.held = self.game.held
        if round is not None:
            twin.rewind(round)
        return self.another(twin)

    def player_view(self, side: object) -> Board:
        """A board without secrets, which is closed with this one."""
        viewer = Viewer.named(side, self.setup)
        if viewer.gm:
            raise ChaseError("A player view is for 'players', or for a side such as 'pursuit'.")
        view = Board(self.game, viewer, self.lock)
        self._player_views.append(view)
        view.on_close.append(lambda: self._player_views.remove(view))
        return view

    def check_turn(self, turn: int | None) -> None:
        """Refuses a command that was sent before the latest change, as the second of a double click is."""
        if turn != self.turn:
            raise ChaseError("That prompt was already answered, so this answer was not used.")

    def start(self, setup: Setup) -> None:
        """Starts a chase in this one's place, and keeps it for recovery. Undo brings this one back."""
        self.keep_for_recovery()
        self.game.restart(setup)

    def reset(self) -> None:
        self.game.restart(self.setup)

    def override(self, who: object, changes: Mapping[str, Any]) -> str:
        return requests.override(self.game, who, changes)

    def hand_over(self, who: object, field: object, person: object) -> None:
        """Says whether a person `rolls`, `chooses` or `calls_totals` for someone, now and after a reset."""
        participant = self.game.state.named(who)
        field = match("field", field, ticks.FIELDS)
        value = ticks.value(field, requests.truth("person", person))
        if self.game.started or self._setup_waits:
            self.override(participant.name, {field: value})
        self.change_setup(ticks.applied(self.setup, {(ticks.original_name(participant), field): value}))

    def checked_setup(self, value: object) -> Setup:
        """A setup, or the present one with a dict of changes."""
        setup_type = self.game.ruleset.setup_type
        if isinstance(value, setup_type):
            return value.but()
        if isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
            return self.setup.but(**value)
        raise ChaseError(f"setup must be a {setup_type.__name__} or a dict of changes, not {shown(value)}.")

    def change_setup(self, setup: Setup) -> None:
        """Takes effect at once before the first answer, and otherwise waits for Reset."""
        if setup != self.game.origin.setup and not self.game.started:
            self.game.restart(setup, same_dice=True)
            return
        listed = ticks.in_setup(self.setup)
        newcomers = {key: tick for key, tick in self._ticks.items() if key not in listed and tick in ("person", True)}
        self._set_next(ticks.applied(setup, newcomers))
        self.refresh()
        self._updated()

    def keep_for_reset(self, changes: Mapping[str, Any]) -> None:
        """Has Reset start with something that the chase under way has been given too, so no notice is due."""
        self._given_in_play = changes
        self._set_next(self.setup.but(**changes))
        self._updated()

    def keep_for_recovery(self) -> None:
        """Writes a recovery file now, and appends each action to it from now on."""
        if self.recovery and not self.recorder:
            self.recorder = Recorder(self.game, self.opened_from)
            self.recorder.start()

    @property
    def notices(self) -> list[str]:
        found = [self.notice, self.recorder.problem if self.recorder else None]
        if not self.game.started:
            found += self.game.ruleset.warnings(self.game.origin.setup)
        if self._setup_waits:
            found.append("A changed setup is waiting. Reset starts it.")
        return [each for each in found if each]

    def head(self) -> Head:
        game, head = self.game, super().head()
        head.undo = game.can_undo
        head.redo = game.can_redo
        head.turn = self.turn
        head.waiting = game.waits_at(game.prompt)
        head.habits = [(each.chooser, each.decision, each.label) for each in game.habits]
        head.notices = self.notices
        head.panels = [feature.title for feature in self.features if feature.title]
        return head

    def close(self) -> None:
        """Closes the views. The chase can still be read, and played from Python."""
        self.recorder = None
        for view in list(self._player_views):
            view.close()
        super().close()

    def _changed(self, change: Change) -> None:
        self.turn += 1
        self.notice = None
        self._follow_game()
        if self.recorder:
            self.recorder.record(change)
        for board in (self, *self._player_views):
            board.refresh(change.keep)
        for feature in self.features:
            feature.changed(change)
        self._updated()

    def _follow_game(self) -> None:
        """Keeps `setup` in step with a restart, and with ticks that were changed in play."""
        if self.game.origin is not self._origin:
            self._origin = self.game.origin
            self._ticks = ticks.in_setup(self.setup)
            self._given_in_play = {}
            self._setup_waits = False
        now = ticks.in_play(self.game.state)
        if now != self._ticks:
            self.game.next_setup = ticks.applied(self.setup, dict(now.items() - self._ticks.items()))
            self._ticks = now

    def _set_next(self, setup: Setup) -> None:
        self.game.next_setup = setup
        self._setup_waits = self._is_news(setup)
        if self.recorder:
            self.recorder.record_next_setup()

    def _is_news(self, setup: Setup) -> bool:
        """Whether it has anything that the chase under way has not."""
        return setup != ticks.applied(self.game.origin.setup.but(**self._given_in_play), self._ticks)

    def _updated(self) -> None:
        for listener in self.on_update:
            listener()
