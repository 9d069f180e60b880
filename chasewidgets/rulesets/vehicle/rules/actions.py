"""What a pilot, a passenger or a bystander can do in step 6, and what comes of it."""

from collections.abc import Iterator
from typing import Literal, cast

from msgspec import Struct, field
from msgspec.structs import replace

from ....engine import D20, Decision, Option, Participant, Table
from ....routes.system import AnySystem
from ..setup.chase import Bystander
from ..setup.tables import Location
from ..setup.transports import MountedWeapon, Weapon
from ..state import FULL_ACTION, Passenger, Ride, VehicleState
from .attacks import attack_person, attack_transport, called, called_shot, part_name, ram, with_transport, with_weapon
from .crew import JOBS, PATCH_UP, Job, do_job
from .people import Occupant, aboard, fall

FALLING_MISS = 5
"""The margin of a Balance check at which a slip becomes a fall."""
FISTS = Weapon(name="fists", damage="1d3", range=0)
NEAREST = "nearest"
AIM_HINTS: dict[Location, str] = {
    "motivation": "Hardness does not count, and a second hit lowers the top speed.",
    "steering": "Heavy damage lowers the handling.",
    "wheels": "5 damage breaks one, which calls for a crash check.",
    "weapon": "Enough damage breaks it.",
    "window": "A second roll may hit someone aboard.",
}


class Action(Struct, frozen=True):
    """Something that the rules resolve."""

    kind: Literal["attack", "fire", "ram", "run down", "climb out", "jump to", "move about", "called shot", "crew"]
    target: Ride | Occupant | None = None
    weapon: Weapon = FISTS
    refusal: str | None = None
    job: Job | None = None

    @property
    def halves(self) -> int:
        return FULL_ACTION if self.kind in ("called shot", "crew") else 1


MOVE_ABOUT = Action("move about")
JOB_ACTIONS = {job.id: Action("crew", job=job) for job in JOBS}
NOTHING_TO_PATCH = Action("crew", job=PATCH_UP, refusal="There is nothing to patch.")


class Turn(Struct):
    """One rider's part of the step."""

    actor: Occupant
    ride: Ride
    """Whose crew they belong to."""
    passers: list[Occupant]
    """The round's bystanders."""
    used: set[tuple[int, str]]
    """What each crew, by its seat, has done of the things that it may do once a round. Every turn shares it."""
    halves: int
    """The half actions that they have left."""
    may_delay: bool = False
    delayed: bool = False
    readied: bool = False
    """It is a readied action, which interrupts someone else's turn."""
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
    lead = chase.lead_of(ride)
    if lead == 0 or chase.boarded or turn.passers or ride.sheet.transport.weapons or len(chase.fleeing) > 1:
        return list_actions(chase, turn)
    feet = lead * chase.setup.length
    weapons = turn.actor.person.weapons
    return bool(weapons) and any(not _out_of_reach(weapon, feet) for weapon in weapons)


def list_actions(chase: VehicleState, turn: Turn) -> bool:
    """Fills in `turn.actions`. Gives whether any of them is legal, besides those that need nothing in reach."""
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
    if not turn.actor.is_pilot:
        turn.actions["move about"] = MOVE_ABOUT
        if has_crew_actions(chase, turn):
            turn.actions |= _crew_actions(turn)
    return any_legal


def has_crew_actions(chase: VehicleState, turn: Turn) -> bool:
    setup, actor = chase.setup, turn.actor
    wanted = setup.crew_tactics or actor.person.chooses == "person"
    return wanted and setup.house_rules and not actor.is_pilot and actor.rider.boarded is None


def _crew_actions(turn: Turn) -> dict[str, Action]:
    ride, actions = turn.ride, {}
    for attack in turn.actions.values():
        if attack.kind == "attack" and isinstance(attack.target, Ride) and not attack.refusal:
            actions[f"called shot {attack.target.name}"] = Action("called shot", attack.target, attack.weapon)
    actions |= JOB_ACTIONS
    for name, action in actions.items():
        if turn.halves < FULL_ACTION:
            actions[name] = replace(action, refusal="It takes a full action.")
        elif (ride.seat, name if action.job else action.kind) in turn.used:
            actions[name] = replace(action, refusal="Someone aboard has tried that in this round.")
    if ride.hp >= ride.sheet.transport.hp:
        actions[PATCH_UP.id] = NOTHING_TO_PATCH
    return actions


def _actions(chase: VehicleState, turn: Turn) -> Iterator[Action]:
    actor = turn.actor
    ride = turn.ride
    host = host_of(chase, turn)
    weapons = actor.person.weapons
    is_pilot = actor.is_pilot
    outside = actor.rider.outside
    if chase.boarded:
        for foe in aboard(chase, host):
            if foe.ride and foe.ride.side != ride.side and foe.up:
                yield Action("attack", foe, weapons[0] if weapons else FISTS)
    alongside = False
    for other in chase.rivals(host):
        if not other.moving:
            continue
        gap = chase.distance(host, other)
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
    if (turn.ride.seat, "fire") in turn.used:
        return "It has fired this round."
    side_in_front = "pursuit" if chase.swapped else "quarry"
    if weapon.forward and turn.ride.side == side_in_front:
        return "It fires only at a transport ahead."
    return _out_of_reach(weapon, feet)


