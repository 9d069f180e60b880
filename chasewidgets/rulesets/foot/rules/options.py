"""The menu of a turn: each action with what it does and its chance, or the reason that it is refused."""

from collections.abc import Iterator

from ....engine import Decision, Option
from ..setup import SKILLS
from ..state import ACTIONS_A_TURN, REACH, FootState, Racer
from . import attacks, chances, movement, obstacles, terrain, tricks
from .movement import distance


def _option(id: str, label: str, rule: str, refusal: str | None, hint: str, chance: float | None = None) -> Option:
    return Option(id, label, hint, refusal, None if refusal else chance, f"foot.{rule}")


def question(chase: FootState, who: Racer) -> str:
    left = "A move and a standard action" if who.actions > 1 else "A move action" if who.acted else "One action"
    if who.obstacles:
        return f"{left} left, and {obstacles.described(who.obstacles[0])} ahead. What now?"
    return f"{left} left. What now?"


def ways_past(chase: FootState, who: Racer) -> Iterator[Option]:
    obstacle = who.obstacles[0]
    onward = f", and cover {distance(chase, who, 1)} ft" if obstacle.created and chase.setup.strides else ""
    for skill in sorted(SKILLS, key=lambda skill: skill != obstacle.skill):
        called_for, dc = skill == obstacle.skill, obstacles.dc_with(obstacle, skill)
        hint = f"Move action: {'get past' if called_for else 'improvise'} at DC {dc}{onward}."
        rule = obstacles.clearing_rule(who) if called_for else "foot.improvise"
        yield Option(skill, skill.title(), hint, None, chances.to_clear(who, skill), rule)


def paces(chase: FootState, who: Racer) -> Iterator[Option]:
    no_run, no_push = movement.why_no_run(chase, who), movement.why_no_push(chase, who)
    feet, breath = distance(chase, who, who.sheet.run_multiplier), chances.to_endure(who, 1)
    if who.side == "pursuit" and chase.gap(who) - feet <= REACH:
        chance = breath * chances.to_trip(who, chase.fleeing[0])
        yield _option("run", "Run", "run", no_run, "Whole turn: run the quarry down, and try a trip.", chance)
    elif breath < 1:
        yield _option("run", "Run", "run", no_run, f"Whole turn: {feet} ft, after an endurance check.", breath)
    else:
        yield _option("run", "Run", "run", no_run, f"Whole turn: {feet} ft.")
    yield _push("run-and-push", "Run and push", no_run or no_push, who, feet, 2)

    refusal = movement.why_no_move(who, ACTIONS_A_TURN)
    yield _option("double-move", "Double move", "double-move", refusal, f"Whole turn: {distance(chase, who, 2)} ft.")
    hint = f"Move action: {distance(chase, who, 1)} ft{', and then act' if who.actions > 1 else ''}."
    yield _option("move", "Move", "move", movement.why_no_move(who), hint)
    if who.actions > 1:
        yield _push("move-and-push", "Move and push", no_push, who, distance(chase, who, 1), 1)
    yield _push("push-it", "Push it", no_push, who, distance(chase, who, who.actions), 1)


def _push(id: str, label: str, refusal: str | None, who: Racer, feet: int, cost: int) -> Option:
    hint = f"Try for {feet + movement.PUSH_FEET} ft or more, with a {chances.to_fall(who, cost):.0%} risk of a fall."
    return _option(id, label, "push-it", refusal, hint, chances.to_push(who, cost))


