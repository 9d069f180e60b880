"""Attacks in a chase: shots, trips, strikes and charges."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ....characters import Weapon, roll_damage
from ....engine import D20, D100, Decision, Label, Option, Outcome, Table, chance_that, phrase, running
from ..setup import BASE_DEFENSE, Parts
from ..state import ACTIONS_A_TURN, REACH, FootState, Racer, gap, opening_gap
from .actions import SPENT, is_a_win, take_standard_action, why_no_move, why_no_standard_action
from .endings import collapse, meet_fate
from .movement import cover_ground, distance, run

CHARGE_BONUS = 2
PRONE_MODIFIER = 4
PERCENT_A_DEGREE = 25
TOTAL_SHELTER = 4
COVER_DEFENSE = (0, 2, 4, 7, 7)
CONCEALMENT_MISS = (0, 10, 20, 30, 50)
"""By degree. The last of each is for a shot that the game master allows through total shelter."""
MOST_TARGETS = 12

Blow = Callable[[FootState, Racer, Table, int | None], None]
"""A trip or a strike. Its last argument is the feet of the charge that it ends, if it ends one."""


class Shelter(NamedTuple):
    """What the terrain does for the target of a shot."""

    degree: int
    defense: int = 0
    miss: int = 0


def shelter(chase: FootState, shooter: Racer, target: Racer) -> Shelter:
    ground = chase.ground
    degree = min(opening_gap(shooter, target) // ground.shelter_step, TOTAL_SHELTER) if ground.shelter_step else 0
    if chase.setup.literal_miss_chance:
        return Shelter(degree, miss=degree * PERCENT_A_DEGREE)
    if ground.shelter == "cover":
        return Shelter(degree, defense=COVER_DEFENSE[degree])
    return Shelter(degree, miss=CONCEALMENT_MISS[degree])


def shelter_words(chase: FootState, degree: int) -> str:
    return f"{degree * PERCENT_A_DEGREE}% {chase.ground.shelter}" if degree else "no cover"


def enemies(chase: FootState, shooter: Racer) -> list[Racer]:
    """A runner may shoot at any pursuer, and a pursuer at their own quarry."""
    return running(chase.chasing) if shooter.side == "quarry" else [chase.quarry_of(shooter)]


def targets(chase: FootState, shooter: Racer) -> list[Racer]:
    """Those whom someone has a shot at, nearest first."""
    weapon = shooter.sheet.ranged_weapon
    seen = [
        who for who in enemies(chase, shooter) if not who.hidden and shelter(chase, shooter, who).degree < TOTAL_SHELTER
    ]
    if weapon:
        seen = [who for who in seen if opening_gap(shooter, who) <= weapon.range]
    return sorted(seen, key=lambda who: gap(shooter, who))[:MOST_TARGETS]


def why_no_shot(chase: FootState, who: Racer) -> str | None:
    if who.ranged is None:
        return "No ranged weapon."
    return why_no_standard_action(who) or (None if targets(chase, who) else "Nobody is in sight and in range.")


def target_options(chase: FootState, shooter: Racer, marks: list[Racer]) -> Iterator[Option]:
    for who in marks:
        cover = shelter_words(chase, shelter(chase, shooter, who).degree)
        yield Option(who.name, who.name, f"{gap(shooter, who)} ft away, with {cover}.")


def target_chance(option: str, chase: FootState, shooter: Racer, marks: list[Racer]) -> float:
    return chance_that(shot_hits, chase, shooter, chase.named(option))


TARGET = Decision("target", "foot.ranged", "Shoot at whom?", target_options, chance=target_chance)


def shoot(chase: FootState, who: Racer, table: Table) -> None:
    take_standard_action(who)
    marks = targets(chase, who) or enemies(chase, who)[:MOST_TARGETS]
    name = table.choose(who, TARGET, marks) if len(marks) > 1 else marks[0].name
    target = next(each for each in marks if each.name == name)
    who.hidden = False
    if shot_hits(chase, who, target, table):
        wound(chase, who, target, table, who.sheet.ranged_weapon or who.sheet.hand_weapon, "shoots")
    else:
        table.tell(who, "foot.ranged", "{who} shoots[ at {target}], and misses.", target=target)


def shot_hits(chase: FootState, who: Racer, target: Racer, table: Table) -> bool:
    degree, cover, miss = shelter(chase, who, target)
    rule = f"foot.cover-{chase.terrain}"
    table.explain(who, rule, "{target} has {cover}.", target=target, cover=shelter_words(chase, degree))
    dc = defense(target, table, cover)
    aim = {"ranged": who.ranged or 0, "prone_target": -PRONE_MODIFIER * target.prone}
    if not table.passes(who, "foot.ranged", "ranged attack", dc, D20, **aim):
        return False
    return not miss or table.passes(who, rule, f"roll to beat a {miss}% miss chance", miss + 1, D100)


def defense(target: Racer, table: Table, cover: int = 0) -> int:
    return table.total(target, "foot.defense", "defense", AC=target.sheet.armor_class, cover=cover)


def wound(chase: FootState, who: Racer, target: Racer, table: Table, weapon: Weapon, verb: Label) -> None:
    damage = roll_damage(table, who, "foot.damage", weapon)
    target.hp = max(0, target.hp - damage)
    text = "{who} {verb} [{target}|someone] for {damage} damage[, leaving {hp} HP]."
    table.tell(who, "foot.damage", text, verb=verb, target=target, damage=damage, hp=target.private(target.hp))
    if not target.hp:
        collapse(chase, target, table)


def why_no_melee(chase: FootState, pursuer: Racer) -> str | None:
    """No obstacle protects a quarry who is already within reach."""
    if chase.lead_over(pursuer) > REACH:
        return f"The quarry is not within {REACH} ft."
    return SPENT if pursuer.acted else None


def why_no_charge(chase: FootState, pursuer: Racer) -> str | None:
    if refusal := why_no_move(pursuer, ACTIONS_A_TURN):
        return refusal
    lead = chase.lead_over(pursuer)
    if lead <= REACH:
        return "Too near for a run-up."
    return "The quarry is beyond a double move." if lead - REACH > distance(chase, pursuer, 2) else None


def attack(chase: FootState, pursuer: Racer, table: Table, *, blow: Blow) -> None:
    take_standard_action(pursuer)
    blow(chase, pursuer, table, None)


def charge(chase: FootState, pursuer: Racer, table: Table, *, blow: Blow) -> None:
    pursuer.actions = 0
    feet = cover_ground(chase, pursuer, table, "foot.charge", moves=2)
    if chase.lead_over(pursuer) <= REACH:
        blow(chase, pursuer, table, feet)
    else:
        table.tell(pursuer, "foot.charge", "{who} charges {feet} ft, and falls short.", feet=feet)


def run_down(chase: FootState, who: Racer, table: Table, *, pushing: bool = False) -> None:
    """A run, which a pursuer ends with a trip if it brings them within reach."""
    if run(chase, who, table, pushing=pushing) and who.side == "pursuit" and chase.lead_over(who) <= REACH:
        trip(chase, who, table, None)


def after_charge(verb: str, charged: int | None) -> Label:
    return verb if charged is None else phrase("charges {feet} ft and {verb}", feet=charged, verb=verb)


def swing(pursuer: Racer, quarry: Racer, charging: bool) -> Parts:
    return {
        "melee": pursuer.sheet.hand_weapon.attack,
        "charge": CHARGE_BONUS * charging,
        "prone_target": PRONE_MODIFIER * quarry.prone,
    }


def trip(chase: FootState, pursuer: Racer, table: Table, charged: int | None) -> None:
    quarry = chase.quarry_of(pursuer)
    pursuer.hidden = False
    if not touches(chase, pursuer, charged is not None, table):
        text = "{who} {verb} at {quarry}, but misses."
        table.tell(pursuer, "foot.trip", text, verb=after_charge("grabs", charged), quarry=quarry)
    elif not overpowers(chase, pursuer, table):
        text = "{who} {verb} a hand on {quarry}, who twists free."
        table.tell(pursuer, "foot.trip", text, verb=after_charge("gets", charged), quarry=quarry)
    else:
        quarry.prone = True
        text, verb = "{pursuer} {verb} {runner} down.", after_charge("brings", charged)
        meet_fate(chase, quarry, table, Outcome.CAUGHT, "foot.caught", text, pursuer=pursuer, verb=verb)


def touches(chase: FootState, pursuer: Racer, charging: bool, table: Table) -> bool:
    quarry = chase.quarry_of(pursuer)
    dc = table.total(quarry, "foot.defense", "touch defense", base=BASE_DEFENSE, dexterity=quarry.sheet.dex)
    return table.passes(pursuer, "foot.trip", "touch attack", dc, D20, **swing(pursuer, quarry, charging))


def overpowers(chase: FootState, pursuer: Racer, table: Table) -> bool:
    [won] = table.opposed(pursuer, [chase.quarry_of(pursuer)], "foot.trip", "opposed trip check", _struggle, is_a_win)
    return won


def _struggle(who: Racer) -> Parts:
    return who.sheet.tripping if who.side == "pursuit" else who.sheet.footing


def strike(chase: FootState, pursuer: Racer, table: Table, charged: int | None) -> None:
    quarry, verb = chase.quarry_of(pursuer), after_charge("strikes", charged)
    pursuer.hidden = False
    if strike_hits(chase, pursuer, charged is not None, table):
        wound(chase, pursuer, quarry, table, pursuer.sheet.hand_weapon, verb)
    else:
        table.tell(pursuer, "foot.strike", "{who} {verb} at {quarry}, but misses.", verb=verb, quarry=quarry)


def strike_hits(chase: FootState, pursuer: Racer, charging: bool, table: Table) -> bool:
    quarry = chase.quarry_of(pursuer)
    dc = defense(quarry, table)
    return table.passes(pursuer, "foot.strike", "melee attack", dc, D20, **swing(pursuer, quarry, charging))
