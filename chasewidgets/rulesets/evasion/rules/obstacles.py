"""Going round, moving, clearing and destroying obstacles."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from ....engine import D4, D6, D20, Decision, Option, Table, chance_of
from ..setup import FEET_PER_POINT, MOUNTED, Obstacle
from ..state import RUN, SCORE, EvasionState, Hurdle, Racer
from .ground import hindrance, stepped
from .harm import batter, fall, wound
from .riding import collision, ride_chance, ride_check

CLEARING = -5
FAILED_TO_CLEAR = -5
MOVING = -2
HEAVY_SHARE = 4
SHOULDER, BRUISE = D6, D4


def meet_obstacles(chase: EvasionState, who: Racer, reach: Callable[[], int], table: Table) -> tuple[int, int | None]:
    """Deals with each obstacle short of `reach()`. Gives how far they must have got, and where they were stopped."""
    start = passed = who.position
    for hurdle in chase.hurdles:
        if hurdle.at < start or who.seat in hurdle.saved_against_by:
            continue
        if hurdle.at >= max(reach(), passed):
            break
        obstacle = chase.obstacle(hurdle)
        if hurdle.moved:
            who.detour(f"{obstacle.name} moved aside", stepped(chase, who, 1))
            passed = hurdle.at + FEET_PER_POINT
            continue
        way = "round"
        # Dealing with an obstacle is the round's one maneuver.
        if who.maneuver == RUN:
            way = table.choose(who, OBSTACLE, hurdle)
        if way != "round":
            who.maneuver = way
        if way == "smash":
            if not destroy_obstacle(chase, who, hurdle, table):
                who.halted = True
                return start, start
        elif not (
            (way == "clear" and clear_obstacle(chase, who, obstacle, table))
            or (way == "move" and move_obstacle(chase, who, hurdle, table))
        ):
            if not who.halted:
                go_round(chase, who, obstacle, table)
            if who.halted:
                return passed, hurdle.at
        passed = hurdle.at + FEET_PER_POINT
        if who.halted:
            return passed, passed
    return passed, None


def go_round(chase: EvasionState, who: Racer, obstacle: Obstacle, table: Table) -> None:
    if obstacle.barrier:
        who.halted = True
        table.tell(who, "evasion.obstacles", f"{who.name} is brought up short by the {obstacle.name}.")
    else:
        who.detour(f"going round the {obstacle.name}", stepped(chase, who, -1))
        table.tell(who, "evasion.obstacles", f"{who.name} goes round the {obstacle.name}.")


def clear_obstacle(chase: EvasionState, who: Racer, obstacle: Obstacle, table: Table) -> bool:
    rule = "evasion.clear-obstacle"
    if who.travel in MOUNTED:
        cleared = ride_check(chase, who, table, obstacle.dc, at_full_tilt=CLEARING)
    else:
        parts = {"athletics": who.sheet.athletics, "at full tilt": CLEARING, **hindrance(chase, who)}
        cleared = table.passes(who, rule, f"check to clear the {obstacle.name}", obstacle.dc, D20, **parts)
    if cleared:
        who.detour(f"clearing the {obstacle.name}", stepped(chase, who, obstacle.steps))
        table.tell(who, rule, f"{who.name} clears the {obstacle.name}.")
        return True
    who.next_roll("failing to clear an obstacle", FAILED_TO_CLEAR, SCORE)
    text = f"{who.name} fails to clear the {obstacle.name}: −{-FAILED_TO_CLEAR} next round."
    table.tell(who, "evasion.clear-obstacle-fail", text)
    if obstacle.mishap == "fall":
        who.halted = True
        fall(who, "evasion.clear-obstacle-fail", table, f"{who.name} falls")
    elif obstacle.mishap == "cornered" and who.side == "quarry":
        who.cornered = who.halted = True
        table.tell(who, "evasion.cornered", f"{who.name} is cornered.")
    return False


def move_obstacle(chase: EvasionState, who: Racer, hurdle: Hurdle, table: Table) -> bool:
    obstacle = chase.obstacle(hurdle)
    who.next_roll("moving an obstacle", MOVING, SCORE)
    if heavy(who, obstacle):
        rule, parts = "evasion.move-obstacle-strength", {"strength": who.sheet.strength, **hindrance(chase, who)}
        if not table.passes(who, rule, "Strength check", obstacle.strength_dc, D20, **parts):
            table.tell(who, rule, f"{who.name} cannot shift the {obstacle.name}.")
            return False
    change(chase, hurdle, replace(hurdle, moved=True))
    who.detour(f"{obstacle.name} moved aside", stepped(chase, who, 1))
    table.tell(who, "evasion.move-obstacle", f"{who.name} heaves the {obstacle.name} aside for all who follow.")
    return True


def heavy(who: Racer, obstacle: Obstacle) -> bool:
    return obstacle.weight is None or obstacle.weight * HEAVY_SHARE >= who.sheet.max_lift


def destroy_obstacle(chase: EvasionState, who: Racer, hurdle: Hurdle, table: Table) -> bool:
    obstacle, mounted = chase.obstacle(hurdle), who.travel in MOUNTED
    rule = "evasion.barrel-through" if mounted else "evasion.destroy-obstacle"
    damage = barrel_through(chase, who, obstacle, table) if mounted else shoulder(chase, who, obstacle, table)
    if hurdle.damage + damage <= (obstacle.hp or 0):
        change(chase, hurdle, replace(hurdle, damage=hurdle.damage + damage))
        text = f"The {obstacle.name} holds, and {who.name} gains no ground this round."
        table.tell(who, rule if mounted else "evasion.destroy-obstacle-fail", text)
        return False
    change(chase, hurdle, None)
    table.tell(who, rule, f"{who.name} smashes through the {obstacle.name}.")
    if who.side == "quarry":
        chase.wreckage = hurdle.at
        if chase.setup.paths > 1:
            table.tell(who, "evasion.destroy-telegraph", f"The wreckage shows which way {who.name} went.")
    return True


def shoulder(chase: EvasionState, who: Racer, obstacle: Obstacle, table: Table) -> int:
    """The damage that a shoulder charge does."""
    rule, sheet = "evasion.destroy-obstacle", who.sheet
    if not table.passes(who, rule, "shoulder charge", obstacle.ac, D20, attack=sheet.attack, **hindrance(chase, who)):
        return 0
    damage = table.roll(who, rule, f"damage to the {obstacle.name}", SHOULDER, strength=sheet.strength)
    wound(who, table.roll(who, rule, "bruises", BRUISE), rule, table)
    return max(damage, 1)


def barrel_through(chase: EvasionState, who: Racer, obstacle: Obstacle, table: Table) -> int:
    """The damage that ramming does."""
    rule = "evasion.barrel-through"
    if not ride_check(chase, who, table, chase.setup.ride_dc):
        return 0
    damage = collision(chase, rule, f"Damage to the {obstacle.name}", 2, table)
    batter(who, collision(chase, rule, f"Damage to the {who.travel}", 1, table), rule, table)
    return damage


def change(chase: EvasionState, hurdle: Hurdle, to: Hurdle | None) -> None:
    changed = [to if each is hurdle else each for each in chase.hurdles]
    chase.hurdles = tuple([each for each in changed if each])


def clear_chance(chase: EvasionState, who: Racer, obstacle: Obstacle) -> float:
    if who.travel in MOUNTED:
        return ride_chance(chase, who, obstacle.dc - CLEARING)
    return chance_of(obstacle.dc - CLEARING - who.sheet.athletics - sum(hindrance(chase, who).values()))


def move_chance(chase: EvasionState, who: Racer, obstacle: Obstacle) -> float:
    if not heavy(who, obstacle):
        return 1.0
    return chance_of(obstacle.strength_dc - who.sheet.strength - sum(hindrance(chase, who).values()))


def smash_chance(chase: EvasionState, who: Racer, hurdle: Hurdle) -> float:
    obstacle = chase.obstacle(hurdle)
    needed = (obstacle.hp or 0) - hurdle.damage + 1
    if who.travel in MOUNTED:
        dice = replace(D6, count=2 * chase.setup.collision_dice)
        return ride_chance(chase, who, chase.setup.ride_dc) * chance_of(needed, dice)
    hit = chance_of(obstacle.ac - who.sheet.attack - sum(hindrance(chase, who).values()))
    return hit * (1.0 if needed <= 1 else chance_of(needed - who.sheet.strength, SHOULDER))


def cannot_move(who: Racer, obstacle: Obstacle) -> str | None:
    if obstacle.weight is None:
        return "it is fixed in place."
    return f"not from a {who.travel}." if who.travel in MOUNTED else None


def _options(chase: EvasionState, who: Racer, hurdle: Hurdle) -> Iterator[Option]:
    obstacle, mounted = chase.obstacle(hurdle), who.travel in MOUNTED
    if obstacle.barrier:
        yield Option("round", "Pull up", "Stop in front of it.", rule="evasion.obstacles")
    else:
        yield Option("round", "Go round", "Terrain is a step worse this round.", rule="evasion.obstacles")
    hint = "Better terrain this round. Failing is −5 next round."
    yield Option("clear", "Clear it", hint, None, clear_chance(chase, who, obstacle), "evasion.clear-obstacle")
    hint, chance = "Better terrain for all who follow, but −2 next round.", move_chance(chase, who, obstacle)
    yield Option("move", "Move it", hint, cannot_move(who, obstacle), chance, "evasion.move-obstacle")
    yield Option(
        "smash",
        "Barrel through" if mounted else "Smash it",
        "It hurts, and if it holds you gain no ground.",
        "it cannot be broken." if obstacle.hp is None else None,
        smash_chance(chase, who, hurdle),
        "evasion.barrel-through" if mounted else "evasion.destroy-obstacle",
    )


OBSTACLE = Decision(
    "obstacle",
    "evasion.obstacles",
    lambda chase, who, hurdle: f"How do you get past the {chase.obstacle(hurdle).name}?",
    _options,
)
