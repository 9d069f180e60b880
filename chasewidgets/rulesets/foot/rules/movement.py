"""Covering ground: moves, runs, pushes, endurance and falls."""

from ....engine import D20, Table
from ..state import ACTIONS_A_TURN, REACH, FootState, Racer, gap
from .actions import why_no_move

SQUARE = 5
PUSH_DC = 15
PUSH_FEET = 5
PUSH_STEP = 5
STUMBLE_MARGIN = -6
FALL_DC = 20
ENDURANCE_DC = 10
REST_ROUNDS = 10

WINDED = "Too winded."


def distance(chase: FootState, who: Racer, moves: int) -> int:
    """The feet in that many more moves this turn. Tight terrain halves the turn's total, not each move."""
    speed = who.speed
    if chase.ground.halved:
        return _halved(speed * (who.moves + moves)) - _halved(speed * who.moves)
    return speed * moves


def _halved(feet: int) -> int:
    return feet // (2 * SQUARE) * SQUARE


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
    go(chase, who, table, "foot.move", "moves", moves=1)


def double_move(chase: FootState, who: Racer, table: Table) -> None:
    who.actions = 0
    go(chase, who, table, "foot.double-move", "hurries", moves=2)


def hold(chase: FootState, who: Racer, table: Table) -> None:
    who.actions = 0
    table.tell(who, "foot.turn", "{who} goes no further.")


def run(chase: FootState, who: Racer, table: Table, *, pushing: bool = False) -> bool:
    """Whether they did run, and were neither winded nor felled."""
    who.actions = 0
    if not endure(who, table, cost=2 if pushing else 1):
        go(chase, who, table, "foot.winded", "is winded, but hurries", moves=2)
        return False
    extra = push(who, table) if pushing else 0
    if extra is None:
        return False
    go(chase, who, table, "foot.run", "sprints" if extra else "runs", who.sheet.run_multiplier, extra)
    return True


def push_it(chase: FootState, who: Racer, table: Table, *, single: bool = False) -> None:
    """Pushes a single move, or else whatever moves are left in the turn."""
    moves = 1 if single else who.actions
    who.actions -= moves
    if not endure(who, table, cost=1):
        go(chase, who, table, "foot.winded", "is winded, but covers", moves)
    elif (extra := push(who, table)) is not None:
        verb = "puts on a spurt, covering" if extra else "finds no more speed, covering"
        go(chase, who, table, "foot.push-it", verb, moves, extra)


def push(who: Racer, table: Table) -> int | None:
    """The extra feet, or `None` after a fall."""
    check = table.check(who, "foot.push-it", "push check", PUSH_DC, constitution=who.sheet.con)
    if check.passed:
        extra = PUSH_FEET * (1 + check.margin // PUSH_STEP)
        table.explain(who, "foot.push-it-margin", "{who} pushes for {extra} ft more.", extra=extra)
        return extra
    if check.margin > STUMBLE_MARGIN:
        return 0
    if table.passes(who, "foot.push-it-fall", "reflex save", FALL_DC, D20, reflex=who.sheet.reflex):
        table.explain(who, "foot.push-it-fall", "{who} pushes too hard and stumbles, but stays up.")
        return 0
    who.prone = True
    who.actions = 0
    table.tell(who, "foot.push-it-fall", "{who} pushes too hard and falls, covering no ground.")
    return None


def has_breath_for(who: Racer, cost: int) -> bool:
    """Whether they can spend `cost` more rounds of endurance with no check."""
    return who.rounds_run + cost <= who.sheet.constitution


def endure(who: Racer, table: Table, cost: int) -> bool:
    """Spends endurance. Whether they have the breath for it."""
    free = has_breath_for(who, cost)
    who.rounds_run += cost
    if free:
        return True
    dc = table.total(who, "foot.endurance", "endurance DC", base=ENDURANCE_DC, earlier_checks=who.endurance_checks)
    who.endurance_checks += 1
    if table.passes(who, "foot.endurance", "endurance check", dc, D20, constitution=who.sheet.con):
        return True
    who.winded = REST_ROUNDS
    text = "{who} cannot run or push until after {rest:round} of rest."
    table.explain(who, "foot.winded", text, rest=REST_ROUNDS)
    return False


def rest(who: Racer, table: Table) -> None:
    who.winded -= 1
    if not who.winded:
        who.rounds_run = who.endurance_checks = 0
        table.tell(who, "foot.winded", "{who} has the breath to run again.")


def stand_up(who: Racer, table: Table) -> None:
    who.prone = False
    who.actions -= 1
    table.tell(who, "foot.stand-up", "{who} spends a move action getting up.")


def go(chase: FootState, who: Racer, table: Table, rule: str, verb: str, moves: int, extra: int = 0) -> None:
    """Covers ground, and tells where it leaves them."""
    feet = cover_ground(chase, who, table, rule, moves, extra)
    if who.side == "quarry":
        table.tell(who, rule, "{who} {verb} {feet} ft.", verb=verb, feet=feet)
        return
    quarry = chase.quarry_of(who)
    lead = gap(who, quarry)
    if lead <= REACH:
        text = "{who} {verb} {feet} ft[, and is within reach of {quarry}]."
    else:
        text = "{who} {verb} {feet} ft[, and is {lead} ft from {quarry}]."
    table.tell(who, rule, text, verb=verb, feet=feet, lead=lead, quarry=quarry)


def cover_ground(chase: FootState, who: Racer, table: Table, rule: str, moves: int, extra: int = 0) -> int:
    """Makes that many moves, and gives the feet that they went."""
    feet = distance(chase, who, moves)
    if extra or (who.modifiers and who.pending(rule, check=False)):
        feet = max(0, table.total(who, rule, "distance", movement=feet, push=extra))
    if who.side == "quarry":
        who.position += feet
    else:
        feet = close_in(who, chase.quarry_of(who), feet)
    who.pace = feet + (who.pace or 0) if who.moves else feet
    who.moves += moves
    return feet


def close_in(pursuer: Racer, quarry: Racer, feet: int) -> int:
    """Moves a pursuer towards their quarry, stopping level. Gives the feet that they went."""
    lead = gap(pursuer, quarry)
    if lead - feet <= REACH:
        feet = min(feet, lead)
        pursuer.hidden = False
    pursuer.position += feet if pursuer.position < quarry.position else -feet
    return feet


def drop_back(pursuer: Racer, quarry: Racer, feet: int) -> None:
    """Moves a pursuer away from their quarry, whom they may have gone past."""
    pursuer.position += feet if pursuer.position > quarry.position else -feet
