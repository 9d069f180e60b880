"""What each maneuver does. Each takes the one who tries it and their nearest rival."""

from collections.abc import Callable

from ....engine import Table, running
from ..setup import FEET_PER_POINT
from ..state import GAVE_UP, RUN, SCORE, EvasionState, Hurdle, Racer
from .attacks import floors, trained
from .ground import POSITION, apart, hindrance, weather, within
from .harm import batter
from .riding import collision, ride_check

SETBACK = -10
BLOCKING = -2
CLOSE_RANGE, BLOCK_RANGE, BRAKE_RANGE, BUNCHED = 10, 20, 20, 5
REST = 10


def margin(evader_ahead_by: int) -> int:
    return evader_ahead_by


def will(chase: EvasionState, who: Racer) -> dict[str, int]:
    return {"will": who.sheet.will, **weather(chase, who)}


def reflex(chase: EvasionState, who: Racer) -> dict[str, int]:
    return {"reflex": who.sheet.reflex, **hindrance(chase, who)}


def swerving_save(chase: EvasionState, who: Racer) -> dict[str, int]:
    return {**will(chase, who), "training": trained(who.sheet.training.swerving) if who.side == "quarry" else 0}


def boxing_save(chase: EvasionState, who: Racer) -> dict[str, int]:
    return {**reflex(chase, who), "training": trained(who.sheet.training.boxing_in) if who.side == "pursuit" else 0}


def will_or_reflex(chase: EvasionState, who: Racer) -> dict[str, int]:
    return will(chase, who) if who.side == "quarry" else reflex(chase, who)


def set_back(who: Racer, name: str, rule: str, text: str, table: Table) -> None:
    who.next_roll(name, SETBACK, SCORE)
    table.tell(who, rule, f"{text}: −{-SETBACK} on their next movement score.")


def close_the_gap(chase: EvasionState, evader: Racer, pursuer: Racer) -> None:
    """Leaves the two face to face until the round ends. In a race, the pursuer has no reason to stay."""
    evader.position, evader.terrain, evader.halted = pursuer.position, pursuer.terrain, True
    pursuer.halted |= chase.finish is None


def knockdown(chase: EvasionState, who: Racer, pursuer: Racer, table: Table) -> None:
    rule = "evasion.knockdown"
    if floors(chase, who, pursuer, rule, "knockdown", who.sheet.training.knockdown, table):
        who.cornered = False
        pursuer.prone = pursuer.halted = True
        set_back(pursuer, "knocked down", rule, f"{who.name} bowls {pursuer.name} over", table)
    else:
        close_the_gap(chase, who, pursuer)
        table.tell(who, "evasion.knockdown-fail", f"{who.name} fails to floor {pursuer.name}, and the gap is 0.")


def swerve(chase: EvasionState, who: Racer, rival: Racer, table: Table) -> None:
    rule, pursuers = "evasion.swerving", within(CLOSE_RANGE, who, chase.chasing) or [rival]
    margins = table.opposed(who, pursuers, rule, "Will save", lambda each: swerving_save(chase, each), margin)
    for pursuer, ahead_by in zip(pursuers, margins, strict=True):
        if ahead_by >= 0:
            set_back(pursuer, "wrong-footed", rule, f"{who.name}'s swerve wrong-foots {pursuer.name}", table)
        else:
            table.tell(pursuer, rule, f"{pursuer.name} reads the swerve.")


def block(chase: EvasionState, who: Racer, rival: Racer, table: Table) -> None:
    who.next_roll("blocking", BLOCKING, SCORE)
    behind = [each for each in running(chase.chasing) if each.position <= who.position]
    near = near_enough_to_block(who, behind)
    if near:
        rule = "evasion.blocking"
        margins = table.opposed(who, near, rule, "blocking save", lambda each: will_or_reflex(chase, each), margin)
        for pursuer, ahead_by in zip(near, margins, strict=True):
            if ahead_by > 0:
                set_back(pursuer, "blocked", rule, f"{who.name} topples some scenery onto {pursuer.name}", table)
            else:
                table.tell(pursuer, rule, f"{pursuer.name} dodges the scenery that {who.name} topples.")
    if len(near) < len(behind):
        hurdle = Hurdle(who.position - FEET_PER_POINT, saved_against_by=tuple(each.seat for each in near))
        chase.hurdles = tuple(sorted((*chase.hurdles, hurdle), key=lambda each: each.at))
        table.tell(who, "evasion.blocking-far", f"{who.name} topples some scenery into the pursuers' path.")


