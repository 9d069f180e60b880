"""The table: where a ruleset gets every die and decision, and reports what happened.

Rules are written once against this interface. Different tables then play them, sample them or enumerate them.
Keyword arguments are named modifiers: `handling=2` shows in the log as `+2 handling`. Underscores show as
spaces, zeros are left out, and `**{"Adam's help": 2}` gives any other name.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from msgspec import Struct

from .dice import D20, Dice
from .events import Audience
from .prompts import Decision
from .state import AnyParticipant, AnyState, Outcome, ParticipantT

Result = TypeVar("Result")
Who = AnyParticipant | None
"""A participant, or `None` for the game master."""


class Check(Struct, gc=False):
    """A d20 check."""

    face: int
    total: int
    margin: int
    """The total less the DC."""
    passed: bool


class Table:
    """A table that tells no story. Subclasses say where dice and choices come from."""

    narrating = False
    """Whether anyone is listening. Test it before narration that is costly to word."""

    state: AnyState

    def roll(self, who: Who, rule: str, label: str, dice: Dice, /, **parts: int) -> int:
        """The total of some dice and their modifiers."""
        raise NotImplementedError

    def contest(
        self, who: AnyParticipant, rule: str, label: str, dice: Dice, dc: int | None = None, /, **parts: int
    ) -> int:
        """A `roll` that tests its roller, so that modifiers to all of their checks join it. `dc` is only shown."""
        total = self.roll(None, rule, label, dice, **parts)
        return total + sum([each.amount for each in who.spend(rule)]) if who.modifiers else total

    def check(self, who: AnyParticipant, rule: str, label: str, dc: int | None, /, **parts: int) -> Check:
        """A d20 check, which passes on meeting `dc`. With no DC, the caller compares the total."""
        raise NotImplementedError

    def passes(self, who: AnyParticipant, rule: str, label: str, dc: int, dice: Dice, /, **parts: int) -> bool:
        """A check where only passing matters. Nothing is rolled if the result is certain."""
        raise NotImplementedError

    def opposed(
        self,
        leader: ParticipantT,
        rivals: Sequence[ParticipantT],
        rule: str,
        label: str,
        parts: Callable[[ParticipantT], Mapping[str, int]],
        judge: Callable[[int], Result],
        dice: Dice = D20,
    ) -> Sequence[Result]:
        """The leader rolls once, then each rival. Gives `judge(leader's total - rival's total)` for each.

        `judge` is a plain module-level function, so exact odds can merge the margins that it treats alike.
        """
        raise NotImplementedError

    def choose(self, who: AnyParticipant, decision: Decision, /, *about: object) -> str:
        """The id of the option chosen. The decision's options and tactic get `(state, who, *about)`."""
        raise NotImplementedError

    def number(self, who: Who, rule: str, text: str, low: int, high: int, default: int) -> int:
        """A number that the rules leave to the table. Automatic play takes the default."""
        return default

    def total(self, who: Who, rule: str, label: str, /, **parts: int) -> int:
        """A sum with no dice, such as a DC, itemised in the log. The other side's player view omits it."""
        if who is not None and who.modifiers:
            return sum(parts.values()) + sum([each.amount for each in who.spend(rule, check=False)])
        return sum(parts.values())

    def tell(self, who: Who, rule: str, text: str, audience: Audience = "all") -> None:
        """A sentence for the log. One that gives away a side's own numbers has that side as its audience.

        So does one that a side must read even while the whole of the other side is hidden from it.
        """

    def step(self, name: str) -> None:
        """Starts one of the round's named steps."""

    def reveal(self) -> None:
        """Makes the secret choices so far public. The rules then `tell` them."""

    def end(self, outcome: Outcome, rule: str, text: str) -> None:
        """Ends the chase once this round's function returns."""
        self.state.outcome = outcome
