"""Step 3: action dice, and the criticals that they switch on."""

from msgspec import Struct

from ....engine import Decision, Dice, Option, Table, chance_of, counted
from ..setup.playbook import Maneuver
from ..state import Ride, Trigger, VehicleState

CRITICAL_FACE, FUMBLE_FACE = 20, 1
SPEND, KEEP = "spend", "keep"


class Move(Struct, gc=False):
    """One pilot's maneuver and their check for it."""

    who: Ride
    maneuver: Maneuver
    face: int = 0
    total: int = 0
    critical: bool = False


def margin_of(move: Move, rival: Move) -> int:
    """By how much `move` wins. A critical wins by at least 1, unless both have one."""
    margin = move.total - rival.total
    if move.critical == rival.critical:
        return margin
    return max(margin, 1) if move.critical else min(margin, -1)


def spend_action_dice(chase: VehicleState, flight: Move, hunts: list[Move], table: Table) -> None:
    threat = hunts[0]
    if flight.face == CRITICAL_FACE:
        critical(chase, flight, max(hunts, key=lambda hunt: hunt.total), table)
    for hunt in hunts:
        if hunt.face == CRITICAL_FACE:
            critical(chase, hunt, flight, table)
        elif hunt.face == FUMBLE_FACE:
            fumble(chase, hunt.who, [flight.who], table)
    if flight.face == FUMBLE_FACE:
        fumble(chase, flight.who, [hunt.who for hunt in hunts], table)
    if not chase.setup.use_action_dice:
        return

    # The sides answer each other, starting with the one that is behind, until one lets its turn go by.
    preys_turn, first = flight.total <= threat.total, True
    while True:
        if not preys_turn:
            spent = False
            for hunt in hunts:
                spent |= raise_total(hunt, flight, table)
        else:
            if len(hunts) > 1:
                threat = max(hunts, key=lambda hunt: _danger(flight, hunt))
            spent = raise_total(flight, threat, table)
        if not (spent or first):
            return
        preys_turn, first = not preys_turn, False


def _danger(flight: Move, hunt: Move) -> tuple[bool, bool, int]:
    level = not hunt.critical and hunt.total >= flight.total
    return level, level and hunt.maneuver.finishing, hunt.total


def critical(chase: VehicleState, move: Move, rival: Move, table: Table) -> None:
    who = move.who
    if chase.setup.use_action_dice:
        if not who.dice_left or table.choose(who, CRITICAL, move, rival) == KEEP:
            return
        _use_die(who)
    move.critical = True
    table.tell(who, "vehicle.critical", f"{who.name}'s natural 20 is a critical success.")


def fumble(chase: VehicleState, who: Ride, rivals: list[Ride], table: Table) -> None:
    if chase.setup.use_action_dice:
        payer = next((each for each in rivals if each.dice_left and table.choose(each, FUMBLE, who) == SPEND), None)
        if payer is None:
            return
        _use_die(payer)
    who.triggers += (Trigger("fumbled maneuver"),)
    table.tell(who, "vehicle.crash-triggers", f"{who.name}'s natural 1 is a fumble, which calls for a crash check.")


def raise_total(move: Move, rival: Move, table: Table) -> bool:
    """Offers dice for as long as they are likely to change something. Gives whether any was spent."""
    who, spent = move.who, False
    while who.dice_left and (move.critical or not rival.critical):
        margin = margin_of(move, rival)
        if margin > 0:
            if not move.maneuver.margin_matters or margin >= move.maneuver.margin_wanted(who.sheet.daredevil):
                break
        elif -margin > who.dice_left * who.sheet.action_die and not rival.maneuver.worth_resisting:
            break
        if table.choose(who, ACTION_DIE, move, rival) == KEEP:
            break
        move.total, spent = add_die(who, move.total, table), True
    return spent


def save_check(chase: VehicleState, who: Ride, total: int, dc: int, table: Table) -> int:
    """The total of a crash check, after any dice that the pilot spends on it."""
    while total < dc and who.dice_left and chase.setup.use_action_dice:
        if table.choose(who, CRASH_DIE, dc - total) == KEEP:
            break
        total = add_die(who, total, table)
    return total


def add_die(who: Ride, total: int, table: Table) -> int:
    _use_die(who)
    die, before = Dice(1, who.sheet.action_die), total
    face, label = die.sides, "action die"
    while face == die.sides:
        face, label = table.roll(who, "vehicle.action-die", label, die), "exploding action die"
        total += face
    if table.narrating:
        table.tell(who, "vehicle.step-action-dice", f"{who.name} spends an action die: {before} becomes {total}.")
    return total


def _use_die(who: Ride) -> None:
    # The game master may have emptied the pool while the choice was open.
    who.dice_left = max(0, who.dice_left - 1)


def chance_to_add(needed: int, sides: int) -> float:
    """The chance that one exploding die gives `needed` or more."""
    explosions, rest = divmod(max(needed, 1) - 1, sides)
    return chance_of(rest + 1, Dice(1, sides)) * float(sides) ** -explosions


def _spend_or_keep(who: Ride, label: str, hint: str, needed: int = 0) -> list[Option]:
    chance = chance_to_add(needed, who.sheet.action_die) if needed > 0 else None
    dice = "1 action die" if who.dice_left == 1 else f"{who.dice_left} action dice"
    return [Option(SPEND, label, hint, chance=chance), Option(KEEP, "Keep dice", f"Hold on to {dice}.")]


def _standing(chase: VehicleState, who: Ride, move: Move, rival: Move) -> str:
    margin = margin_of(move, rival)
    standing = "is level with" if margin == 0 else f"is {abs(margin)} {'ahead of' if margin > 0 else 'behind'}"
    return f"{move.maneuver.name} {standing} {rival.who.name}'s {rival.maneuver.name}. Spend an action die?"


def _die_options(chase: VehicleState, who: Ride, move: Move, rival: Move) -> list[Option]:
    needed = 1 - margin_of(move, rival)
    aim = f"It takes {needed} to win." if needed > 0 else "A wider margin does more."
    return _spend_or_keep(who, "Spend a die", f"Add 1d{who.sheet.action_die}. {aim}", needed)


ACTION_DIE = Decision("action die", "vehicle.step-action-dice", _standing, _die_options)
CRITICAL = Decision(
    "critical",
    "vehicle.critical",
    lambda chase, who, move, rival: f"A natural 20, for {move.total} against {rival.total}. Make it a critical?",
    lambda chase, who, move, rival: _spend_or_keep(who, "Score a critical", "One die: win whatever the totals are."),
)
FUMBLE = Decision(
    "fumble",
    "vehicle.critical",
    lambda chase, who, rival: f"{rival.name} rolled a natural 1. Make it a fumble?",
    lambda chase, who, rival: _spend_or_keep(who, "Force a fumble", f"One die: {rival.name} must make a crash check."),
)
CRASH_DIE = Decision(
    "crash die",
    "vehicle.action-die",
    lambda chase, who, short: f"The crash check is {counted(short, 'point')} short. Spend an action die?",
    lambda chase, who, short: _spend_or_keep(who, "Spend a die", f"Add 1d{who.sheet.action_die}.", short),
)
