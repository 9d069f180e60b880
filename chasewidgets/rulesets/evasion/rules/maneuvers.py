"""What each maneuver does. Each takes the one who tries it and their nearest rival."""

from collections.abc import Callable
from functools import partial

from ....engine import Table, running
from ..setup import FEET_PER_POINT
from ..state import GAVE_UP, RUN, SCORE, EvasionState, Hurdle, Racer
from .attacks import floors
from .bonuses import boxing, swerving, will_or_reflex
from .ground import POSITION, apart, within
from .harm import check_wounds, wound_mount
from .riding import failed_ride_check, minor_collision, ride_check

SETBACK = -10
BLOCKING = -2
REST = 10

CLOSE_RANGE = 10
BLOCK_RANGE = 20
BRAKE_RANGE = 20
BUNCHED = 5


def wins(ahead_by: int) -> bool:
    return ahead_by > 0


def wins_or_ties(ahead_by: int) -> bool:
    return ahead_by >= 0


def set_back(runners: list[Racer], cause: str) -> None:
    for who in runners:
        who.next_roll(cause, SETBACK, SCORE)


def close_the_gap(chase: EvasionState, evader: Racer, pursuer: Racer) -> None:
    """Leaves the two face to face until the round ends. In a race, the pursuer has no reason to stay."""
    evader.position = pursuer.position
    evader.terrain = pursuer.terrain
    evader.halted = True
    if chase.finish is None:
        pursuer.halted = True


def knockdown(chase: EvasionState, who: Racer, pursuer: Racer, table: Table) -> None:
    if floors(chase, who, pursuer, table):
        who.cornered = False
        pursuer.prone = pursuer.halted = True
        set_back([pursuer], "knocked down")
        text = "{who} bowls over {pursuer}, who loses this round and takes {setback} in the next."
        table.tell(who, "evasion.knockdown", text, pursuer=pursuer, setback=SETBACK)
    else:
        close_the_gap(chase, who, pursuer)
        table.tell(who, "evasion.knockdown-fail", "{who} charges {pursuer} in vain, and the gap is 0.", pursuer=pursuer)


def swerve(chase: EvasionState, who: Racer, rival: Racer, table: Table) -> None:
    rule = "evasion.swerving"
    fooled = wrong_footed(chase, who, within(CLOSE_RANGE, who, chase.chasing) or [rival], table)
    set_back(fooled, "wrong-footed")
    if fooled:
        text = "{who} swerves, and {fooled:is/are} wrong-footed: {setback} to move."
        table.tell(who, rule, text, fooled=fooled, setback=SETBACK)
    else:
        table.tell(who, rule, "{who} swerves, but fools nobody.")


def wrong_footed(chase: EvasionState, who: Racer, pursuers: list[Racer], table: Table) -> list[Racer]:
    """The pursuers whose Will does not beat the evader's."""
    results = table.opposed(who, pursuers, "evasion.swerving", "Will save", partial(swerving, chase), wins_or_ties)
    return [pursuer for pursuer, evader_won in zip(pursuers, results, strict=True) if evader_won]


def caught_out(chase: EvasionState, who: Racer, pursuers: list[Racer], rule: str, table: Table) -> list[Racer]:
    """The pursuers whose Reflex falls short of the evader's Will, in a block or a brake."""
    results = table.opposed(who, pursuers, rule, "Will against Reflex", partial(will_or_reflex, chase), wins)
    return [pursuer for pursuer, evader_won in zip(pursuers, results, strict=True) if evader_won]


def block(chase: EvasionState, who: Racer, rival: Racer, table: Table) -> None:
    rule = "evasion.blocking"
    who.next_roll("blocking", BLOCKING, SCORE)
    behind = [each for each in running(chase.chasing) if each.position <= who.position]
    near = near_enough_to_block(who, behind)
    if len(near) < len(behind):
        hurdle = Hurdle(who.position - FEET_PER_POINT, saved_against_by=tuple(each.seat for each in near))
        chase.hurdles = tuple(sorted((*chase.hurdles, hurdle), key=lambda each: each.at))
    if not near:
        table.tell(who, "evasion.blocking-far", "{who} topples some scenery into the pursuers' path.")
    elif blocked := caught_out(chase, who, near, rule, table):
        set_back(blocked, "blocked")
        text = "{who} topples some scenery onto {blocked}: {setback} to move."
        table.tell(who, rule, text, blocked=blocked, setback=SETBACK)
    else:
        table.tell(who, rule, "{who} topples some scenery, which {near:dodges/dodge}.", near=near)