def blows(chase: FootState, pursuer: Racer) -> Iterator[Option]:
    quarry = chase.fleeing[0]
    refusal = attacks.why_no_charge(chase, pursuer)
    hint, chance = "Whole turn: close in, and try a trip at +2.", chances.to_trip(pursuer, quarry, charging=True)
    yield _option("charge", "Charge", "charge", refusal, hint, chance)
    hint, chance = "Whole turn: close in, and strike at +2.", chances.to_strike(pursuer, quarry, charging=True)
    yield _option("charge-and-strike", "Charge and strike", "charge", refusal, hint, chance)
    refusal = attacks.why_no_melee(chase, pursuer)
    hint = "Standard action: bring the quarry down, and end the chase."
    yield _option("trip", "Trip", "trip", refusal, hint, chances.to_trip(pursuer, quarry))
    hint = "Standard action: attack for damage."
    yield _option("strike", "Strike", "strike", refusal, hint, chances.to_strike(pursuer, quarry))


def ploys(chase: FootState, who: Racer) -> Iterator[Option]:
    refusal, hint = obstacles.why_no_obstacle(chase, who), "Standard action: costs them two moves if they fail it."
    yield _option("create-obstacle", "Create obstacle", "create-obstacle", refusal, hint, chances.to_hinder(chase, who))

    refusal = tricks.why_no_hiding(chase, who)
    hint = f"Standard action: {'vanish, and escape unless found' if who.side == 'quarry' else 'follow unseen'}."
    yield _option("bluff-and-hide", "Bluff and hide", "bluff", refusal, hint, chances.to_hide(chase, who))

    refusal, chance = tricks.why_no_shortcut(chase, who), chances.to_find_a_shortcut(chase, who)
    hint = f"{'Free' if chase.setup.free_lay_of_the_land else 'Standard'} action: the better guide gains 5 ft or more."
    yield _option("lay-of-the-land", "Lay of the land", "lay-of-the-land", refusal, hint, chance)

    if refusal := attacks.why_no_shot(chase, who):
        yield _option("shoot", "Shoot", "ranged", refusal, "Standard action: a ranged attack.")
    else:
        target = attacks.targets(chase, who)[0]
        hint = f"Standard action: {target.name} has {attacks.shelter_words(chase, who, target)}."
        yield _option("shoot", "Shoot", "ranged", None, hint, attacks.chance_to_shoot(chase, who, target))


def _on_the_move(chase: FootState, who: Racer) -> Iterator[Option]:
    if who.obstacles:
        yield from ways_past(chase, who)
    yield from paces(chase, who)


def _hold(who: Racer) -> Iterator[Option]:
    if who.actions < ACTIONS_A_TURN:
        yield _option("hold", "End turn", "move", movement.why_no_move(who), "Stay put.")


def quarry_options(chase: FootState, quarry: Racer) -> Iterator[Option]:
    yield from _on_the_move(chase, quarry)
    yield from ploys(chase, quarry)
    hint = f"Free action: make for other terrain, 1d{chase.ground.delay_die} rounds away."
    yield _option("change-terrain", "Change terrain", "change-terrain", terrain.why_no_change(chase, quarry), hint)
    hiders = tricks.hidden_pursuers(chase)
    hint, chance = "Move action: look for hidden pursuers.", chances.to_spot(quarry, hiders) if hiders else None
    yield _option("spot", "Spot", "spot", tricks.why_no_spotting(chase, quarry), hint, chance)
    yield from _hold(quarry)
    yield _option("turn-and-fight", "Turn and fight", "turn-and-fight", None, "End the chase, to fight or to yield.")


def pursuit_options(chase: FootState, pursuer: Racer) -> Iterator[Option]:
    yield from _on_the_move(chase, pursuer)
    yield from blows(chase, pursuer)
    yield from ploys(chase, pursuer)
    refusal, chance = terrain.why_no_contest(chase, pursuer), chances.to_contest(pursuer, chase.fleeing[0])
    hint = f"Move action: head the quarry off from {chase.next_terrain or 'new'} terrain."
    yield _option("contest-terrain", "Contest terrain", "contest-terrain", refusal, hint, chance)
    yield from _hold(pursuer)
    yield _option("give-up", "Give up", "give-up", None, "Leave the chase for good.")


FLEE = Decision("flee", "foot.turn", question, quarry_options)
PURSUE = Decision("pursue", "foot.turn", question, pursuit_options)