def _out_of_reach(weapon: Weapon, feet: int) -> str | None:
    if not weapon.range:
        return "Melee needs a lead of 0 or a shared transport." if feet else None
    return weapon.too_far if feet > weapon.range else None


def perform(system: AnySystem, chase: VehicleState, turn: Turn, action: Action, table: Table) -> None:
    actor = turn.actor
    ride = turn.ride
    target = action.target
    if action.job:
        turn.used.add((ride.seat, action.job.id))
        do_job(system, chase, ride, turn.who, action.job, table)
    elif target is None:
        move_about(chase, turn, action.kind == "climb out", table)
    elif isinstance(target, Ride) and action.kind == "called shot":
        turn.used.add((ride.seat, action.kind))
        location = cast(Location, table.choose(turn.who, AIM, target))
        called_shot(chase, called(with_weapon(chase, actor, action.weapon)), target, location, table)
    elif isinstance(target, Occupant) and action.kind == "run down":
        attack_person(with_transport(chase, actor, ride, "vehicle.bystander-hit"), target, table)
    elif isinstance(target, Ride) and action.kind == "ram":
        ram(chase, actor, ride, target, table)
    elif isinstance(target, Ride) and action.kind == "jump to":
        jump_across(chase, turn, target, table)
    else:
        if action.kind == "fire":
            turn.used.add((ride.seat, "fire"))
        attack(chase, actor, action.weapon, target, table)


def attack(chase: VehicleState, actor: Occupant, weapon: Weapon, target: Ride | Occupant, table: Table) -> None:
    blow = with_weapon(chase, actor, weapon)
    if isinstance(target, Ride):
        attack_transport(chase, blow, target, table)
    else:
        attack_person(blow, target, table)


def balance_missed_by(chase: VehicleState, who: Ride | Passenger, table: Table) -> int:
    dc = chase.setup.balance_dc
    return table.shortfall(who, "vehicle.move-balance", "Balance check", dc, Balance=who.sheet.balance)


def keeps_balance(chase: VehicleState, who: Ride | Passenger, table: Table) -> bool:
    return not balance_missed_by(chase, who, table)


def makes_the_jump(chase: VehicleState, who: Ride | Passenger, table: Table) -> bool:
    return table.passes(who, "vehicle.move-jump", "Jump check", chase.setup.jump_dc, D20, Jump=who.sheet.jump)


def move_about(chase: VehicleState, turn: Turn, climbing_out: bool, table: Table) -> None:
    miss = balance_missed_by(chase, turn.who, table)
    if not miss:
        text = "{who} climbs back in." if turn.actor.rider.outside else "{who} scrambles to another place aboard."
        table.tell(turn.who, "vehicle.move-balance", "{who} climbs out, ready to jump." if climbing_out else text)
        turn.actor.update(outside=climbing_out)
    elif miss < FALLING_MISS:
        table.tell(turn.who, "vehicle.move-balance", "{who} slips, and gets nowhere.")
    else:
        fall(chase, turn.actor, table)


def jump_across(chase: VehicleState, turn: Turn, target: Ride, table: Table) -> None:
    if makes_the_jump(chase, turn.who, table):
        turn.actor.update(boarded=None if target is turn.ride else target.seat, outside=False)
        chase.boarded = True
        table.tell(turn.who, "vehicle.move-jump", "{who} lands on {title}.", title=target.title)
    else:
        fall(chase, turn.actor, table)


def hostile(passer: Occupant) -> bool:
    person = passer.person
    return isinstance(person, Bystander) and person.attacks != "nobody" and bool(person.weapons)


def bystanders_target(chase: VehicleState, person: Bystander, table: Table) -> Ride:
    sides = {"prey": chase.fleeing, "predators": chase.chasing}
    moving = [each for each in sides.get(person.attacks, chase.everyone) if each.moving]
    # The front of the chase passes them first.
    nearest, *others = sorted(moving, key=lambda each: -each.gap if each.ahead else each.gap)
    if not others:
        return nearest
    targets = {each.name: each for each in others} | {NEAREST: nearest}
    chooser = Participant(sheet=person, name=person.name, side="pursuit", seat=-1)
    return targets[table.choose(chooser, BYSTANDERS_TARGET, targets)]


def _target_options(chase: VehicleState, who: object, targets: dict[str, Ride]) -> list[Option]:
    options = [Option(key, ride.name, f"The {ride.sheet.transport.name}.") for key, ride in targets.items()]
    return sorted(options, key=lambda option: option.id != NEAREST)


def _aim_options(chase: VehicleState, who: object, target: Ride) -> list[Option]:
    locations = [each for each in AIM_HINTS if each != "weapon" or target.weapon]
    return [Option(each, part_name(target, each).capitalize(), AIM_HINTS[each]) for each in locations]


BYSTANDERS_TARGET = Decision("bystander's target", "vehicle.bystander-attack", "Attack whom?", _target_options)
AIM = Decision("aim", "vehicle.called-shot", "Aim at which part?", _aim_options)
