"""Changing terrain: the quarry's choice of it, its countdown, and the pursuit's contest of it."""

from collections.abc import Iterator
from typing import cast

from ....engine import Decision, Dice, Option, Table
from ..setup import TERRAINS, Terrain
from ..state import MAX_WAIT, FootState, Racer, opening_gap
from .actions import ONCE_A_TURN, is_a_win, take_free_action, why_no_move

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


def why_no_change(chase: FootState) -> str | None:
    if chase.zones_entered:
        return "The route sets the terrain."
    if was_named_this_round(chase):
        return "Only once a round."
    if all(why_not_there(chase, terrain) for terrain in TERRAINS):
        return "There is no other terrain nearby."
    return None


def was_named_this_round(chase: FootState) -> bool:
    return any("terrain" in runner.tried for runner in chase.fleeing)


def destinations(chase: FootState, quarry: Racer) -> Iterator[Option]:
    for terrain in TERRAINS:
        hint = "Carry on, with no new roll." if terrain == chase.next_terrain else HINTS[terrain]
        yield Option(terrain, terrain.title(), hint, why_not_there(chase, terrain))
    yield Option(STAY, "Stay here", f"Keep to {chase.terrain} terrain.")


DESTINATION = Decision("terrain", "foot.change-terrain", "Make for which terrain?", destinations)


def change_terrain(chase: FootState, quarry: Racer, table: Table) -> None:
    take_free_action(quarry, "terrain")
    wanted = table.choose(quarry, DESTINATION)
    if wanted == chase.next_terrain:
        table.tell(quarry, "foot.change-terrain-switch", "{who} carries on towards {terrain} terrain.", terrain=wanted)
        return
    if wanted == STAY:
        call_off(chase)
        table.tell(quarry, "foot.change-terrain-switch", "{who} keeps to {terrain} terrain.", terrain=chase.terrain)
        return
    rule = "foot.change-terrain-switch" if chase.next_terrain else "foot.change-terrain"
    delay = table.roll(quarry, "foot.change-terrain-delay", "rounds to get there", Dice(1, chase.ground.delay_die))
    chase.next_terrain = cast(Terrain, wanted)
    chase.countdown = min(max(delay, 1), MAX_WAIT)
    text = "{who} makes for {terrain} terrain, {wait:round} away."
    table.tell(quarry, rule, text, terrain=wanted, wait=chase.countdown)


def call_off(chase: FootState) -> None:
    chase.next_terrain = None
    chase.countdown = 0


def count_down(chase: FootState, terrain: Terrain, table: Table) -> None:
    if chase.countdown > 1:
        chase.countdown -= 1
        return
    chase.terrain = terrain
    call_off(chase)
    table.tell(None, "foot.change-terrain-timing", "The chase enters {terrain} terrain.", terrain=terrain)


def why_no_contest(chase: FootState, pursuer: Racer) -> str | None:
    if chase.next_terrain is None:
        return "The quarry is not making for new terrain."
    if opening_gap(pursuer, chase.quarry_of(pursuer)) >= CONTEST_RANGE:
        return f"The round must begin with a lead under {CONTEST_RANGE} ft."
    return ONCE_A_TURN if "contest" in pursuer.tried else why_no_move(pursuer)


def contest_terrain(chase: FootState, pursuer: Racer, table: Table) -> bool:
    """Whether they head the quarry off."""
    pursuer.actions -= 1
    pursuer.tried += ("contest",)
    rule, quarry = "foot.contest-terrain", chase.quarry_of(pursuer)
    [won] = table.opposed(pursuer, [quarry], rule, "contest check", _contesting, is_a_win)
    if won:
        text = "{who} heads {quarry} off from {terrain} terrain."
    else:
        text = "{who} fails to head {quarry} off from {terrain} terrain."
    table.tell(pursuer, rule, text, quarry=quarry, terrain=chase.next_terrain or "new")
    if won:
        call_off(chase)
    return won


def _contesting(who: Racer) -> dict[str, int]:
    return who.sheet.contesting
