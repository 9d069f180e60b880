"""The state of a chase between and during rounds.

A ruleset subclasses `Participant` and `State`. Every field that it adds has a default, and holds an immutable
value (a number, string, tuple or frozen struct), so that a shallow copy is a snapshot.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from .dice import EDGES, Dice
from .phrases import Private
from .setup import Setup, SheetT, Side
from .words import match, signed

LEFT = "left"
"""The fate of someone whom the game master has taken out of the chase."""
AWAY = "away"
"""The fate, for a few rounds only, of someone who has left the chase and will come back to it."""
RUNNING = "running"
"""The status of someone who has no fate yet."""
FOR_SHOW = ("pace", "rolled")
"""A participant's fields that only the chart and the story read. The odds ignore them."""


class Outcome(StrEnum):
    """How a chase ended."""

    CAUGHT = "caught"
    ESCAPED = "escaped"
    SPLIT = "split"
    """Some were caught and some got away."""
    OUTRACED = "outraced"
    """A pursuer got to the goal first."""
    WRECKED = "wrecked"
    """Neither side can go on."""
    STOPPED = "stopped"
    """It was called off with no winner."""

    def __repr__(self) -> str:
        return repr(self.value)

    @classmethod
    def by_fates(cls) -> tuple["Outcome", ...]:
        """Those that follow from what became of each runner."""
        return (cls.CAUGHT, cls.ESCAPED, cls.SPLIT)


class Modifier(Struct, frozen=True):
    """A named bonus or penalty that expires by itself."""

    name: str
    amount: Annotated[int, Meta(ge=-10_000, le=10_000)]
    on: str = ""
    """The rule id of the rolls and sums that it joins. With none, it joins every check."""
    once: bool = False
    """Spent by the first roll that it joins."""
    rounds: int | None = None
    """Round ends until it lapses; `None` for never."""
    told: bool = False
    """Whether the story has told of it, so that players may see it."""
    edge: Literal[-1, 0, 1] = 0
    """1 for advantage, and -1 for disadvantage."""

    @property
    def worth(self) -> str:
        return EDGES[self.edge] if self.edge else signed(self.amount)


def edge_of(modifiers: Iterable[Modifier], dice: Dice) -> int:
    """Any advantage and any disadvantage cancel out. Neither applies to a roll of several dice."""
    return sum({each.edge for each in modifiers}) if dice.count == 1 else 0


class Habit(Struct, frozen=True):
    """A choice that a person makes every time without being asked, while the rules allow it."""

    chooser: str
    decision: str
    option: str
    label: str

    def covers(self, chooser: str, decision: str) -> bool:
        return (self.chooser, self.decision) == (chooser, decision)


class Participant(Struct, Generic[SheetT], kw_only=True, eq=False):
    """Someone in the chase. Their fixed numbers are on `sheet`; what changes is here."""

    sheet: SheetT
    name: str
    side: Side
    seat: int
    """Their place in the order of joining, which fixes their color."""
    former_names: tuple[str, ...] = ()
    """What they were called before the game master renamed them."""
    position: int = 0
    """How far along they are, in the ruleset's unit of lead."""
    fate: str | None = None
    """Why they are out of the chase, or `None` while they are in it."""
    hidden: bool = False
    """Unseen by the other side, and so absent from that side's player view."""
    modifiers: tuple[Modifier, ...] = ()
    pace: int | None = None
    """Their latest speed, for the chart."""
    rolled: int | None = None
    """Their total in the latest `opposed` or `passes` roll, for narration."""
    companions: tuple[Any, ...] = ()
    """Those who travel with them: a participant for each of `sheet.companions`, with this one's side and seat.

    A companion rolls, chooses and has modifiers in their own name, but has no lead or fate of their own.
    """

    @property
    def acting(self) -> "Participant[Any]":
        """Who is asked for this participant's rolls and choices: they, or a companion who has taken over."""
        return self

    def copy(self) -> Self:
        return replace(self, companions=tuple([replace(each) for each in self.companions]))

    def private(self, value: Any) -> Private:
        """A value for a sentence that only their own side may read."""
        return Private(value, self.name)

    def next_roll(self, name: str, amount: int, on: str) -> None:
        """Gives a modifier to their next roll under the rule `on`."""
        self.modifiers += (Modifier(name, amount, on, True),)

    def pending(self, rule: str, *, check: bool = True) -> list[Modifier]:
        """The modifiers that would join a roll under `rule`."""
        return [each for each in self.modifiers if each.on == rule or (check and not each.on)]

    def spend(self, rule: str, *, check: bool = True) -> list[Modifier]:
        """The modifiers that join a roll under `rule`. Those good for one roll are used up."""
        joining = self.pending(rule, check=check)
        if joining:
            self.modifiers = tuple([each for each in self.modifiers if not (each.once and each in joining)])
        return joining

    def age_modifiers(self) -> None:
        self.modifiers = tuple(
            [
                each if each.rounds is None else replace(each, rounds=each.rounds - 1)
                for each in self.modifiers
                if each.rounds != 1
            ]
        )


