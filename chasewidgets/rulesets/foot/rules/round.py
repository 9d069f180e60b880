"""A round of a foot chase: the obstacle roll, the quarry's turn, and then each pursuer's."""

from collections.abc import Callable
from functools import partial

from ....engine import Decision, Table
from ..setup import SKILLS
from ..state import ACTIONS_A_TURN, REACH, FootState, Racer
from . import attacks, endings, movement, obstacles, terrain, tricks
from .options import FLEE, PURSUE

STEPS = OBSTACLE, QUARRY, PURSUIT = ("Obstacle", "Quarry", "Pursuit")


def play_round(chase: FootState, table: Table) -> None:
    quarry = chase.fleeing[0]
    quarry.start = quarry.position
    for pursuer in chase.chasing:
        if pursuer.position > quarry.position:  # Only the game master can have put them there.
            pursuer.position = quarry.position
        pursuer.start = pursuer.position

    table.step(OBSTACLE)
    if chase.next_terrain:
        terrain.count_down(chase, chase.next_terrain, table)
    obstacles.roll_for_obstacle(chase, table)

    table.step(QUARRY)
    take_turn(chase, quarry, table, FLEE)

    table.step(PURSUIT)
    someone_is_lost = False
    for pursuer in chase.chasing:
        if pursuer.fate is None and chase.outcome is None:
            take_turn(chase, pursuer, table, PURSUE)
            someone_is_lost |= pursuer.lost_sight

    if chase.outcome is None and (escape_lead := chase.setup.shake_off_lead):
        endings.shake_off(chase, table, escape_lead)
    if chase.outcome is None and someone_is_lost:
        endings.lose_the_trail(chase, table)


def take_turn(chase: FootState, who: Racer, table: Table, decision: Decision) -> None:
    who.actions, who.acted, who.tried = ACTIONS_A_TURN, False, ()
    who.moves = 0
    if not who.hp:
        endings.collapse(chase, who, table)
        return
    pursuing = decision is PURSUE
    if pursuing and (who.lost_sight or chase.fleeing[0].hidden):
        tricks.search(chase, who, table)
    while who.actions > 0 and chase.outcome is None:
        if who.scrambling:
            finish_scrambling(who, table)
        elif who.prone:
            movement.stand_up(who, table)
        elif pursuing and who.acted and has_nothing_left(chase, who):
            break
        else:
            ACTIONS[table.choose(who, decision)](chase, who, table)
    if not who.moves:
        who.pace = 0
    if who.winded and who.moves <= 1:
        movement.rest(who, table)


def finish_scrambling(who: Racer, table: Table) -> None:
    who.scrambling = False
    who.actions -= 1
    if table.narrating:
        table.tell(who, "foot.obstacle-failure", f"{who.name} spends another move action scrambling past.")


def has_nothing_left(chase: FootState, pursuer: Racer) -> bool:
    """Level with the quarry, with no use for a move action."""
    return not chase.gap(pursuer) and not pursuer.obstacles and bool(terrain.why_no_contest(chase, pursuer))


def run(chase: FootState, who: Racer, table: Table, *, pushing: bool = False) -> None:
    if movement.run(chase, who, table, pushing=pushing) and who.side == "pursuit" and chase.gap(who) <= REACH:
        attacks.trip(chase, who, table)


ACTIONS: dict[str, Callable[[FootState, Racer, Table], None]] = {
    **{skill: partial(obstacles.clear_obstacle, skill=skill) for skill in SKILLS},
    "run": run,
    "run-and-push": partial(run, pushing=True),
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
    "shoot": attacks.shoot,
    "trip": partial(attacks.attack, tripping=True),
    "strike": partial(attacks.attack, tripping=False),
    "charge": partial(attacks.charge, tripping=True),
    "charge-and-strike": partial(attacks.charge, tripping=False),
    "turn-and-fight": endings.turn_and_fight,
    "give-up": endings.give_up,
}
