"""A round of a foot chase: the obstacle roll, the quarry's turn, and then each pursuer's."""

from collections.abc import Callable
from functools import partial

from ....engine import Table
from ....routes.system import System
from ..setup import SKILLS
from ..state import ACTIONS_A_TURN, FootState, Racer
from . import attacks, cards, endings, movement, obstacles, targets, terrain, tricks
from .actions import take_free_action
from .options import FLEE, PURSUE

STEPS = OBSTACLE, QUARRY, PURSUIT = ("Obstacle", "Quarry", "Pursuit")


def play_round(system: System[FootState, Racer], chase: FootState, table: Table) -> None:
    everyone = chase.everyone
    for who in everyone:
        who.start = who.position
        who.moves = 0
        who.tried = ()
    if chase.is_party:
        for pursuer in chase.chasing:
            if pursuer.fate is None and targets.has_no_target(chase, pursuer):
                targets.pick_target(chase, pursuer, table)

    table.step(OBSTACLE)
    if chase.next_terrain:
        terrain.count_down(chase, chase.next_terrain, table)
    if not (chase.card and chase.zones_entered):
        obstacles.roll_for_obstacle(chase, table)

    table.step(QUARRY)
    for runner in chase.fleeing:
        if runner.fate is None and endings.goes_on(chase):
            take_turn(system, chase, runner, table)

    table.step(PURSUIT)
    for pursuer in chase.chasing:
        if pursuer.fate is None and endings.goes_on(chase):
            take_turn(system, chase, pursuer, table)

    endings.end_the_round(chase, table)
    if chase.is_party:
        cards.keep_ahead(chase)
    for who in everyone:
        who.has_gone = False
        if not who.moves:
            who.pace = 0


def take_turn(system: System[FootState, Racer], chase: FootState, who: Racer, table: Table) -> None:
    who.actions = ACTIONS_A_TURN
    who.acted = False
    if not who.hp:
        endings.collapse(chase, who, table)
        return
    if who.owed:
        cards.pay_what_is_owed(who, table)
    pursuing = who.side == "pursuit"
    if pursuing and who.actions and (chase.is_party or has_lost_sight(chase, who)):
        find_the_quarry(chase, who, table)
    while who.actions > 0 and chase.outcome is None:
        if who.scrambling:
            obstacles.finish_scrambling(who, table)
        elif who.prone:
            movement.stand_up(who, table)
        else:
            take_action(system, chase, who, table)
    who.actions = 0
    who.has_gone = True
    if not who.moves:
        who.pace = 0
    if who.winded and who.moves <= 1 and who.fate is None and endings.goes_on(chase):
        movement.rest(who, table)


def take_action(system: System[FootState, Racer], chase: FootState, who: Racer, table: Table) -> None:
    table.take_overrides()  # A stunt may take their last action, or fell whoever they are after.
    pursuing = who.side == "pursuit"
    if who.actions < 1 or not endings.goes_on(chase) or (pursuing and has_nothing_left(chase, who)):
        who.actions = 0
    elif who.obstacles and who.skips_obstacles:
        obstacles.pass_over(who, table)
    elif who.obstacles and cards.card_comes_first(chase, who):
        cards.get_past(system, chase, who, table)
    else:
        action = table.choose(who, PURSUE if pursuing else FLEE)
        if action == cards.GET_PAST:
            cards.get_past(system, chase, who, table)
        else:
            ACTIONS[action](chase, who, table)


def find_the_quarry(chase: FootState, pursuer: Racer, table: Table, *, changing: bool = False) -> None:
    if chase.is_party and (changing or targets.has_no_target(chase, pursuer) or has_lost_sight(chase, pursuer)):
        targets.pick_target(chase, pursuer, table)
    if has_lost_sight(chase, pursuer):
        tricks.search(chase, pursuer, table)


def has_lost_sight(chase: FootState, pursuer: Racer) -> bool:
    return pursuer.lost_sight or chase.quarry_of(pursuer).hidden


def has_nothing_left(chase: FootState, pursuer: Racer) -> bool:
    """Whether their quarry is caught, or they are level with no use for a move action."""
    if chase.quarry_of(pursuer).fate:
        return True
    idle = pursuer.acted and not pursuer.obstacles and not chase.lead_over(pursuer)
    return idle and bool(terrain.why_no_contest(chase, pursuer))


def change_target(chase: FootState, pursuer: Racer, table: Table) -> None:
    take_free_action(pursuer, "target")
    find_the_quarry(chase, pursuer, table, changing=True)


ACTIONS: dict[str, Callable[[FootState, Racer, Table], object]] = {
    **{skill: partial(obstacles.clear_obstacle, skill=skill) for skill in SKILLS},
    "run": attacks.run_down,
    "run-and-push": partial(attacks.run_down, pushing=True),
    "double-move": movement.double_move,
    "move": movement.move,
    "push-it": movement.push_it,
    "move-and-push": partial(movement.push_it, single=True),
    "hold": movement.hold,
    "create-obstacle": obstacles.create_obstacle,
    "bluff-and-hide": tricks.bluff_and_hide,
    "lay-of-the-land": tricks.lay_of_the_land,
    "spot": tricks.spot,
    "change-terrain": terrain.change_terrain,
    "contest-terrain": terrain.contest_terrain,
    "change-target": change_target,
    "shoot": attacks.shoot,
    "trip": partial(attacks.attack, blow=attacks.trip),
    "strike": partial(attacks.attack, blow=attacks.strike),
    "charge": partial(attacks.charge, blow=attacks.trip),
    "charge-and-strike": partial(attacks.charge, blow=attacks.strike),
    "turn-and-fight": endings.turn_and_fight,
    "give-up": endings.give_up,
}
