"""What the computer does in a foot chase. It knows its own sheet, and of the other side only speed and place."""

from ...engine import Tactic, running
from .rules.actions import why_no_trick
from .rules.attacks import shelter, targets, why_no_charge, why_no_shot
from .rules.cards import GET_PAST
from .rules.movement import PUSH_FEET, distance, has_breath_for, why_no_push, why_no_run
from .rules.obstacles import best_way_past, why_no_obstacle
from .rules.targets import is_out_of_sight
from .rules.terrain import STAY, was_named_this_round, why_no_contest
from .rules.tricks import why_no_hiding, why_no_shortcut
from .setup import Terrain
from .state import REACH, FootState, Racer, gap

HOPELESS_LEAD = 300
HALF_SHELTER = 2
GOOD_BONUS = 4
"""A bonus that a runner trusts against a stranger."""
SURE_FOOTED = 9
"""The Constitution modifier and Reflex save, together, at which a push is worth its risk of a fall."""
FOR_SPEED: tuple[Terrain, ...] = ("clear", "open", "close", "tight")
FOR_COVER: tuple[Terrain, ...] = ("tight", "close", "open", "clear")


def way_past(who: Racer) -> str:
    obstacle = who.obstacles[0]
    return GET_PAST if obstacle.card else best_way_past(who, obstacle)


def takes_a_free_shortcut(chase: FootState, who: Racer) -> bool:
    return who.sheet.area_knowledge >= GOOD_BONUS and not why_no_shortcut(chase, who)


def wanted_terrain(chase: FootState, quarry: Racer, pursuer: Racer | None) -> Terrain:
    """Room to run for a quarry with the legs, and cover for any other. A party goes where its slowest would."""
    if chase.is_party:
        quarry = min(running(chase.fleeing), key=lambda runner: runner.speed)
        pursuer = chase.nearest_seen(quarry)
    faster = pursuer is not None and quarry.speed > pursuer.speed and not quarry.winded
    nearby = chase.setup.nearby
    for terrain in FOR_SPEED if faster else FOR_COVER:
        if nearby[terrain] or terrain == chase.terrain:
            break
    return terrain


def pick_terrain(chase: FootState, quarry: Racer) -> str:
    wanted = wanted_terrain(chase, quarry, chase.nearest_seen(quarry))
    return STAY if wanted == chase.terrain else wanted


def flee(chase: FootState, quarry: Racer) -> str:
    if quarry.acted:
        return way_past(quarry) if quarry.obstacles else "move"
    pursuer = chase.nearest_seen(quarry)
    if chase.setup.free_lay_of_the_land and takes_a_free_shortcut(chase, quarry):
        return "lay-of-the-land"
    decided = chase.zones_entered or chase.next_terrain or quarry.tried
    staying = decided or wanted_terrain(chase, quarry, pursuer) == chase.terrain
    if not staying and not (chase.is_party and was_named_this_round(chase)):
        return "change-terrain"
    if chase.ground.running and not why_no_run(chase, quarry):
        return "run"
    # A ploy comes before an obstacle, since failing the obstacle would leave no action for it.
    if not why_no_trick(chase, quarry) and (ploy := best_ploy(chase, quarry, pursuer)):
        return ploy
    if quarry.obstacles:
        return way_past(quarry)
    return "double-move" if quarry.actions > 1 else "move"


def best_ploy(chase: FootState, quarry: Racer, pursuer: Racer | None) -> str | None:
    """What is worth more than fleeing at full speed, if anything is."""
    sheet, ground = quarry.sheet, chase.ground
    stealthy = min(sheet.bluff, sheet.hide) + ground.hide_modifier >= GOOD_BONUS
    if pursuer is None:
        return "bluff-and-hide" if stealthy and not quarry.hidden else None
    lead = gap(quarry, pursuer)
    their_speed = pursuer.speed
    edge = quarry.speed - their_speed
    their_moves = pursuer.sheet.run_multiplier if ground.running and not pursuer.winded else 2
    their_feet = their_speed * their_moves // (2 if ground.halved else 1)
    onward = distance(chase, quarry, quarry.actions - 1 - len(quarry.obstacles))
    # Whether the quarry would still be out of reach once the pursuer has answered at full tilt.
    safe = lead + onward - their_feet > REACH
    # A slower quarry will never be safer than now, and hiding in tight terrain gives up only half a move.
    worth_hiding = (stealthy or edge <= 0) if safe else stealthy and (edge < 0 or ground.halved)
    if worth_hiding and not why_no_hiding(chase, quarry):
        return "bluff-and-hide"
    if worth_hiding and edge < 0 and onward:
        return "move"  # Out of reach first, and then hide.
    if edge > 0:
        return "shoot" if safe and has_a_good_shot(chase, quarry) else None
    # An obstacle is an even bet, so it is for a quarry who is losing ground or about to be charged.
    pressed = edge < 0 or lead <= REACH
    return "create-obstacle" if onward and pressed and not why_no_obstacle(chase, quarry) else None


