"""Step 6: who acts, in what order, and the choice that each is given."""

from collections import deque

from ....engine import D20, LEFT, Decision, Option, Person, Table, chance_that, phrase
from ....engine.words import signed
from ..state import Passenger, Ride, VehicleState
from .actions import (
    FALLS_AT,
    Action,
    Turn,
    anything_in_reach,
    balance_check,
    bystander_attack,
    can_act,
    hostile,
    jump_check,
    list_actions,
    perform,
)
from .attacks import with_transport, with_weapon
from .contest import CHECK
from .people import Occupant, bystanders, crew

PILOT_ACTION_PENALTY = -4
WAIT, DELAY, HALF, FULL = "wait", "delay", "half-action", "full-action"
VERBS = {"attack": "Attack", "fire": "Fire at", "ram": "Ram", "run down": "Run down", "jump to": "Jump to"}


def other_actions(chase: VehicleState, table: Table) -> None:
    passers = [Occupant(each) for each in bystanders(chase)]
    fired: set[str] = set()
    busy: dict[Occupant, Turn] = {}
    idle: list[Turn] = []
    for ride in chase.everyone:
        if ride.fate == LEFT:
            continue
        for actor in crew(ride):
            turn = Turn(actor, ride, passers, fired, halves=1 if actor.is_pilot else 2)
            if anything_in_reach(chase, turn) and can_act(chase, turn):
                busy[actor] = turn
            elif asked_anyway(turn) and can_act(chase, turn):
                idle.append(turn)

    waiting = deque(in_initiative_order([*busy, *filter(hostile, passers)], table))
    while waiting and chase.both_sides_moving:
        actor = waiting.popleft()
        if actor.ride is None:
            bystander_attack(chase, actor, table)
            continue
        turn = busy[actor]
        turn.may_delay = bool(waiting) and not turn.delayed
        if take_turn(chase, turn, table) == DELAY:
            actor.update(initiative=min([each.rider.initiative or 0 for each in waiting], default=0) - 1)
            turn.delayed = True
            waiting.append(actor)
    if idle and chase.both_sides_moving:
        idle_turns(chase, idle, table)


def asked_anyway(turn: Turn) -> bool:
    """Whether they get their turn even when the rules have nothing for them to do."""
    return turn.ride.wants_to_act and turn.actor.person.chooses == "person"


def idle_turns(chase: VehicleState, turns: list[Turn], table: Table) -> None:
    """People with nothing in reach go last. A crew that lets the chance go by is not asked again."""
    acted = set()
    for turn in turns:
        halves = turn.halves
        take_turn(chase, turn, table)
        if turn.halves < halves:
            acted.add(turn.ride)
    for turn in turns:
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


def take_turn(chase: VehicleState, turn: Turn, table: Table) -> str:
    """Gives their last choice."""
    actor, who, choice = turn.actor, turn.who, WAIT
    while turn.halves > 0 and can_act(chase, turn) and (list_actions(chase, turn) or asked_anyway(turn)):
        choice = table.choose(who, ACTION, turn)
        if choice == WAIT:
            text = "{name} just drives." if actor.is_pilot else "{name} holds on."
            table.tell(who, "vehicle.step-actions", text, name=actor.named)
            break
        if choice == DELAY:
            table.tell(who, "vehicle.initiative", "{name} delays.", name=actor.named)
            break
        turn.halves -= 2 if choice == FULL else 1
        turn.may_delay = False
        if choice in (HALF, FULL):
            text = "{name} spends a {action} on something for the game master to rule on."
            table.tell(who, "vehicle.other-actions", text, name=actor.named, action=choice.replace("-", " "))
        else:
            perform(chase, turn, turn.actions[choice], table)
        if actor.is_pilot:
            turn.ride.next_roll("acted while driving", PILOT_ACTION_PENALTY, CHECK)
            text = "{name} will have {penalty:+} on the next maneuver check."
            table.tell(who, "vehicle.pilot-action", text, name=actor.named, penalty=PILOT_ACTION_PENALTY)
    return choice


def _hint_and_rule(chase: VehicleState, turn: Turn, action: Action) -> tuple[str, str]:
    if action.kind == "climb out":
        return f"Balance DC {chase.setup.balance_dc}. Failing by {-FALLS_AT} is a fall.", "vehicle.move-balance"
    if action.kind == "jump to":
        return f"Jump DC {chase.setup.jump_dc}. Failing is a fall.", "vehicle.move-jump"
    if action.kind in ("ram", "run down"):
        rule = "vehicle.ram" if action.kind == "ram" else "vehicle.bystander-hit"
        blow = with_transport(chase, turn.actor, turn.ride, rule)
    else:
        blow = with_weapon(chase, turn.actor, action.weapon)
        rule = "vehicle.melee" if not action.weapon.range else blow.rule
    means = blow.means[0].upper() + blow.means[1:]
    damage = f"{blow.dice}{signed(blow.bonus)}" if blow.bonus else str(blow.dice)
    to_both = " to both" if action.kind == "ram" else ""
    return f"{means}: {signed(sum(blow.parts.values()))} to hit, for {damage}{to_both}.", rule


def _option(chase: VehicleState, turn: Turn, name: str, action: Action) -> Option:
    hint, rule = _hint_and_rule(chase, turn, action)
    if action.target is None:
        return Option(name, "Climb out", hint, action.refusal, rule=rule)
    verb = VERBS[action.kind]
    target = action.target.named if isinstance(action.target, Occupant) else Person(action.target.name)
    told = phrase("{verb} [{target}|someone]", verb=verb, target=target)
    return Option(name, verb + name.removeprefix(action.kind), hint, action.refusal, rule=rule, told=told)


def _options(chase: VehicleState, who: Ride | Passenger, turn: Turn) -> list[Option]:
    is_pilot = turn.actor.is_pilot
    waiting = "Do nothing more this round."
    if all(action.refusal for action in turn.actions.values()):
        waiting = "Do nothing until something is in reach, or the game master ticks Wants to act."
    no_full = None
    if turn.halves < 2:
        no_full = "A pilot has only a half action." if is_pilot else "Half of it is spent."
    no_delay = None if turn.may_delay else "It is too late to delay."
    anything, rule = "Anything else: the game master rules on it.", "vehicle.other-actions"
    return [
        Option(WAIT, "Just drive" if is_pilot else "Hold on", waiting),
        *(_option(chase, turn, name, action) for name, action in turn.actions.items()),
        Option(HALF, "Other half action", anything, rule=rule),
        Option(FULL, "Other full action", anything, no_full, rule=rule),
        Option(DELAY, "Delay", "Act after everyone else from now on.", no_delay, rule="vehicle.initiative"),
    ]


def _question(chase: VehicleState, who: Ride | Passenger, turn: Turn) -> str:
    if turn.actor.is_pilot:
        return f"Take a half action, for {signed(PILOT_ACTION_PENALTY)} on the next maneuver check?"
    return f"{turn.actor.name} has {'two half actions' if turn.halves > 1 else 'a half action left'}."


def _chance(option: str, chase: VehicleState, who: Ride | Passenger, turn: Turn) -> float | None:
    action = turn.actions.get(option)
    if action is None or action.kind not in ("climb out", "jump to"):
        return None
    check = balance_check if action.kind == "climb out" else jump_check
    return chance_that(lambda copy, twin, table: check(copy, twin, table).passed, chase, who)


ACTION = Decision("action", "vehicle.step-actions", _question, _options, chance=_chance)
