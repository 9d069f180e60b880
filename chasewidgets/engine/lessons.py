"""Lessons and drills: scripted dice on the real engine, which also supplies the right answers."""

from collections.abc import Callable, Mapping
from enum import Enum
from random import Random

from msgspec import Struct

from .events import Event
from .game import Game
from .journal import Override
from .ruleset import AnyRuleset
from .setup import Setup
from .state import AnyState
from .words import match, whole

Reply = int | str | bool


class Auto(Enum):
    """Script entries that leave answers to the computer. The setup's seed fixes them."""

    STEP = "the next prompt"
    ROUND = "the rest of the round"


Script = tuple[object, ...]
"""Answers in order: faces, option ids and numbers, or an `Auto` or `Override`."""


class Played(Struct, frozen=True):
    """One step, played: what its question reads the right answer from."""

    before: Game
    after: Game
    events: tuple[Event, ...]

    @property
    def state(self) -> AnyState:
        return self.after.state

    @property
    def lead(self) -> int:
        return self.after.ruleset.lead(self.state)

    def number(self, rule: str, actor: str | None = None) -> Event:
        """The step's last roll or sum under a rule."""
        return [e for e in self.events if e.rule == rule and e.total is not None and actor in (None, e.actor)][-1]


ENDINGS = ("Caught", "Escaped", "It goes on")


def ending(played: Played) -> str:
    """The answer to a question whose options are `ENDINGS`."""
    return played.after.outcome or ENDINGS[-1]


def total(rule: str, actor: str | None = None) -> Callable[[Played], int | None]:
    """The answer to a question about a roll or a sum."""
    return lambda played: played.number(rule, actor).total


def allowed(labels: tuple[str, ...]) -> Callable[[Played], str]:
    """The answer to which one of these options the rules allow, as the question is put."""

    def read(played: Played) -> str:
        assert played.before.prompt
        [label] = [option.label for option in played.before.prompt.options if option.label in labels]
        return label

    return read


class Step(Struct, frozen=True, kw_only=True):
    """One rule: a scene, a question, and the play that settles it."""

    rule: str
    scene: str
    question: str
    answer: Callable[[Played], Reply | None]
    """Reads the right answer off the engine: a number, one of `options`, or a truth for Yes and No."""
    why: str
    """The reason, shown after any answer."""
    play: Script = ()
    options: tuple[str, ...] = ()
    traps: Mapping[Reply, str] = {}
    """Likely wrong answers, each with where it goes wrong."""
    setup: Setup | None = None
    """Starts a new chase. A lesson's first step and every drill have one."""
    lead_in: Script = ()
    """Played before the question is put."""


class Lesson(Struct, frozen=True):
    title: str
    steps: tuple[Step, ...]
    closing: str = ""


Drill = Callable[[Random], Step]
"""Makes a fresh question."""


class Staged(Struct, frozen=True):
    """A step with its play done, ready to put to a learner."""

    step: Step
    played: Played
    right: int | str
    options: tuple[str, ...]

    def read(self, reply: object) -> int | str:
        if self.options:
            return match("answer", _worded(reply), self.options)
        return whole("The answer", reply, -(10**6), 10**6)

    def trap(self, reply: int | str) -> str:
        return {_worded(wrong): reason for wrong, reason in self.step.traps.items()}.get(reply, "")


def stage(ruleset: AnyRuleset, step: Step, game: Game | None) -> Staged:
    """Plays a step on from `game`, which it leaves as it is."""
    if step.setup:
        game = Game(ruleset, step.setup if step.setup.seed is not None else step.setup.but(seed=0))
    assert game, "The first step needs a setup."
    before = _played(game, step.lead_in)
    after = _played(before, step.play)
    played = Played(before, after, tuple(after.events[len(before.events) :]))
    right = step.answer(played)
    assert right is not None, f"The engine has no answer to: {step.question}"
    if isinstance(right, bool):
        return Staged(step, played, "Yes" if right else "No", ("Yes", "No"))
    if step.options:
        return Staged(step, played, match("answer", str(right), step.options), step.options)
    return Staged(step, played, right, ())


def stage_all(ruleset: AnyRuleset, lesson: Lesson) -> list[Staged]:
    staged: list[Staged] = []
    for step in lesson.steps:
        staged.append(stage(ruleset, step, staged[-1].played.after if staged else None))
    return staged


def _played(game: Game, script: Script) -> Game:
    game = game.fork()
    for entry in script:
        if isinstance(entry, Override):
            game.override(entry)
        elif isinstance(entry, Auto):
            (game.step if entry is Auto.STEP else game.play_round)()
        else:
            game.answer(entry)
    return game


def _worded(reply: object) -> object:
    return ("Yes" if reply else "No") if isinstance(reply, bool) else reply
