"""The movement score, and the ground that it covers."""

from ....engine import D20, Table
from ..setup import FEET_PER_POINT, MOUNTED, RIDEABLE, TERRAINS, TerrainName
from ..state import RUN, SCORE, EvasionState, Racer
from .ground import aloft, feet_for, movement_bonus, underfoot, weather
from .harm import dismount, fall
from .obstacles import meet_obstacles

MOMENTUM = -5
SPRINTING = 5
OUTPACING = 10
CORNERED = -20
PER_PATH = -5
ATTACKING = -10
PERFECT = 20
ROUNDS_PER_HOUR = 600

TERRAIN_LABELS = {name: f"{name} terrain" for name in TERRAINS}


def exhaustion(chase: EvasionState, who: Racer, table: Table) -> None:
    """The Fortitude save that comes before each round of running but the first."""
    sheet = who.sheet
    dc = who.strain - sheet.running_bonus * ROUNDS_PER_HOUR
    who.strain += 1
    if who.exhausted or dc < 1 or (dc - sheet.fortitude <= 1 and not who.modifiers and who.travel != "flight"):
        return
    parts = {"fortitude": sheet.fortitude, **weather(chase, who)}
    # A save that cannot be failed is not worth a line in the log either.
    if dc - sum(parts.values()) <= 1 and not who.pending("evasion.exhaustion"):
        return
    if not table.passes(who, "evasion.exhaustion", "save against exhaustion", dc, D20, **parts):
        who.exhausted = True
        table.tell(who, "evasion.exhausted", f"{who.name} is exhausted, and covers only half the ground.")


def movement_score(chase: EvasionState, who: Racer, rival: Racer, table: Table) -> None:
    setup, sheet, terrain = chase.setup, who.sheet, underfoot(chase, who)
    row = setup.rows[terrain]
    parts = movement_bonus(chase, who)
    parts[TERRAIN_LABELS[terrain]] = row.movement
    if who.stopped:
        parts["standing start"] = MOMENTUM
    if sheet.training.sprinting and (who.stopped or setup.sprinting == "every round"):
        parts["Sprinting"] = SPRINTING
    if who.maneuver == "attack":
        parts["attacking"] = ATTACKING
    if who.travel == "flight":
        parts |= weather(chase, who)

    if who.side == "quarry":
        if who.cornered:
            parts["cornered"] = CORNERED
        if who.out_of_sight:
            parts["outpacing"] = 0 if who.maneuver == "hide" else OUTPACING
        elif sheet.knows_area and not rival.sheet.knows_area:
            parts["knowing the area"] = row.shadowing
    elif who.out_of_sight:
        if setup.paths > 1 and (chase.wreckage is None or who.position > chase.wreckage):
            parts[f"{setup.paths} paths"] = PER_PATH * setup.paths
    elif chase.finish is None or who.position < rival.position:
        if not rival.sheet.knows_area:
            parts["shadowing"] = row.shadowing
            if sheet.knows_area:
                parts["knowing the area"] = row.shadowing
            if setup.murk:
                parts["poor visibility"] = setup.murk
        elif sheet.knows_area:
            parts["shadowing"] = row.shadowing

    check = table.check(who, SCORE, "movement score", None, **parts)
    who.score = check.total
    if check.face == 1:
        who.halted = True
        fall(who, "evasion.fumble", table, f"{who.name} rolls a natural 1 and falls")
    elif check.face == D20.sides:
        who.perfect = True
        who.next_roll("perfect roll", PERFECT, SCORE)
        table.tell(who, "evasion.perfect", f"{who.name} rolls a natural 20: +{PERFECT} next round, and double attacks.")


def cover_ground(chase: EvasionState, who: Racer, limit: int | None, table: Table) -> None:
    """Turns a score into feet. A pursuer goes no further than `limit`, where the nearest evader is."""
    start = who.position
    if who.halted:
        end = start
    elif limit is not None and limit < start:
        turn_back(who, limit, table)
        return
    elif chase.hurdles or chase.setup.route or who.detours or chase.terrain != chase.last_terrain:
        end = across_country(chase, who, limit, table)
    else:
        end = start + feet_for(who, who.score)
        if table.narrating:
            explain_feet(who, end - start, table)
    who.pace = end - start
    who.position = end if limit is None or not who.pace else min(end, limit)
    if who.pace and not who.halted:
        who.cornered = False
    who.stopped = (who.halted or not who.pace) and not who.prone
    if table.narrating:
        tell_move(who, start, table)
    if who.travel in MOUNTED and who.terrain not in RIDEABLE:
        dismount(
            who, table, "evasion.mount-terrain", f"{who.name}'s {who.travel} cannot go on in {who.terrain} terrain"
        )


