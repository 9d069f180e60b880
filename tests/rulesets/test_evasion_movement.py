"""Setting off, the movement score, terrain, exhaustion and flight."""

import pytest

from chasewidgets.engine import ChaseError
from tests.rulesets.evasion_stories import change, chase, ending, legal, opening, parts, play, score, waiting, who
from tests.stories import lead

TERRAINS = ["open", "uncluttered", "cluttered", "congested", "obstructed"]


def test_turns_go_in_initiative_order():
    game = play(opening(pursuers={"initiative": 3}), 11, 9)
    assert game.prompt.actor == "P"
    assert play(game, "run", "run").prompt.actor == "P"


def test_initiative_ties_go_to_the_modifier_and_then_to_another_roll():
    assert play(opening(pursuers={"initiative": 2}), 11, 9).prompt.actor == "P"
    assert play(opening(), 9, 9, 4, 4, 3, 12).prompt.actor == "P"


def test_the_head_start_counts_in_round_one_only():
    game = play(chase({"skill": 5}, head_start="together"), 6, 12, 14)
    assert (score(game, "E"), who(game, "E").position, score(game, "P"), lead(game)) == (27, 135, 21, 60)
    play(game, 12, 10)
    assert (score(game, "E"), who(game, "E").pace) == (21, 105)


def test_moving_first_costs_a_point_for_five_feet_and_avoids_a_standing_start():
    game = play(chase({"skill": 5, "pre_move": 15}, head_start="together", moving=False), 6, 12, 10)
    assert (score(game, "E"), who(game, "E").position) == (24, 15 + 120)
    assert parts(game, "P")["standing start"] == -5


def test_the_initiative_modifier_counts_once():
    assert score(play(chase({"initiative": 2, "skill": 5}), 10), "E") == 10 + 2 + 5 + 4


@pytest.mark.parametrize(
    ("sheet", "bonus"), [({"speed": 40}, 2), ({"speed": 20}, -2), ({"speed": 34}, 0), ({"speed_bonus": 7}, 7)]
)
def test_the_speed_bonus(sheet, bonus):
    assert score(play(chase(sheet), 10), "E") == 14 + bonus


@pytest.mark.parametrize(("face", "kept"), [(16, False), (15, False), (14, True)])
def test_alertness_against_the_evasion_bonus_plus_twenty(face, kept):
    game = chase({"skill": 5}, {"alertness": 10}, head_start="together")
    assert game.prompt.dc == 25
    assert (play(game, face).prompt.rule == "evasion.head-start") == kept


def test_each_evader_has_their_own_dc_and_their_own_die():
    game = play(chase([{}, {"skill": 5}, {"skill": 6}], {"alertness": 10}, head_start="together"), 12, 3, 9)
    assert [waiting(game, name) for name in ("E", "E2", "E3")] == [0, 3, 9]


def test_alertness_is_rolled_against_a_dc_that_it_might_miss():
    game = chase([{"skill": -10}, {"skill": 5}, {"skill": 20}], [{"alertness": 10}] * 2, head_start="together")
    assert (game.prompt.dc, game.prompt.chance) == (25, pytest.approx(0.3))
    assert play(game, 15).prompt.actor == "E3"  # Nobody can reach 40, so the second pursuer does not roll.


def test_only_the_first_runner_has_a_head_start_and_nobody_if_it_is_announced():
    game = play(chase([{"skill": 1}, {"skill": 1}], head_start="first runner"), 7)
    assert (waiting(game, "E"), waiting(game, "E2"), game.state.begun) == (7, 0, True)
    assert chase().state.begun


def test_a_score_of_nothing_is_a_stop():
    game = play(chase({"skill": -10}, gap=300), 2, 2)
    assert who(game, "E").position == 0
    assert parts(play(game, 19), "E")["standing start"] == -5


def test_a_natural_one():
    game = play(chase({"skill": 15}, gap=300), 1, 10)
    assert (who(game, "E").position, waiting(game, "E")) == (0, -20)
    assert game.prompt.actor == "P"  # Getting up leaves E no maneuver to choose.
    assert score(play(game, 10), "E") == 10 + 15 + 4 - 20


