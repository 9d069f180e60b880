"""Characters, routes, cards and stunts in a movement-score chase."""

from pathlib import Path

import pytest

import chasewidgets as cw
from chasewidgets.rulesets.evasion import RULESET, Runner
from tests.rulesets.evasion_stories import chase, parts, play, waiting, who
from tests.stories import answer, idle_share, lead, many, stunt

CART = {"name": "Cart", "prop": "cart", "ways": [{"skill": "jump", "dc": 12}]}
STREET = [{"name": "Street", "cards": [CART]}]


def test_a_character_fills_the_sheet():
    weapons = [{"attack": 5, "range": 80}, {"attack": 7}]
    sheet = Runner.made_from(cw.Character(name="Ivy", strength=15, skills={"spot": 6, "jump": 4}, weapons=weapons))
    assert (sheet.strength_bonus, sheet.max_lift, sheet.skill, sheet.alertness, sheet.attack) == (2, 400, 4, 6, 7)
    assert (sheet.weapon.attack, sheet.hand_weapon.attack) == (5, 7)


@pytest.mark.parametrize(
    ("fields", "new"),
    [({"strength": 16}, "strength_bonus"), ({"weapon": {}}, "weapons"), ({"weapons": [{"sides": 8}]}, "damage")],
)
def test_an_old_field_is_refused_with_the_new_one(fields, new):
    with pytest.raises(cw.ChaseError, match=f"Use {new}"):
        Runner(name="E", **fields)


def test_an_old_file_keeps_its_strength_and_weapon():
    """E has 40 HP and a Strength modifier of 3. P is about to shoot at +4, for 2d4+1."""
    loaded = cw.load(Path(__file__).parents[1] / "saved" / "evasion-weapons-1.json")
    evader = answer(loaded, 8, (4, 3)).state.fleeing[0]
    assert (evader.hp, evader.sheet.strength_bonus) == (40 - 8, 3)


@pytest.mark.parametrize(
    ("fleeing", "chasing"),
    [([30], [30]), ([40], [30] * 4), ([20], [40]), ([25, 30, 30, 35], [30] * 2), ([30] * 6, [40])],
)
def test_names_and_speeds_give_a_short_chase_that_can_end_either_way(fleeing, chasing):
    sides = [[cw.Character(name="Someone", speed=speed) for speed in side] for side in (fleeing, chasing)]
    result = many("evasion", chases=150, **RULESET.between(*sides, {}).field_values())
    assert 0.1 < result.share["escaped"] < 0.9
    assert 3 <= result.median <= 8


def test_passing_a_card_is_a_step_of_terrain_and_failing_is_five_points():
    game = chase(zones=STREET, gap=100)
    assert {(mark.kind, mark.label) for mark in RULESET.scene(game.state).marks if mark.lane} == {("cart", "Cart")}
    play(game, 12, 10, 11, 10)
    assert lead(game) == 100 + 5 * (10 + 6) - 5 * (10 + 4 + 3 - 5)


def test_a_runner_whose_maneuver_is_spent_goes_round_a_card():
    game = play(chase(zones=STREET, gap=100, movable_scenery=True), "block", "stop", 10)
    assert who(game, "E").position == 5 * (10 - 2 + 2)


def test_zones_set_the_terrain_in_place_of_stretches():
    zones = [{"name": "Lane", "terrain": "tight", "rounds": 1}, {"name": "Field", "terrain": "open"}]
    game = play(chase(zones=zones, route=[{"at": 10, "terrain": "obstructed"}], gap=100), 10, 10)
    assert (who(game, "E").terrain, who(game, "E").position) == ("congested", 5 * (10 + 2))
    play(game, 10, 10)
    assert (who(game, "E").terrain, who(game, "E").position) == ("open", 60 + 5 * (10 + (2 + 8) // 2))


def test_haste_takes_the_maneuver_and_adds_six_to_the_score_and_nothing_to_a_jump():
    game = stunt(stunt(chase(zones=STREET, gap=100), "E", "haste"), "E", "haste", "P", free=True)
    assert game.prompt.actor == "P"
    play(game, 10, 12, 10)
    assert (parts(game, "E")["changed speed"], parts(game, "P", "route.card")) == (6, {})


def test_a_web_costs_a_maneuver_and_five_points():
    game = play(stunt(chase(), "E", "web"), 12)
    assert (game.prompt.rule, game.prompt.actor, waiting(game, "P")) == ("evasion.score", "E", -5 - 2)


def test_a_flier_passes_over_cards_and_barriers():
    game = stunt(chase(zones=STREET, obstacles=[{"at": 20, "barrier": True}], gap=300), "E", "fly")
    assert who(play(game, 10, 12, 10), "E").position == 5 * (10 + 4 + 2)


def test_ground_stops_at_a_barrier_and_at_the_hindmost_evader():
    game = stunt(stunt(chase(gap=10, obstacles=[{"at": 15, "barrier": True}]), "E", "teleport"), "P", "teleport")
    assert (who(game, "E").position, lead(game), game.outcome) == (15, 0, None)


@pytest.mark.parametrize(("damage", "outcome"), [(10, None), (11, "caught")])
def test_harm_brings_a_runner_down_below_0_hp(damage, outcome):
    assert stunt(chase(), "P", [{"kind": "harm", "damage": damage}], "E").outcome == outcome


def test_the_chase_waits_for_a_pursuer_who_is_away():
    game = stunt(chase(pursuers=[{}, {}], gap=100), "P2", [{"kind": "away", "amount": 20, "rounds": 2}], free=True)
    play(game, 10, 10, 10, "run", "give up")
    assert (game.outcome, game.state.round, lead(game)) == (None, 3, 100 - 15 - 20)


def test_the_showcase_is_a_contest_in_which_few_rounds_change_nothing():
    share = many("evasion", "abbey", chases=400).share
    assert min(share["escaped"], share["caught"]) > 0.3
    assert idle_share("evasion", "abbey") < 0.15
