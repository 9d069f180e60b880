"""The table: where a ruleset gets every die and decision, and reports what happened.

Rules are written once against this interface. Different tables then play them, sample them or enumerate them.
Keyword arguments are named modifiers: `handling=2` shows in the log as `+2 handling`. Underscores show as
spaces, zeros are left out, and `**{"Adam's help": 2}` gives any other name.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from .dice import D20, Dice
from .events import Audience
from .phrases import Label
from .prompts import Decision, Tactic
from .state import AnyParticipant, AnyState, Outcome, ParticipantT, edge_of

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


def bare_margin(margin: int) -> int:
    """The `judge` of an opposed roll in which every point of the margin counts."""
    return margin


class Table:
    """A table that tells no story. Subclasses say where dice and choices come from."""

    state: AnyState

    def roll(self, who: Who, rule: str, label: Label, dice: Dice, /, **parts: int) -> int:
        """The total of some dice and their modifiers."""
        raise NotImplementedError

    def contest(
        self, who: AnyParticipant, rule: str, label: Label, dice: Dice, dc: int | None = None, /, **parts: int
    ) -> int:
        """A `roll` that tests its roller, so that modifiers to all of their checks join it. `dc` is only shown."""
        raise NotImplementedError

    def check(self, who: AnyParticipant, rule: str, label: Label, dc: int | None, /, **parts: int) -> Check:
        """A d20 check, which passes on meeting `dc`. With no DC, the caller compares the total."""
        raise NotImplementedError

    def passes(self, who: AnyParticipant, rule: str, label: Label, dc: int, dice: Dice, /, **parts: int) -> bool:
        """A check where only passing matters. Nothing is rolled if the result is certain."""
        raise NotImplementedError

    def shortfall(self, who: AnyParticipant, rule: str, label: Label, dc: int, /, **parts: int) -> int:
        """The points by which a d20 check fails, or 0 for a pass. Nothing is rolled if it cannot fail."""
        if sum([each.amount for each in who.pending(rule)], sum(parts.values())) + 1 < dc:
            return max(-self.check(who, rule, label, dc, **parts).margin, 0)
        # Someone who calls their own totals is still asked, and can fail.
        return 0 if self.passes(who, rule, label, dc, D20, **parts) else dc - (who.rolled or 0)

    def opposed(
        self,
        leader: ParticipantT,
        rivals: Sequence[ParticipantT],
        rule: str,
        label: Label,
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

    def number(self, who: Who, rule: str, text: Label, low: int, high: int, default: int) -> int:
        """A number that the rules leave to the table. Automatic play takes the default."""
        return default

    def total(self, who: Who, rule: str, label: Label, /, **parts: int) -> int:
        """A sum with no dice, such as a DC, itemised in the log. The other side's player view omits it."""
        if who is not None and who.modifiers:
            return sum(parts.values()) + sum([each.amount for each in who.spend(rule, check=False)])
        return sum(parts.values())

    def tell(self, who: Who, rule: str, text: str, audience: Audience = "all", **values: Any) -> None:
        """The line that closes an action in the log. `text` is a template, as `phrases` describes, and has `{who}`.

        A sentence with no values is told as it stands. One that is all one side's business has it as its audience.
        """

    def explain(self, who: Who, rule: str, text: str, audience: Audience = "all", **values: Any) -> None:
        """As `tell`, for a detail that folds beneath the next line that is told."""

    def note(self, text: str) -> None:
        """Logs, for the game master alone, something that they did."""

    def has_rolled(self, who: AnyParticipant, rule: str) -> bool:
        """Whether they have made a check in this round under `rule`, or with none, under any."""
        return False

    def take_overrides(self) -> None:
        """Makes now any changes of the game master's that the next roll or choice would make first.

        Call it before a prompt that a stunt could make pointless, and then look at the state again.
        """

    def step(self, name: str) -> None:
        """Starts one of the round's named steps."""

    def reveal(self) -> None:
        """Makes the secret choices so far public. The rules then `tell` them."""

    def end(self, outcome: Outcome, rule: str, text: str, /, **values: Any) -> None:
        """Ends the chase once this round's function returns."""
        self.state.outcome = outcome


class DiceTable(Table):
    """A table that needs no journal: it finds its own dice, and asks tactics for its choices."""

    tactics: Mapping[str, Tactic]

    def throw(self, dice: Dice) -> int:
        """The total of the bare dice."""
        raise NotImplementedError

    def throw_with(self, edge: int, dice: Dice) -> int:
        """As `throw`, with any advantage or disadvantage."""
        if not edge:
            return self.throw(dice)
        return (max if edge > 0 else min)(self.throw(dice), self.throw(dice))

    def roll(self, who: Who, rule: str, label: Label, dice: Dice, /, **parts: int) -> int:
        if who is not None and who.modifiers:
            bonus, edge = spent(who, rule, dice, check=False)
            return sum(parts.values(), bonus + self.throw_with(edge, dice))
        return sum(parts.values(), self.throw(dice)) if parts else self.throw(dice)

    def contest(
        self, who: AnyParticipant, rule: str, label: Label, dice: Dice, dc: int | None = None, /, **parts: int
    ) -> int:
        if who.modifiers:
            bonus, edge = spent(who, rule, dice)
            return sum(parts.values(), bonus + self.throw_with(edge, dice))
        return sum(parts.values(), self.throw(dice))


def spent(who: AnyParticipant, rule: str, dice: Dice, *, check: bool = True) -> tuple[int, int]:
    """What the modifiers that join a roll add to it, and the edge that they give it."""
    joining = who.spend(rule, check=check)
    if not joining:
        return 0, 0
    return sum([each.amount for each in joining]), edge_of(joining, dice)
