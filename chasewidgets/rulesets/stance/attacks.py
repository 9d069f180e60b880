"""Armor from a stance, and attacks against it. One is rolled if there is a weapon and an AC, and else announced."""

from ...engine import Label, Table, phrase, running
from ..d100 import D100_PER_D20, attack, can_be_rolled
from .setup import EVASIVE_ARMOR, PARRYING_ARMOR
from .state import Mover, StanceState

ATTACK = "stance.attack"


def armor_terms(who: Mover, *, touching: bool) -> dict[str, int]:
    if who.stance == "evasive":
        return {"evasive stance": EVASIVE_ARMOR, "touch range": -EVASIVE_ARMOR if touching else 0}
    return {"parrying stance": PARRYING_ARMOR} if who.stance == "parrying" else {}


def armor_bonus(who: Mover, table: Table, *, touching: bool) -> Label:
    """Itemises the bonus that a stance gives, and words it."""
    terms = armor_terms(who, touching=touching)
    bonus = table.total(None, "stance.armor", phrase("Armor bonus for {who}", who=who), **terms) if terms else 0
    return phrase("{bonus:+} armor", bonus=bonus) if bonus else "no armor bonus"


def roll_attack(who: Mover, enemy: Mover, gap: int, table: Table) -> None:
    """With the first of their weapons that reaches."""
    weapon = next((each for each in who.sheet.weapons if each.range >= gap), None)
    if weapon is None:
        table.tell(who, ATTACK, "{who} has no weapon that reaches[ {enemy}].", enemy=enemy)
        return
    armor = sum(armor_terms(enemy, touching=gap <= 0).values()) // D100_PER_D20
    if armor:
        table.explain(enemy, ATTACK, "{who} has {armor:+} AC from their stance.", armor=armor)
    attack(who, enemy, weapon, ATTACK, table, armor)


def attack_at_range(chase: StanceState, who: Mover, table: Table) -> None:
    """An attack on the nearest enemy, by someone who has taken no stance."""
    ahead = 1 if who.side == "pursuit" else -1
    enemy = min(running(chase.rivals(who)), key=lambda each: ahead * each.position, default=None)
    if who.fate or enemy is None:
        return
    gap = ahead * (enemy.position - who.position)
    if can_be_rolled(who, enemy):
        roll_attack(who, enemy, gap, table)
        return
    armor = armor_bonus(enemy, table, touching=gap <= 0)
    reach = phrase("from {gap} ft", gap=gap) if gap > 0 else "at touch range"
    text = "{who} may attack {enemy} {reach}, against {armor}."
    table.tell(who, "stance.no-stance", text, enemy=enemy, reach=reach, armor=armor)


def attack_in_passing(pursuer: Mover, reached: list[Mover], table: Table) -> None:
    passed = [who for who in running(reached) if who.position <= pursuer.position and who.stance == "evasive"]
    for evader in passed[: pursuer.sheet.spare_attacks]:
        if pursuer.fate or evader.fate:
            continue
        if can_be_rolled(pursuer, evader):
            roll_attack(pursuer, evader, 0, table)
        else:
            text = "{who} comes up behind {evader}, and may attack once in passing."
            table.tell(pursuer, "stance.pass-attack", text, evader=evader)
