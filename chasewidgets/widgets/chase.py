"""The chase widget that every ruleset shares: its traits, and the methods that a notebook calls."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any, ClassVar, Self

import traitlets

from .. import odds as odds_of
from ..characters import CharacterSheet, Source, sources
from ..controller import loading, story
from ..controller.controller import Controller
from ..controller.features import controller_for
from ..controller.preparing import casting
from ..engine import rows
from ..engine.errors import ChaseError, shown
from ..engine.events import Event
from ..engine.game import Game
from ..engine.prompts import Tactic
from ..engine.rules import Rule
from ..engine.setup import Setup
from ..engine.state import AnyState
from ..engine.viewer import GM_VIEW, Viewer
from ..engine.words import match
from ..reports import code, recap
from ..reports.history import HistoryRow, history
from ..reports.moment import present_lead
from ..routes import RouteState
from ..storage import files, saved
from .calls import action, strict
from .teaching import Teaching
from .view import PlayerView

if TYPE_CHECKING:
    import altair as alt

CLASSES: dict[str, type["Chase"]] = {}
"""The widget class for each ruleset's name, so that a saved file finds its own."""


class Chase(Teaching):
    """A playable chase. A subclass names its `ruleset`; keywords are the fields of that ruleset's setup.

    `tactics` replaces what automatic participants choose, by decision. `recovery=False` keeps no recovery file.
    """

    rules: ClassVar[Mapping[str, Rule]]
    scenarios: ClassVar[tuple[str, ...]]

    prompt = traitlets.Any(read_only=True, help="What is asked now, or None at the end.")
    round = traitlets.Int(read_only=True, help="Rounds completed.")
    lead = traitlets.Int(read_only=True, help="The lead over the nearest pursuer.")
    zone = traitlets.Unicode(None, allow_none=True, read_only=True, help="The name of the zone that the chase is in.")
    outcome = traitlets.Any(read_only=True, help="How the chase ended, or None.")
    speeds: "traitlets.Dict[str, int | None]" = traitlets.Dict(read_only=True, help="Each participant's latest speed.")
    setup = traitlets.Any(help="Assign a setup, or a dict of changes. Once play has begun, it waits for reset().")

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "ruleset" in vars(cls):
            cls.rules, cls.scenarios = cls.ruleset.all_rules(), tuple(cls.ruleset.scenarios)
            CLASSES[cls.ruleset.name] = cls
            loading.DEFINED[cls.ruleset.name] = cls.ruleset

    def __init__(self, *, tactics: Mapping[str, Tactic] | None = None, recovery: bool = True, **fields: Any) -> None:
        if not isinstance(recovery, bool):
            raise ChaseError(f"recovery must be True or False, not {shown(recovery)}.")
        game = Game(self.ruleset, self.ruleset.setup(**fields), tactics)
        self._open(controller_for(game, recovery=recovery))

    @classmethod
    def scenario(cls, name: str, /, **changes: Any) -> Self:
        """One of `scenarios`, with any fields changed."""
        name = match("scenario", name, cls.scenarios)
        return cls._prepared(lambda fields: cls.ruleset.setup(name, **fields), changes)

    @classmethod
    def between(cls, fleeing: object, chasing: object, /, **fields: Any) -> Self:
        """A chase between any two sides: characters, dicts, names, or other rules' sheets.

        Unless `fields` give them, the lead and the way to escape are picked so that it can end either way.
        """
        return cls._prepared(partial(casting.between, cls.ruleset, fleeing, chasing), fields)

    @classmethod
    def from_chase(cls, other: "Chase | Setup", /, **fields: Any) -> Self:
        """Another chase's people, story and route, from the start and under these rules."""
        setup = other.setup if isinstance(other, Chase) else other
        if not isinstance(setup, Setup):
            raise ChaseError(f"Give a chase or its setup, not {shown(other)}.")
        return cls._prepared(partial(casting.moved, setup, cls.ruleset), fields)

    def swap_sides(self, **fields: Any) -> Self:
        """A new chase in which this one's pursuers flee."""
        return self._prepared(partial(casting.swapped, self.ruleset, self.setup), fields)

    @classmethod
    def _prepared(cls, prepare: Callable[[dict[str, Any]], Setup], fields: dict[str, Any]) -> Self:
        options = {key: fields.pop(key) for key in ("tactics", "recovery") if key in fields}
        return cls(**prepare(fields).field_values(), **options)

    @classmethod
    def of(cls, game: Game, *, recovery: bool = True) -> Self:
        """The widget for a game that is already under way."""
        return cls.showing(controller_for(game, recovery=recovery))

    @classmethod
    def showing(cls, controller: Controller) -> Self:
        chase = cls.__new__(cls)
        chase._open(controller)
        return chase

    def _open(self, controller: Controller) -> None:
        super().__init__(controller)
        controller.class_name = type(self).__name__
        controller.on_update.append(self._publish)
        self._publish()

    @property
    def controller(self) -> Controller:
        return self.channel

    @property
    def game(self) -> Game:
        return self.controller.game

    @property
    def lock(self) -> RLock:
        return self.controller.lock

    # Playing

    @action
    def answer(self, value: object) -> None:
        """Answers the prompt with a die's face, several faces, an option's id or a number.

        A roll may also be a called total, `"=23"` or `"=23 nat 20"`, or two dice, `"adv 7 15"` or `"dis 7 15"`.
        """
        self.game.answer(value)

    @action
    def row(self) -> list[rows.Slot]:
        """The rolls and choices that people are about to be asked for in this round."""
        return rows.row(self.game)

    @action
    def answer_row(self, answers: object) -> None:
        """Answers several people at once: `[14, 7, 18, 3]`, or `{"Ann": 14, "Bo": ["push it", 12]}`.

        The computer plays its part, up to the round's end or the first person who has not answered.
        """
        self.game.answer_row(rows.by_key(self.game, answers))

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
        self.controller.reset()

    @action
    def rewind(self, round: int) -> None:
        """Goes back to the end of a round. This too can be undone."""
        self.game.rewind(round)

    @action
    def fork(self, round: int | None = None) -> Self:
        """A copy to play on, from now or from the end of an earlier round."""
        return self.showing(self.controller.branch(round))

    @action
    def override(self, who: str | None = None, /, **changes: Any) -> None:
        """The game master's changes, logged and undone as one action.

        `override("Adam", speed=40)`, `override(lead=5)`, `override("Adam", status="caught")`, `override(roll=14)`,
        `override("Adam", modifier="Haste", amount=2, rounds=3)`, `override(add={"name": "Dog"})`,
        `override("Dog", remove=True)`, `override(allow="run")`, `override(note="...")`, `override(end="escaped")`,
        `override(reopen=True)`.
        """
        self.controller.override(who, changes)

    @action
    def stunt(self, who: str, stunt: object, target: str | Iterable[str] | None = None, free: bool = False) -> None:
        """Someone tries a preset stunt, by name, or one of your own. With `free`, it costs no action."""
        self.controller.override(who, {"stunt": stunt, "target": target, "free": free})

    @action
    def play_card(self, card: object, target: str | Iterable[str] | None = None) -> None:
        """Puts a card, or a ready-made one by name, in front of everyone or of the `target`."""
        self.controller.override(None, {"card": card, "target": target})

    @action
    def hand_over(self, who: object, field: str, person: bool) -> None:
        """Says whether a person `rolls`, `chooses` or `calls_totals` for someone, now and after a reset."""
        self.controller.hand_over(who, field, person)

    @action
    def keep_for_recovery(self) -> None:
        """Starts a recovery file without waiting for a click in the widget."""
        self.controller.keep_for_recovery()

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
    def history(self) -> list[HistoryRow]:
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

    @action
    def sources(self, who: str) -> list[Source]:
        """What these rules took from someone's character, what they assumed, and what was set."""
        sheet = self.game.state.named(who).sheet
        return sources(sheet) if isinstance(sheet, CharacterSheet) else []

    @strict
    def as_python(self) -> str:
        """The code that starts a chase from `setup`."""
        return code.as_python(type(self).__name__, self.setup)

    @action
    def player_view(self, side: str = "players") -> PlayerView:
        """A live, read-only view. Name the players' side to show them their own numbers and hidden runners."""
        return PlayerView(self.controller.player_view(side))

    @property
    def notices(self) -> list[str]:
        """What the board tells the game master under the prompt."""
        return self.controller.notices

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
        write = {f".{name}": writer for name, writer in story.FORMATS.items()}
        suffix = match("file type", files.as_path(path).suffix, write)
        return files.write(path, write[suffix](self.game, Viewer.named(audience, self.setup)).encode())

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: round {self.round}, lead {self.lead}, {self.outcome or 'under way'}>"

    def _position(self) -> odds_of.Position:
        with self.lock:
            return odds_of.Position.of(self.game)

    def _publish(self) -> None:
        game = self.game
        with self.hold_trait_notifications():
            self.set_trait("prompt", game.prompt)
            self.set_trait("round", game.state.round)
            self.set_trait("lead", present_lead(game))
            zone = game.state.zone if isinstance(game.state, RouteState) else None
            self.set_trait("zone", zone and zone.name)
            self.set_trait("outcome", game.outcome)
            self.set_trait("speeds", {who.name: self.ruleset.speed(game.state, who) for who in game.state.everyone})
            self.setup = self.controller.setup

    @traitlets.validate("setup")
    def _checked_setup(self, proposal: Any) -> Setup:
        value: object = proposal["value"]
        return self.controller.setup if value is self.controller.setup else self.controller.checked_setup(value)

    @traitlets.observe("setup")
    def _pass_on_setup(self, _: object) -> None:
        with self.lock:
            if self.setup is not self.controller.setup:
                self.controller.change_setup(self.setup)


def _merged(ranges: object, fields: dict[str, Any]) -> dict[str, Any]:
    if ranges is not None and not isinstance(ranges, Mapping):
        raise ChaseError(f"ranges must map field names to values, not {shown(ranges)}.")
    return {**(ranges or {}), **fields}
