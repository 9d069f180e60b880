"""What the computer picks in a percentile chase."""

from collections import Counter

from ...engine import Tactic
from .rules.decisions import ACTION, COMPASS, FREE_TURN, HEADING, QUARRY, degrees_between
from .rules.targets import ATTEMPT, FULL_RUN, can_run, face_needed
from .state import STREAK, Contender, PercentileState


def flat_out(chase: PercentileState, who: Contender, may_switch: bool) -> str:
    """Run, but keep the attack if success is certain."""
    if who.streak == STREAK and who.side == "pursuit" and face_needed(chase, who, ATTEMPT) <= 1:
        return ATTEMPT
    return FULL_RUN if can_run(chase, who) else ATTEMPT


def spread_out(chase: PercentileState, who: Contender) -> str:
    """The evader with the fewest pursuers, and among those the one who is furthest from escape."""
    followers = Counter(each.quarry for each in chase.chasing if each.fate is None)
    places = [n for n, evader in enumerate(chase.fleeing) if evader.fate is None and n != who.quarry]
    return chase.fleeing[min(places, key=lambda n: (followers[n], chase.fleeing[n].successes))].name


def hold_course(chase: PercentileState, who: Contender, doubling_back: bool) -> str | dict[str, float]:
    if who.heading is None:
        return dict.fromkeys(COMPASS, 1.0)
    if doubling_back:
        return {each: 1.0 for each in COMPASS if degrees_between(who.heading, each) > FREE_TURN}
    return who.heading


TACTICS: dict[str, Tactic] = {ACTION.name: flat_out, QUARRY.name: spread_out, HEADING.name: hold_course}
