"""A round of the movement-score chase: maneuvers, movement, attacks, then contact."""

from operator import attrgetter

from ....engine import Table, running
from ....routes.system import System
from ..state import RUN, EvasionState, Racer
from .attacks import make_attacks
from .capture import capture
from .cards import meet_cards
from .endings import compare_gap, race, standstill
from .ground import POSITION, at_end_of_trail, foremost, hindmost, hindmost_in_view, leads_by, nearest
from .harm import check_wounds
from .hiding import hide, listeners, search
from .movement import cover_ground, exhaustion, movement_score
from .turns import take_turn

STEPS = ("Initiative", "Head start", "Maneuvers", "Movement", "Attacks", "Search", "Capture", "Finish")

TURN = attrgetter("turn")


def play_round(system: System[EvasionState, Racer], chase: EvasionState, table: Table) -> None:
    """Stops early once either side has nobody left."""
    order = running(chase.fleeing + chase.chasing)
    order.sort(key=TURN)
    for who in order:
        who.maneuver = RUN
        who.target = ""
        who.detours = ()
        who.halted = who.perfect = False
        if who.hp < 0 or who.mount_hp < 0:  # The game master has set one since the last round.
            check_wounds(who, table)

    table.step("Maneuvers")
    pairs = survey(chase, order)
    someone_hides = False
    for who in chase.fleeing:
        someone_hides |= who.hiding
    things_changed = someone_hides
    for who, rival in pairs:
        table.take_overrides()
        if rival.fate:
            rival = nearest(chase, who)
        if rival.fate:
            return
        searching = someone_hides and not who.prone and at_end_of_trail(chase, who)
        if not who.fate and not searching:
            take_turn(chase, who, rival, table)
            things_changed |= who.maneuver != RUN
    if things_changed:
        pairs = survey(chase, order)

    table.step("Movement")
    for who, rival in pairs:
        if rival.fate and (rival := nearest(chase, who)).fate:
            return
        if someone_hides and at_end_of_trail(chase, who):
            who.halted = True
        if who.cards:
            meet_cards(system, chase, who, table)
        if not who.halted:
            exhaustion(chase, who, table)
            movement_score(chase, who, rival, table)
    evaders_moved, pursuers_moved = move_everyone(chase, table)

    for who in order:
        if who.target and not who.prone:
            table.step("Attacks")
            make_attacks(chase, who, table)
    compare(chase, evaders_moved, pursuers_moved, table)


def survey(chase: EvasionState, order: list[Racer]) -> list[tuple[Racer, Racer]]:
    """Everyone still in the chase with their nearest rival, noting who has lost sight of whom."""
    if chase.finish is not None:
        return [(who, nearest(chase, who)) for who in order if not who.fate]
    front = foremost(chase.chasing)
    rear = hindmost_in_view(chase.fleeing)
    pairs = []
    for who in order:
        if who.fate:
            continue
        if who.side == "quarry":
            who.out_of_sight = leads_by(chase, who, who.position - front.position, "outpace")
            pairs.append((who, front))
        else:
            who.out_of_sight = rear.hiding or leads_by(chase, rear, rear.position - who.position, "outpace")
            pairs.append((who, rear))
    return pairs


def move_everyone(chase: EvasionState, table: Table) -> tuple[bool, bool]:
    """Moves each side from the front. Gives whether the evaders, and the pursuers, are still making an effort."""
    evaders, pursuers = running(chase.fleeing), running(chase.chasing)
    if chase.hurdles:
        evaders.sort(key=POSITION, reverse=True)
        pursuers.sort(key=POSITION, reverse=True)
    evaders_moved = pursuers_moved = False
    for who in evaders:
        cover_ground(chase, who, None, table)
        if who.maneuver == "hide" and not who.fate:
            hide(chase, who, "evasion.hide", table)
        if who.pace or who.hiding:
            evaders_moved = True
    rear = hindmost(chase.fleeing)
    quarry = rear if chase.finish is None and not rear.fate else None
    for who in pursuers:
        cover_ground(chase, who, quarry, table)
        if who.pace or (quarry and who.position == quarry.position) or at_end_of_trail(chase, who):
            pursuers_moved = True

    if chase.terrain != chase.last_terrain:
        for who in chase.everyone:
            who.terrain = chase.terrain
        chase.last_terrain = chase.terrain
    elif chase.setup.stretches and (seen := [who for who in evaders if not who.hiding]):
        chase.terrain = chase.last_terrain = max(seen, key=POSITION).terrain
    if chase.hurdles and evaders and pursuers:
        last = min([who.position for who in evaders + pursuers])
        chase.hurdles = tuple([each for each in chase.hurdles if each.at >= last or each.index is not None])
    return evaders_moved, pursuers_moved


def compare(chase: EvasionState, evaders_moved: bool, pursuers_moved: bool, table: Table) -> None:
    """What follows from where everyone now is."""
    front, rear = foremost(chase.chasing), hindmost(chase.fleeing)
    if front.fate or rear.fate:
        return
    if chase.finish is not None:
        table.step("Finish")
        race(chase, chase.finish, table)
    else:
        if front.position >= rear.position:
            contact(chase, rear, table)
            front = foremost(chase.chasing)
        for who in chase.fleeing:
            if not who.fate and not front.fate:
                compare_gap(chase, who, front, table)
    if not chase.outcome and not front.fate and running(chase.fleeing):
        standstill(chase, evaders_moved, pursuers_moved, table)


def contact(chase: EvasionState, rear: Racer, table: Table) -> None:
    if rear.hiding and listeners(chase, rear):
        table.step("Search")
        search(chase, rear, table)
    table.step("Capture")
    upright = [who for who in chase.chasing if not who.fate and not who.prone]
    spots: dict[int, list[Racer]] = {}
    for who in chase.fleeing:
        if not who.fate and not who.hiding:
            spots.setdefault(who.position, []).append(who)
    for spot, evaders in spots.items():
        pursuers = [who for who in upright if who.position == spot]
        # Pursuers share themselves out among the evaders on one spot.
        for n, evader in enumerate(evaders[: len(pursuers)]):
            capture(chase, evader, pursuers[n :: len(evaders)], table)
