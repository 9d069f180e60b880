"""The enumerating table: rules are replayed until every die and choice has gone every way."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from .dice import D20, Dice, chance_of, totals, with_edge
from .phrases import Label
from .prompts import Decision, Tactic
from .state import AnyParticipant, AnyState, Participant, ParticipantT
from .table import Check, DiceTable, Result, spent

T = TypeVar("T")
Ways = Sequence[tuple[T, float]]
"""The ways that something can go, each with its chance."""

MAX_WAYS = 100_000
"""The most ways that one round may go."""
MAX_OPTION_WAYS = 2_000
"""The most that are tried for an option's chance, which a click waits for."""


class OutOfReach(Exception):
    """Exact odds would take too long, or would be wrong."""


class Enumerator(DiceTable):
    """Follows a script of earlier results. Past its end, takes the first way and notes the others as untried."""

    def __init__(self, tactics: Mapping[str, Tactic]) -> None:
        self.tactics = tactics
        self.script: list[Any] = []
        """The results still to be replayed, with the next one last."""
        self.path: tuple[Any, ...] = ()
        """The results that lead to this replay's latest fork, in the script's order."""
        self.chance = 1.0
        self.untried: list[tuple[tuple[Any, ...], float]] = []
        """Paths, with their chances."""
        self.plain = True
        """No opposed roll has yet had a modifier to spend or several rivals, so replaying one is a look-up."""

    def fork(self, ways: Ways[T]) -> T:
        if not self.script:
            path, chance = self.path, self.chance
            self.untried += [((result, *path), chance * share) for result, share in ways]
            self.path, self.chance = self.untried.pop()
            self.script.append(self.path[0])
        taken: T = self.script.pop()
        return taken

    def throw(self, dice: Dice) -> int:
        return self.fork(_throws(dice))

    def throw_with(self, edge: int, dice: Dice) -> int:
        return self.fork(_throws(dice, edge))

    def check(self, who: AnyParticipant, rule: str, label: Label, dc: int | None, /, **parts: int) -> Check:
        bonus, edge = spent(who, rule, D20) if who.modifiers else (0, 0)
        face = self.throw_with(edge, D20)
        total = face + sum(parts.values()) + bonus
        margin = total - (dc or 0)
        return Check(face, total, margin, margin >= 0)

    def passes(self, who: AnyParticipant, rule: str, label: Label, dc: int, dice: Dice, /, **parts: int) -> bool:
        if who.modifiers:
            bonus, edge = spent(who, rule, dice)
            chance = with_edge(chance_of(dc - bonus - sum(parts.values()), dice), edge)
        else:
            chance = chance_of(dc - sum(parts.values()), dice)
        return self.fork(((True, chance), (False, 1 - chance))) if 0 < chance < 1 else chance > 0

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
        if self.script and self.plain:
            results: Sequence[Result] = self.script.pop()
            return results
        bonuses, edges = [], []
        for who in (leader, *rivals):
            bonus = edge = 0
            if who.modifiers:
                self.plain = False
                bonus, edge = spent(who, rule, dice)
            bonuses.append(sum(parts(who).values(), bonus))
            edges.append(edge)
        if edges == [0, 0]:
            return self.fork(_duels(judge, bonuses[0] - bonuses[1], dice))
        self.plain = False
        if len(_throws(dice)) * len(_answers(judge, 0, dice)) ** len(rivals) > MAX_WAYS:
            raise OutOfReach
        target = bonuses[0] + self.throw_with(edges[0], dice)
        return [self.fork(_answers(judge, target - bonuses[n], dice, edges[n])) for n in range(1, len(bonuses))]

    def choose(self, who: AnyParticipant, decision: Decision, /, *about: object) -> str:
        if self.script:
            return self.fork(())
        pick = self.tactics[decision.name](self.state, who, *about)
        weights = {pick: 1.0} if isinstance(pick, str) else pick
        whole = sum(weights.values())
        return self.fork([(option, weight / whole) for option, weight in weights.items() if weight])


@lru_cache(maxsize=64)
def _throws(dice: Dice, edge: int = 0) -> Ways[int]:
    if not edge:
        return tuple(totals(dice).items())
    return [
        (total, with_edge(chance_of(total, dice), edge) - with_edge(chance_of(total + 1, dice), edge))
        for total in totals(dice)
    ]


@lru_cache(maxsize=1024)
def _answers(judge: Callable[[int], Result], target: int, dice: Dice, edge: int = 0) -> Ways[Result]:
    """How one rival's roll against a known total can be judged."""
    merged = defaultdict[Result, float](float)
    for total, chance in _throws(dice, edge):
        merged[judge(target - total)] += chance
    return tuple(merged.items())


@lru_cache(maxsize=64)
def _margins(dice: Dice) -> Ways[int]:
    """One throw less another. Dice are symmetric, so that is twice the dice less a constant."""
    middle = dice.count * (dice.sides + 1)
    return [(total - middle, chance) for total, chance in _throws(Dice(2 * dice.count, dice.sides))]


@lru_cache(maxsize=1024)
def _duels(judge: Callable[[int], Result], edge: int, dice: Dice) -> Ways[tuple[Result]]:
    """How a roll against one rival can be judged."""
    merged = defaultdict[Result, float](float)
    for margin, chance in _margins(dice):
        merged[judge(margin + edge)] += chance
    return [((result,), chance) for result, chance in merged.items()]


def chance_that(rule: Callable[..., object], state: AnyState, /, *about: object) -> float:
    """The chance that `rule(state, *about, table)` gives a true result. It is tried every way, on copies of the state.

    The rule may roll but not choose. A `check` goes 20 ways and a `passes` two, so keep the rule short, and multiply
    the chances of steps that do not depend on each other.
    """
    table, found = Enumerator({}), 0.0
    table.untried.append(((), 1.0))
    for _ in range(MAX_OPTION_WAYS):
        table.path, table.chance = table.untried.pop()
        table.script += table.path
        table.state = copy = state.copy()
        if rule(copy, *[_twin(each, copy) for each in about], table):
            found += table.chance
        if not table.untried:
            return min(found, 1.0)
    raise OutOfReach


def _twin(value: object, copy: AnyState) -> object:
    """A participant, or a list of them, as the copy has them."""
    if isinstance(value, Participant):
        return next(who for who in copy.people if who.name == value.name)
    return [_twin(each, copy) for each in value] if isinstance(value, list) else value