SetupT = TypeVar("SetupT", bound=Setup)
ParticipantT = TypeVar("ParticipantT", bound=Participant[Any])


class State(Struct, Generic[SetupT, ParticipantT], kw_only=True, eq=False):
    """Everything that the rules read and write."""

    setup: SetupT
    fleeing: list[ParticipantT] = field(default_factory=list)
    chasing: list[ParticipantT] = field(default_factory=list)
    begun: bool = False
    """Whether the opening rolls are made."""
    round: int = 0
    """Rounds completed."""
    outcome: Outcome | None = None
    habits: tuple[Habit, ...] = ()

    @property
    def everyone(self) -> list[ParticipantT]:
        return self.fleeing + self.chasing

    @property
    def people(self) -> list[Any]:
        """Everyone, each followed by their companions."""
        return [each for who in self.everyone for each in (who, *who.companions)]

    def host(self, who: Participant[Any]) -> ParticipantT:
        """The participant whom someone travels with, or is."""
        for each in self.team(who.side):
            if each.seat == who.seat:
                return each
        raise LookupError(who.name)

    def team(self, side: Side) -> list[ParticipantT]:
        return self.fleeing if side == "quarry" else self.chasing

    def rivals(self, who: ParticipantT) -> list[ParticipantT]:
        return self.chasing if who.side == "quarry" else self.fleeing

    @property
    def names_used(self) -> list[str]:
        return [name for who in self.people for name in (*who.former_names, who.name)]

    def named(self, name: object) -> ParticipantT:
        """A participant, or a companion."""
        people: dict[str, ParticipantT] = {who.name: who for who in self.people}
        for who in people.values():
            if name in who.former_names:
                return who
        return people[match("participant", name, people)]

    def copy(self) -> Self:
        return replace(
            self,
            fleeing=[who.copy() if who.companions else replace(who) for who in self.fleeing],
            chasing=[who.copy() if who.companions else replace(who) for who in self.chasing],
        )


AnyParticipant = Participant[Any]
AnyState = State[Any, Any]


def running(participants: Iterable[ParticipantT]) -> list[ParticipantT]:
    """Those who are still in the chase."""
    return [who for who in participants if who.fate is None]


def anyone_left(team: Iterable[AnyParticipant]) -> bool:
    """Whether any of them is in the chase, or will be again."""
    for who in team:  # noqa: SIM110, since a loop takes half the time of `any`.
        if who.fate is None or who.fate == AWAY:
            return True
    return False


def contenders(team: list[ParticipantT]) -> list[ParticipantT]:
    """Those whom a lead is measured against: whoever is still in the chase, or else whoever finished it."""
    return (
        running(team) or [who for who in team if who.fate == AWAY] or [who for who in team if who.fate != LEFT] or team
    )
