"""What the computer picks in a percentile chase."""

from collections import Counter

from ...engine import Tactic
from .decisions import ACTION, COMPASS, FREE_TURN, HEADING, QUARRY, degrees_between
from .setup import STREAK, Contender, PercentileState
from .targets import ATTEMPT, FULL_RUN, TURN, can_run, face_needed

POOR_ROLL = 50


def flat_out(chase: PercentileState, who: Contender, may_switch: bool) -> str:
    """Run, but keep the attack if success is certain, and stall back once rather than risk a poor roll."""
    action = FULL_RUN if can_run(chase, who) else ATTEMPT
    if who.streak == -1 and not who.swing and enemy_stalls(chase, who) and face_needed(chase, who, action) >= POOR_ROLL:
        return TURN
    if who.streak == STREAK and who.side == "pursuit" and face_needed(chase, who, ATTEMPT) <= 1:
        return ATTEMPT
    return action


def enemy_stalls(chase: PercentileState, who: Contender) -> bool:
    """Whether the enemy has failed once and then spent a round on a failed turn, which spares their streak."""
    quarry = chase.quarry_of(who)
    enemies = [quarry] if quarry else chase.chasing
    return all(each.streak == -1 and each.swing > 0 for each in enemies if each.fate is None)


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
