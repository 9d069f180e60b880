"""Attacks, and the hit and save that knockdowns and grabs share."""

from collections.abc import Iterator

from ....engine import D20, Decision, Option, Table, chance_of
from ..state import EvasionState, Racer
from .ground import apart, hindrance, in_range
from .harm import batter, wound

SAVE_DC = 10
PER_TWO_PROFICIENCIES = 5
TURNING_TO_ATTACK = -5


def trained(proficiencies: int) -> int:
    return proficiencies // 2 * PER_TWO_PROFICIENCIES


def doubled(who: Racer, attacks: int) -> range:
    return range(2 * attacks if who.perfect else attacks)


def hits(chase: EvasionState, who: Racer, target: Racer, rule: str, label: str, table: Table, **parts: int) -> bool:
    return table.passes(
        who, rule, label, target.sheet.ac, D20, attack=who.sheet.attack, **parts, **hindrance(chase, who)
    )


def hit_chance(chase: EvasionState, who: Racer, target: Racer) -> float:
    return chance_of(target.sheet.ac - who.sheet.attack - sum(hindrance(chase, who).values()))


def attack(
    chase: EvasionState, who: Racer, target: Racer, rule: str, table: Table, at_mount: bool = False, **parts: int
) -> None:
    if who.fate or target.fate:
        return
    victim = f"{target.name}'s {target.travel}" if at_mount and target.travel != "foot" else target.name
    if not hits(chase, who, target, rule, "attack", table, **parts):
        table.tell(who, rule, f"{who.name} misses {victim}.")
        return
    weapon = who.sheet.weapon
    damage = max(table.roll(who, rule, "damage", weapon.damage, bonus=weapon.bonus), 1)
    table.tell(who, rule, f"{who.name} hits {victim}.")
    (batter if at_mount else wound)(target, damage, rule, table)


def floors(chase: EvasionState, who: Racer, target: Racer, rule: str, label: str, training: int, table: Table) -> bool:
    """A roll to hit, and then the target's Reflex save."""
    if not hits(chase, who, target, rule, label, table):
        return False
    bonus = who.sheet.training.dc_bonus
    dc = table.total(who, "evasion.training-dc", "save DC", base=SAVE_DC, training=trained(training), bonus=bonus)
    return not table.passes(
        target, rule, "Reflex save", dc, D20, reflex=target.sheet.reflex, **hindrance(chase, target)
    )


def floor_chance(chase: EvasionState, who: Racer, target: Racer, training: int) -> float:
    dc = SAVE_DC + trained(training) + who.sheet.training.dc_bonus
    save = chance_of(dc - target.sheet.reflex - sum(hindrance(chase, target).values()))
    return hit_chance(chase, who, target) * (1 - save)


def take_aim(chase: EvasionState, who: Racer, table: Table) -> None:
    """Picks a target at the range that the round began with."""
    targets = in_range(chase, who)
    if len(targets) > 1:
        who.target = table.choose(who, TARGET, targets)
    elif targets:
        who.target = targets[0].name


def make_attacks(chase: EvasionState, who: Racer, table: Table) -> None:
    """Attacks follow the movement rolls, since a natural 20 doubles them."""
    if who.prone:
        return
    target, weapon = next(each for each in chase.rivals(who) if each.name == who.target), who.sheet.weapon
    if who.maneuver == "attack":
        for _ in doubled(who, 1):
            attack(chase, who, target, "evasion.attack", table)
    elif who.maneuver == "stop":
        for _ in range(weapon.attacks):
            attack(chase, who, target, "evasion.stop", table)
    turning = TURNING_TO_ATTACK if who.side == "quarry" and who.maneuver != "stop" else 0
    for _ in doubled(who, weapon.quick_attacks):
        attack(chase, who, target, "evasion.quickened", table, turning_to_attack=turning)


def _targets(chase: EvasionState, who: Racer, targets: list[Racer]) -> Iterator[Option]:
    for target in targets:
        yield Option(target.name, target.name, f"{apart(who, target)} ft away.", chance=hit_chance(chase, who, target))


TARGET = Decision("target", "evasion.attack", "Whom do you attack?", _targets)
