"""Covering ground: moves, runs, pushes, endurance and falls.

Here and in the other rule files, a `why_no_...` function gives the reason that an action is refused, or `None`.
"""

from ....engine import D20, Table, counted
from ..state import ACTIONS_A_TURN, REACH, FootState, Racer

SQUARE = 5
PUSH_DC = 15
PUSH_FEET = 5
PUSH_STEP = 5
STUMBLE_MARGIN = -6
FALL_DC = 20
ENDURANCE_DC = 10
REST_ROUNDS = 10

OBSTACLE_FIRST = "The obstacle comes first."
WHOLE_TURN = "It takes a whole turn."
WINDED = "Too winded."


def distance(chase: FootState, who: Racer, moves: int) -> int:
    """The feet in that many more moves this turn. Tight terrain halves the turn's total, not each move."""
    speed = who.sheet.speed
    if chase.ground.halved:
        return _halved(speed * (who.moves + moves)) - _halved(speed * who.moves)
    return speed * moves


def _halved(feet: int) -> int:
    return feet // (2 * SQUARE) * SQUARE


def why_no_move(who: Racer, actions: int = 1) -> str | None:
    if who.obstacles:
        return OBSTACLE_FIRST
    return WHOLE_TURN if who.actions < actions else None


def why_no_run(chase: FootState, who: Racer) -> str | None:
    if not chase.ground.running:
        return f"No room to run in {chase.terrain} terrain."
    return WINDED if who.winded else why_no_move(who, ACTIONS_A_TURN)


def why_no_push(chase: FootState, who: Racer) -> str | None:
    if not chase.ground.pushing:
        return f"No room to push in {chase.terrain} terrain."
    if who.moves:
        return "A push must come with the turn's first move."
    return WINDED if who.winded else why_no_move(who)


def move(chase: FootState, who: Racer, table: Table) -> None:
    who.actions -= 1
    cover_ground(chase, who, table, "foot.move", "moves", 1)


def double_move(chase: FootState, who: Racer, table: Table) -> None:
    who.actions = 0
    cover_ground(chase, who, table, "foot.double-move", "hurries", 2)


def hold(chase: FootState, who: Racer, table: Table) -> None:
    who.actions = 0


def run(chase: FootState, who: Racer, table: Table, *, pushing: bool = False) -> bool:
    """Whether they did run, and were neither winded nor felled."""
    who.actions = 0
    if not endure(who, table, 2 if pushing else 1):
        double_move(chase, who, table)
        return False
    extra = push(who, table) if pushing else 0
    if extra is not None:
        cover_ground(chase, who, table, "foot.run", "runs", who.sheet.run_multiplier, extra)
    return extra is not None


def push_it(chase: FootState, who: Racer, table: Table, *, single: bool = False) -> None:
    """Pushes a single move, or else whatever moves are left in the turn."""
    moves = 1 if single else who.actions
    who.actions -= moves
    extra = push(who, table) if endure(who, table, 1) else 0
    if extra is not None:
        cover_ground(chase, who, table, "foot.push-it", "hurries" if moves > 1 else "moves", moves, extra)


def push(who: Racer, table: Table) -> int | None:
    """The extra feet, or `None` after a fall."""
    check = table.check(who, "foot.push-it", "push check", PUSH_DC, constitution=who.sheet.con)
    if check.passed:
        extra = PUSH_FEET * (1 + check.margin // PUSH_STEP)
        if table.narrating:
            table.tell(who, "foot.push-it-margin", f"{who.name} pushes for {extra} ft more.")
        return extra
    if check.margin > STUMBLE_MARGIN:
        table.tell(who, "foot.push-it", f"{who.name} pushes, but finds no more speed.")
    elif table.passes(who, "foot.push-it-fall", "reflex save", FALL_DC, D20, reflex=who.sheet.reflex):
        table.tell(who, "foot.push-it-fall", f"{who.name} pushes too hard and stumbles, but stays up.")
    else:
        who.prone = True
        who.actions = 0
        table.tell(who, "foot.push-it-fall", f"{who.name} pushes too hard and falls, covering no ground.")
        return None
    return 0


def endurance_dc(who: Racer, cost: int) -> int | None:
    """The DC to spend `cost` more rounds of endurance, or `None` while they are free."""
    return ENDURANCE_DC + who.endurance_checks if who.rounds_run + cost > who.sheet.constitution else None


def endure(who: Racer, table: Table, cost: int) -> bool:
    """Spends endurance. Whether they have the breath for it."""
    dc = endurance_dc(who, cost)
    who.rounds_run += cost
    if dc is None:
        return True
    dc = table.total(who, "foot.endurance", "endurance DC", base=ENDURANCE_DC, earlier_checks=dc - ENDURANCE_DC)
    who.endurance_checks += 1
    if table.passes(who, "foot.endurance", "endurance check", dc, D20, constitution=who.sheet.con):
        return True
    who.winded = REST_ROUNDS
    text = f"{who.name} is winded, and cannot run or push until after {counted(REST_ROUNDS, 'round')} of rest."
    table.tell(who, "foot.winded", text)
    return False


def rest(who: Racer, table: Table) -> None:
    who.winded -= 1
    if not who.winded:
        who.rounds_run = who.endurance_checks = 0
        table.tell(who, "foot.winded", f"{who.name} has the breath to run again.")


def stand_up(who: Racer, table: Table) -> None:
    who.prone = False
    who.actions -= 1
    table.tell(who, "foot.stand-up", f"{who.name} spends a move action getting up.")


def cover_ground(chase: FootState, who: Racer, table: Table, rule: str, verb: str, moves: int, extra: int = 0) -> None:
    feet = distance(chase, who, moves) + extra
    if table.narrating or who.modifiers:
        full = who.sheet.speed * moves
        parts = {f"{moves} × speed" if moves > 1 else "speed": full, f"{chase.terrain} terrain": feet - extra - full}
        feet = max(0, table.total(who, rule, "distance", **parts, push=extra))
    feet = advance(chase, who, feet)
    who.pace = feet + (who.pace or 0) if who.moves else feet
    who.moves += moves
    if table.narrating:
        table.tell(who, rule, f"{who.name} {verb} {feet} ft{standing(chase, who)}.")


def advance(chase: FootState, who: Racer, feet: int) -> int:
    """Moves someone on, and gives the feet that they went: a pursuer stops level with the quarry."""
    if who.side == "pursuit":
        gap = chase.gap(who)
        if gap - feet <= REACH:
            feet, who.hidden = min(feet, gap), False
    who.position += feet
    return feet


def standing(chase: FootState, who: Racer) -> str:
    """The end of a sentence that says where a move leaves someone."""
    if who.side == "quarry":
        nearest = chase.nearest_seen()
        return f" and leads by {chase.gap(nearest)} ft" if nearest else ""
    gap = chase.gap(who)
    return " and is within reach" if gap <= REACH else f" and is {gap} ft behind"
