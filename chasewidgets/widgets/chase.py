"""The chase widget that every ruleset shares."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any, ClassVar, Self

import traitlets

from .. import odds as odds_of
from ..engine.errors import ChaseError, shown
from ..engine.events import Event
from ..engine.game import Game
from ..engine.journal import Change
from ..engine.prompts import Tactic
from ..engine.requests import override
from ..engine.rules import Rule
from ..engine.ruleset import AnyRuleset
from ..engine.setup import SIDES, Setup
from ..engine.state import AnyState
from ..engine.viewer import GM_VIEW, Viewer
from ..engine.words import match
from ..reports import code, pages, recap
from ..reports.history import Row, history
from ..storage import files, saved
from ..storage.recovery import Recorder
from .board import Board, PlayerView
from .calls import action, strict
from .lesson import DrillWidget, LessonWidget
from .panels import STANDARD, PanelMaker, Panels
from .play_board import PlayBoard
from .view import Frame, dispose

if TYPE_CHECKING:
    import altair as alt

CLASSES: dict[str, type["Chase"]] = {}
"""The widget class for each ruleset's name, so that a saved file finds its own."""


class Chase(Frame):
    """A playable chase. A subclass names its `ruleset`; keywords are the fields of that ruleset's setup.

    `tactics` replaces what automatic participants choose, by decision. `recovery=False` keeps no recovery file.
    """

    ruleset: ClassVar[AnyRuleset]
    rules: ClassVar[Mapping[str, Rule]]
    scenarios: ClassVar[tuple[str, ...]]
    panel_makers: ClassVar[Mapping[str, PanelMaker]] = STANDARD

    prompt = traitlets.Any(read_only=True, help="What is asked now, or None at the end.")
    round = traitlets.Int(read_only=True, help="Rounds completed.")
    lead = traitlets.Int(read_only=True, help="The lead over the nearest pursuer.")
    outcome = traitlets.Any(read_only=True, help="How the chase ended, or None.")
    speeds: "traitlets.Dict[str, int | None]" = traitlets.Dict(read_only=True, help="Each participant's latest speed.")
    setup = traitlets.Any(help="Assign a setup, or a dict of changes. Once play has begun, it waits for reset().")

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "ruleset" in vars(cls):
            cls.rules, cls.scenarios = cls.ruleset.all_rules(), tuple(cls.ruleset.scenarios)
            CLASSES[cls.ruleset.name] = cls

    def __init__(self, *, tactics: Mapping[str, Tactic] | None = None, recovery: bool = True, **fields: Any) -> None:
        if not isinstance(recovery, bool):
            raise ChaseError(f"recovery must be True or False, not {shown(recovery)}.")
        self._open(Game(self.ruleset, self.ruleset.setup(**fields), tactics), recovery)

    @classmethod
    def scenario(cls, name: str, /, **changes: Any) -> Self:
        """One of `scenarios`, with any fields changed."""
        options = {key: changes.pop(key) for key in ("tactics", "recovery") if key in changes}
        return cls(**cls.ruleset.setup(match("scenario", name, cls.scenarios), **changes).given(), **options)

    @classmethod
    def of(cls, game: Game, notice: str | None = None, *, recovery: bool = True) -> Self:
        """The widget for a game that is already under way."""
        chase = cls.__new__(cls)
        chase._open(game, recovery)
        chase.notice = notice
        return chase

    def _open(self, game: Game, recovery: bool) -> None:
        self.game, self.lock, self.recovery = game, RLock(), recovery
        self.notice: str | None = None
        self.opened_from: str | None = None
        self._waiting = False
        self._recorder: Recorder | None = None
        self._origin = game.origin
        self._companions: list[Frame] = []
        game.on_change.append(self._record)
        self.panels = Panels(self)
        self.board = PlayBoard(self)
        super().__init__(self.board, self.panels)
        self.setup = game.origin.setup
        self._publish()
        game.on_change.append(self._publish)

    # Playing

    @action
    def answer(self, value: object) -> None:
        """Answers the prompt with a die's face, several faces, an option's id or a number."""
        self.game.answer(value)

    @action
    def step(self) -> None:
        """Answers one prompt automatically."""
        self.game.step()

    @action
    def play_round(self) -> None:
        """Answers the rest of the round automatically."""
        self.game.play_round()

    @action
    def play(self, max_rounds: int = 100) -> None:
        """Plays automatically to the end, or for `max_rounds` more rounds."""
        self.game.play(max_rounds)

    @action
    def undo(self) -> None:
        self.game.undo()

    @action
    def redo(self) -> None:
        self.game.redo()

    @action
    def reset(self) -> None:
        """Starts again from `setup`. This too can be undone."""
        self.game.restart(self.setup)

    @action
    def rewind(self, round: int) -> None:
        """Goes back to the end of a round. This too can be undone."""
        self.game.rewind(round)

    @action
    def fork(self, round: int | None = None) -> Self:
        """A copy to play on, from now or from the end of an earlier round."""
        twin = self.game.fork()
        if round is not None:
            twin.rewind(round)
        return self.of(twin, recovery=self.recovery)

    @action
    def override(self, who: str | None = None, /, **changes: Any) -> None:
        """The game master's changes, logged and undone as one action.

        `override("Adam", speed=40)`, `override(lead=5)`, `override("Adam", status="caught")`, `override(roll=14)`,
        `override("Adam", modifier="Haste", amount=2, rounds=3)`, `override(add={"name": "Dog"})`,
        `override("Dog", remove=True)`, `override(allow="run")`, `override(note="...")`, `override(end="escaped")`,
        `override(reopen=True)`.
        """
        override(self.game, who, changes)

    @action
    def hand_over(self, who: object, field: str, person: bool) -> None:
        """Says whether a person `rolls` or `chooses` for someone, now and after a reset."""
        runner, change = self.game.state.named(who), {field: "person" if person else "computer"}
        if self.game.started:
            self.override(runner.name, **change)
        sheets = tuple(s.but(**change) if s.name == runner.name else s for s in self.setup.sheets(runner.side))
        self.setup = self.setup.with_sheets(runner.side, sheets)

    # Reading

    @property
    def state(self) -> AnyState:
        """A copy of everything that the rules know now."""
        return self.game.state.copy()

    @property
    def events(self) -> list[Event]:
        with self.lock:
            return self.game.events

    @property
    def history(self) -> list[Row]:
        with self.lock:
            return history(self.game)

    @action
    def chart(self) -> "alt.VConcatChart":
        """Lead and speed over the rounds, as an Altair chart that shows offline."""
        from ..reports.charts import lead_and_speed
        from .offline_chart import offline

        return offline(lead_and_speed(self.game, GM_VIEW))

    @action
    def recap(self) -> list[recap.Standing]:
        """Who is where, and in what shape."""
        return recap.standings(self.game, GM_VIEW)

    @strict
    def as_python(self) -> str:
        """The code that starts a chase from `setup`."""
        return code.as_python(type(self).__name__, self.setup)

    @action
    def player_view(self, side: str = "players") -> PlayerView:
        """A live, read-only view. Name the players' side to show them their own numbers and hidden runners."""
        viewer = Viewer.named(side, self.setup)
        if viewer.gm:
            raise ChaseError("A player view is for 'players', or for a side such as 'pursuit'.")
        view = PlayerView(Board(self.game, self.lock, viewer))
        self._companions = [each for each in self._companions if each.comm] + [view]
        return view

    # Odds

    @strict
    def odds(self, samples: int | None = None, seed: int | None = None, max_rounds: int = 100) -> odds_of.Odds:
        """How the chase is likely to end from here: exact where it can be, and sampled if `samples` is given."""
        return odds_of.finish(odds_of.odds(self._position(), samples, seed, max_rounds))

    @strict
    def advice(self, samples: int | None = None, seed: int | None = None) -> odds_of.Advice:
        """Each option of the pending choice, with its chance of winning the chase."""
        return odds_of.finish(odds_of.advice(self._position(), samples, seed))

    @strict
    def sweep(
        self,
        ranges: Mapping[str, Iterable[Any]] | None = None,
        /,
        *,
        samples: int | None = None,
        seed: int | None = None,
        max_rounds: int = 100,
        executor: Executor | None = None,
        **fields: Iterable[Any],
    ) -> odds_of.Sweep:
        """Odds from the start over one or two setup fields: `sweep(goal=range(4, 15))`."""
        options: dict[str, Any] = {"samples": samples, "seed": seed, "max_rounds": max_rounds, "executor": executor}
        job = odds_of.sweep(self.ruleset, self.setup, _merged(ranges, fields), tactics=self.game.tactics, **options)
        return odds_of.finish(job)

    @strict
    def tune(
        self,
        ranges: Mapping[str, Iterable[Any]] | None = None,
        /,
        *,
        escape: float,
        rounds: float | None = None,
        samples: int | None = None,
        seed: int | None = None,
        executor: Executor | None = None,
        **fields: Iterable[Any],
    ) -> odds_of.Tuning:
        """The setup nearest a wish: `tune(escape=0.4, rounds=6)`. Ranges say which fields may change."""
        options: dict[str, Any] = {"samples": samples, "seed": seed, "executor": executor, "tactics": self.game.tactics}
        wanted = _merged(ranges, fields) or None
        return odds_of.finish(odds_of.tune(self.ruleset, self.setup, wanted, escape=escape, rounds=rounds, **options))

    # Files

    @action
    def save(self, path: files.PathLike) -> Path:
        """Writes the chase to one JSON file, which `chasewidgets.load` opens."""
        return files.write(path, saved.dumps(self.game))

    @action
    def export(self, path: files.PathLike, audience: str = "players") -> Path:
        """Writes the story as `.md` or `.html`, for `"players"`, for one side, or for the `"gm"`."""
        write = {".md": recap.markdown, ".html": recap.html}
        suffix = match("file type", files.as_path(path).suffix, write)
        return files.write(path, write[suffix](self.game, Viewer.named(audience, self.setup)).encode())

    # Learning

    @classmethod
    @strict
    def lesson(cls, name: str | None = None) -> LessonWidget:
        """A guided lesson on these rules. Some rulesets have a second, by name."""
        return LessonWidget(cls, name)

    @classmethod
    @strict
    def drill(cls, seed: int | None = None) -> DrillWidget:
        """Fresh questions on these rules, checked and explained."""
        return DrillWidget(cls, seed)

    @classmethod
    @strict
    def crib_sheet(cls, path: files.PathLike) -> Path:
        """Writes the core rules as one HTML page, fit to print."""
        return files.write(path, pages.crib_sheet(cls.ruleset).encode())

    # Keeping the traits, the board and the recovery file in step with the game

    @property
    def notices(self) -> list[str]:
        found = [self.notice, self._recorder.problem if self._recorder else None]
        if not self.game.started:
            found += self.ruleset.warnings(self.game.origin.setup)
        if self._waiting and self.game.origin is self._origin:
            found.append("A changed setup is waiting. Reset starts it.")
        return [each for each in found if each]

    def keep_for_recovery(self) -> None:
        """From now on, each action is appended to a recovery file. Call it before acting from the widget."""
        if self.recovery and not self._recorder:
            self._recorder = Recorder(self.game, self.opened_from)

    def close(self) -> None:
        if self.comm is not None:
            for view in self._companions:
                dispose(view)
            self.game.on_change[:] = [self._publish]  # It can still be read, and played from Python.
            super().close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: round {self.round}, lead {self.lead}, {self.outcome or 'under way'}>"

    def _position(self) -> odds_of.Position:
        with self.lock:
            return odds_of.Position.of(self.game)

    def _record(self, change: Change) -> None:
        self.notice = None
        if self._recorder:
            self._recorder.record(change)

    def _publish(self, _: Change | None = None) -> None:
        game = self.game
        with self.hold_trait_notifications():
            self.set_trait("prompt", game.prompt)
            self.set_trait("round", game.state.round)
            self.set_trait("lead", self.ruleset.lead(game.state))
            self.set_trait("outcome", game.outcome)
            self.set_trait("speeds", {who.name: self.ruleset.speed(game.state, who) for who in game.state.everyone})
            if game.origin is not self._origin:
                self._origin, self._waiting, self.setup = game.origin, False, game.origin.setup

    @traitlets.validate("setup")
    def _validated(self, proposal: Any) -> Setup:
        value = proposal["value"]
        if value is self.game.origin.setup:
            return self.game.origin.setup  # type: ignore[no-any-return]
        if isinstance(value, self.ruleset.setup_type):
            return value.but()
        if isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
            setup: Setup = self.setup.but(**value)
            return setup
        raise ChaseError(
            f"setup must be a {self.ruleset.setup_type.__name__} or a dict of changes, not {shown(value)}."
        )

    @traitlets.observe("setup")
    def _take_effect(self, _: object) -> None:
        with self.lock:
            changed = self.setup != self.game.origin.setup
            if changed and not self.game.started:
                self.game.restart(self.setup, same_dice=True)
                return
            # Who rolls and who chooses is changed in the running chase too, so that alone leaves nothing waiting.
            self._waiting = changed and _automatic(self.setup) != _automatic(self.game.origin.setup)
            self.board.refresh()


def _automatic(setup: Setup) -> Setup:
    for side in SIDES:
        sheets = tuple(sheet.but(rolls="computer", chooses="computer") for sheet in setup.sheets(side))
        setup = setup.with_sheets(side, sheets)
    return setup


def _merged(ranges: object, fields: dict[str, Any]) -> dict[str, Any]:
    if ranges is not None and not isinstance(ranges, Mapping):
        raise ChaseError(f"ranges must map field names to values, not {shown(ranges)}.")
    return {**(ranges or {}), **fields}