def test_a_natural_twenty():
    game = play(chase({"skill": 5}, terrain="obstructed"), 20, 10, 10)
    assert score(game, "E") == 35
    assert score(play(game, 10, 10), "E") == 15


@pytest.mark.parametrize(("terrain", "total"), list(zip(TERRAINS, [23, 22, 21, 20, 19], strict=True)))
def test_a_pursuer_in_each_terrain(terrain, total):
    assert score(play(chase(pursuers={"skill": 4}, terrain=terrain), 19, 10), "P") == total


@pytest.mark.parametrize(
    ("evader_knows", "pursuer_knows", "scores"),
    [(False, False, (14, 19)), (True, True, (14, 17)), (True, False, (17, 14)), (False, True, (14, 22))],
)
def test_shadowing_with_local_knowledge_and_two_points_of_murk(evader_knows, pursuer_knows, scores):
    game = play(chase({"knows_area": evader_knows}, {"knows_area": pursuer_knows}, gap=100, murk=2), 10, 10)
    assert (score(game, "E"), score(game, "P")) == scores


def test_crossing_from_open_to_congested_is_plus_five():
    game = play(chase(terrain="open", gap=200, route=[{"at": 40, "terrain": "congested"}]), 10, 10)
    assert who(game, "E").position == (10 + 5) * 5
    play(game, 10, 10)
    assert (score(game, "E"), score(game, "P")) == (10 + 2, 10 + 8 + 1)


def test_the_game_master_changes_the_terrain_and_everyone_crosses():
    game = play(change(chase(terrain="open"), terrain="congested"), 10, 10)
    assert (who(game, "E").pace, who(game, "P").pace) == (75, 80)
    assert score(play(game, 10), "E") == 12


def test_easier_ground_does_not_carry_anyone_through_a_barrier():
    route, wall = [{"at": 10, "terrain": "open"}], {"at": 55, "barrier": True}
    game = play(chase(terrain="obstructed", gap=200, route=route, obstacles=[wall]), 10, 10)
    assert who(game, "E").position == 55


@pytest.mark.parametrize(
    ("terrain", "outpace", "outrun"),
    list(zip(TERRAINS, [600, 575, 550, 540, 530], [700, 650, 600, 580, 560], strict=True)),
)
def test_the_leads_that_outpace_and_outrun(terrain, outpace, outrun):
    assert "hide" not in legal(chase(terrain=terrain, gap=outpace - 5))
    assert "hide" in legal(chase(terrain=terrain, gap=outpace))
    # With equal faces an outpacing evader gains the 50 ft of their +10, since nobody shadows them.
    assert play(chase(terrain=terrain, gap=outrun), 2, 13).outcome is None
    assert ending(play(chase(terrain=terrain, gap=outrun), 2, 12)) == ("escaped", "evasion.end-outrun")


def test_outpacing_gives_ten_ends_shadowing_and_makes_paths_count():
    game = play(chase(gap=550, paths=3), 2, 19)
    assert (score(game, "E"), score(game, "P")) == (2 + 4 + 10, 19 + 4 - 15)
    assert score(play(chase(gap=545, paths=3), 2, 19), "P") == 19 + 4 + 3


def test_a_cornered_evader():
    game = play(chase({"cornered": True}, gap=300), 16, 2)
    assert (score(game, "E"), who(game, "E").cornered) == (0, True)
    assert not who(play(change(game, "E", skill=20), 10, 2), "E").cornered


@pytest.mark.parametrize(("sprinting", "scores"), [("every round", [14, 19]), ("starts only", [14, 14])])
def test_sprinting(sprinting, scores):
    game = chase({"training": {"sprinting": True}}, moving=False, sprinting=sprinting)
    assert [score(play(game, 10, 2), "E") for _ in range(2)] == scores


@pytest.mark.parametrize(("skill", "bonus"), [(0, 2), (4, 2), (5, 3), (12, 4)])
def test_running(skill, bonus):
    assert score(play(chase({"training": {"running": skill}}), 10), "E") == 14 + bonus


def test_running_puts_off_exhaustion_for_an_hour_a_point():
    game = chase({"training": {"running": 0}, "fortitude": -5})
    assert play(change(game.fork(), "E", strain=1200), "run", "run").prompt.rule == "evasion.score"
    assert play(change(game, "E", strain=1201), "run", "run").prompt.dc == 1


