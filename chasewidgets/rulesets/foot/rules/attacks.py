"""Attacks in a chase: shots, trips, strikes and charges."""

from collections.abc import Iterator
from typing import NamedTuple

from ....engine import D100, Decision, Dice, Option, Table, chance_of, running
from ..setup import Parts
from ..state import ACTIONS_A_TURN, REACH, FootState, Racer
from .endings import catch, collapse
from .movement import cover_ground, distance, why_no_move
from .tricks import SPENT, take_standard_action, why_no_standard_action

CHARGE_BONUS = 2
PRONE_MODIFIER = 4
PERCENT_A_DEGREE = 25
TOTAL_SHELTER = 4
COVER_DEFENSE = (0, 2, 4, 7, 7)
CONCEALMENT_MISS = (0, 10, 20, 30, 50)
"""By degree. The last of each is for a shot that the game master allows through total shelter."""
MOST_TARGETS = 12


class Shelter(NamedTuple):
    """What the terrain does for the target of a shot."""

    degree: int
    defense: int
    miss: int


def shelter(chase: FootState, shooter: Racer, target: Racer) -> Shelter:
    ground, pursuer = chase.ground, target if shooter.side == "quarry" else shooter
    degree = min(chase.opening_gap(pursuer) // ground.shelter_step, TOTAL_SHELTER) if ground.shelter_step else 0
    if chase.setup.literal_miss_chance:
        return Shelter(degree, 0, degree * PERCENT_A_DEGREE)
    if ground.shelter == "cover":
        return Shelter(degree, COVER_DEFENSE[degree], 0)
    return Shelter(degree, 0, CONCEALMENT_MISS[degree])


def shelter_words(chase: FootState, shooter: Racer, target: Racer) -> str:
    degree = shelter(chase, shooter, target).degree
    return f"{degree * PERCENT_A_DEGREE}% {chase.ground.shelter}" if degree else "no cover"


def targets(chase: FootState, shooter: Racer) -> list[Racer]:
    """Those whom someone could shoot at, nearest first."""
    seen = [
        who
        for who in running(chase.rivals(shooter))
        if not who.hidden and shelter(chase, shooter, who).degree < TOTAL_SHELTER
    ]
    return sorted(seen, key=lambda who: -who.position)[:MOST_TARGETS]


def why_no_shot(chase: FootState, who: Racer) -> str | None:
    if who.sheet.ranged is None:
        return "No ranged weapon."
    return why_no_standard_action(who) or (None if targets(chase, who) else "No line of sight.")


def defense(target: Racer, cover: int = 0) -> Parts:
    return {"base": 10, "dexterity": target.sheet.touch_defense - 10, "armor": target.sheet.armor, "cover": cover}


def aim(shooter: Racer, target: Racer) -> Parts:
    return {"ranged": shooter.sheet.ranged or 0, "prone_target": -PRONE_MODIFIER * target.prone}


def swing(pursuer: Racer, quarry: Racer, charging: bool) -> Parts:
    return {
        "melee": pursuer.sheet.melee,
        "charge": CHARGE_BONUS * charging,
        "prone_target": PRONE_MODIFIER * quarry.prone,
    }


def chance_to_shoot(chase: FootState, shooter: Racer, target: Racer) -> float:
    _, cover, miss = shelter(chase, shooter, target)
    bonus = sum(aim(shooter, target).values()) + sum(each.amount for each in shooter.pending("foot.ranged"))
    return chance_of(sum(defense(target, cover).values()) - bonus) * (1 - miss / 100)


def target_options(chase: FootState, shooter: Racer, marks: list[Racer]) -> Iterator[Option]:
    for who in marks:
        hint = f"{chase.gap(who)} ft behind, with {shelter_words(chase, shooter, who)}."
        yield Option(who.name, who.name, hint, chance=chance_to_shoot(chase, shooter, who))


TARGET = Decision("target", "foot.ranged", "Shoot at whom?", target_options)


def shoot(chase: FootState, who: Racer, table: Table) -> None:
    take_standard_action(who)
    marks = targets(chase, who) or running(chase.rivals(who))[:MOST_TARGETS]
    name = table.choose(who, TARGET, marks) if len(marks) > 1 else marks[0].name
    target = next(each for each in marks if each.name == name)
    who.hidden = False
    _, cover, miss = shelter(chase, who, target)
    rule = f"foot.cover-{chase.terrain}"
    if table.narrating:
        table.tell(who, rule, f"{who.name} shoots at {target.name}, who has {shelter_words(chase, who, target)}.")
    dc = table.total(target, "foot.defense", "defense", **defense(target, cover))
    if not table.check(who, "foot.ranged", "ranged attack", dc, **aim(who, target)).passed:
        table.tell(who, "foot.ranged", "The shot misses.")
    elif miss and not table.passes(who, rule, f"roll to beat a {miss}% miss chance", miss + 1, D100):
        table.tell(who, rule, f"The shot is lost in the {chase.ground.shelter}.")
    else:
        wound(chase, who, target, table)


def wound(chase: FootState, who: Racer, target: Racer, table: Table) -> None:
    sheet = who.sheet
    damage = max(1, table.roll(who, "foot.damage", "damage", Dice(1, sheet.damage_die), bonus=sheet.damage_bonus))
    target.hp = max(0, target.hp - damage)
    if table.narrating:
        table.tell(who, "foot.damage", f"{who.name} hits {target.name} for {damage} damage.")
        table.tell(target, "foot.damage", f"{target.name} has {target.hp} HP left.", target.side)
    if not target.hp:
        collapse(chase, target, table)


def why_no_melee(chase: FootState, pursuer: Racer) -> str | None:
    """No obstacle protects a quarry who is already within reach."""
    if chase.gap(pursuer) > REACH:
        return f"The quarry is not within {REACH} ft."
    return SPENT if pursuer.acted else None


def why_no_charge(chase: FootState, pursuer: Racer) -> str | None:
    if refusal := why_no_move(pursuer, ACTIONS_A_TURN):
        return refusal
    gap = chase.gap(pursuer)
    if gap <= REACH:
        return "Too near for a run-up."
    return "The quarry is beyond a double move." if gap - REACH > distance(chase, pursuer, 2) else None


def attack(chase: FootState, pursuer: Racer, table: Table, *, tripping: bool) -> None:
    take_standard_action(pursuer)
    (trip if tripping else strike)(chase, pursuer, table)


def charge(chase: FootState, pursuer: Racer, table: Table, *, tripping: bool) -> None:
    pursuer.actions = 0
    cover_ground(chase, pursuer, table, "foot.charge", "charges", 2)
    if chase.gap(pursuer) <= REACH:
        (trip if tripping else strike)(chase, pursuer, table, charging=True)


def trip(chase: FootState, pursuer: Racer, table: Table, *, charging: bool = False) -> None:
    rule, quarry = "foot.trip", chase.fleeing[0]
    pursuer.hidden = False
    dc = table.total(quarry, "foot.defense", "touch defense", base=10, dexterity=quarry.sheet.touch_defense - 10)
    if not table.check(pursuer, rule, "touch attack", dc, **swing(pursuer, quarry, charging)).passed:
        table.tell(pursuer, rule, f"{pursuer.name} grabs at {quarry.name}, and misses.")
        return
    total = table.check(pursuer, rule, "trip check", None, **pursuer.sheet.tripping).total
    if table.check(quarry, rule, "check to stay up", total, **quarry.sheet.footing).passed:
        table.tell(pursuer, rule, f"{pursuer.name} gets a hand on {quarry.name}, who twists free.")
    else:
        quarry.prone = True
        catch(chase, table, "foot.caught", f"{pursuer.name} brings {quarry.name} down.")


def strike(chase: FootState, pursuer: Racer, table: Table, *, charging: bool = False) -> None:
    quarry = chase.fleeing[0]
    pursuer.hidden = False
    dc = table.total(quarry, "foot.defense", "defense", **defense(quarry))
    if table.check(pursuer, "foot.strike", "melee attack", dc, **swing(pursuer, quarry, charging)).passed:
        wound(chase, pursuer, quarry, table)
    else:
        table.tell(pursuer, "foot.strike", f"{pursuer.name} strikes at {quarry.name}, and misses.")