def turn_back(who: Racer, limit: int, table: Table) -> None:
    """A pursuer who has run past the evaders goes back over ground that they have already dealt with."""
    start = who.position
    who.pace = feet_for(who, who.score)
    who.position = max(start - who.pace, limit)
    who.stopped = not who.pace
    tell_move(who, start, table)


def across_country(chase: EvasionState, who: Racer, limit: int | None, table: Table) -> int:
    """Where a move ends that may meet obstacles or new terrain."""
    start, route, grounded = who.position, chase.setup.route, not aloft(chase, who)
    # The furthest that they may go, whatever the score.
    walls = [each.at for each in route if who.travel in MOUNTED and each.at > start and each.terrain not in RIDEABLE]

    def reach() -> int:
        return min([start + feet_for(who, adjusted_score(who)), *walls, *([] if limit is None else [limit])])

    at_least, stop = start, None
    if chase.hurdles and grounded:
        at_least, stop = meet_obstacles(chase, who, reach, table)
    end = max(reach(), at_least) if stop is None else stop
    entering, boundary = terrain_entered(chase, start, end)
    if stop is None:
        if entering and entering != who.terrain and grounded:
            old, new = chase.setup.rows[who.terrain].movement, chase.setup.rows[entering].movement
            who.detour(f"averaging with {entering} terrain", (old + new) // 2 - old)
            if new > old:  # Obstacles further on have not been dealt with.
                walls += [each.at for each in chase.hurdles if each.at >= end]
        # What a stretch of ground costs cannot leave someone short of it, to pay again next round.
        end = min([max(start + feet_for(who, adjusted_score(who)), at_least, boundary), *walls])
        if table.narrating:
            explain_feet(who, end - start, table)
    entering, _ = terrain_entered(chase, start, end if limit is None else min(end, limit))
    if entering and entering != who.terrain:
        who.terrain = entering
        table.tell(who, "evasion.terrain-average", f"{who.name} crosses into {entering} terrain.")
    return end


def terrain_entered(chase: EvasionState, start: int, end: int) -> tuple[TerrainName | None, int]:
    """The new terrain that a move ends in, if any, and where that terrain starts."""
    if chase.terrain != chase.last_terrain:
        return chase.terrain, start
    entered, boundary = None, start
    for stretch in chase.setup.route:
        if boundary < stretch.at <= end:
            entered, boundary = stretch.terrain, stretch.at
    return entered, boundary


def adjusted_score(who: Racer) -> int:
    return who.score + sum([points for _, points in who.detours])


def explain_feet(who: Racer, covered: int, table: Table) -> None:
    """Itemises a move that is anything but five times the score."""
    score = adjusted_score(who)
    feet = {f"score of {who.score}, at {FEET_PER_POINT} ft a point": who.score * FEET_PER_POINT}
    for name, points in who.detours:
        feet[name] = feet.get(name, 0) + points * FEET_PER_POINT
    feet["exhausted" if score > 0 else "no going backward"] = feet_for(who, score) - score * FEET_PER_POINT
    extra = covered - feet_for(who, score)
    feet["getting across" if extra > 0 else "the way ahead is shut"] = extra
    if any(points for _, points in who.detours) or covered != max(who.score, 0) * FEET_PER_POINT:
        table.total(None, "evasion.feet", f"Feet for {who.name}", **feet)


def tell_move(who: Racer, start: int, table: Table) -> None:
    feet = who.position - start
    if feet < 0:
        table.tell(who, "evasion.feet", f"{who.name} turns back {-feet} ft.")
    elif feet < (who.pace or 0):
        table.tell(who, "evasion.feet", f"{who.name} could cover {who.pace} ft, and needs only {feet} to catch up.")
    elif feet:
        table.tell(who, "evasion.feet", f"{who.name} covers {feet} ft.")
    elif not who.halted and who.maneuver in (RUN, "stand"):
        table.tell(who, "evasion.feet", f"{who.name} gains no ground.")
