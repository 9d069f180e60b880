"""Attacks, and the hit and save that knockdowns and grabs share."""

from collections.abc import Iterator
from functools import partial

from ....characters import roll_damage
from ....engine import D20, Decision, Option, Table, chance_that
from ..setup import MOUNTED, Weapon
from ..state import EvasionState, Racer
from .bonuses import combat, reflex, trained, wielding
from .ground import apart, in_range
from .harm import check_wounds, wound, wound_mount

SAVE_DC = 10
TURNING_TO_ATTACK = -5


def doubled(who: Racer, attacks: int) -> int:
    """A natural 20 on the movement roll doubles the round's attacks."""
    return 2 * attacks if who.perfect else attacks


def hits(chase: EvasionState, who: Racer, target: Racer, rule: str, table: Table, **parts: int) -> bool:
    aim = wielding(chase, who, weapon_for(who, rule))
    return table.passes(who, rule, "attack", target.sheet.ac, D20, **aim, **parts)


def weapon_for(who: Racer, rule: str) -> Weapon:
    return who.sheet.hand_weapon if rule.startswith("evasion.capture") else who.sheet.weapon


def attack(
    chase: EvasionState, who: Racer, target: Racer, rule: str, table: Table, at_mount: bool = False, **parts: int
) -> None:
    if who.fate or target.fate:
        return
    if not hits(chase, who, target, rule, table, **parts):
        table.tell(who, rule, "{who} attacks {target}, and misses.", target=target)
        return
    damage = roll_damage(table, who, rule, weapon_for(who, rule))
    if at_mount and target.travel in MOUNTED:
        wound_mount(target, damage, rule, table)
        text = "{who} hits {target}'s {mount} for {damage} damage."
        table.tell(who, rule, text, target=target, mount=target.travel, damage=damage)
    else:
        wound(target, damage, rule, table)
        table.tell(who, rule, "{who} hits {target} for {damage} damage.", target=target, damage=damage)
    check_wounds(target, table)


def floors(chase: EvasionState, who: Racer, target: Racer, table: Table) -> bool:
    """An evader's knockdown or a pursuer's grab: a roll to hit, and then the target's Reflex save."""
    rule = "evasion.knockdown" if who.side == "quarry" else "evasion.rushing-grab"
    if not table.passes(who, rule, "attack", target.sheet.ac, D20, **combat(chase, who)):
        return False
    dc = table.total(who, "evasion.training-dc", "save DC", **save_dc(who))
    return not table.passes(target, rule, "Reflex save", dc, D20, **reflex(chase, target))


def save_dc(who: Racer) -> dict[str, int]:
    training = who.sheet.training
    proficiencies = training.knockdown if who.side == "quarry" else training.rushing_grab
    return {"base": SAVE_DC, "training": trained(proficiencies), "bonus": training.dc_bonus}


def take_aim(chase: EvasionState, who: Racer, rival: Racer, table: Table) -> None:
    """Picks a target at the range that the round began with."""
    targets = in_range(chase, who)
    if len(targets) > 1:
        who.target = table.choose(who, TARGET, targets)
    elif targets:
        who.target = targets[0].name
    elif who.maneuver == "attack":  # The game master has allowed it at any range.
        who.target = rival.name
    if who.target:
        table.tell(who, attack_rule(who), "{who} takes aim at {target}.", target=target_of(chase, who))


def attack_rule(who: Racer) -> str:
    return {"attack": "evasion.attack", "stop": "evasion.stop"}.get(who.maneuver, "evasion.quickened")


def target_of(chase: EvasionState, who: Racer) -> Racer:
    return next(each for each in chase.rivals(who) if each.name == who.target)


def make_attacks(chase: EvasionState, who: Racer, table: Table) -> None:
    """Attacks follow the movement rolls, since a natural 20 doubles them."""
    target = target_of(chase, who)
    weapon = who.sheet.weapon
    attacks = {"attack": doubled(who, 1), "stop": weapon.attacks}.get(who.maneuver, 0)
    for _ in range(attacks):
        attack(chase, who, target, attack_rule(who), table)
    for _ in range(doubled(who, weapon.quick_attacks)):
        attack(chase, who, target, "evasion.quickened", table, turning_to_attack=turning_penalty(who))


def turning_penalty(who: Racer) -> int:
    return TURNING_TO_ATTACK if who.side == "quarry" and who.maneuver != "stop" else 0


def _options(chase: EvasionState, who: Racer, targets: list[Racer]) -> Iterator[Option]:
    for target in targets:
        yield Option(target.name, target.name, f"{apart(who, target)} ft away.")


def _chance(name: str, chase: EvasionState, who: Racer, targets: list[Racer]) -> float:
    turning = turning_penalty(who) if attack_rule(who) == "evasion.quickened" else 0
    return chance_that(partial(hits, turning_to_attack=turning), chase, who, chase.named(name), attack_rule(who))


TARGET = Decision("target", "evasion.attack", "Whom do you attack?", _options, chance=_chance)
