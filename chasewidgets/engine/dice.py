"""Dice: their shape, their odds, the faces that people type, and the faces that a seed gives."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from hashlib import blake2b

from msgspec import Struct

from .errors import MAX_DICE, ChaseError, shown
from .words import Unit, whole

Faces = tuple[int, ...]

NATURAL = re.compile(r"\bnat(ural)?\.?", re.IGNORECASE)
ZEROS = {10: (0, "0"), 100: ("00", "000", "00%")}
"""How these dice print their highest face."""
EDGES = {1: "advantage", -1: "disadvantage"}
"""A die with an edge is rolled twice, and the higher or the lower counts."""


class Dice(Struct, frozen=True):
    """`Dice(2, 6)` is 2d6."""

    count: int
    sides: int

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}"

    def read(self, typed: object) -> Faces:
        """The faces in `14`, `"3 5"`, `"3+5"` or `[3, 5]`. One number for several dice is their total."""
        if self.count > MAX_DICE:
            raise ChaseError(f"A roll may have {MAX_DICE} dice at most, not {self.count}.")
        numbers = re.findall(r"[^\s,+]+", NATURAL.sub("", typed)) if isinstance(typed, str) else typed
        if not isinstance(numbers, list | tuple):
            numbers = [numbers]
        if self == D100 and len(numbers) == 2:
            return (_tens_and_ones(*numbers),)
        if len(numbers) == 1 and self.count > 1:
            return (whole(f"The total of {self}", numbers[0], self.count, self.count * self.sides),)
        if len(numbers) != self.count:
            wanted = "its face, without the bonus" if self.count == 1 else f"{self.count} faces, or their total"
            raise ChaseError(f"This roll is {self}: give {wanted}, not {shown(typed)}.")
        return tuple([self._face(number) for number in numbers])

    def _face(self, typed: object) -> int:
        if type(typed) in (str, int) and typed in ZEROS.get(self.sides, ()):
            return self.sides
        return whole(f"A d{self.sides} face", typed, 1, self.sides, Unit("%") if self.sides == 100 else None)

    def seeded(self, seed: int, rolled: int) -> Faces:
        """The faces that follow the first `rolled` dice of a chase."""
        return tuple(1 + int(uniform(seed, f"die {rolled + n}") * self.sides) for n in range(self.count))


D2, D3, D4, D6, D8, D10, D12, D20, D100 = (Dice(1, sides) for sides in (2, 3, 4, 6, 8, 10, 12, 20, 100))


def _tens_and_ones(first: object, second: object) -> int:
    """A d100 from its two dice, in either order. Two zeros are 100."""
    ones, tens = sorted(whole("Each die of a d100", typed, 0, 90) for typed in (first, second))
    if ones == 0 and tens < 10:
        ones, tens = tens, 0
    if ones > 9 or tens % 10:
        raise ChaseError(
            f"It is not clear which of {shown(first)} and {shown(second)} is the tens. "
            "Give a d100 as 75, or as its two dice, 70 5."
        )
    return tens + ones or 100


def uniform(seed: int, place: str) -> float:
    """A number in [0, 1) that depends on nothing but its arguments, so that undo rerolls nothing."""
    digest = blake2b(f"{seed} {place}".encode(), digest_size=6).digest()
    return int.from_bytes(digest) / 2**48


@cache
def totals(dice: Dice) -> Mapping[int, float]:
    """The chance of each total."""
    ways = Counter({0: 1})
    for _ in range(dice.count):
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in range(1, dice.sides + 1):
                ways[total + face] += count
    return {total: count / dice.sides**dice.count for total, count in ways.items()}


@cache
def chance_of(needed: int, dice: Dice = D20) -> float:
    """The chance that the dice alone show `needed` or more."""
    if needed <= dice.count:
        return 1.0
    return sum(chance for total, chance in totals(dice).items() if total >= needed)


def with_edge(chance: float, edge: int) -> float:
    """What advantage or disadvantage makes of the chance to roll some number or more."""
    return chance if not edge else 1 - (1 - chance) ** 2 if edge > 0 else chance**2


@cache
def chance_to_beat(edge: int, dice: Dice = D20) -> float:
    """The chance of rolling strictly higher than a rival, with a bonus `edge` better than theirs."""
    return sum(chance * chance_of(total - edge + 1, dice) for total, chance in totals(dice).items())
