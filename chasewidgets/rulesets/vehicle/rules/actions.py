"""Step 6: what pilots, passengers and bystanders do besides driving."""

from collections import deque
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct, field

from ....engine import D20, LEFT, Decision, Option, Table, chance_of
from ....engine.words import signed
from ..setup.chase import Bystander
from ..setup.transports import Weapon
from ..state import Ride, VehicleState
from .attacks import attack_person, attack_transport, chase_penalties, ram, with_transport, with_weapon
from .contest import CHECK
from .people import Occupant, aboard, bystanders, crew, fall

PILOT_ACTION_PENALTY = -4
FALLS_AT = -5
"""The margin of a Balance check at which a slip becomes a fall."""
FISTS = Weapon(name="fists", dice=1, sides=3, melee=True)
WAIT, DELAY, HALF, FULL = "wait", "delay", "half-action", "full-action"


class Action(Struct, frozen=True):
    """A half action that the rules resolve."""

    kind: Literal["attack", "fire", "ram", "run down", "climb out", "jump to"]
    target: Ride | Occupant | None = None
    weapon: Weapon = FISTS
    refusal: str | None = None


class Turn(Struct):
    """One rider's part of the step."""

    actor: Occupant
    ride: Ride
    """Whose crew they belong to."""
    halves: int
    may_delay: bool = False
    delayed: bool = False
    actions: dict[str, Action] = field(default_factory=dict)


def other_actions(chase: VehicleState, table: Table) -> None:
    passers = [Occupant(each) for each in bystanders(chase)]
    fired: set[str] = set()
    turns = {
        actor: Turn(actor, ride, halves=1 if actor.is_pilot else 2)
        for ride in chase.everyone
        if ride.fate != LEFT
        for actor in crew(ride)
    }
    ready = [actor for actor, turn in turns.items() if open_actions(chase, turn, passers, fired)]
    ready += [each for each in passers if _hostile(each)]
    if len(ready) > 1:
        for actor in ready:
            roll_initiative(actor, table)
        ready.sort(key=lambda actor: (-(actor.rider.initiative or 0), -actor.person.initiative))

    waiting, prey = deque(ready), chase.fleeing[0]
    while waiting and prey.moving and any(each.moving for each in chase.chasing):
        actor = waiting.popleft()
        if actor.ride is None:
            bystander_attack(chase, actor, table)
            continue
        turn = turns[actor]
        turn.may_delay = bool(waiting) and not turn.delayed
        if take_turn(chase, turn, passers, fired, table) == DELAY:
            lowest = min([each.rider.initiative or 0 for each in waiting], default=0)
            actor.update(initiative=lowest - 1)
            turn.delayed = True
            waiting.append(actor)


def roll_initiative(actor: Occupant, table: Table) -> None:
    """It is rolled once, the first time that the order matters."""
    if actor.rider.initiative is None:
        label, bonus = actor.label("initiative"), actor.person.initiative
        actor.update(initiative=table.roll(actor.ride, "vehicle.initiative", label, D20, initiative=bonus))


def take_turn(chase: VehicleState, turn: Turn, passers: list[Occupant], fired: set[str], table: Table) -> str:
    """Gives their last choice."""
    actor, ride, choice = turn.actor, turn.ride, WAIT
    while turn.halves > 0 and open_actions(chase, turn, passers, fired):
        choice = table.choose(ride, ACTION, turn)
        if choice in (WAIT, DELAY):
            break
        turn.halves, turn.may_delay = turn.halves - (2 if choice == FULL else 1), False
        if choice in (HALF, FULL):
            text = f"{actor.name} spends a {choice.replace('-', ' ')} on something for the game master to rule on."
            table.tell(ride, "vehicle.other-actions", text)
        else:
            perform(chase, turn, turn.actions[choice], fired, table)
        if actor.is_pilot:
            ride.next_roll("acted while driving", PILOT_ACTION_PENALTY, CHECK)
            text = f"{ride.name} will have {signed(PILOT_ACTION_PENALTY)} on the next maneuver check."
            table.tell(ride, "vehicle.pilot-action", text)
    return choice


