"""Obstacles: those that the terrain throws up, those that runners create, and getting past them."""

from functools import lru_cache

from ....engine import D3, D10, D20, Dice, Phrase, Table, phrase
from ....routes.cards import unpacked
from ..setup import HAZARDS, Hazard
from ..state import FootState, Obstacle, Racer
from .actions import take_standard_action, why_no_opponent, why_no_trick
from .movement import go

BASE_DC = 10
IMPROVISING = 2
SIGHTS = {"balance": "treacherous footing", "climb": "a barrier", "jump": "a hurdle"}
VERBS = {"balance": "edges past", "climb": "climbs over", "jump": "leaps", "tumble": "tumbles past"}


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
    table.tell(None, rule, "Everyone must get past {obstacle}.", obstacle=described(obstacle))


def random_skill(table: Table) -> Hazard:
    return HAZARDS[table.roll(None, "foot.obstacle-skill", "obstacle skill (1 Balance, 2 Climb, 3 Jump)", D3) - 1]


@lru_cache(maxsize=1024)
def described(obstacle: Obstacle) -> Phrase:
    if obstacle.card:
        return phrase("{name}", name=unpacked(obstacle.card).name)
    sight = SIGHTS[obstacle.skill]
    return phrase("{sight} ({skill} DC {dc})", sight=sight, skill=obstacle.skill.title(), dc=obstacle.dc)


def why_no_obstacle(chase: FootState, who: Racer) -> str | None:
    if who.side == "pursuit":
        if not who.sheet.can_block:
            return "No way to put one ahead of the quarry."
        if any(each.created for each in chase.quarry_of(who).obstacles):
            return "One is already waiting for the quarry."
    return why_no_trick(chase, who) or why_no_opponent(chase, who)


def make_obstacle(chase: FootState, who: Racer, table: Table) -> Obstacle:
    sheet, terrain = who.sheet, chase.ground.create_modifier
    check = table.check(who, "foot.create-obstacle", "create obstacle check", None, **sheet.creating, terrain=terrain)
    return Obstacle(sheet.obstacle_skill or random_skill(table), check.total, created=True)


def create_obstacle(chase: FootState, who: Racer, table: Table) -> None:
    take_standard_action(who)
    obstacle, rivals = make_obstacle(chase, who, table), chase.opponents(who)
    for rival in rivals:
        rival.obstacles += (obstacle,)
    rule = "foot.create-obstacle" if who.side == "quarry" else "foot.create-obstacle-pursuit"
    text = "{who} puts {obstacle} in the way[ of {rivals}]."
    table.tell(who, rule, text, obstacle=described(obstacle), rivals=rivals)


def dc_with(obstacle: Obstacle, skill: str) -> int:
    return obstacle.dc if skill == obstacle.skill else obstacle.dc + IMPROVISING


def best_way_past(who: Racer, obstacle: Obstacle) -> str:
    skills, best = who.sheet.skills, who.sheet.best_skill
    return best if skills[best] - IMPROVISING > skills[obstacle.skill] else obstacle.skill


def clear_obstacle(chase: FootState, who: Racer, table: Table, skill: str) -> bool:
    """Whether they pass the check."""
    obstacle, rule = who.obstacles[0], clearing_rule(who)
    dc = dc_with(obstacle, skill)
    if dc != obstacle.dc:
        dc = table.total(who, "foot.improvise", "improvised DC", obstacle=obstacle.dc, improvising=IMPROVISING)
    who.actions -= 1
    passed = table.passes(who, rule, f"{skill} check", dc, D20, **{skill: who.sheet.skills[skill]})
    who.obstacles = who.obstacles[1:]
    sight = SIGHTS[obstacle.skill]
    if not passed:
        who.scrambling = True
        table.tell(who, "foot.obstacle-failure", "{who} is held up by {sight}.", sight=sight)
    elif obstacle.created and chase.setup.strides:
        go(chase, who, table, "foot.in-stride", f"{VERBS[skill]} {sight} in stride, covering", moves=1)
    else:
        table.tell(who, rule, "{who} {verb} {sight}.", verb=VERBS[skill], sight=sight)
    return passed


def pass_over(who: Racer, table: Table) -> None:
    table.tell(who, "foot.effects", "{who} passes clear over {obstacle}.", obstacle=described(who.obstacles[0]))
    who.obstacles = who.obstacles[1:]


def finish_scrambling(who: Racer, table: Table) -> None:
    who.scrambling = False
    who.actions -= 1
    table.tell(who, "foot.obstacle-failure", "{who} spends another move action scrambling past.")


def clearing_rule(who: Racer) -> str:
    return "foot.obstacle-quarry" if who.side == "quarry" else "foot.obstacle-pursuit"