def near_enough_to_block(blocker: Racer, behind: list[Racer]) -> list[Racer]:
    """The pursuers within 20 ft, and any who are bunched up behind them."""
    pack: list[Racer] = []
    for who in sorted(behind, key=POSITION, reverse=True):
        if apart(who, blocker) <= BLOCK_RANGE or (pack and apart(who, pack[-1]) <= BUNCHED):
            pack.append(who)
    return pack


def brake(chase: EvasionState, who: Racer, pursuer: Racer, table: Table) -> None:
    rule = "evasion.braking"
    if not ride_check(chase, who, table, chase.setup.ride_dc):
        return
    [ahead_by] = table.opposed(who, [pursuer], rule, "braking save", lambda each: will_or_reflex(chase, each), margin)
    if ahead_by > 0:
        who.stopped = pursuer.halted = True
        table.tell(who, rule, f"{who.name} brakes hard, and {pursuer.name} slams into them and stops.")
        damage = collision(chase, rule, "Collision damage", 1, table)
        batter(pursuer, damage, rule, table)
        batter(who, damage, rule, table)
    else:
        close_the_gap(chase, who, pursuer)
        table.tell(who, "evasion.braking-fail", f"{who.name} brakes hard, but {pursuer.name} pulls up alongside.")


def partner(chase: EvasionState, who: Racer, evader: Racer) -> Racer | None:
    """Another pursuer who is near enough to help box an evader in, and has a maneuver to spare."""
    for other in within(CLOSE_RANGE, evader, chase.chasing):
        if other is not who and other.maneuver == RUN and not other.prone and not other.halted:
            return other
    return None


def box_in(chase: EvasionState, who: Racer, evader: Racer, table: Table) -> None:
    other = partner(chase, who, evader)
    if other:
        other.maneuver = who.maneuver
    surround(chase, [who, other] if other else [who], evader, table)


def surround(chase: EvasionState, pursuers: list[Racer], evader: Racer, table: Table) -> None:
    rule = "evasion.boxing-in"
    table.tell(pursuers[0], rule, f"{' and '.join(who.name for who in pursuers)} spread out around {evader.name}.")
    margins = table.opposed(evader, pursuers, rule, "Reflex save", lambda each: boxing_save(chase, each), margin)
    for pursuer, ahead_by in zip(pursuers, margins, strict=True):
        if ahead_by >= 0:
            set_back(pursuer, "out of position", "evasion.boxing-in-fail", f"{pursuer.name} is out of position", table)
    if min(margins) < 0:
        set_back(evader, "boxed in", rule, f"{evader.name} is boxed in", table)


def stop(chase: EvasionState, who: Racer, rival: Racer, table: Table) -> None:
    who.halted = True
    table.tell(who, "evasion.stop", f"{who.name} stops for a round to act.")


def rest(chase: EvasionState, who: Racer, rival: Racer, table: Table) -> None:
    who.halted = True
    if who.strain > 1:
        who.strain = max(who.strain - REST, 1)
    if who.exhausted and chase.setup.house_rules:
        who.exhausted = False
        table.tell(who, "evasion.second-wind", f"{who.name} stops for a round, and is no longer exhausted.")
    else:
        table.tell(who, "evasion.rest", f"{who.name} stops for a round to get their breath back.")


def give_up(chase: EvasionState, who: Racer, rival: Racer, table: Table) -> None:
    who.fate = GAVE_UP
    table.tell(who, "evasion.end-give-up", f"{who.name} gives up.")


MANEUVERS: dict[str, Callable[[EvasionState, Racer, Racer, Table], None]] = {
    "knockdown": knockdown,
    "swerve": swerve,
    "block": block,
    "brake": brake,
    "box in": box_in,
    "stop": stop,
    "rest": rest,
    "give up": give_up,
}
"""Those that take effect at once. Attacking and hiding wait for the movement roll."""