def has_a_good_shot(chase: FootState, who: Racer) -> bool:
    return not why_no_shot(chase, who) and shelter(chase, who, targets(chase, who)[0]).degree <= HALF_SHELTER


def pursue(chase: FootState, who: Racer) -> str:
    sheet, quarry = who.sheet, chase.quarry_of(who)
    if chase.is_party and "target" not in who.tried and best_quarry(chase, who) is not quarry:
        return "change-target"
    lead = gap(who, quarry)
    # Failing an obstacle after the trip would cost ground next turn, which only a faster pursuer can make up.
    if lead <= REACH and not who.acted and (len(who.obstacles) != 1 or who.speed > quarry.speed):
        return "trip"
    if who.obstacles:
        return "create-obstacle" if would_block(chase, who) else way_past(who)
    if lead <= REACH:
        return "move" if why_no_contest(chase, who) else "contest-terrain"
    if who.acted:
        return "move"
    if who.actions > 1 and not why_no_charge(chase, who):
        return "charge"

    edge = who.speed - quarry.speed
    if sheet.patience is not None and (chase.round >= sheet.patience or (lead >= HOPELESS_LEAD and edge <= 0)):
        return "give-up"
    if chase.setup.free_lay_of_the_land and takes_a_free_shortcut(chase, who):
        return "lay-of-the-land"
    can_run = chase.ground.running and not why_no_run(chase, who)
    if can_run and (after_a_run := lead - distance(chase, who, sheet.run_multiplier)) <= REACH + PUSH_FEET:
        return "run-and-push" if after_a_run > REACH and dares_to_push(chase, who) else "run"
    if edge <= 0:
        if (edge < 0 or not can_run) and has_a_good_shot(chase, who):
            return "shoot"
        if not can_run and would_block(chase, who):
            return "create-obstacle"
        if dares_to_push(chase, who):
            return "run-and-push" if can_run else "push-it"
    return "run" if can_run else "double-move" if who.actions > 1 else "move"


def would_block(chase: FootState, who: Racer) -> bool:
    return who.sheet.can_block and who.speed <= chase.quarry_of(who).speed and not why_no_obstacle(chase, who)


def dares_to_push(chase: FootState, who: Racer) -> bool:
    steady = who.sheet.con + who.sheet.reflex >= SURE_FOOTED
    return steady and has_breath_for(who, 2) and not why_no_push(chase, who)


def pick_target(chase: FootState, quarry: Racer, marks: list[Racer]) -> str:
    return marks[0].name


def best_quarry(chase: FootState, pursuer: Racer) -> Racer:
    """The nearest runner in sight. One who has just hidden is searched for, unless another is near enough to charge."""
    runners, present = running(chase.fleeing), chase.quarry_of(pursuer)
    seen = [runner for runner in runners if not is_out_of_sight(chase, pursuer, runner)]
    others_targets = [other.target for other in chase.chasing if other.fate is None and other is not pursuer]

    def difficulty(runner: Racer) -> tuple[int, int, int]:
        return gap(pursuer, runner), others_targets.count(runner.seat), runner.speed

    nearest = min(seen, key=difficulty, default=runners[0])
    if pursuer.target is None or present.fate:
        return nearest
    if present in seen:
        return nearest if gap(pursuer, nearest) < gap(pursuer, present) else present
    return nearest if seen and gap(pursuer, nearest) - REACH <= distance(chase, pursuer, 2) else present


def pick_quarry(chase: FootState, pursuer: Racer) -> str:
    return best_quarry(chase, pursuer).name


TACTICS: dict[str, Tactic] = {
    "flee": flee,
    "pursue": pursue,
    "terrain": pick_terrain,
    "target": pick_target,
    "quarry": pick_quarry,
}
