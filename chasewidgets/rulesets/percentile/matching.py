"""Terms on which any two sides make a chase. As printed, a level or a class of skill all but decides one."""

from math import log2
from statistics import fmean

from .rules.targets import ATTEMPT, survey, target_terms
from .state import PercentileState

USUAL_TARGET = 60
"""Before a full run. With less, streaks soon make every roll certain."""
EVENED = 0.8
"""The share of a side's advantage or handicap that the terrain takes away."""
PER_DOUBLING = 9
"""What the terrain moves each side's target by, when twice as many are after each evader."""


def evened_up(chase: PercentileState) -> dict[str, int]:
    """The terrain that brings each side's mean target most of the way to the usual one."""
    pack = survey(chase)
    escape = [sum(target_terms(chase, who, ATTEMPT, pack).values()) for who in chase.fleeing]
    capture = []
    for who in chase.chasing:
        for place in range(len(chase.fleeing)):
            who.quarry = place
            capture.append(sum(target_terms(chase, who, ATTEMPT, pack).values()))
    numbers = PER_DOUBLING * max(0, log2(len(chase.chasing) / len(chase.fleeing)))

    def terrain(targets: list[int], extra: float) -> int:
        return max(-100, min(5 * round(((USUAL_TARGET - fmean(targets)) * EVENED + extra) / 5), 100))

    return {"escape_terrain": terrain(escape, -numbers), "pursuit_terrain": terrain(capture, numbers)}
