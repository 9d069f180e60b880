"""Dice that fall evenly over each batch of sampled chases, so that less luck is left in the average.

In a batch of 20, a runner's first push check shows each face once, and so does their second, and every other roll. This
is Latin hypercube sampling. Within any one chase the dice are fair and independent, so the odds are not biased.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from itertools import cycle
from random import Random
from typing import Any

BATCH = 20
MAX_KEPT = 10_000
"""Chases that roll more dice than this get new ones each time, which saves memory."""
DOUBT = 4
"""Evenness is measured as if this many more batches had shown none, so that a few lucky ones cannot claim much."""

_SHUFFLER = Random(0)
ORDERS = [_SHUFFLER.sample([step / BATCH for step in range(BATCH)], BATCH) for _ in range(257)]
"""Evenly spaced numbers from 0 to 1, shuffled in many ways."""

Roll = tuple[int, str]
"""The seat of whoever rolls, and the rule that they roll under."""


class EvenDice:
    """A die is known by its roller, its rule, and how many they have already rolled under that rule.

    So a chase that is played again with another choice meets the same dice, even if someone now makes another roll.
    """

    def __init__(self, seed: int | None) -> None:
        new_dice = zip(cycle(ORDERS), iter(Random(seed).random, None), strict=False)
        self._dice = defaultdict[tuple[Roll, int], tuple[list[float], float]](new_dice.__next__)
        """What each die shows over this batch: one of the `ORDERS`, and a random amount to shift it by."""
        self._chase = 0
        self.drawn: dict[Roll, int] = {}
        """How many dice of each roll this chase has used."""

    def next_chase(self) -> None:
        self._chase = (self._chase + 1) % BATCH
        if self._chase == 0 or len(self._dice) > MAX_KEPT:
            self._dice.clear()
        self.rewind()

    def rewind(self) -> None:
        """Goes back to the start of this chase's dice."""
        self.drawn.clear()

    def draw(self, roll: Roll) -> float:
        """A number from 0 up to 1."""
        self.drawn[roll] = place = self.drawn.get(roll, 0) + 1
        order, shift = self._dice[roll, place]
        return (order[self._chase] + shift) % 1.0


class Evenness:
    """Measures how much even dice have steadied some figures, from how little their batches differ."""

    def __init__(self) -> None:
        self.batches = 0
        self.sums = defaultdict[Hashable, float](float)
        self.squares = defaultdict[Hashable, float](float)

    def add(self, totals: Mapping[Any, float]) -> None:
        """Takes each figure's total over one whole batch. One that is left out came to 0."""
        self.batches += 1
        for figure, total in totals.items():
            self.sums[figure] += total
            self.squares[figure] += total * total

    def variance(self, figure: Hashable, plain: float) -> float:
        """What each chase adds to a figure's variance. `plain` is what it would add with plain dice."""
        if not self.batches:
            return plain
        spread = (self.squares[figure] - self.sums[figure] ** 2 / self.batches) / BATCH
        return (spread + DOUBT * plain) / (self.batches - 1 + DOUBT)
