"""Changing terrain: the quarry's choice of route, its countdown, and the pursuit's contest of it."""

from collections.abc import Iterator
from typing import cast

from ....engine import Decision, Dice, Option, Table, counted
from ..setup import TERRAINS, Terrain
from ..state import FootState, Racer
from .movement import why_no_move
from .tricks import ONCE_A_TURN, take_free_action

CONTEST_RANGE = 10
STAY = "stay"
HINTS = {
    "clear": "No cover and no obstacles: only speed counts.",
    "open": "Room to run, and a little cover.",
    "close": "No running, and plenty of cover and obstacles.",
    "tight": "Half speed, many obstacles, and the best hiding.",
}


def why_not_there(chase: FootState, terrain: Terrain) -> str | None:
    if terrain == chase.terrain:
        return "The chase is there now."
    return None if chase.setup.nearby[terrain] or terrain == chase.next_terrain else "There is none nearby."


def why_no_change(chase: FootState, quarry: Racer) -> str | None:
    if "route" in quarry.tried:
        return ONCE_A_TURN
    if all(why_not_there(chase, terrain) for terrain in TERRAINS):
        return "There is no other terrain nearby."
    return None


def destinations(chase: FootState, quarry: Racer) -> Iterator[Option]:
    for terrain in TERRAINS:
        hint = "Carry on, with no new roll." if terrain == chase.next_terrain else HINTS[terrain]
        yield Option(terrain, terrain.title(), hint, why_not_there(chase, terrain))
    yield Option(STAY, "Stay here", f"Keep to {chase.terrain} terrain.")


DESTINATION = Decision("terrain", "foot.change-terrain", "Make for which terrain?", destinations)


def change_terrain(chase: FootState, quarry: Racer, table: Table) -> None:
    take_free_action(quarry, "route")
    wanted = table.choose(quarry, DESTINATION)
    if wanted == chase.next_terrain:
        return
    if wanted == STAY:
        chase.next_terrain, chase.countdown = None, 0
        table.tell(quarry, "foot.change-terrain-switch", f"{quarry.name} keeps to {chase.terrain} terrain.")
        return
    rule = "foot.change-terrain-switch" if chase.next_terrain else "foot.change-terrain"
    delay = table.roll(quarry, "foot.change-terrain-delay", "rounds to get there", Dice(1, chase.ground.delay_die))
    chase.next_terrain, chase.countdown = cast(Terrain, wanted), min(max(delay, 1), 100)
    if table.narrating:
        text = f"{quarry.name} makes for {wanted} terrain, {counted(chase.countdown, 'round')} away."
        table.tell(quarry, rule, text)


def count_down(chase: FootState, terrain: Terrain, table: Table) -> None:
    if chase.countdown > 1:
        chase.countdown -= 1
        return
    chase.terrain, chase.next_terrain, chase.countdown = terrain, None, 0
    table.tell(None, "foot.change-terrain-timing", f"The chase enters {terrain} terrain.")


def why_no_contest(chase: FootState, pursuer: Racer) -> str | None:
    if chase.next_terrain is None:
        return "The quarry is not making for new terrain."
    if chase.opening_gap(pursuer) >= CONTEST_RANGE:
        return f"The round must begin with a lead under {CONTEST_RANGE} ft."
    return ONCE_A_TURN if "contest" in pursuer.tried else why_no_move(pursuer)


def contest_terrain(chase: FootState, pursuer: Racer, table: Table) -> None:
    pursuer.actions -= 1
    pursuer.tried += ("contest",)
    rule, quarry, terrain = "foot.contest-terrain", chase.fleeing[0], chase.next_terrain or "new"
    total = table.check(pursuer, rule, "contest check", None, **pursuer.sheet.contesting).total
    if table.check(quarry, rule, "contest check", total, **quarry.sheet.contesting).passed:
        table.tell(pursuer, rule, f"{pursuer.name} fails to head {quarry.name} off from {terrain} terrain.")
    else:
        chase.next_terrain, chase.countdown = None, 0
        table.tell(pursuer, rule, f"{pursuer.name} heads {quarry.name} off from {terrain} terrain.")
