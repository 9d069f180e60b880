"""What a pilot, a passenger or a bystander can do in step 6, and what comes of it."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct, field

from ....engine import Check, Table
from ..setup.chase import Bystander
from ..setup.transports import MountedWeapon, Weapon
from ..state import Passenger, Ride, VehicleState
from .attacks import attack_person, attack_transport, ram, with_transport, with_weapon
from .people import Occupant, aboard, fall

FALLS_AT = -5
"""The margin of a Balance check at which a slip becomes a fall."""
FISTS = Weapon(name="fists", damage="1d3", range=0)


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
    passers: list[Occupant]
    """The round's bystanders."""
    fired: set[str]
    """The pilots whose mounted weapon has fired this round. Every turn shares it."""
    halves: int
    """The half actions that they have left."""
    may_delay: bool = False
    delayed: bool = False
    actions: dict[str, Action] = field(default_factory=dict)
    """What they could do now, legal or not, by its option's id."""

    @property
    def who(self) -> Ride | Passenger:
        return self.actor.who or self.ride


def host_of(chase: VehicleState, turn: Turn) -> Ride:
    """The transport that they are on."""
    boarded = turn.actor.rider.boarded
    return turn.ride if boarded is None else chase.seated(boarded)


def can_act(chase: VehicleState, turn: Turn) -> bool:
    return turn.actor.up and host_of(chase, turn).moving


def anything_in_reach(chase: VehicleState, turn: Turn) -> bool:
    """Whether `list_actions` would find a legal one. Most of a chase is spent at a distance, where that is quick."""
    ride = turn.ride
    if chase.boarded or turn.passers or ride.sheet.transport.weapons or (lead := chase.lead_of(ride)) == 0:
        return list_actions(chase, turn)
    feet = lead * chase.setup.length
    return any(not _out_of_reach(weapon, feet) for weapon in turn.actor.person.weapons)


def list_actions(chase: VehicleState, turn: Turn) -> bool:
    """Fills in `turn.actions`. Gives whether any of them is legal."""
    turn.actions = {}
    any_legal = False
    for action in _actions(chase, turn):
        name = first_name = f"{action.kind} {action.target.name}" if action.target else action.kind
        number = 1
        while name in turn.actions:
            number += 1
            name = f"{first_name} {number}"
        turn.actions[name] = action
        any_legal |= action.refusal is None
    return any_legal


def _actions(chase: VehicleState, turn: Turn) -> Iterator[Action]:
    actor, ride, host = turn.actor, turn.ride, host_of(chase, turn)
    weapons, is_pilot, outside = actor.person.weapons, actor.is_pilot, actor.rider.outside
    if chase.boarded:
        for foe in aboard(chase, host):
            if foe.ride and foe.ride.side != ride.side and foe.up:
                yield Action("attack", foe, weapons[0] if weapons else FISTS)
    alongside = False
    for other in chase.rivals(host):
        if not other.moving:
            continue
        gap = other.gap if other.side == "pursuit" else host.gap
        feet = gap * chase.setup.length
        alongside |= gap == 0
        if other.side != ride.side and weapons:
            yield _attack_at(other, weapons, feet)
        if host is ride and (mounted := ride.weapon):
            yield Action("fire", other, mounted, _why_not_fire(chase, turn, mounted, feet))
        apart = "Needs a lead of 0." if gap else None
        if is_pilot:
            yield Action("ram", other, refusal=apart)
        else:
            yield Action("jump to", other, refusal=apart or (None if outside else "Climb out first."))
    if not is_pilot and not outside:
        yield Action("climb out", refusal=None if alongside else "There is nothing alongside to jump to.")
    for passer in turn.passers:
        if passer.up and is_pilot:
            yield Action("run down", passer)
        if passer.up and weapons:
            yield Action("attack", passer, weapons[0])


def _attack_at(target: Ride, weapons: tuple[Weapon, ...], feet: int) -> Action:
    """An attack with the first weapon that reaches."""
    for weapon in weapons:
        if not _out_of_reach(weapon, feet):
            return Action("attack", target, weapon)
    return Action("attack", target, weapons[0], _out_of_reach(weapons[0], feet))


def _why_not_fire(chase: VehicleState, turn: Turn, weapon: MountedWeapon, feet: int) -> str | None:
    if turn.ride.name in turn.fired:
        return "It has fired this round."
    side_in_front = "pursuit" if chase.swapped else "quarry"
    if weapon.forward and turn.ride.side == side_in_front:
        return "It fires only at a transport ahead."
    return _out_of_reach(weapon, feet)


def _out_of_reach(weapon: Weapon, feet: int) -> str | None:
    if not weapon.range:
        return "Melee needs a lead of 0 or a shared transport." if feet else None
    return weapon.too_far if feet > weapon.range else None


def perform(chase: VehicleState, turn: Turn, action: Action, table: Table) -> None:
    actor, ride, target = turn.actor, turn.ride, action.target
    if target is None:
        climb_out(chase, turn, table)
    elif isinstance(target, Occupant) and action.kind == "run down":
        attack_person(with_transport(chase, actor, ride, "vehicle.bystander-hit"), target, table)
    elif isinstance(target, Ride) and action.kind == "ram":
        ram(chase, actor, ride, target, table)
    elif isinstance(target, Ride) and action.kind == "jump to":
        jump_across(chase, turn, target, table)
    else:
        if action.kind == "fire":
            turn.fired.add(ride.name)
        attack(chase, actor, action.weapon, target, table)


def attack(chase: VehicleState, actor: Occupant, weapon: Weapon, target: Ride | Occupant, table: Table) -> None:
    blow = with_weapon(chase, actor, weapon)
    if isinstance(target, Ride):
        attack_transport(chase, blow, target, table)
    else:
        attack_person(blow, target, table)


def balance_check(chase: VehicleState, who: Ride | Passenger, table: Table) -> Check:
    return table.check(who, "vehicle.move-balance", "Balance check", chase.setup.balance_dc, Balance=who.sheet.balance)


def jump_check(chase: VehicleState, who: Ride | Passenger, table: Table) -> Check:
    return table.check(who, "vehicle.move-jump", "Jump check", chase.setup.jump_dc, Jump=who.sheet.jump)


def climb_out(chase: VehicleState, turn: Turn, table: Table) -> None:
    check = balance_check(chase, turn.who, table)
    if check.passed:
        turn.actor.update(outside=True)
        table.tell(turn.who, "vehicle.move-balance", "{who} climbs out, ready to jump.")
    elif check.margin > FALLS_AT:
        table.tell(turn.who, "vehicle.move-balance", "{who} slips, and gets nowhere.")
    else:
        fall(chase, turn.actor, table)


def jump_across(chase: VehicleState, turn: Turn, target: Ride, table: Table) -> None:
    if jump_check(chase, turn.who, table).passed:
        turn.actor.update(boarded=None if target is turn.ride else target.seat, outside=False)
        chase.boarded = True
        table.tell(turn.who, "vehicle.move-jump", "{who} lands on {title}.", title=target.title)
    else:
        fall(chase, turn.actor, table)


def hostile(passer: Occupant) -> bool:
    person = passer.person
    return isinstance(person, Bystander) and person.attacks != "nobody" and bool(person.weapons)


def bystander_attack(chase: VehicleState, passer: Occupant, table: Table) -> None:
    person = passer.person
    if passer.up and isinstance(person, Bystander):
        side = chase.fleeing if person.attacks == "prey" else chase.chasing
        target = min([each for each in side if each.moving], key=lambda each: each.gap)
        attack(chase, passer, person.weapons[0], target, table)