def near_enough_to_block(blocker: Racer, behind: list[Racer]) -> list[Racer]:
    """The pursuers within 20 ft, and any who are bunched up behind them."""
    pack: list[Racer] = []
    for who in sorted(behind, key=POSITION, reverse=True):
        if apart(who, blocker) <= BLOCK_RANGE or (pack and apart(who, pack[-1]) <= BUNCHED):
            pack.append(who)
    return pack


def brake(chase: EvasionState, who: Racer, pursuer: Racer, table: Table) -> None:
    rule = "evasion.braking"
    if miss := ride_check(chase, who, chase.setup.ride_dc, table):
        failed_ride_check(chase, who, miss, table)
    elif caught_out(chase, who, [pursuer], rule, table):
        who.stopped = pursuer.halted = True
        damage = table.roll(None, rule, "Collision damage", minor_collision(chase))
        wound_mount(pursuer, damage, rule, table)
        wound_mount(who, damage, rule, table)
        table.tell(who, rule, "{who} brakes hard, and {pursuer} slams into them and stops.", pursuer=pursuer)
        check_wounds(pursuer, table)
        check_wounds(who, table)
    else:
        close_the_gap(chase, who, pursuer)
        table.tell(who, "evasion.braking-fail", "{who} brakes hard, but {pursuer} pulls up alongside.", pursuer=pursuer)


def boxing_pair(chase: EvasionState, who: Racer, evader: Racer) -> list[Racer]:
    """This pursuer, and any one other who is near enough to help box an evader in and has a maneuver to spare."""
    for other in within(CLOSE_RANGE, evader, chase.chasing):
        if other is not who and other.maneuver == RUN and not other.prone and not other.halted:
            return [who, other]
    return [who]


def box_in(chase: EvasionState, who: Racer, evader: Racer, table: Table) -> None:
    pursuers = boxing_pair(chase, who, evader)
    for each in pursuers:
        each.maneuver = "box in"
    surround(chase, pursuers, evader, table)


def surround(chase: EvasionState, pursuers: list[Racer], evader: Racer, table: Table) -> None:
    winners = in_position(chase, pursuers, evader, table)
    losers = [who for who in pursuers if who not in winners]
    if winners:
        set_back([evader], "boxed in")
        text = "{winners:boxes/box} in {evader}: {setback} to move."
        table.tell(winners[0], "evasion.boxing-in", text, winners=winners, evader=evader, setback=SETBACK)
    if losers:
        set_back(losers, "out of position")
        text = "{losers:fails/fail} to head off {evader}, at a cost of {setback} to move."
        table.tell(losers[0], "evasion.boxing-in-fail", text, losers=losers, evader=evader, setback=SETBACK)


def in_position(chase: EvasionState, pursuers: list[Racer], evader: Racer, table: Table) -> list[Racer]:
    """The pursuers whose Reflex beats the evader's."""
    results = table.opposed(evader, pursuers, "evasion.boxing-in", "Reflex save", partial(boxing, chase), wins_or_ties)
    return [pursuer for pursuer, evader_won in zip(pursuers, results, strict=True) if not evader_won]


def stop(chase: EvasionState, who: Racer, rival: Racer, table: Table) -> None:
    who.halted = True
    table.tell(who, "evasion.stop", "{who} stops for a round to act.")


def rest(chase: EvasionState, who: Racer, rival: Racer, table: Table) -> None:
    who.halted = True
    if who.strain > 1:
        who.strain = max(who.strain - REST, 1)
    if who.exhausted and chase.setup.house_rules:
        who.exhausted = False
        table.tell(who, "evasion.second-wind", "{who} stops for a round, and is no longer exhausted.")
    else:
        table.tell(who, "evasion.rest", "{who} stops for a round to get their breath back.")


def give_up(chase: EvasionState, who: Racer, rival: Racer, table: Table) -> None:
    who.fate = GAVE_UP
    table.tell(who, "evasion.end-give-up", "{who} gives up.")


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
