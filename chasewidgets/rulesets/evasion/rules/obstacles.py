"""Going round, moving, clearing and destroying obstacles."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from ....engine import D4, D6, D20, Decision, Option, Table, chance_that, phrase
from ..setup import FEET_PER_POINT, MOUNTED, Obstacle
from ..state import FAILED_TO_CLEAR, RUN, SCORE, EvasionState, Hurdle, Racer
from .bonuses import CLEARING, combat, leaping, strength
from .ground import terrain_shift
from .harm import FALLEN, check_wounds, fall, wound, wound_mount
from .riding import failed_ride_check, major_collision, minor_collision, ride_check

MOVING = -2
HEAVY_SHARE = 4
SHOULDER = D6
BRUISE = D4


def meet_obstacles(chase: EvasionState, who: Racer, reach: Callable[[], int], table: Table) -> tuple[int, int | None]:
    """Deals with each obstacle short of `reach()`. Gives how far they must have got, and where they were stopped."""
    start = passed = who.position
    for hurdle in chase.hurdles:
        if hurdle.at < start or who.seat in hurdle.saved_against_by:
            continue
        if hurdle.at >= max(reach(), passed):
            break
        if hurdle.moved:
            who.detour(f"{chase.obstacle(hurdle).name} moved aside", terrain_shift(chase, who, 1))
        else:
            # Dealing with an obstacle is the round's one maneuver.
            way = table.choose(who, OBSTACLE, hurdle) if who.maneuver == RUN else "round"
            if way != "round":
                who.maneuver = way
            if not WAYS_PAST[way](chase, who, hurdle, table):
                if way == "smash":
                    return start, start
                if who.halted or not go_round(chase, who, hurdle, table):
                    return passed, hurdle.at
        passed = hurdle.at + FEET_PER_POINT
        if who.halted:
            return passed, passed
    return passed, None


def go_round(chase: EvasionState, who: Racer, hurdle: Hurdle, table: Table) -> bool:
    obstacle = chase.obstacle(hurdle)
    if obstacle.barrier:
        who.halted = True
        table.tell(who, "evasion.obstacles", "{who} is brought up short by the {obstacle}.", obstacle=obstacle.name)
        return False
    who.detour(f"going round the {obstacle.name}", terrain_shift(chase, who, -1))
    table.tell(who, "evasion.obstacles", "{who} goes round the {obstacle}.", obstacle=obstacle.name)
    return True


def clear_obstacle(chase: EvasionState, who: Racer, hurdle: Hurdle, table: Table) -> bool:
    obstacle = chase.obstacle(hurdle)
    if who.travel not in MOUNTED:
        cleared = leaps(chase, who, obstacle, table)
    elif miss := mounted_jump(chase, who, obstacle, table):
        failed_ride_check(chase, who, miss, table)
        cleared = False
    else:
        cleared = True
    if cleared:
        who.detour(f"clearing the {obstacle.name}", terrain_shift(chase, who, obstacle.steps))
        table.tell(who, "evasion.clear-obstacle", "{who} clears the {obstacle}.", obstacle=obstacle.name)
    else:
        fail_to_clear(who, obstacle, table)
    return cleared


def leaps(chase: EvasionState, who: Racer, obstacle: Obstacle, table: Table) -> bool:
    label = phrase("check to clear the {obstacle}", obstacle=obstacle.name)
    return table.passes(who, "evasion.clear-obstacle", label, obstacle.dc, D20, **leaping(chase, who))


def mounted_jump(chase: EvasionState, who: Racer, obstacle: Obstacle, table: Table) -> int:
    """The points that the ride check is missed by."""
    return ride_check(chase, who, obstacle.dc, table, at_full_tilt=CLEARING)


def fail_to_clear(who: Racer, obstacle: Obstacle, table: Table) -> None:
    penalty = FAILED_TO_CLEAR
    who.next_roll("failing to clear an obstacle", penalty, SCORE)
    text = "{who} fails to clear the {obstacle}: {penalty} next round."
    if obstacle.mishap == "fall":
        fall(who)
        penalty += FALLEN
        text = "{who} falls at the {obstacle}, and must get up next round at {penalty}."
    elif obstacle.mishap == "cornered" and who.side == "quarry":
        who.cornered = who.halted = True
        text = "{who} fails to clear the {obstacle}, and is cornered, with a further {penalty} next round."
    table.tell(who, "evasion.clear-obstacle-fail", text, obstacle=obstacle.name, penalty=penalty)


def move_obstacle(chase: EvasionState, who: Racer, hurdle: Hurdle, table: Table) -> bool:
    obstacle = chase.obstacle(hurdle)
    who.next_roll("moving an obstacle", MOVING, SCORE)
    if not shifts(chase, who, obstacle, table):
        table.tell(who, "evasion.move-obstacle-strength", "{who} cannot shift the {obstacle}.", obstacle=obstacle.name)
        return False
    replace_hurdle(chase, hurdle, replace(hurdle, moved=True))
    who.detour(f"{obstacle.name} moved aside", terrain_shift(chase, who, 1))
    text = "{who} heaves the {obstacle} aside for all who follow."
    table.tell(who, "evasion.move-obstacle", text, obstacle=obstacle.name)
    return True


def shifts(chase: EvasionState, who: Racer, obstacle: Obstacle, table: Table) -> bool:
    if not heavy(who, obstacle):
        return True
    rule = "evasion.move-obstacle-strength"
    return table.passes(who, rule, "Strength check", obstacle.strength_dc, D20, **strength(chase, who))


def heavy(who: Racer, obstacle: Obstacle) -> bool:
    return obstacle.weight is None or obstacle.weight * HEAVY_SHARE >= who.sheet.max_lift


def destroy_obstacle(chase: EvasionState, who: Racer, hurdle: Hurdle, table: Table) -> bool:
    obstacle = chase.obstacle(hurdle)
    rule = smashing_rule(who)
    damage = (barrel_through if who.travel in MOUNTED else shoulder_charge)(chase, who, obstacle, table)
    through = damage >= damage_needed(chase, hurdle)
    if through:
        replace_hurdle(chase, hurdle, None)
        table.tell(who, rule, "{who} smashes through the {obstacle}.", obstacle=obstacle.name)
        if who.side == "quarry":
            chase.wreckage = hurdle.at
            if chase.setup.paths > 1:
                table.tell(who, "evasion.destroy-telegraph", "The wreckage shows which way {who} went.")
    else:
        who.halted = True
        replace_hurdle(chase, hurdle, replace(hurdle, damage=hurdle.damage + damage))
        table.tell(who, rule, "The {obstacle} holds, and {who} gains no ground this round.", obstacle=obstacle.name)
    check_wounds(who, table)
    return through


def smashing_rule(who: Racer) -> str:
    return "evasion.barrel-through" if who.travel in MOUNTED else "evasion.destroy-obstacle"


def damage_needed(chase: EvasionState, hurdle: Hurdle) -> int:
    """It takes more than its HP to break through."""
    return (chase.obstacle(hurdle).hp or 0) - hurdle.damage + 1


def shoulder_charge(chase: EvasionState, who: Racer, obstacle: Obstacle, table: Table) -> int:
    """The damage done to the obstacle."""
    rule = "evasion.destroy-obstacle"
    if not lands_charge(chase, who, obstacle, table):
        return 0
    damage = impact(chase, who, table)
    wound(who, table.roll(who, rule, "bruises", BRUISE), rule, table)
    return damage


def lands_charge(chase: EvasionState, who: Racer, obstacle: Obstacle, table: Table) -> bool:
    return table.passes(who, "evasion.destroy-obstacle", "shoulder charge", obstacle.ac, D20, **combat(chase, who))


def barrel_through(chase: EvasionState, who: Racer, obstacle: Obstacle, table: Table) -> int:
    """The damage done to the obstacle."""
    rule = "evasion.barrel-through"
    if miss := ride_check(chase, who, chase.setup.ride_dc, table):
        failed_ride_check(chase, who, miss, table)
        return 0
    damage = impact(chase, who, table)
    wound_mount(who, table.roll(None, rule, f"Damage to the {who.travel}", minor_collision(chase)), rule, table)
    return damage


def impact(chase: EvasionState, who: Racer, table: Table) -> int:
    rule = smashing_rule(who)
    if who.travel in MOUNTED:
        return table.roll(None, rule, "Damage to the obstacle", major_collision(chase))
    return max(table.roll(who, rule, "damage to the obstacle", SHOULDER, strength=who.sheet.strength_bonus), 1)


def replace_hurdle(chase: EvasionState, old: Hurdle, new: Hurdle | None) -> None:
    hurdles = [new if each is old else each for each in chase.hurdles]
    chase.hurdles = tuple([each for each in hurdles if each])


WAYS_PAST = {"round": go_round, "clear": clear_obstacle, "move": move_obstacle, "smash": destroy_obstacle}
"""Each gives whether it gets them past."""


def cannot_move(who: Racer, obstacle: Obstacle) -> str | None:
    if obstacle.weight is None:
        return "it is fixed in place."
    return f"not from a {who.travel}." if who.travel in MOUNTED else None


def _question(chase: EvasionState, who: Racer, hurdle: Hurdle) -> str:
    return f"How do you get past the {chase.obstacle(hurdle).name}?"


def _options(chase: EvasionState, who: Racer, hurdle: Hurdle) -> Iterator[Option]:
    obstacle = chase.obstacle(hurdle)
    if obstacle.barrier:
        yield Option("round", "Pull up", "Stop in front of it.")
    else:
        yield Option("round", "Go round", "Terrain is a step worse this round.")
    hint = "Better terrain this round. Failing is −5 next round."
    yield Option("clear", "Clear it", hint, rule="evasion.clear-obstacle")
    hint = "Better terrain for all who follow, but −2 next round."
    yield Option("move", "Move it", hint, cannot_move(who, obstacle), rule="evasion.move-obstacle")
    label = "Barrel through" if who.travel in MOUNTED else "Smash it"
    refusal = "it cannot be broken." if obstacle.hp is None else None
    yield Option("smash", label, "It hurts, and if it holds you gain no ground.", refusal, rule=smashing_rule(who))


def _chance(option: str, chase: EvasionState, who: Racer, hurdle: Hurdle) -> float | None:
    def breaks_it(chase: EvasionState, who: Racer, table: Table) -> bool:
        return impact(chase, who, table) >= damage_needed(chase, hurdle)

    obstacle = chase.obstacle(hurdle)
    mounted = who.travel in MOUNTED
    match option:
        case "clear" if mounted:
            return 1 - chance_that(mounted_jump, chase, who, obstacle)
        case "clear":
            return chance_that(leaps, chase, who, obstacle)
        case "move":
            return chance_that(shifts, chase, who, obstacle)
        case "smash" if mounted:
            return (1 - chance_that(ride_check, chase, who, chase.setup.ride_dc)) * chance_that(breaks_it, chase, who)
        case "smash":
            return chance_that(lands_charge, chase, who, obstacle) * chance_that(breaks_it, chase, who)
    return None


OBSTACLE = Decision("obstacle", "evasion.obstacles", _question, _options, chance=_chance)
