"""Obstacles: those that the terrain throws up, those that runners create, and getting past them."""

from ....engine import D3, D10, Dice, Table
from ..setup import HAZARDS, Hazard
from ..state import FootState, Obstacle, Racer
from .movement import cover_ground
from .tricks import take_standard_action, why_no_trick

BASE_DC = 10
IMPROVISING = 2
SIGHTS = {"balance": "treacherous footing", "climb": "a barrier", "jump": "a hurdle"}


def roll_for_obstacle(chase: FootState, table: Table) -> None:
    die = chase.ground.obstacle_die
    if die is None:
        return
    rule = f"foot.obstacle-{chase.terrain}"
    if table.roll(None, rule, "obstacle roll (a 1 brings one)", Dice(1, die)) > 1:
        return
    obstacle = Obstacle(random_skill(table), table.roll(None, "foot.obstacle-dc", "obstacle DC", D10, base=BASE_DC))
    for who in chase.everyone:
        if who.fate is None:
            who.obstacles += (obstacle,)
    if table.narrating:
        table.tell(None, rule, f"Everyone must get past {described(obstacle)}.")


def random_skill(table: Table) -> Hazard:
    return HAZARDS[table.roll(None, "foot.obstacle-skill", "obstacle skill (1 Balance, 2 Climb, 3 Jump)", D3) - 1]


def described(obstacle: Obstacle) -> str:
    return f"{SIGHTS[obstacle.skill]} ({obstacle.skill.title()} DC {obstacle.dc})"


def why_no_obstacle(chase: FootState, who: Racer) -> str | None:
    if who.side == "pursuit":
        if not who.sheet.can_block:
            return "No way to put one ahead of the quarry."
        if any(each.created for each in chase.fleeing[0].obstacles):
            return "One is already waiting for the quarry."
    return why_no_trick(chase, who)


def create_obstacle(chase: FootState, who: Racer, table: Table) -> None:
    take_standard_action(who)
    sheet, terrain = who.sheet, chase.ground.create_modifier
    dc = table.check(who, "foot.create-obstacle", "create obstacle check", None, **sheet.creating, terrain=terrain)
    obstacle = Obstacle(sheet.obstacle_skill or random_skill(table), dc.total, True)
    for rival in chase.rivals(who):
        if rival.fate is None:
            rival.obstacles += (obstacle,)
    if table.narrating and who.side == "quarry":
        table.tell(who, "foot.create-obstacle", f"{who.name} leaves {described(obstacle)} in the pursuit's way.")
    elif table.narrating:
        text = f"{who.name} puts {described(obstacle)} ahead of {chase.fleeing[0].name}."
        table.tell(who, "foot.create-obstacle-pursuit", text)


def dc_with(obstacle: Obstacle, skill: str) -> int:
    return obstacle.dc if skill == obstacle.skill else obstacle.dc + IMPROVISING


def clear_obstacle(chase: FootState, who: Racer, table: Table, skill: str) -> None:
    obstacle = who.obstacles[0]
    dc = dc_with(obstacle, skill)
    if dc != obstacle.dc:
        dc = table.total(who, "foot.improvise", "improvised DC", obstacle=obstacle.dc, improvising=IMPROVISING)
    check = table.check(who, clearing_rule(who), f"{skill} check", dc, **{skill: who.sheet.skills[skill]})
    who.obstacles = who.obstacles[1:]
    who.actions -= 1
    if not check.passed:
        who.scrambling = True
        if table.narrating:
            table.tell(who, "foot.obstacle-failure", f"{who.name} is held up by {SIGHTS[obstacle.skill]}.")
    elif obstacle.created and chase.setup.strides:
        cover_ground(chase, who, table, "foot.in-stride", "takes the obstacle in stride, covers", 1)
    elif table.narrating:
        table.tell(
            who, clearing_rule(who), f"{who.name} spends a move action to {skill} past {SIGHTS[obstacle.skill]}."
        )


def clearing_rule(who: Racer) -> str:
    return "foot.obstacle-quarry" if who.side == "quarry" else "foot.obstacle-pursuit"