def perform(chase: VehicleState, turn: Turn, action: Action, fired: set[str], table: Table) -> None:
    actor, ride, target = turn.actor, turn.ride, action.target
    if target is None:
        climb_out(chase, actor, ride, table)
    elif isinstance(target, Occupant) and action.kind == "run down":
        table.tell(ride, "vehicle.bystander-hit", f"{ride.name} steers straight at {target.name}.")
        attack_person(with_transport(chase, actor, ride, "vehicle.bystander-hit"), target, table)
    elif isinstance(target, Ride) and action.kind == "ram":
        ram(chase, actor, ride, target, table)
    elif isinstance(target, Ride) and action.kind == "jump to":
        jump_across(chase, actor, ride, target, table)
    else:
        if action.kind == "fire":
            fired.add(ride.name)
        attack(chase, actor, action.weapon, target, table)


def attack(chase: VehicleState, actor: Occupant, weapon: Weapon, target: Ride | Occupant, table: Table) -> None:
    blow = with_weapon(chase, actor, weapon)
    if table.narrating:
        name = target.title if isinstance(target, Ride) else target.name
        table.tell(actor.ride, blow.rule, f"{actor.name} attacks {name} ({weapon.name}).")
    if isinstance(target, Ride):
        attack_transport(chase, blow, target, table)
    else:
        attack_person(blow, target, table)


def climb_out(chase: VehicleState, actor: Occupant, ride: Ride, table: Table) -> None:
    rule = "vehicle.move-balance"
    check = table.check(ride, rule, actor.label("Balance check"), chase.setup.balance_dc, Balance=actor.person.balance)
    if check.passed:
        actor.update(outside=True)
        table.tell(ride, rule, f"{actor.name} climbs out, ready to jump.")
    elif check.margin > FALLS_AT:
        table.tell(ride, rule, f"{actor.name} slips, and gets nowhere.")
    else:
        fall(chase, actor, table)


def jump_across(chase: VehicleState, actor: Occupant, ride: Ride, target: Ride, table: Table) -> None:
    rule = "vehicle.move-jump"
    if table.check(ride, rule, actor.label("Jump check"), chase.setup.jump_dc, Jump=actor.person.jump).passed:
        actor.update(boarded=None if target is ride else target.name, outside=False)
        chase.boarded = True
        table.tell(ride, rule, f"{actor.name} lands on {target.title}.")
    else:
        fall(chase, actor, table)


def _hostile(passer: Occupant) -> bool:
    person = passer.person
    return isinstance(person, Bystander) and person.attacks != "nobody" and bool(person.weapons)


def bystander_attack(chase: VehicleState, passer: Occupant, table: Table) -> None:
    person = passer.person
    if passer.up and isinstance(person, Bystander):
        side = chase.fleeing if person.attacks == "prey" else chase.chasing
        target = min([each for each in side if each.moving], key=lambda each: each.gap)
        attack(chase, passer, person.weapons[0], target, table)


def open_actions(chase: VehicleState, turn: Turn, passers: list[Occupant], fired: set[str]) -> bool:
    """Lists what a rider could do now in `turn.actions`. Gives whether any of it is legal."""
    boarded = turn.actor.rider.boarded
    host = chase.named(boarded) if boarded else turn.ride
    turn.actions = actions = {}
    if not (turn.actor.up and host.moving):
        return False
    for action in _actions(chase, turn, host, passers, fired):
        name = first = f"{action.kind} {action.target.name}" if action.target else action.kind
        while name in actions:
            name = f"{first} {int(name.removeprefix(first) or 1) + 1}"
        actions[name] = action
    return any(action.refusal is None for action in actions.values())


