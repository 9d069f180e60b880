"""What lessons and drills are written in: scripted dice, and questions whose answers are read off the play."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from random import Random
from typing import Any, Protocol

from msgspec import Struct

from .events import Event
from .prompts import Prompt
from .setup import Setup
from .state import AnyState, Outcome

Reply = int | str | bool


class Auto(Enum):
    """Script entries that leave answers to the computer. The setup's seed fixes them."""

    STEP = "the next prompt"
    ROUND = "the rest of the round"


Script = tuple[object, ...]
"""Answers in order: faces, option ids and numbers, or an `Auto` or `Override`."""


class GameSoFar(Protocol):
    """A chase at one point in its play."""

    ruleset: Any

    @property
    def state(self) -> AnyState: ...
    @property
    def prompt(self) -> Prompt | None: ...
    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def events(self) -> list[Event]: ...


class Played(Struct, frozen=True):
    """One step, played: what its question reads the right answer from."""

    before: GameSoFar
    after: GameSoFar
    events: tuple[Event, ...]

    @property
    def state(self) -> AnyState:
        return self.after.state

    @property
    def lead(self) -> int:
        lead: int = self.after.ruleset.lead(self.state)
        return lead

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
    """The reason, shown once the answer is."""
    rule_gives_answer: bool = False
    """Keeps the rule's text back until the learner has answered, because it states the answer."""
    hint: str = ""
    """Shown after a first wrong answer, without giving the right one away. The rule's text is the default."""
    shows: tuple[str, ...] | Callable[[Played], Iterable[Event]] | None = None
    """The events that explain the answer: all but the choices under these rule ids, or those that a function picks.

    The default is the rolls and sums under `rule`.
    """
    play: Script = ()
    options: tuple[str, ...] = ()
    traps: Mapping[Reply, str] = {}
    """Likely wrong answers, each with where it goes wrong. The learner reads it before their second try."""
    setup: Setup | None = None
    """Starts a new chase. A lesson's first step and every drill have one."""
    lead_in: Script = ()
    """Played before the question is put."""


class Idea(Struct, frozen=True, kw_only=True):
    """The picture of the game that comes before any sum. What is left out is drawn from the ruleset."""

    wants: str = ""
    """Who wants what."""
    ends: str = ""
    """How the chase ends."""
    round: tuple[str, ...] = ()
    """The steps of a round, each in a short sentence."""


class Lesson(Struct, frozen=True):
    title: str
    steps: tuple[Step, ...]
    closing: str = ""
    idea: Idea = Idea()


Drill = Callable[[Random], Step]
"""Makes a fresh question."""
