"""The menu of a turn: each action with what it does and its chance, or the reason that it is refused."""

from collections.abc import Iterator

from ....engine import D20, Decision, Option, Table, chance_that, running
from ..setup import SKILLS
from ..state import ACTIONS_A_TURN, REACH, FootState, Racer, nearest
from . import attacks, movement, obstacles, targets, terrain, tricks
from .actions import why_no_move
from .cards import GET_PAST
from .movement import distance


def option(id: str, label: str, rule: str, refusal: str | None, hint: str) -> Option:
    return Option(id, label, hint, refusal, rule=f"foot.{rule}")


def question(chase: FootState, who: Racer) -> str:
    left = "A move and a standard action" if who.actions > 1 else "A move action" if who.acted else "One action"
    if who.obstacles:
        return f"{left} left, and {obstacles.described(who.obstacles[0])} ahead. What now?"
    return f"{left} left. What now?"


def ways_past(chase: FootState, who: Racer) -> Iterator[Option]:
    if not who.obstacles:
        return
    obstacle = who.obstacles[0]
    if obstacle.card:
        yield option(GET_PAST, "Get past", "cards", None, "Move action: pick a way past, and roll.")
        return
    onward = f", and cover {distance(chase, who, 1)} ft" if obstacle.created and chase.setup.strides else ""
    for skill in sorted(SKILLS, key=lambda skill: skill != obstacle.skill):
        called_for, dc = skill == obstacle.skill, obstacles.dc_with(obstacle, skill)
        hint = f"Move action: {'get past' if called_for else 'improvise'} at DC {dc}{onward}."
        yield Option(skill, skill.title(), hint, rule=obstacles.clearing_rule(who) if called_for else "foot.improvise")


def run_ends_in_reach(chase: FootState, who: Racer) -> bool:
    return who.side == "pursuit" and chase.lead_over(who) - distance(chase, who, who.sheet.run_multiplier) <= REACH


def paces(chase: FootState, who: Racer) -> Iterator[Option]:
    def push(id: str, label: str, refusal: str | None, moves: int) -> Option:
        feet = distance(chase, who, moves) + movement.PUSH_FEET
        then = ", and then act" if moves < who.actions else ""
        return option(id, label, "push-it", refusal, f"Risk a fall to try for {feet} ft or more{then}.")

    no_run, no_push = movement.why_no_run(chase, who), movement.why_no_push(chase, who)
    if run_ends_in_reach(chase, who):
        hint = "Whole turn: run the quarry down, and try a trip."
    else:
        check = "" if movement.has_breath_for(who, 1) else ", after an endurance check"
        hint = f"Whole turn: {distance(chase, who, who.sheet.run_multiplier)} ft{check}."
    yield option("run", "Run", "run", no_run, hint)
    yield push("run-and-push", "Run and push", no_run or no_push, who.sheet.run_multiplier)

    hint = f"Whole turn: {distance(chase, who, 2)} ft."
    yield option("double-move", "Double move", "double-move", why_no_move(who, ACTIONS_A_TURN), hint)
    yield push("push-it", "Push it", no_push, who.actions)

    hint = f"Move action: {distance(chase, who, 1)} ft{', and then act' if who.actions > 1 else ''}."
    yield option("move", "Move", "move", why_no_move(who), hint)
    if who.actions > 1:
        yield push("move-and-push", "Move and push", no_push, 1)


def blows(chase: FootState, pursuer: Racer) -> Iterator[Option]:
    refusal = attacks.why_no_charge(chase, pursuer)
    yield option("charge", "Charge", "charge", refusal, "Whole turn: close in, and try a trip at +2.")
    yield option("charge-and-strike", "Charge and strike", "charge", refusal, "Whole turn: close in, and strike at +2.")
    refusal = attacks.why_no_melee(chase, pursuer)
    yield option("trip", "Trip", "trip", refusal, "Standard action: bring the quarry down, and catch them.")
    yield option("strike", "Strike", "strike", refusal, "Standard action: attack for damage.")


def ploys(chase: FootState, who: Racer) -> Iterator[Option]:
    hint = "Standard action: costs them two moves if they fail it."
    yield option("create-obstacle", "Create obstacle", "create-obstacle", obstacles.why_no_obstacle(chase, who), hint)

    hint = f"Standard action: {'vanish, and escape unless found' if who.side == 'quarry' else 'follow unseen'}."
    yield option("bluff-and-hide", "Bluff and hide", "bluff", tricks.why_no_hiding(chase, who), hint)

    hint = f"{'Free' if chase.setup.free_lay_of_the_land else 'Standard'} action: the better guide gains 5 ft or more."
    yield option("lay-of-the-land", "Lay of the land", "lay-of-the-land", tricks.why_no_shortcut(chase, who), hint)

    if refusal := attacks.why_no_shot(chase, who):
        yield option("shoot", "Shoot", "ranged", refusal, "Standard action: a ranged attack.")
    else:
        target = attacks.targets(chase, who)[0]
        cover = attacks.shelter_words(chase, attacks.shelter(chase, who, target).degree)
        yield option("shoot", "Shoot", "ranged", None, f"Standard action: {target.name} has {cover}.")


