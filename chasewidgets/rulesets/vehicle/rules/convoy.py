"""Several transports fleeing together, which is our house rule.

The predators are after the nearest, by the printed rules. Each of the others is `ahead`, with a lead of their own.
"""

from operator import attrgetter

from msgspec.structs import replace

from ....engine import Table, running
from ..setup.tables import MAX_LEAD
from ..state import Ride, VehicleState
from .action_dice import CRITICAL_FACE, FUMBLE_FACE, Move, critical, fumble, margin_of, raise_total
from .contest import SUCCESS, Win, finish, move_lead, take_effect, waive_earlier_checks

RULE = "vehicle.several-prey"


def within_bounds(lead: int) -> int:
    return max(0, min(MAX_LEAD, lead))


def turn_to_the_nearest(chase: VehicleState, table: Table) -> None:
    before = chase.prey
    nearest = min(running(chase.fleeing), key=lambda who: (chase.lead_of(who), who.ahead))
    if nearest is before:
        return
    gaps = [chase.distance(nearest, predator) for predator in chase.chasing]
    before.gap, before.ahead = chase.lead_of(before), True
    nearest.gap, nearest.ahead = 0, False
    for predator, gap in zip(chase.chasing, gaps, strict=True):
        predator.gap = gap
    table.tell(nearest, RULE, "The pursuit turns to {who}, who is now the nearest.")


def keep_their_places(chase: VehicleState, nearest_before: int) -> None:
    """When only a predator has moved or dropped out, the leads of those ahead change as the nearest prey's did."""
    if running(chase.chasing):
        for who in chase.fleeing:
            if who.ahead:
                who.gap = within_bounds(who.gap + chase.nearest_gap - nearest_before)


def pacemaker(hunts: list[Move]) -> Move:
    """The move that those ahead must beat: the nearest predator's, without its pairing against someone else."""
    hunt = min(hunts, key=attrgetter("who.gap"))
    return replace(hunt, total=hunt.total - hunt.pairing)


def spend_dice_ahead(chase: VehicleState, flights: list[Move], hunts: list[Move], table: Table) -> None:
    hunt = pacemaker(hunts)
    for flight in flights:
        if flight.face == CRITICAL_FACE:
            critical(chase, flight, hunt, table)
        elif flight.face == FUMBLE_FACE:
            fumble(chase, flight.who, [hunt.who], table)
        if chase.setup.use_action_dice:
            raise_total(chase, flight, hunt, table)


def resolve_ahead(chase: VehicleState, flights: list[Move], hunt: Move, table: Table) -> list[Win]:
    """Gives the wins of finishing maneuvers. Against those ahead, a predator's maneuver only closes the lead."""
    finished = []
    for flight in flights:
        who, margin = flight.who, margin_of(flight, hunt)
        if margin == 0 or (margin < 0 and hunt.maneuver.finishing):
            table.tell(who, SUCCESS, "{pilot}'s {it} comes to nothing.", pilot=flight.pilot, it=flight.maneuver.name)
        elif margin < 0:
            move_lead(chase, who, Win(hunt, flight, -margin), table)
        else:
            win = Win(flight, hunt, margin)
            if flight.maneuver.finishing:
                finish(win, table)
                waive_earlier_checks(who)
                finished.append(win)
            else:
                move_lead(chase, who, win, table)
            take_effect(chase, flight, [win], chase.terrain, table)
    return finished


def fates_by_finisher(chase: VehicleState, wins: list[Win]) -> dict[Ride, tuple[str, Win]]:
    """Who is caught and who gets away, each with the win that does it."""
    fates = {}
    for win in wins:
        winner = win.winner.who
        if winner.side == "pursuit":
            fates[win.loser.who] = "caught", win
            continue
        beaten = [each.loser.who for each in wins if each.winner.who is winner]
        if winner.ahead or all(predator in beaten for predator in running(chase.chasing)):
            fates.setdefault(winner, ("escaped", win))
    return fates


def take_out(chase: VehicleState, rides: list[Ride], wins: list[Win], table: Table) -> None:
    """Tells of each of `rides` whose chase has ended in this round."""
    for who in rides:
        if who.fate:
            table.tell(who, RULE, "{who} is out of the chase.")
    fates = fates_by_finisher(chase, wins)
    for who, (fate, win) in fates.items():
        if who.fate is None:
            who.fate = fate
            who.triggers = ()
            chase.finisher = win.winner.maneuver.name
            text = "{maneuver} takes {who} out of reach." if fate == "escaped" else "{maneuver} stops {who}."
            table.tell(who, RULE, text, maneuver=chase.finisher)
    if chase.prey not in fates and any(win.winner.who is chase.prey for win in wins):
        table.tell(chase.prey, RULE, "{who} has not lost every predator, so the chase goes on.")
    if gaps := [who.gap for who in rides if who.side == "pursuit"]:
        keep_their_places(chase, min(gaps))
