"""Ride checks, and what comes of failing one."""

from ....engine import Dice, Table, chance_of
from ..state import SCORE, EvasionState, Racer
from .ground import hindrance
from .harm import batter

MINOR_MISS, MAJOR_MISS = 5, 10
COLLISION_DIE = 6


def ride_check(chase: EvasionState, who: Racer, table: Table, usual_dc: int, **parts: int) -> bool:
    rule = "evasion.mount-ride-dc"
    dc = table.total(None, rule, "Ride DC", base=usual_dc, in_a_chase=chase.setup.ride_dc_rise)
    parts |= hindrance(chase, who)
    bonus = who.sheet.ride + sum(parts.values()) + sum([each.amount for each in who.pending(rule)])
    if 1 + bonus >= dc:
        who.spend(rule)
        table.tell(who, rule, f"{who.name} cannot fail the ride check.", who.side)
        return True
    check = table.check(who, rule, "ride check", dc, ride=who.sheet.ride, **parts)
    if not check.passed:
        failed_ride_check(chase, who, -check.margin, table)
    return check.passed


def ride_chance(chase: EvasionState, who: Racer, usual_dc: int) -> float:
    return chance_of(usual_dc + chase.setup.ride_dc_rise - who.sheet.ride - sum(hindrance(chase, who).values()))


def failed_ride_check(chase: EvasionState, who: Racer, miss: int, table: Table) -> None:
    who.detour(f"ride check missed by {miss}", -miss)
    if miss < MINOR_MISS:
        table.tell(who, "evasion.ride-fail-slow", f"{who.name} makes a slow turn.")
        return
    major = miss >= MAJOR_MISS
    rule, size = ("evasion.ride-fail-major", 2) if major else ("evasion.ride-fail-minor", 1)
    halt = ", and comes to a halt" if major else ""
    who.halted |= major
    if who.terrain == "open":
        table.tell(who, rule, f"{who.name} takes {'two wrong turns' if major else 'a wrong turn'}{halt}.")
        if major:  # This round's ground is lost already.
            who.next_roll("two wrong turns", -size * chase.setup.wrong_turn, SCORE)
        else:
            who.detour("wrong turn", -chase.setup.wrong_turn)
    else:
        table.tell(who, rule, f"{who.name} has a {'major' if major else 'minor'} collision{halt}.")
        batter(who, collision(chase, rule, "Collision damage", size, table), rule, table)


def collision(chase: EvasionState, rule: str, label: str, size: int, table: Table) -> int:
    """The damage of a minor collision (size 1) or a major one (size 2)."""
    return table.roll(None, rule, label, Dice(size * chase.setup.collision_dice, COLLISION_DIE))
