"""Ride checks, and what comes of failing one."""

from ....engine import Dice, Table
from ..state import SCORE, EvasionState, Racer
from .bonuses import riding
from .harm import check_wounds, wound_mount

MINOR_MISS = 5
MAJOR_MISS = 10
COLLISION_DIE = 6


def ride_check(chase: EvasionState, who: Racer, usual_dc: int, table: Table, **parts: int) -> int:
    """The points that the check is missed by, which is 0 for a pass."""
    rule = "evasion.mount-ride-dc"
    dc = table.total(None, rule, "Ride DC", base=usual_dc, in_a_chase=chase.setup.ride_dc_rise)
    return table.shortfall(who, rule, "ride check", dc, **riding(chase, who) | parts)


def failed_ride_check(chase: EvasionState, who: Racer, miss: int, table: Table) -> None:
    who.detour(f"ride check missed by {miss}", -miss)
    if miss < MINOR_MISS:
        table.tell(who, "evasion.ride-fail-slow", "{who} makes a slow turn.")
    elif miss < MAJOR_MISS:
        minor_mishap(chase, who, table)
    else:
        major_mishap(chase, who, table)
    check_wounds(who, table)


def minor_mishap(chase: EvasionState, who: Racer, table: Table) -> None:
    rule = "evasion.ride-fail-minor"
    if who.terrain == "open":
        who.detour("wrong turn", -chase.setup.wrong_turn)
        table.tell(who, rule, "{who} takes a wrong turn.")
    else:
        wound_mount(who, table.roll(None, rule, "Collision damage", minor_collision(chase)), rule, table)
        table.tell(who, rule, "{who} has a minor collision.")


def major_mishap(chase: EvasionState, who: Racer, table: Table) -> None:
    rule = "evasion.ride-fail-major"
    who.halted = True
    if who.terrain == "open":
        who.next_roll("two wrong turns", -2 * chase.setup.wrong_turn, SCORE)  # This round's ground is lost already.
        table.tell(who, rule, "{who} takes two wrong turns, and comes to a halt.")
    else:
        wound_mount(who, table.roll(None, rule, "Collision damage", major_collision(chase)), rule, table)
        table.tell(who, rule, "{who} has a major collision, and comes to a halt.")


def minor_collision(chase: EvasionState) -> Dice:
    return Dice(chase.setup.collision_dice, COLLISION_DIE)


def major_collision(chase: EvasionState) -> Dice:
    return Dice(2 * chase.setup.collision_dice, COLLISION_DIE)
