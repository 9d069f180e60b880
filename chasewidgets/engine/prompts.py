"""What a chase asks for: a roll, a choice or a number."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from .dice import Dice, Faces
from .errors import ChaseError, unknown
from .events import Parts
from .phrases import Phrase
from .words import match, whole

Value = Faces | str | int


class Option(Struct, frozen=True, omit_defaults=True):
    """One thing that a participant might do."""

    id: str
    label: str
    hint: str = ""
    """What it does, in a line."""
    refusal: str | None = None
    """Why the rules forbid it now, or `None` if it is legal."""
    chance: float | None = None
    """Its chance of success, where it has one."""
    rule: str | None = None
    told: Phrase | None = None
    """How the log words it, if the label has someone's name or a secret in it."""


Tactic = Callable[..., str | Mapping[str, float]]
"""`tactic(state, who, *about)` gives a legal option's id, or weights by id to pick from at random."""


@dataclass(frozen=True, slots=True)
class Decision:
    """A kind of choice that the rules put to a participant. Tactics are registered under its `name`."""

    name: str
    rule: str
    text: str | Callable[..., str]
    """The question, or `text(state, who, *about)`."""
    options: Callable[..., Iterable[Option]]
    """`options(state, who, *about)`: every option, the illegal ones with their refusal."""
    secret: bool = False
    """Kept from the log, the tactics and the odds until `table.reveal()`."""
    private: bool = False
    """Never told to the other side."""
    chance: Callable[..., float | None] | None = None
    """`chance(option_id, state, who, *about)`: an option's chance of success, found with `chance_that`."""


class Prompt(Struct, frozen=True, omit_defaults=True):
    """What is asked now."""

    kind: Literal["roll", "choice", "number"]
    actor: str
    text: str
    rule: str
    person: bool = False
    """Whether it belongs to a person, so that automatic play in the widget waits here."""
    step: str = ""
    dice: Dice | None = None
    parts: Parts = ()
    dc: int | None = None
    chance: float | None = None
    options: tuple[Option, ...] = ()
    """The legal options."""
    refused: tuple[Option, ...] = ()
    """The others, each with its `refusal`."""
    decision: str = ""
    secret: bool = False
    low: int = 0
    high: int = 0
    default: int = 0
    own: tuple[str, ...] = ()
    """The names of the roller's own bonuses, which a called total includes."""
    totals: bool = False
    """Whether a plain number is such a total, and not a face."""
    edge: int = 0
    """1 for a roll with advantage, and -1 for one with disadvantage."""
    key: str = ""
    """Tells it from the round's other prompts, so that it can be answered before it is asked."""

    def read(self, answer: object, *, allowed: bool = False) -> Value:
        """An answer in its clean form. With `allowed`, the game master has waived any refusal."""
        if self.dice:
            return self.dice.read(answer)
        if self.kind == "number":
            return whole("The answer", answer, self.low, self.high)
        option = self.option(answer)
        if option.refusal and not allowed:
            raise ChaseError(f"{self.actor} cannot choose {option.label}: {option.refusal}")
        return option.id

    def option(self, answer: object) -> Option:
        """The option, legal or not, that an id or a label names."""
        word = answer.id if isinstance(answer, Option) else answer
        options = self.options + self.refused
        for names in ({each.id: each for each in options}, {each.label: each for each in options}):
            try:
                return names[match("option", word, names)]
            except ChaseError:
                continue
        raise unknown("option", word, [each.id for each in self.options])

    def __repr__(self) -> str:
        ids = ", ".join(each.id for each in self.options)
        return f"<{self.actor}: {self.text} [{self.dice or ids or f'{self.low} to {self.high}'}]>"


def weighted(weights: Mapping[str, float], draw: float) -> str:
    """The id that a `draw` in [0, 1) picks from a tactic's weights."""
    left = draw * sum(weights.values())
    for option, weight in weights.items():
        left -= weight
        if left < 0:
            return option
    return max(weights, key=weights.__getitem__)


def at_random(decision: Decision) -> Tactic:
    """The tactic that picks any legal option."""
    return lambda *scene: {each.id: 1.0 for each in decision.options(*scene) if not each.refusal}
