"""The chance that each action works, for the prompt to show."""

from math import prod

from ....engine import D20, chance_of, chance_to_beat, running
from ..setup import HAZARDS
from ..state import FootState, Obstacle, Racer
from .attacks import defense, swing
from .movement import FALL_DC, PUSH_DC, STUMBLE_MARGIN, endurance_dc
from .obstacles import clearing_rule, dc_with

FACES = range(1, D20.sides + 1)


def _bonus(who: Racer, rule: str, *parts: int) -> int:
    return sum(parts) + sum(each.amount for each in who.pending(rule))


def to_endure(who: Racer, cost: int) -> float:
    dc = endurance_dc(who, cost)
    return 1.0 if dc is None else chance_of(dc - _bonus(who, "foot.endurance", who.sheet.con))


def to_push(who: Racer, cost: int) -> float:
    return to_endure(who, cost) * chance_of(PUSH_DC - _bonus(who, "foot.push-it", who.sheet.con))


def to_fall(who: Racer, cost: int) -> float:
    steady = chance_of(PUSH_DC + STUMBLE_MARGIN + 1 - _bonus(who, "foot.push-it", who.sheet.con))
    saved = chance_of(FALL_DC - _bonus(who, "foot.push-it-fall", who.sheet.reflex))
    return to_endure(who, cost) * (1 - steady) * (1 - saved)


def to_clear(who: Racer, skill: str) -> float:
    return chance_of(dc_with(who.obstacles[0], skill) - _bonus(who, clearing_rule(who), who.sheet.skills[skill]))


def _foremost(chase: FootState, who: Racer) -> Racer:
    """The rival against whom a chance is quoted."""
    return (chase.nearest_seen() if who.side == "quarry" else None) or (running(chase.rivals(who)) or [who])[0]


def to_hinder(chase: FootState, who: Racer) -> float:
    """That the nearest rival fails a created obstacle, using their best way past it."""
    rival, named = _foremost(chase, who), who.sheet.obstacle_skill
    mine = _bonus(who, "foot.create-obstacle", *who.sheet.creating.values(), chase.ground.create_modifier)
    ways = [
        max(bonus - dc_with(Obstacle(hazard, 0), skill) for skill, bonus in rival.sheet.skills.items())
        for hazard in ([named] if named else HAZARDS)
    ]
    return sum(chance_to_beat(mine - _bonus(rival, clearing_rule(rival), way)) for way in ways) / len(ways)


def _to_beat_all(bonus: int, rivals: list[int]) -> float:
    return sum(prod(1 - chance_of(face + bonus - rival) for rival in rivals) for face in FACES) / len(FACES)


def to_hide(chase: FootState, who: Racer) -> float:
    """That a pursuer drops out of sight, or that the quarry does and no search finds it."""
    terrain, rivals = chase.ground.hide_modifier, running(chase.rivals(who))
    senses = [_bonus(rival, "foot.bluff", rival.sheet.sense_motive) for rival in rivals]
    looks = ("foot.hide", "foot.search") if who.side == "quarry" else ("foot.hide",)
    eyes = [_bonus(rival, rule, rival.sheet.spot) for rival in rivals for rule in looks]
    bluffed = _to_beat_all(_bonus(who, "foot.bluff", who.sheet.bluff, terrain), senses)
    return bluffed * _to_beat_all(_bonus(who, "foot.hide", who.sheet.hide, terrain), eyes)


def to_spot(quarry: Racer, hiders: list[Racer]) -> float:
    easiest = min(who.hide_total for who in hiders)
    return chance_of(easiest - _bonus(quarry, "foot.spot", quarry.sheet.spot))


def to_find_a_shortcut(chase: FootState, who: Racer) -> float:
    mine, theirs = (
        _bonus(each, "foot.lay-of-the-land", each.sheet.area_knowledge) for each in (who, _foremost(chase, who))
    )
    return chance_to_beat(mine - theirs)


def to_contest(pursuer: Racer, quarry: Racer) -> float:
    mine, theirs = (_bonus(who, "foot.contest-terrain", *who.sheet.contesting.values()) for who in (pursuer, quarry))
    return chance_to_beat(mine - theirs)


def to_trip(pursuer: Racer, quarry: Racer, *, charging: bool = False) -> float:
    rule = "foot.trip"
    touch = chance_of(quarry.sheet.touch_defense - _bonus(pursuer, rule, *swing(pursuer, quarry, charging).values()))
    edge = _bonus(pursuer, rule, *pursuer.sheet.tripping.values()) - _bonus(
        quarry, rule, *quarry.sheet.footing.values()
    )
    return touch * chance_to_beat(edge)


def to_strike(pursuer: Racer, quarry: Racer, *, charging: bool = False) -> float:
    bonus = _bonus(pursuer, "foot.strike", *swing(pursuer, quarry, charging).values())
    return chance_of(sum(defense(quarry).values()) - bonus)
