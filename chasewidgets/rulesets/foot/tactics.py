"""What the computer does in a foot chase. It knows its own sheet, and of the other side only speed and place."""

from ...engine import Tactic
from .attacks import shelter, targets, why_no_charge, why_no_melee, why_no_shot
from .movement import PUSH_FEET, distance, endurance_dc, why_no_push, why_no_run
from .obstacles import IMPROVISING, why_no_obstacle
from .routes import STAY, why_no_contest
from .state import REACH, FootState, Racer
from .terrain import Terrain
from .tricks import why_no_hiding, why_no_shortcut

HOPELESS_LEAD = 300
HALF_SHELTER = 2
GOOD_BONUS = 4
"""A bonus that a runner trusts against a stranger."""
SURE_FOOTED = 9
"""The Constitution modifier and Reflex save, together, at which a push is worth its risk of a fall."""
FOR_SPEED: tuple[Terrain, ...] = ("clear", "open", "close", "tight")
FOR_COVER: tuple[Terrain, ...] = ("tight", "close", "open", "clear")


def way_past(who: Racer) -> str:
    sheet, called_for = who.sheet, who.obstacles[0].skill
    return sheet.best_skill if sheet.skills[sheet.best_skill] - IMPROVISING > sheet.skills[called_for] else called_for


def takes_a_free_shortcut(chase: FootState, who: Racer) -> bool:
    return who.sheet.area_knowledge >= GOOD_BONUS and not why_no_shortcut(chase, who)


def wanted_terrain(chase: FootState, quarry: Racer, pursuer: Racer | None) -> Terrain:
    """Room to run for a quarry with the legs, and cover for any other."""
    faster = pursuer is not None and quarry.sheet.speed > pursuer.sheet.speed and not quarry.winded
    nearby = chase.setup.nearby
    for terrain in FOR_SPEED if faster else FOR_COVER:
        if nearby[terrain] or terrain == chase.terrain:
            break
    return terrain


def pick_terrain(chase: FootState, quarry: Racer) -> str:
    wanted = wanted_terrain(chase, quarry, chase.nearest_seen())
    return STAY if wanted == chase.terrain else wanted


def flee(chase: FootState, quarry: Racer) -> str:
    if quarry.obstacles:
        return way_past(quarry)
    if quarry.acted:
        return "move"
    sheet, ground, pursuer = quarry.sheet, chase.ground, chase.nearest_seen()
    if chase.setup.free_lay_of_the_land and takes_a_free_shortcut(chase, quarry):
        return "lay-of-the-land"
    if chase.next_terrain is None and not quarry.tried and wanted_terrain(chase, quarry, pursuer) != chase.terrain:
        return "change-terrain"
    if ground.running and not why_no_run(chase, quarry):
        return "run"
    onward = "double-move" if quarry.actions > 1 else "move"
    if pursuer is None or not ground.tricks:
        return onward

    edge = sheet.speed - pursuer.sheet.speed
    # The lead that a standard action would leave once the pursuer has answered at full tilt.
    theirs = pursuer.sheet.speed * (pursuer.sheet.run_multiplier if ground.running and not pursuer.winded else 2)
    spare = (
        chase.gap(pursuer) + distance(chase, quarry, quarry.actions - 1) - (theirs // 2 if ground.halved else theirs)
    )
    stealth = min(sheet.bluff, sheet.hide) + ground.hide_modifier
    if spare > REACH and (stealth >= GOOD_BONUS or edge <= 0) and not why_no_hiding(chase, quarry):
        return "bluff-and-hide"
    if edge > 0:
        return "shoot" if spare > REACH and _has_a_good_shot(chase, quarry) else onward
    return "create-obstacle" if quarry.actions > 1 else onward


def _has_a_good_shot(chase: FootState, who: Racer) -> bool:
    return not why_no_shot(chase, who) and shelter(chase, who, targets(chase, who)[0]).degree <= HALF_SHELTER


def pursue(chase: FootState, who: Racer) -> str:
    if who.obstacles:
        return way_past(who)
    sheet, quarry = who.sheet, chase.fleeing[0]
    gap = quarry.position - who.position
    if gap <= REACH:
        if not why_no_melee(chase, who):
            return "trip"
        return "move" if why_no_contest(chase, who) else "contest-terrain"
    if who.acted:
        return "move"
    if who.actions > 1 and not why_no_charge(chase, who):
        return "charge"

    edge = sheet.speed - quarry.sheet.speed
    if sheet.patience is not None and (chase.round >= sheet.patience or (gap >= HOPELESS_LEAD and edge <= 0)):
        return "give-up"
    if chase.setup.free_lay_of_the_land and takes_a_free_shortcut(chase, who):
        return "lay-of-the-land"
    running = chase.ground.running and not why_no_run(chase, who)
    if running and gap - distance(chase, who, sheet.run_multiplier) <= REACH + PUSH_FEET:
        short = gap - distance(chase, who, sheet.run_multiplier) > REACH
        return "run-and-push" if short and _dares_to_push(chase, who) else "run"
    if edge <= 0:
        if (edge < 0 or not running) and _has_a_good_shot(chase, who):
            return "shoot"
        if sheet.can_block and not running and not why_no_obstacle(chase, who):
            return "create-obstacle"
        if _dares_to_push(chase, who):
            return "run-and-push" if running else "push-it"
    return "run" if running else "double-move" if who.actions > 1 else "move"


def _dares_to_push(chase: FootState, who: Racer) -> bool:
    steady = who.sheet.con + who.sheet.reflex >= SURE_FOOTED
    return steady and endurance_dc(who, 2) is None and not why_no_push(chase, who)


def pick_target(chase: FootState, quarry: Racer, marks: list[Racer]) -> str:
    return marks[0].name


TACTICS: dict[str, Tactic] = {"flee": flee, "pursue": pursue, "terrain": pick_terrain, "target": pick_target}