def _actions(chase: VehicleState, turn: Turn, host: Ride, passers: list[Occupant], fired: set[str]) -> Iterator[Action]:
    actor, ride = turn.actor, turn.ride
    weapons, alongside = actor.person.weapons, False
    for foe in aboard(chase, host) if chase.boarded else ():
        if foe.ride and foe.ride.side != ride.side and foe.up:
            yield Action("attack", foe, weapons[0] if weapons else FISTS)
    for other in chase.rivals(host):
        if not other.moving:
            continue
        gap = other.gap if other.side == "pursuit" else host.gap
        feet, alongside = gap * chase.setup.length, alongside or gap == 0
        if other.side != ride.side and weapons:
            weapon = next((each for each in weapons if not _out_of_reach(each, feet)), weapons[0])
            yield Action("attack", other, weapon, _out_of_reach(weapon, feet))
        if host is ride and (mounted := ride.weapon):
            refusal = _out_of_reach(mounted, feet)
            if mounted.forward and (ride.side == "quarry") != chase.swapped:
                refusal = "It fires only at a transport ahead."
            yield Action("fire", other, mounted, "It has fired this round." if ride.name in fired else refusal)
        apart = "Needs a lead of 0." if gap else None
        if actor.is_pilot:
            yield Action("ram", other, refusal=apart)
        else:
            yield Action("jump to", other, refusal=apart or (None if actor.rider.outside else "Climb out first."))
    if not actor.is_pilot and not actor.rider.outside:
        yield Action("climb out", refusal=None if alongside else "There is nothing alongside to jump to.")
    for passer in passers:
        if passer.up and actor.is_pilot:
            yield Action("run down", passer)
        if passer.up and weapons:
            yield Action("attack", passer, weapons[0])


def _out_of_reach(weapon: Weapon, feet: int) -> str | None:
    if weapon.melee:
        return "Melee needs a lead of 0 or a shared transport." if feet else None
    return f"Beyond its range of {weapon.range:,} ft." if feet > weapon.range else None


def _option(chase: VehicleState, turn: Turn, name: str, action: Action) -> Option:
    actor, setup, weapon = turn.actor, chase.setup, action.weapon
    label = name.replace("fire ", "fire at ", 1) if action.kind == "fire" else name
    penalty, chance = sum(chase_penalties(chase, actor).values()), None
    if action.kind == "climb out":
        hint, rule = f"Balance DC {setup.balance_dc}. Failing by {-FALLS_AT} is a fall.", "move-balance"
        chance = chance_of(setup.balance_dc - actor.person.balance)
    elif action.kind == "jump to":
        hint, rule = f"Jump DC {setup.jump_dc}. Failing is a fall.", "move-jump"
        chance = chance_of(setup.jump_dc - actor.person.jump)
    elif action.kind in ("ram", "run down"):
        dice = with_transport(chase, actor, turn.ride, "").dice
        hint = f"{signed(turn.ride.sheet.skill + penalty)} to hit, for {dice}{' to both' * (action.kind == 'ram')}."
        rule = "ram" if action.kind == "ram" else "bystander-hit"
    else:
        damage = f"{weapon.damage}{signed(weapon.bonus) if weapon.bonus else ''}"
        hint = f"{weapon.name}: {signed(weapon.attack + penalty)} to hit, for {damage}."
        rule = "melee" if weapon.melee else "attack-driver" if actor.is_pilot else "attack-passenger"
    return Option(
        name, label[0].upper() + label[1:], hint[0].upper() + hint[1:], action.refusal, chance, f"vehicle.{rule}"
    )


def _options(chase: VehicleState, who: Ride, turn: Turn) -> list[Option]:
    pilot = turn.actor.is_pilot
    no_full = "A pilot has only a half action." if pilot else "Half of it is spent." if turn.halves < 2 else None
    no_delay = None if turn.may_delay else "It is too late to delay."
    ruled, rule = "Anything else: the game master rules on it.", "vehicle.other-actions"
    return [
        Option(WAIT, "Just drive" if pilot else "Hold on", "Do nothing more this round."),
        *(_option(chase, turn, name, action) for name, action in turn.actions.items()),
        Option(HALF, "Other half action", ruled, rule=rule),
        Option(FULL, "Other full action", ruled, no_full, rule=rule),
        Option(DELAY, "Delay", "Act after everyone else from now on.", no_delay, rule="vehicle.initiative"),
    ]


def _question(chase: VehicleState, who: Ride, turn: Turn) -> str:
    if turn.actor.is_pilot:
        return f"Take a half action, for {signed(PILOT_ACTION_PENALTY)} on the next maneuver check?"
    return f"{turn.actor.name} has {'two half actions' if turn.halves > 1 else 'a half action left'}."


ACTION = Decision("action", "vehicle.step-actions", _question, _options)
