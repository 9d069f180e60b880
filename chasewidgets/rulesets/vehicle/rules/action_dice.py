"""Step 3: action dice, and the criticals that they switch on."""

from collections.abc import Iterator
from itertools import accumulate
from operator import attrgetter

from msgspec import Struct

from ....engine import Decision, Dice, Option, Table, chance_that, counted
from ..setup.playbook import Maneuver
from ..state import Passenger, Ride, Trigger, VehicleState

CRITICAL_FACE = 20
FUMBLE_FACE = 1
SPEND, KEEP = "spend", "keep"
RULE = "vehicle.step-action-dice"


class Move(Struct, gc=False):
    """One pilot's maneuver and their check for it."""

    who: Ride
    maneuver: Maneuver
    rule: str
    """The rule that describes the maneuver."""
    pilot: Ride | Passenger
    """Whoever is at the wheel, for a sentence."""
    face: int = 0
    total: int = 0
    critical: bool = False
    pairing: int = 0
    """What the prey's maneuver added to a predator's total."""


def margin_of(move: Move, rival: Move) -> int:
    """By how much `move` wins. A critical wins by at least 1, unless both have one."""
    margin = move.total - rival.total
    if move.critical == rival.critical:
        return margin
    return max(margin, 1) if move.critical else min(margin, -1)


def spend_action_dice(chase: VehicleState, flight: Move, hunts: list[Move], table: Table) -> None:
    if flight.face == CRITICAL_FACE:
        critical(chase, flight, max(hunts, key=attrgetter("total")), table)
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
    preys_turn = flight.total <= hunts[0].total
    first_turn = True
    while True:
        spent = False
        if preys_turn:
            threat = _threat(chase, flight, hunts) if len(hunts) > 1 and flight.who.dice_left else hunts[0]
            spent = raise_total(chase, flight, threat, table)
        else:
            for hunt in hunts:
                spent |= raise_total(chase, hunt, flight, table)
        if not (spent or first_turn):
            return
        preys_turn = not preys_turn
        first_turn = False


def _threat(chase: VehicleState, flight: Move, hunts: list[Move]) -> Move:
    """The predator's move against which a die of the prey's matters most."""

    def danger(hunt: Move) -> tuple[bool, bool, bool, int]:
        can_be_overtaken = not hunt.critical and hunt.total >= flight.total
        would_catch = can_be_overtaken and hunt.maneuver.finishing
        return die_matters(chase, flight, hunt), can_be_overtaken, would_catch, hunt.total

    return max(hunts, key=danger)


def critical(chase: VehicleState, move: Move, rival: Move, table: Table) -> None:
    who = move.who
    if chase.setup.use_action_dice:
        if not who.dice_left:
            return
        if table.choose(who, CRITICAL, move, rival) == KEEP:
            table.tell(who, "vehicle.critical", "{pilot} leaves the natural 20 as it is.", pilot=who.acting)
            return
        _use_die(who)
    move.critical = True
    table.tell(who, "vehicle.critical", "{pilot}'s natural 20 is a critical success.", pilot=who.acting)


def fumble(chase: VehicleState, who: Ride, rivals: list[Ride], table: Table) -> None:
    if chase.setup.use_action_dice:
        payer = next((each for each in rivals if each.dice_left and table.choose(each, FUMBLE, who) == SPEND), None)
        if payer is None:
            table.tell(who, "vehicle.critical", "{pilot} gets away with a natural 1.", pilot=who.acting)
            return
        _use_die(payer)
    who.triggers += (Trigger("fumbled maneuver"),)
    text = "{pilot}'s natural 1 is a fumble, which calls for a crash check."
    table.tell(who, "vehicle.critical", text, pilot=who.acting)


def die_matters(chase: VehicleState, move: Move, rival: Move) -> bool:
    """Whether action dice could change who wins, or what the win does."""
    margin = margin_of(move, rival)
    if margin > 0:
        return move.maneuver.margin_matters and margin < move.maneuver.margin_wanted(move.who.pilot.daredevil)
    if margin < -1 and rival.maneuver.margin_matters:
        return True
    if rival.critical and not move.critical:
        return False
    dice_explode = chase.setup.house_rules
    return dice_explode or -margin <= move.who.dice_left * move.who.sheet.action_die


def raise_total(chase: VehicleState, move: Move, rival: Move, table: Table) -> bool:
    """Offers dice for as long as they could change something. Gives whether any was spent."""
    who, spent = move.who, False
    while who.dice_left and die_matters(chase, move, rival):
        if table.choose(who, ACTION_DIE, move, rival) == KEEP:
            table.explain(who, RULE, "{pilot} stands on {total}.", pilot=move.pilot, total=move.total)
            break
        move.total = add_die(chase, who, move.total, table)
        spent = True
    return spent


