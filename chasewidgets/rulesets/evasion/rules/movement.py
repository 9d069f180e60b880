"""The movement score, and the ground that it covers."""

from ....engine import D20, Table, phrase
from ..setup import FEET_PER_POINT, MOUNTED, RIDEABLE, TerrainName
from ..state import SCORE, EvasionState, Racer
from .bonuses import movement, weather
from .ground import TERRAIN_LABELS, aloft, feet_for, stretch_entered, underfoot
from .harm import FALLEN, dismount, fall
from .obstacles import meet_obstacles

MOMENTUM = -5
SPRINTING = 5
OUTPACING = 10
CORNERED = -20
PER_PATH = -5
ATTACKING = -10
PERFECT = 20
ROUNDS_PER_HOUR = 600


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
        table.tell(who, "evasion.exhausted", "{who} is exhausted, and covers only half the ground.")


def movement_score(chase: EvasionState, who: Racer, rival: Racer, table: Table) -> None:
    check = table.check(who, SCORE, "movement score", None, **score_parts(chase, who, rival))
    who.score = check.total
    feet = feet_for(who, who.score)
    if check.face == 1:
        fall(who)
        text = "{who} falls on a natural 1, and must get up next round at {penalty}."
        table.tell(who, "evasion.fumble", text, penalty=FALLEN)
    elif check.face == D20.sides:
        who.perfect = True
        who.next_roll("perfect roll", PERFECT, SCORE)
        text = "{who} surges on a natural 20: a pace of {feet} ft, double attacks, and {bonus:+} next round."
        table.tell(who, "evasion.perfect", text, feet=feet, bonus=PERFECT)
    elif feet:
        table.tell(who, "evasion.feet", "{who} sets a pace of {feet} ft.", feet=feet)
    else:
        table.tell(who, "evasion.feet", "{who} gains no ground.")


def score_parts(chase: EvasionState, who: Racer, rival: Racer) -> dict[str, int]:
    setup = chase.setup
    sheet = who.sheet
    terrain = underfoot(chase, who)
    row = setup.rows[terrain]
    parts = movement(chase, who)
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
    return parts


def cover_ground(chase: EvasionState, who: Racer, quarry: Racer | None, table: Table) -> None:
    """Turns a score into feet. A pursuer goes no further than their `quarry`, the hindmost evader."""
    start = who.position
    if who.halted:
        who.pace = 0
    elif quarry and quarry.position < start:
        # They have already dealt with whatever lies on this ground.
        who.pace = feet_for(who, who.score)
        who.position = max(start - who.pace, quarry.position)
        table.tell(who, "evasion.compare", "{who} turns back {feet} ft.", feet=start - who.position)
    else:
        run_on(chase, who, quarry, table)
    if who.pace and not who.halted:
        who.cornered = False
    who.stopped = (who.halted or not who.pace) and not who.prone
    if who.travel in MOUNTED and who.terrain not in RIDEABLE:
        text = "{who} must leave their {mount} in {terrain} terrain, and goes on foot."
        table.tell(who, "evasion.mount-terrain", text, mount=who.travel, terrain=who.terrain)
        dismount(who)


def run_on(chase: EvasionState, who: Racer, quarry: Racer | None, table: Table) -> None:
    start = who.position
    who.pace = feet = rolled = feet_for(who, who.score)
    if chase.hurdles or chase.setup.stretches or who.detours or chase.terrain != chase.last_terrain:
        who.pace = feet = across_country(chase, who, quarry.position if quarry else None, table) - start
    if quarry and start + feet >= quarry.position:
        who.position = quarry.position
        text = "{who} [draws level with {quarry}|comes to the end of the trail] after {feet} ft."
        if who.position == start:
            text = "{who} [stays level with {quarry}|is at the end of the trail]."
        table.tell(who, "evasion.compare", text, quarry=quarry, feet=who.position - start)
    else:
        who.position += feet
        if feet != rolled:
            itemise_feet(who, feet, table)
            table.tell(who, "evasion.feet", "{who} covers {feet} ft in the end.", feet=feet)


def across_country(chase: EvasionState, who: Racer, limit: int | None, table: Table) -> int:
    """Where a move ends that may meet obstacles or new terrain."""
    start = who.position
    route = chase.setup.stretches
    grounded = not aloft(chase, who)
    # The furthest that they may go, whatever the score.
    walls = []
    if who.travel in MOUNTED:
        walls = [each.at for each in route if each.at > start and each.terrain not in RIDEABLE]

    def reach() -> int:
        end = start + feet_for(who, adjusted_score(who))
        if walls:
            end = min(end, *walls)
        return end if limit is None or end < limit else limit

    at_least, stop = start, None
    if grounded and chase.hurdles and not who.skips_obstacles and chase.hurdles[-1].at >= start:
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
    entering, _ = terrain_entered(chase, start, end if limit is None else min(end, limit))
    if entering and entering != who.terrain:
        who.terrain = entering
        table.tell(who, "evasion.terrain-average", "{who} crosses into {terrain} terrain.", terrain=entering)
    return end


def terrain_entered(chase: EvasionState, start: int, end: int) -> tuple[TerrainName | None, int]:
    """The new terrain that a move ends in, if any, and where that terrain starts."""
    if chase.terrain != chase.last_terrain:
        return chase.terrain, start
    return stretch_entered(chase, start, end)


def adjusted_score(who: Racer) -> int:
    return who.score + sum([points for _, points in who.detours]) if who.detours else who.score


def itemise_feet(who: Racer, covered: int, table: Table) -> None:
    """Shows why a move is not five times the score."""
    score = adjusted_score(who)
    feet = {f"score of {who.score}, at {FEET_PER_POINT} ft a point": who.score * FEET_PER_POINT}
    for name, points in who.detours:
        feet[name] = feet.get(name, 0) + points * FEET_PER_POINT
    feet["exhausted" if score > 0 else "no going backward"] = feet_for(who, score) - score * FEET_PER_POINT
    extra = covered - feet_for(who, score)
    feet["getting across" if extra > 0 else "the way ahead is shut"] = extra
    table.total(None, "evasion.feet", phrase("Feet for {runner}", runner=who), **feet)