def test_exhaustion_starts_in_round_two_at_dc_one_and_halves_the_score():
    game = play(chase({"fortitude": -1}, gap=300), 10, 10, "run", "run")
    assert (game.prompt.rule, game.prompt.dc) == ("evasion.exhaustion", 1)
    assert play(game, 2, 10, 10, "run", "run").prompt.dc == 2
    assert who(play(game, 2, 11, 10), "E").pace == 15 // 2 * 5


def test_no_save_is_asked_for_that_cannot_fail():
    game = play(chase({"fortitude": 0}, gap=300), 10, 10, "run", "run")
    assert game.prompt.rule == "evasion.score"


def test_the_exhausted_are_worse_at_attacking():
    game = play(change(chase({"weapons": [{"range": 30}]}), "E", exhausted=True), "attack", 19, 2)
    assert dict(game.prompt.parts) == {"exhausted": -3}


def test_resting():
    game = play(change(chase({"fortitude": 0}, gap=300), "E", strain=14, exhausted=True), "rest", 10, "run", "run")
    assert (who(game, "E").position, game.prompt.dc) == (0, 4)
    assert who(play(game, 15, 11, 2), "E").pace == (11 + 4 - 5) * 5


@pytest.mark.parametrize(("weather", "penalty"), [("fair", 0), ("poor", 2), ("very poor", 5)])
def test_fliers_ignore_the_ground_but_not_the_weather(weather, penalty):
    game = chase({"travel": "flight"}, terrain="obstructed", weather=weather, obstacles=[{"at": 10, "barrier": True}])
    play(game, 10, 2)
    assert (who(game, "E").position, score(game, "P")) == ((10 + 8 - penalty) * 5, 2 + 5)


def test_a_flier_under_a_roof_has_the_terrain():
    assert score(play(chase({"travel": "flight"}, terrain="congested", roofed=True), 10), "E") == 12


def test_a_terrain_table_of_your_own():
    row = {"movement": -2, "hide": 0, "outpace": 10, "outrun": 20, "shadowing": 0}
    assert score(play(chase(terrains={"cluttered": row}), 10), "E") == 8
    with pytest.raises(ChaseError, match="outrun must be at least"):
        chase(terrains={"cluttered": {**row, "outrun": 5}})


def test_the_track_shows_what_lies_ahead_for_nothing():
    game = chase(route=[{"at": 200, "terrain": "open"}], obstacles=[{"name": "cart", "at": 90}])
    scene = game.ruleset.scene(game.state)
    assert scene.facts == ("Cluttered terrain", "Open in 200 ft")
    assert {mark.label: mark.at for mark in scene.marks} == {
        "Catch": 0,
        "Outpace 550 ft": 520,
        "Outrun 600 ft": 570,
        "Cart": 90,
        "Open": 200,
    }


@pytest.mark.parametrize(("sheet", "bonus"), [({"speed": 50}, 0), ({"speed": 50, "speed_bonus": 7}, 7)])
def test_without_house_rules_only_a_given_speed_bonus_counts(sheet, bonus):
    assert score(play(chase(sheet, house_rules=False), 10), "E") == 10 + 4 + bonus


@pytest.mark.parametrize("house_rules", [True, False])
def test_only_the_house_rule_lets_a_rest_end_exhaustion(house_rules):
    game = play(change(chase(gap=300, house_rules=house_rules), "E", exhausted=True, strain=14), "rest")
    assert (who(game, "E").exhausted, who(game, "E").strain) == (not house_rules, 4)


def test_each_pursuer_is_as_far_behind_an_escaped_evader_as_they_were_left():
    game = play(chase(pursuers=[{}, {}], gap=200, escape_distance=50), 20, 10, 4)
    evader, (first, second) = game.state.fleeing[0], game.state.chasing
    assert (evader.fate, first.position - second.position) == ("escaped", 30)
    gaps = [game.ruleset.gap(game.state, evader, each) for each in (first, second)]
    assert gaps == [evader.position - first.position, evader.position - second.position]