def save_check(chase: VehicleState, who: Ride, total: int, dc: int, table: Table) -> int:
    """The total of a crash check, after any dice that the pilot spends on it."""
    while total < dc and who.dice_left and chase.setup.use_action_dice and chase.setup.house_rules:
        if table.choose(who, CRASH_DIE, dc - total) == KEEP:
            break
        total = add_die(chase, who, total, table)
    return total


def add_die(chase: VehicleState, who: Ride, before: int, table: Table) -> int:
    _use_die(who)
    after = sum(action_die(chase, who, table), before)
    text = "{pilot} spends an action die: {before} becomes {after}."
    table.tell(who, RULE, text, pilot=who.acting, before=before, after=after)
    return after


def action_die(chase: VehicleState, who: Ride, table: Table) -> Iterator[int]:
    """The faces of one action die, as they are rolled."""
    die = Dice(1, who.sheet.action_die)
    face = table.roll(who, "vehicle.action-die", "action die", die)
    yield face
    while face == die.sides and chase.setup.house_rules:
        face = table.roll(who, "vehicle.action-die", "exploding action die", die)
        yield face


def _use_die(who: Ride) -> None:
    # The game master may have emptied the pool while the choice was open.
    if who.dice_left:
        who.dice_left -= 1


def _adds(chase: VehicleState, who: Ride, needed: int, table: Table) -> bool:
    return any(total >= needed for total in accumulate(action_die(chase, who, table)))


def _spend_or_keep(who: Ride, label: str, hint: str) -> list[Option]:
    dice = "1 action die" if who.dice_left == 1 else f"{who.dice_left} action dice"
    return [Option(SPEND, label, hint), Option(KEEP, "Keep dice", f"Hold on to {dice}.")]


def _left(who: Ride) -> str:
    return "1 die is left." if who.dice_left == 1 else f"{who.dice_left} dice are left."


def _spend_one(who: Ride) -> str:
    return f"Spend an action die? {_left(who)}"


def _standing(chase: VehicleState, who: Ride, move: Move, rival: Move) -> str:
    margin = margin_of(move, rival)
    standing = "is level with" if margin == 0 else f"is {abs(margin)} {'ahead of' if margin > 0 else 'behind'}"
    return f"{move.maneuver.name} {standing} {rival.who.name}'s {rival.maneuver.name}. {_spend_one(who)}"


def _needed_to_win(move: Move, rival: Move) -> int | None:
    """`None` if it is winning already, or cannot."""
    margin = margin_of(move, rival)
    return None if margin > 0 or (rival.critical and not move.critical) else 1 - margin


def _die_options(chase: VehicleState, who: Ride, move: Move, rival: Move) -> list[Option]:
    if needed := _needed_to_win(move, rival):
        aim = f"It takes {needed} to win."
    elif margin_of(move, rival) > 0:
        aim = "A wider margin does more."
    else:
        aim = "It cannot beat a critical, but a narrower margin does less."
    return _spend_or_keep(who, "Spend a die", f"Add 1d{who.sheet.action_die}. {aim}")


def _chance_to_add(option: str, chase: VehicleState, who: Ride, needed: int | None) -> float | None:
    return chance_that(_adds, chase, who, needed) if option == SPEND and needed else None


ACTION_DIE = Decision(
    "action die",
    RULE,
    _standing,
    _die_options,
    chance=lambda option, chase, who, move, rival: _chance_to_add(option, chase, who, _needed_to_win(move, rival)),
)
CRITICAL = Decision(
    "critical",
    "vehicle.critical",
    lambda chase, who, move, rival: (
        f"A natural 20, for {move.total} against {rival.total}. Make it a critical? {_left(who)}"
    ),
    lambda chase, who, move, rival: _spend_or_keep(who, "Score a critical", "One die: win whatever the totals are."),
)
FUMBLE = Decision(
    "fumble",
    "vehicle.critical",
    lambda chase, who, rival: f"{rival.name} rolled a natural 1. Make it a fumble? {_left(who)}",
    lambda chase, who, rival: _spend_or_keep(who, "Force a fumble", f"One die: {rival.name} must make a crash check."),
)
CRASH_DIE = Decision(
    "crash die",
    "vehicle.action-die",
    lambda chase, who, short: f"The crash check is {counted(short, 'point')} short. {_spend_one(who)}",
    lambda chase, who, short: _spend_or_keep(who, "Spend a die", f"Add 1d{who.sheet.action_die}."),
    chance=_chance_to_add,
)
