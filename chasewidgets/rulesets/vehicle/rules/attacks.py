"""Attacks on transports and on people, and where a critical hit lands."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ....engine import D20, Dice, Phrase, Table, phrase
from ..setup.tables import Location
from ..setup.transports import Weapon
from ..state import Ride, VehicleState
from .damage import Harm, damage_body, damage_motivation, damage_steering, damage_weapon, damage_wheel
from .people import Occupant, aboard, speed_dice, wound

PASSENGER_PENALTY = -2
DRIVER_PENALTY = -6
CALLED_SHOT_PENALTY = -8
MPH_PER_ATTACK_STEP = 50
PENALTY_PER_STEP = -2
ALWAYS_HITS = 20
ALWAYS_MISSES = 1
ATTACK_RULES = (
    "vehicle.attack-driver",
    "vehicle.attack-passenger",
    "vehicle.bystander-attack",
    "vehicle.bystander-hit",
    "vehicle.called-shot",
    "vehicle.ram",
)


class Attack(Struct, frozen=True):
    """An attack roll and what it does if it hits."""

    attacker: Occupant
    rule: str
    means: str
    """The name of the weapon or the transport."""
    parts: dict[str, int]
    dice: Dice
    bonus: int = 0
    threat: int = ALWAYS_HITS
    multiplier: int = 2
    soaked: bool = True

    def told(self, verb: str, target: object) -> Phrase:
        """Such as `Boone's shotgun hits Mara's sedan`."""
        template = "[{attacker}'s {means}|An attack] {verb} {target}"
        return phrase(template, attacker=self.attacker.named, means=self.means, verb=verb, target=target)


def chase_penalties(chase: VehicleState, attacker: Occupant) -> dict[str, int]:
    if attacker.ride is None:
        return {}
    seat = {"driving": DRIVER_PENALTY} if attacker.is_pilot else {"passenger": PASSENGER_PENALTY}
    return {**seat, f"{chase.mph} MPH": PENALTY_PER_STEP * (chase.mph // MPH_PER_ATTACK_STEP)}


def with_weapon(chase: VehicleState, attacker: Occupant, weapon: Weapon) -> Attack:
    if attacker.ride is None:
        rule = "vehicle.bystander-attack"
    else:
        rule = "vehicle.attack-driver" if attacker.is_pilot else "vehicle.attack-passenger"
    return Attack(
        attacker,
        rule,
        means=weapon.name,
        parts={"attack bonus": weapon.attack, **chase_penalties(chase, attacker)},
        dice=weapon.dice,
        bonus=weapon.damage_bonus,
        threat=weapon.threat,
        multiplier=weapon.multiplier,
        soaked=not weapon.ignores_hardness,
    )


def called(attack: Attack) -> Attack:
    return replace(attack, rule="vehicle.called-shot", parts={**attack.parts, "called shot": CALLED_SHOT_PENALTY})


def with_transport(chase: VehicleState, pilot: Occupant, ride: Ride, rule: str) -> Attack:
    parts = {"skill": ride.pilot.skill, **chase_penalties(chase, pilot)}
    return Attack(pilot, rule, ride.sheet.transport.name, parts, speed_dice(chase))


def attack_roll(attack: Attack, name: str, defense: int, table: Table) -> int:
    """The face of a hit, or 0 for a miss."""
    who, label = attack.attacker.who, attack.attacker.label(name)
    if who:
        check = table.check(who, attack.rule, label, defense, **attack.parts)
        face, total = check.face, check.total
    else:
        total = table.roll(None, attack.rule, label, D20, **attack.parts)
        face = total - sum(attack.parts.values())
    if face == ALWAYS_HITS:
        table.explain(who, "vehicle.attack-roll", "A natural 20 always hits.")
        return face
    if face == ALWAYS_MISSES:
        table.explain(who, "vehicle.attack-roll", "A natural 1 always misses.")
        return 0
    return face if total >= defense else 0


def roll_to_hit(attack: Attack, target: object, defense: int, table: Table) -> Literal["miss", "hit", "critical"]:
    face = attack_roll(attack, "attack roll", defense, table)
    if not face:
        table.tell(attack.attacker.who, attack.rule, "{miss}.", miss=attack.told("misses", target))
        return "miss"
    confirmed = face >= attack.threat and attack_roll(attack, "confirmation roll", defense, table)
    return "critical" if confirmed else "hit"


def damage_roll(attack: Attack, table: Table, times: int = 1) -> int:
    attacker, dice = attack.attacker, Dice(attack.dice.count * times, attack.dice.sides)
    label = attacker.label("damage")
    return max(0, table.roll(attacker.who, "vehicle.damage", label, dice, bonus=attack.bonus * times))


def attack_person(attack: Attack, victim: Occupant, table: Table) -> None:
    defense = table.total(victim.who, "vehicle.attack-roll", victim.label("Defense"), AC=victim.person.ac)
    result = roll_to_hit(attack, victim.named, defense, table)
    if result == "hit":
        wound(victim, damage_roll(attack, table), attack.rule, attack.told("hits", victim.named), table)
    elif result == "critical":
        damage = damage_roll(attack, table, attack.multiplier)
        wound(victim, damage, attack.rule, attack.told("lands a critical hit on", victim.named), table)


def defense_of(target: Ride, table: Table) -> int:
    pilot = target.pilot
    parts = {"base": pilot.transport.defense, "Dex": pilot.dex_modifier}
    return table.total(target, "vehicle.defense", "transport's Defense", **parts)


def called_shot(chase: VehicleState, attack: Attack, target: Ride, location: Location, table: Table) -> None:
    if attack_roll(attack, "called shot", defense_of(target, table), table):
        critical_hit(chase, attack, target, damage_roll(attack, table), location, table)
    else:
        table.tell(attack.attacker.who, attack.rule, "{miss}.", miss=attack.told("misses its mark on", target.title))


def attack_transport(chase: VehicleState, attack: Attack, target: Ride, table: Table) -> int | None:
    """Gives the damage rolled, or `None` for a miss."""
    title, defense = target.title, defense_of(target, table)
    result = roll_to_hit(attack, title, defense, table)
    if result == "miss":
        return None
    damage = damage_roll(attack, table)
    if result == "critical":
        critical_hit(chase, attack, target, damage, hit_location(chase, target, table), table)
    else:
        harm = Harm(attack.told("hits", title), {"hit": damage, "cover": -target.cover}, attack.soaked)
        damage_body(chase, target, "vehicle.attack-transport", harm, table)
    return damage


def hit_location(chase: VehicleState, target: Ride, table: Table) -> Location:
    tables = chase.setup.locations
    faces = tables.enclosed if target.sheet.transport.enclosed else tables.open
    return faces[table.roll(None, "vehicle.crit-location", "hit location", Dice(1, len(faces))) - 1]


def part_name(target: Ride, location: Location) -> str:
    names = {"wheels": f"{target.wheel}s", "window": "window" if target.sheet.transport.enclosed else "riders"}
    return names.get(location, location)


def critical_hit(
    chase: VehicleState, attack: Attack, target: Ride, damage: int, location: Location, table: Table
) -> None:
    rule = "vehicle.crit-location"
    part = phrase("the {part} of {title}", part=part_name(target, location), title=target.title)
    table.explain(target, rule, "It is a critical hit on {part}.", part=part)
    if location == "weapon" and target.weapon is None:
        text = "There is no weapon to hit, so it goes to the {wheel}s."
        table.explain(target, "vehicle.crit-weapon", text, wheel=target.wheel)
        location = "wheels"

    cause = attack.told("lands a critical hit on", target.title)
    harm = Harm(cause, {"hit": damage, "cover": -target.cover}, attack.soaked)
    if location == "motivation":
        damage_motivation(chase, target, harm, table)
    elif location == "steering":
        damage_steering(chase, target, harm, table)
    elif location == "wheels":
        damage_wheel(chase, target, harm, table)
    elif location == "weapon":
        damage_weapon(target, harm, table)
    else:
        through_the_window(chase, attack, target, damage, table)


def through_the_window(chase: VehicleState, attack: Attack, target: Ride, damage: int, table: Table) -> None:
    rule, riders = "vehicle.crit-window", aboard(chase, target)
    victim = riders[0]
    if len(riders) > 1:
        victim = riders[table.roll(None, rule, "random rider", Dice(1, len(riders))) - 1]
    table.explain(victim.who, rule, "{name} is in the way, with no Dex bonus to Defense.", name=victim.named)
    defense = victim.person.ac - max(0, victim.person.dex_modifier)
    if attack_roll(attack, "second attack roll", defense, table):
        wound(victim, damage, rule, attack.told("gets through to", victim.named), table)
    else:
        table.tell(victim.who, rule, "{miss}.", miss=attack.told("just misses", victim.named))


def ram(chase: VehicleState, pilot: Occupant, ride: Ride, target: Ride, table: Table) -> None:
    damage = attack_transport(chase, with_transport(chase, pilot, ride, "vehicle.ram"), target, table)
    if damage is not None:
        harm = Harm(phrase("The ram jars {title}", title=ride.title), {"ramming": damage})
        damage_body(chase, ride, "vehicle.ram", harm, table)
