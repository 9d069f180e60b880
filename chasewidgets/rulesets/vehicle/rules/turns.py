"""Step 6: who acts, and in what order."""

from collections import deque

from ....engine import D20, LEFT, Table
from ....routes.system import AnySystem
from ..setup.chase import Bystander
from ..state import FULL_ACTION, Ride, VehicleState
from .actions import (
    Action,
    Turn,
    anything_in_reach,
    attack,
    bystanders_target,
    can_act,
    has_crew_actions,
    hostile,
    list_actions,
    perform,
)
from .cards import PILOT_ACTION_PENALTY
from .contest import CHECK
from .options import ACTION, DELAY, FULL, HALF, READY, WAIT
from .people import Occupant, bystanders, crew

Used = set[tuple[int, str]]


def other_actions(system: AnySystem, chase: VehicleState, table: Table) -> None:
    passers = [Occupant(each) for each in bystanders(chase)]
    used: Used = set()
    busy: dict[Occupant, Turn] = {}
    idle: list[Turn] = []
    for ride in chase.everyone:
        if ride.fate == LEFT:
            continue
        for actor in crew(ride):
            turn = Turn(actor, ride, passers, used, halves=1 if actor.is_pilot else FULL_ACTION)
            if anything_in_reach(chase, turn) and can_act(chase, turn):
                busy[actor] = turn
            elif asked_anyway(chase, turn) and can_act(chase, turn):
                idle.append(turn)
            elif chase.improvised:
                actor.update(owed=0)

    waiting = deque(in_initiative_order([*busy, *filter(hostile, passers)], table))
    while waiting and chase.both_sides_moving:
        actor = waiting.popleft()
        if actor.ride is None:
            bystanders_turn(system, chase, actor, passers, used, table)
            continue
        turn = busy[actor]
        turn.may_delay = bool(waiting) and not turn.delayed
        if take_turn(system, chase, turn, table) == DELAY:
            actor.update(initiative=min([each.rider.initiative or 0 for each in waiting], default=0) - 1)
            turn.delayed = True
            waiting.append(actor)
    if idle and chase.both_sides_moving:
        idle_turns(system, chase, idle, table)


def asked_anyway(chase: VehicleState, turn: Turn) -> bool:
    """Whether they get their turn even with nothing in reach."""
    if turn.halves == FULL_ACTION and has_crew_actions(chase, turn):
        return True
    return turn.ride.wants_to_act and turn.actor.person.chooses == "person"


def idle_turns(system: AnySystem, chase: VehicleState, turns: list[Turn], table: Table) -> None:
    """People with nothing in reach go last. A crew that lets the chance go by is not asked again."""
    acted = set()
    for turn in turns:
        halves = turn.halves
        take_turn(system, chase, turn, table)
        if turn.halves < halves and not has_crew_actions(chase, turn):
            acted.add(turn.ride)
    for turn in turns:
        if turn.actor.person.chooses == "person" and not has_crew_actions(chase, turn):
            turn.ride.wants_to_act = turn.ride in acted


def in_initiative_order(actors: list[Occupant], table: Table) -> list[Occupant]:
    """Initiative is rolled once, the first time that the order matters."""
    if len(actors) < 2:
        return actors
    rule = "vehicle.initiative"
    unrolled = [actor for actor in actors if actor.rider.initiative is None]
    for actor in unrolled:
        total = table.roll(actor.who, rule, actor.label("initiative"), D20, initiative=actor.person.initiative)
        actor.update(initiative=total)
    order = sorted(actors, key=lambda actor: (-(actor.rider.initiative or 0), -actor.person.initiative))
    if unrolled:
        table.tell(None, rule, "Initiative is rolled[, and {name} acts first].", name=order[0].named)
    return order


def take_turn(system: AnySystem, chase: VehicleState, turn: Turn, table: Table) -> str:
    """Gives their last choice."""
    actor = turn.actor
    who = turn.who
    choice = WAIT
    if chase.improvised:
        actor.update(readied=False)
    while goes_on(chase, turn, table):
        choice = table.choose(who, ACTION, turn)
        if choice == WAIT:
            text = "{who} just drives." if actor.is_pilot else "{who} holds on."
            table.tell(who, "vehicle.step-actions", text)
            break
        if choice == DELAY:
            table.tell(who, "vehicle.initiative", "{who} delays.")
            break
        turn.may_delay = False
        take_action(system, chase, turn, choice, table)
        if actor.is_pilot and not turn.readied:
            turn.ride.next_roll("acted while driving", PILOT_ACTION_PENALTY, CHECK)
            text = "{who} will have {penalty:+} on the next maneuver check."
            table.tell(who, "vehicle.pilot-action", text, penalty=PILOT_ACTION_PENALTY)
    return choice


def goes_on(chase: VehicleState, turn: Turn, table: Table) -> bool:
    """Whether they have a choice left to make, once any stunts are paid for."""
    if turn.halves <= 0:
        return False
    table.take_overrides()
    if chase.improvised and not turn.readied:
        turn.halves -= turn.actor.rider.owed
        turn.actor.update(owed=0)
    return turn.halves > 0 and can_act(chase, turn) and (list_actions(chase, turn) or asked_anyway(chase, turn))


def take_action(system: AnySystem, chase: VehicleState, turn: Turn, choice: str, table: Table) -> None:
    if choice == READY:
        turn.halves, chase.improvised = 0, True
        turn.actor.update(readied=True)
        table.tell(turn.who, "vehicle.ready", "{who} readies an action.")
    elif choice in (HALF, FULL):
        turn.halves -= FULL_ACTION if choice == FULL else 1
        text = "{who} spends a {action} on something for the game master to rule on."
        table.tell(turn.who, "vehicle.other-actions", text, action=choice.replace("-", " "))
    else:
        action = turn.actions[choice]
        turn.halves -= action.halves
        if chase.improvised and action.target and not turn.readied:
            interrupt(system, chase, chase.rivals(turn.ride), turn.passers, turn.used, table)
            if not (can_act(chase, turn) and still_there(action)):
                return
        perform(system, chase, turn, action, table)


def still_there(action: Action) -> bool:
    return action.target.moving if isinstance(action.target, Ride) else bool(action.target and action.target.up)


def interrupt(
    system: AnySystem, chase: VehicleState, rides: list[Ride], passers: list[Occupant], used: Used, table: Table
) -> None:
    """Offers their readied actions to these crews. Whoever lets the moment go by stays ready."""
    for ride in rides:
        for actor in crew(ride):
            turn = Turn(actor, ride, passers, used, halves=1, readied=True)
            if actor.rider.readied and can_act(chase, turn) and list_actions(chase, turn):
                actor.update(readied=take_turn(system, chase, turn, table) == WAIT)


def bystanders_turn(
    system: AnySystem, chase: VehicleState, passer: Occupant, passers: list[Occupant], used: Used, table: Table
) -> None:
    person = passer.person
    if passer.up and isinstance(person, Bystander):
        target = bystanders_target(chase, person, table)
        if chase.improvised:
            interrupt(system, chase, chase.team(target.side), passers, used, table)
        if passer.up and target.moving:
            attack(chase, passer, person.weapons[0], target, table)
