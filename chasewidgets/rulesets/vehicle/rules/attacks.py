"""Attacks on transports and on people, and where a critical hit lands."""

from msgspec import Struct

from ....engine import D20, Dice, Table
from ..setup.transports import Weapon
from ..state import Ride, VehicleState
from .damage import damage_body, damage_motivation, damage_steering, damage_weapon, damage_wheel
from .people import Occupant, aboard, speed_dice, wound

PASSENGER_PENALTY, DRIVER_PENALTY = -2, -6
MPH_PER_ATTACK_STEP, PENALTY_PER_STEP = 50, -2
ALWAYS_HITS, ALWAYS_MISSES = 20, 1


class Attack(Struct, frozen=True):
    """An attack roll and what it does if it hits."""

    attacker: Occupant
    rule: str
    parts: dict[str, int]
    dice: Dice
    bonus: int = 0
    threat: int = ALWAYS_HITS
    multiplier: int = 2
    soaked: bool = True


def chase_penalties(chase: VehicleState, attacker: Occupant) -> dict[str, int]:
    if attacker.ride is None:
        return {}
    seat = {"driving": DRIVER_PENALTY} if attacker.is_pilot else {"passenger": PASSENGER_PENALTY}
    return {**seat, f"{chase.mph} MPH": PENALTY_PER_STEP * (chase.mph // MPH_PER_ATTACK_STEP)}


def with_weapon(chase: VehicleState, attacker: Occupant, weapon: Weapon) -> Attack:
    role = "attack-driver" if attacker.is_pilot else "attack-passenger" if attacker.ride else "bystander-attack"
    parts = {"attack bonus": weapon.attack, **chase_penalties(chase, attacker)}
    soaked = not weapon.ignores_hardness
    return Attack(
        attacker, f"vehicle.{role}", parts, weapon.damage, weapon.bonus, weapon.threat, weapon.multiplier, soaked
    )


def with_transport(chase: VehicleState, pilot: Occupant, ride: Ride, rule: str) -> Attack:
    return Attack(pilot, rule, {"skill": ride.sheet.skill, **chase_penalties(chase, pilot)}, speed_dice(chase))


def attack_roll(attack: Attack, label: str, defense: int, table: Table) -> int:
    """The face of a hit, or 0 for a miss."""
    ride, label = attack.attacker.ride, attack.attacker.label(label)
    if ride:
        check = table.check(ride, attack.rule, label, defense, **attack.parts)
        face, total = check.face, check.total
    else:
        total = table.roll(None, attack.rule, label, D20, **attack.parts)
        face = total - sum(attack.parts.values())
    hit = face == ALWAYS_HITS or (face != ALWAYS_MISSES and total >= defense)
    if hit != (total >= defense):
        table.tell(ride, "vehicle.attack-roll", f"A natural {face} always {'hits' if hit else 'misses'}.")
    return face if hit else 0


def hit_and_critical(attack: Attack, defense: int, table: Table) -> tuple[bool, bool]:
    face = attack_roll(attack, "attack roll", defense, table)
    if not face:
        table.tell(attack.attacker.ride, attack.rule, f"{attack.attacker.name} misses.")
    return face > 0, face >= attack.threat and attack_roll(attack, "confirmation roll", defense, table) > 0


def damage_roll(attack: Attack, table: Table, times: int = 1) -> int:
    who, dice = attack.attacker, Dice(attack.dice.count * times, attack.dice.sides)
    return max(0, table.roll(who.ride, "vehicle.damage", who.label("damage"), dice, bonus=attack.bonus * times))


def attack_person(attack: Attack, victim: Occupant, table: Table) -> None:
    person = victim.person
    defense = table.total(
        victim.ride, "vehicle.attack-roll", victim.label("Defense"), base=person.defense, Dex=person.dex
    )
    hit, critical = hit_and_critical(attack, defense, table)
    if critical:
        table.tell(attack.attacker.ride, "vehicle.attack-roll", "It is a critical hit.")
    if hit:
        wound(victim, damage_roll(attack, table, attack.multiplier if critical else 1), attack.rule, table)


def attack_transport(chase: VehicleState, attack: Attack, target: Ride, table: Table) -> int | None:
    """Gives the damage rolled, or `None` for a miss."""
    sheet = target.sheet
    defense = table.total(target, "vehicle.defense", "transport's Defense", base=sheet.transport.defense, Dex=sheet.dex)
    hit, critical = hit_and_critical(attack, defense, table)
    if not hit:
        return None
    damage = damage_roll(attack, table)
    if critical:
        critical_hit(chase, attack, target, damage, table)
    else:
        parts = {"hit": damage, "cover": -target.cover}
        damage_body(chase, target, "vehicle.attack-transport", parts, table, soaked=attack.soaked)
    return damage


def critical_hit(chase: VehicleState, attack: Attack, target: Ride, damage: int, table: Table) -> None:
    transport, tables, roller = target.sheet.transport, chase.setup.locations, attack.attacker.ride
    faces = tables.enclosed if transport.enclosed else tables.open
    location = faces[table.roll(None, "vehicle.crit-location", "hit location", Dice(1, len(faces))) - 1]
    names = {"wheels": f"{target.wheel}s", "window": "window" if transport.enclosed else "riders"}
    part = names.get(location, location)
    table.tell(roller, "vehicle.crit-location", f"It is a critical hit on the {part} of {target.title}.")
    if location == "weapon" and target.weapon is None:
        table.tell(target, "vehicle.crit-weapon", f"There is no weapon to hit, so it goes to the {target.wheel}s.")
        location = "wheels"

    parts = {"hit": damage, "cover": -target.cover}
    if location == "motivation":
        damage_motivation(chase, target, parts, table)
    elif location == "steering":
        damage_steering(chase, target, parts, table, soaked=attack.soaked)
    elif location == "wheels":
        damage_wheel(chase, target, parts, table, soaked=attack.soaked)
    elif location == "weapon":
        damage_weapon(target, parts, table, soaked=attack.soaked)
    else:
        through_the_window(chase, attack, target, damage, table)


def through_the_window(chase: VehicleState, attack: Attack, target: Ride, damage: int, table: Table) -> None:
    rule, riders = "vehicle.crit-window", aboard(chase, target)
    victim = riders[table.roll(None, rule, "random rider", Dice(1, len(riders))) - 1 if len(riders) > 1 else 0]
    table.tell(victim.ride, rule, f"{victim.name} is in the way, with no Dex to Defense.")
    if attack_roll(attack, "second attack roll", victim.person.defense, table):
        wound(victim, damage, rule, table)
    else:
        table.tell(victim.ride, rule, f"It misses {victim.name}, and does nothing.")


def ram(chase: VehicleState, pilot: Occupant, ride: Ride, target: Ride, table: Table) -> None:
    table.tell(ride, "vehicle.ram", f"{ride.name} rams {target.title}.")
    damage = attack_transport(chase, with_transport(chase, pilot, ride, "vehicle.ram"), target, table)
    if damage is not None:
        damage_body(chase, ride, "vehicle.ram", {"ramming": damage}, table)