def end_turn(who: Racer) -> Iterator[Option]:
    if who.actions < ACTIONS_A_TURN:
        yield option("hold", "End turn", "turn", why_no_move(who), "Stay put.")


def quarry_options(chase: FootState, runner: Racer) -> Iterator[Option]:
    yield from ways_past(chase, runner)
    yield from paces(chase, runner)
    yield from ploys(chase, runner)
    hint = f"Free action: make for other terrain, 1d{chase.ground.delay_die} rounds away."
    yield option("change-terrain", "Change terrain", "change-terrain", terrain.why_no_change(chase), hint)
    yield option(
        "spot", "Spot", "spot", tricks.why_no_spotting(chase, runner), "Move action: look for hidden pursuers."
    )
    yield from end_turn(runner)
    yield option("turn-and-fight", "Turn and fight", "turn-and-fight", None, "Stop fleeing, to fight or to yield.")


def pursuit_options(chase: FootState, pursuer: Racer) -> Iterator[Option]:
    yield from ways_past(chase, pursuer)
    yield from paces(chase, pursuer)
    yield from blows(chase, pursuer)
    yield from ploys(chase, pursuer)
    hint = f"Move action: head the quarry off from {chase.next_terrain or 'new'} terrain."
    yield option("contest-terrain", "Contest terrain", "contest-terrain", terrain.why_no_contest(chase, pursuer), hint)
    if chase.is_party:
        hint = f"Free action: leave {chase.quarry_of(pursuer).name}, and go after someone else."
        yield option("change-target", "Change target", "targets", targets.why_no_new_target(chase, pursuer), hint)
    yield from end_turn(pursuer)
    yield option("give-up", "Give up", "give-up", None, "Leave the chase for good.")


def chance(action: str, chase: FootState, who: Racer) -> float | None:
    """The chance that an action works, from trying its own rolls every way."""

    def to_trip(charging: bool) -> float:
        return chance_that(attacks.touches, chase, who, charging) * chance_that(attacks.overpowers, chase, who)

    match action:
        case "run" if run_ends_in_reach(chase, who):
            return chance_that(movement.run, chase, who) * to_trip(charging=False)
        case "run" if not movement.has_breath_for(who, 1):
            return chance_that(movement.run, chase, who)
        case "run-and-push" | "push-it" | "move-and-push":
            return chance_that(gains_by_pushing, chase, who, 2 if action == "run-and-push" else 1)
        case "trip" | "charge":
            return to_trip(charging=action == "charge")
        case "strike" | "charge-and-strike":
            return chance_that(attacks.strike_hits, chase, who, action != "strike")
        case "shoot":
            return chance_that(attacks.shot_hits, chase, who, attacks.targets(chase, who)[0])
        case "create-obstacle":
            return chance_that(hinders, chase, who)
        case "bluff-and-hide":
            return chance_that(fools_everyone, chase, who) * chance_that(stays_unseen, chase, who)
        case "lay-of-the-land":
            return chance_that(finds_a_shortcut, chase, who)
        case "spot":
            return chance_that(tricks.spot, chase, who)
        case "contest-terrain":
            return chance_that(terrain.contest_terrain, chase, who)
    return chance_that(gets_past, chase, who, action) if action in SKILLS else None


def gets_past(chase: FootState, who: Racer, skill: str, table: Table) -> bool:
    return obstacles.clear_obstacle(chase, who, table, skill)


def gains_by_pushing(chase: FootState, who: Racer, cost: int, table: Table) -> bool:
    return movement.endure(who, table, cost) and bool(movement.push(who, table))


def foremost(chase: FootState, who: Racer) -> Racer:
    """The opponent against whom a chance is quoted."""
    rivals = chase.opponents(who)
    return nearest(who, rivals, seen=True) or rivals[0]


def hinders(chase: FootState, who: Racer, table: Table) -> bool:
    obstacle, rival = obstacles.make_obstacle(chase, who, table), foremost(chase, who)
    skill = obstacles.best_way_past(rival, obstacle)
    rule, dc = obstacles.clearing_rule(rival), obstacles.dc_with(obstacle, skill)
    return not table.passes(rival, rule, skill, dc, D20, skill=rival.sheet.skills[skill])


def fools_everyone(chase: FootState, who: Racer, table: Table) -> bool:
    total = tricks.feint(chase, who, table)
    return not any(tricks.sees_through(rival, total, table) for rival in running(chase.rivals(who)))


def stays_unseen(chase: FootState, who: Racer, table: Table) -> bool:
    """A runner must also outlast the search of those who are after them."""
    tricks.dive_for_cover(chase, who, table)
    if any(tricks.spots(rival, who, table, "foot.hide") for rival in running(chase.rivals(who))):
        return False
    searchers = chase.opponents(who) if who.side == "quarry" else []
    return not any(tricks.spots(pursuer, who, table, "foot.search") for pursuer in searchers)


def finds_a_shortcut(chase: FootState, who: Racer, table: Table) -> bool:
    [gain] = tricks.compare_knowledge(who, [foremost(chase, who)], table)
    return gain > 0


FLEE = Decision("flee", "foot.turn", question, quarry_options, chance=chance)
PURSUE = Decision("pursue", "foot.turn", question, pursuit_options, chance=chance)
