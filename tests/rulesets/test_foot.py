"""The foot chase's rounds, movement, obstacles and terrain. A round opens on the obstacle die, if any."""

import pytest

from chasewidgets.engine import ChaseError
from chasewidgets.rulesets.foot import RULESET, Grounds
from tests.rulesets.foot_table import (
    BALANCE,
    CALM,
    CLIMB,
    JUMP,
    chance,
    change,
    duel,
    leads,
    legal,
    party,
    refused,
    shape,
    speeds,
)
from tests.stories import answer, last, lead

CHECKLIST = """
    scope lead initiative reaction terrain-clear terrain-open terrain-close terrain-tight round-order obstacle-clear
    obstacle-open obstacle-close obstacle-tight obstacle-skill obstacle-dc improvise obstacle-no-run obstacle-quarry
    obstacle-pursuit run endurance push-it push-it-margin push-it-fall push-it-cost double-move create-obstacle
    create-obstacle-open create-obstacle-pursuit bluff hide bluff-hide-terrain pursuit-hide lay-of-the-land
    change-terrain change-terrain-delay change-terrain-timing change-terrain-dm change-terrain-switch spot
    contest-terrain contest-range ranged cover-clear cover-open cover-close cover-tight melee-advice trip charge
    fight-or-flee
"""


def test_every_checklist_line_has_its_rule():
    assert {f"foot.{each}" for each in CHECKLIST.split()} <= set(RULESET.rules)
    assert sum(rule.core for rule in RULESET.rules.values()) <= 30


def test_the_quarry_adds_to_the_lead_and_then_the_pursuit_takes_from_it():
    game = duel("clear", 50, pursuer={"speed": 40})
    assert lead(answer(game, "double move")) == 110
    assert lead(answer(game, "double move")) == 30


def test_a_round_is_the_obstacle_roll_then_the_quarry_then_the_pursuit():
    game, asked = duel("close"), []
    for value in (CALM, "double move", "double move"):
        asked.append((game.prompt.step, game.prompt.actor))
        game.answer(value)
    assert asked == [("Obstacle", "Game master"), ("Quarry", "Q"), ("Pursuit", "P")]
    assert game.state.round == 1


def test_a_pursuer_stops_level_and_that_is_no_catch():
    game = answer(duel("clear", 10, pursuer={"speed": 60}), "double move", "double move")
    assert (lead(game), game.outcome) == (0, None)


@pytest.mark.parametrize(
    ("terrain", "barred"),
    [
        ("clear", {"create-obstacle", "bluff-and-hide", "lay-of-the-land"}),
        ("open", set()),
        ("close", {"run", "run-and-push"}),
        ("tight", {"run", "run-and-push", "push-it"}),
    ],
)
def test_what_each_terrain_refuses(terrain, barred):
    game = answer(duel(terrain, 500, pursuer={"can_block": True}), *[CALM] * (terrain != "clear"))
    actions = {"run", "run-and-push", "push-it", "double-move", "create-obstacle", "bluff-and-hide", "lay-of-the-land"}
    for _ in ("quarry", "pursuer"):
        assert (actions & refused(game), actions & legal(game)) == (barred, actions - barred)
        for action in barred:
            with pytest.raises(ChaseError, match=f"{terrain} terrain"):
                game.answer(action)
        game.answer("double move")


@pytest.mark.parametrize(("speed", "one", "two"), [(30, 15, 30), (25, 10, 25), (35, 15, 35)])
def test_tight_terrain_halves_the_total_of_the_turn(speed, one, two):
    game = answer(duel("tight", 0, {"speed": speed}), CALM)
    assert lead(answer(game.fork(), "double move")) == two
    assert lead(answer(game, "move")) == one
    assert lead(answer(game, "move")) == two


def test_both_sides_run_at_four_times_speed_or_their_own_multiple():
    game = answer(duel("open", 50, pursuer={"run_multiplier": 3}), CALM, "run")
    assert lead(game) == 170
    assert lead(answer(game, "run")) == 80


@pytest.mark.parametrize(("total", "extra"), [(10, 0), (14, 0), (15, 5), (19, 5), (20, 10), (25, 15)])
@pytest.mark.parametrize(("action", "feet"), [("push it", 60), ("run and push", 120)])
def test_push_it(action, feet, total, extra):
    game = answer(duel("clear", 0, {"constitution": 20}), action, total - 5)
    assert (lead(game), game.prompt.actor) == (feet + extra, "P")


def test_a_single_move_can_be_pushed_but_not_after_moving():
    game = answer(duel("close", 0), CALM)
    assert "push-it" in refused(answer(game.fork(), "move"))
    assert lead(answer(game, "create obstacle", 10, JUMP, "push it", 15)) == 35


def test_pushing_a_single_move_leaves_the_standard_action():
    game = answer(duel("close", 10), CALM, "move and push", 20)
    assert (lead(game), game.prompt.actor, game.state.named("Q").rounds_run) == (50, "Q", 1)
    assert {"create-obstacle", "bluff-and-hide", "move"} <= legal(game)
    assert "push-it" in refused(game)


def test_a_fall_on_a_single_move_ends_the_turn():
    game = answer(duel("clear", 100), "move and push", 9, 19)
    assert (lead(game), shape(game, "Q"), game.prompt.actor) == (100, ["prone"], "P")


def test_speed_is_the_ground_covered_in_the_latest_turn():
    game = duel("clear", 100, pursuer={"weapons": [{"range": 1000}]})
    assert speeds(answer(game, "run")) == [120, None]
    assert speeds(answer(game, "double move")) == [120, 60]
    assert speeds(answer(game, "move")) == [30, 60]
    assert speeds(answer(game, "move")) == [60, 60]
    assert speeds(answer(game, "shoot", 1, "end turn")) == [60, 0]


def test_without_house_rules_there_is_no_stride_and_no_escape_lead():
    game = duel("close", 50, escape_lead=60, house_rules=False)
    assert lead(answer(game, CALM, "create obstacle", 10, JUMP, "move", "jump", 20)) == 80
    assert (answer(game, "end turn").state.round, game.outcome) == (1, None)


def test_a_push_of_9_needs_a_reflex_save_of_20():
    assert lead(answer(duel("clear", 100), "push it", 9, 20)) == 160
    game = answer(duel("clear", 100), "push it", 9, 19)
    assert (lead(game), shape(game, "Q")) == (100, ["prone"])
    answer(game, "double move")
    assert shape(game, "Q") == []
    assert "double-move" in refused(game)
    assert lead(answer(game, "move")) == 70


def test_a_pursuer_pushes_too():
    assert lead(answer(duel("clear", 50), "double move", "push it", 20)) == 40


@pytest.mark.parametrize(
    ("turn", "cost"), [(["double move"], 0), (["run"], 1), (["push it", 10], 1), (["run and push", 10], 2)]
)
def test_what_each_pace_costs_in_endurance(turn, cost):
    assert answer(duel("clear"), *turn).state.named("Q").rounds_run == cost


def test_running_is_free_for_con_rounds_and_then_the_checks_get_harder():
    game = answer(duel("clear", 50, {"constitution": 8}), *["run", "double move"] * 8)
    assert chance(game, "run") == pytest.approx(0.5)
    assert answer(game, "run").prompt.dc == 10
    assert answer(game, 11, "double move", "run").prompt.dc == 11
    before = lead(game)
    answer(game, 11)
    assert (lead(game) - before, shape(game, "Q")) == (60, ["winded"])


def test_a_winded_runner_needs_ten_rounds_of_one_move():
    game = change(duel("clear", 5000), "Q", rounds_run=10)
    answer(game, "run", 1, "double move", "double move", "double move")
    for _ in range(10):
        assert {"run", "push-it"} <= refused(game)
        answer(game, "move", "end turn", "double move")
    assert answer(game, "run").prompt.actor == "P"


@pytest.mark.parametrize(("terrain", "sides"), [("open", 6), ("close", 4), ("tight", 2)])
def test_one_face_of_the_terrains_die_brings_an_obstacle(terrain, sides):
    assert duel(terrain).prompt.dice.sides == sides
    asked = [answer(duel(terrain), face).prompt.rule for face in range(1, sides + 1)]
    assert asked.count("foot.obstacle-skill") == 1


def test_clear_terrain_rolls_for_no_obstacle():
    assert duel("clear").prompt.actor == "Q"


@pytest.mark.parametrize(("face", "skill"), [(BALANCE, "balance"), (CLIMB, "climb"), (JUMP, "jump")])
def test_an_obstacle_has_a_random_skill_and_d10_plus_10(face, skill):
    game = answer(duel("close"), 1, face, 7)
    assert [mark.label for mark in RULESET.scene(game.state).marks if mark.lane] == [f"{skill.title()} 17"] * 2
    assert chance(game, skill) == pytest.approx(0.2)
    assert answer(game, skill).prompt.dc == 17


@pytest.mark.parametrize(("total", "passed"), [(18, False), (19, True)])
def test_improvising_is_2_harder(total, passed):
    game = answer(duel("close", quarry={"tumble": 5}), 1, JUMP, 7, "tumble", total - 5)
    assert last(game, "foot.obstacle-quarry", kind="roll").passed is passed


def test_an_obstacle_stops_a_run_and_takes_a_move_that_covers_no_ground():
    game = answer(duel("open", 50), 1, JUMP, 1)
    for after in (80, 50):
        assert {"run", "double-move", "move"} <= refused(game)
        assert {"run", "double-move"} <= refused(answer(game, "jump", 20))
        assert lead(answer(game, "move")) == after


def test_failing_an_obstacle_costs_one_more_move_and_no_second_roll():
    game = answer(duel("close", 50), 1, JUMP, 7, "jump", 16)
    assert (game.prompt.actor, lead(game)) == ("P", 50)
    assert "double-move" in legal(answer(game, "jump", 17, "move", CALM))


def test_the_standard_action_may_come_first_and_a_failure_then_runs_into_the_next_turn():
    game = answer(duel("close", 100), 1, JUMP, 7, "lay of the land", 10, 10)
    assert "create-obstacle" in refused(game)
    assert shape(answer(game, "jump", 1), "Q") == ["scrambling"]
    answer(game, "jump", 20, "move", CALM)
    assert "double-move" in refused(game)
    assert "move" in legal(game)


@pytest.mark.parametrize(("terrain", "dc"), [("open", 13), ("close", 17), ("tight", 17)])
@pytest.mark.parametrize("sheet", [{"strength": 16}, {"dexterity": 16}, {"obstacle_bonus": 3}])
def test_a_created_obstacle_has_the_check_as_its_dc_at_any_lead(terrain, dc, sheet):
    game = answer(duel(terrain, 900, sheet), CALM, "create obstacle", 14, CLIMB, "move", "climb")
    assert (game.prompt.actor, game.prompt.dc) == ("P", dc)


def test_the_maker_may_name_the_skill():
    game = answer(duel("close", quarry={"obstacle_skill": "balance"}), CALM)
    assert chance(game, "create-obstacle") == pytest.approx(190 / 400)
    assert answer(game, "create obstacle", 12, "move", "balance").prompt.dc == 12


@pytest.mark.parametrize(("face", "in_stride", "after"), [(10, True, 50), (20, True, 50), (20, False, 80)])
def test_a_created_obstacle_that_is_passed_is_taken_in_stride(face, in_stride, after):
    game = answer(duel("close", 50, in_stride=in_stride), CALM, "create obstacle", 10, JUMP, "move", "jump", face)
    assert (lead(game), game.prompt.actor) == (after, "P")


def test_each_pursuer_pays_for_each_obstacle_and_keeps_those_not_reached():
    game = party("close", 50, None, [{"name": "A"}, {"name": "B", "behind": 20}])
    answer(game, 1, JUMP, 1, "jump", 11, "create obstacle", 12, CLIMB)
    assert "lay-of-the-land" in refused(game)
    answer(game, "jump", 11, "climb", 12, "jump", 10)
    assert [len(who.obstacles) for who in game.state.chasing] == [0, 1]
    answer(game, CALM, "double move", "double move", "climb", 12, "move")
    assert leads(game) == [20, 70]


def test_a_pursuer_needs_a_way_to_block_and_the_quarry_meets_it_next_turn():
    assert "create-obstacle" in refused(answer(duel("close"), CALM, "double move"))
    game = party("close", 50, None, [{"name": "P", "can_block": True}] * 2)
    answer(game, CALM, "double move", "create obstacle", 16, JUMP, "move")
    assert "create-obstacle" in refused(game)
    answer(game, "double move", CALM, "jump")
    assert (game.prompt.actor, game.prompt.dc) == ("Q", 16)


@pytest.mark.parametrize(("terrain", "sides"), [("clear", 6), ("open", 4), ("close", 3), ("tight", 2)])
def test_changing_terrain_is_free_and_waits_on_the_present_terrains_die(terrain, sides):
    game = answer(duel(terrain), *[CALM] * (terrain != "clear"), "change terrain")
    game.answer("open" if terrain == "tight" else "tight")
    assert game.prompt.dice.sides == sides
    assert "double-move" in legal(answer(game, 1))
    assert "change-terrain" in refused(game)


def test_new_terrain_arrives_before_the_obstacle_roll_of_its_round():
    game = answer(duel("clear"), "change terrain", "tight", 2)
    assert RULESET.scene(game.state).coming == ("alley", "Tight terrain in 2 rounds")
    assert answer(game, "run", "run").state.terrain == "clear"
    answer(game, "run", "run")
    assert (game.prompt.rule, RULESET.scene(game.state).facts) == ("foot.obstacle-tight", ("Tight terrain",))


def test_the_quarry_may_change_its_mind_each_round():
    game = answer(duel("clear"), "change terrain", "tight", 2, "run", "run", "change terrain")
    assert answer(game.fork(), "tight", "run", "run").state.terrain == "tight"
    assert answer(game.fork(), "stay", "run", "run").state.terrain == "clear"
    assert answer(game, "open", 2, "run", "run").state.terrain == "clear"
    assert answer(game, "run", "run").state.terrain == "open"


def test_the_game_master_decides_what_is_nearby_and_may_call_a_change_off():
    game = answer(duel("clear", tight_nearby=False), "change terrain")
    assert legal(game) == {"open", "close", "stay"}
    change(answer(game, "open", 1), next_terrain=None)
    assert answer(game, "run", "run").state.terrain == "clear"
    assert "change-terrain" in refused(change(game, open_nearby=False, close_nearby=False))


@pytest.mark.parametrize(("faces", "terrain"), [((16, 12), "clear"), ((12, 12), "close"), ((11, 12), "close")])
def test_a_pursuer_who_began_within_10_ft_may_contest_the_terrain(faces, terrain):
    game = answer(duel("clear", 5), "change terrain", "close", 1, "double move", "contest terrain", *faces, "move")
    assert (game.state.terrain, lead(game)) == (terrain, 35)


def test_a_contest_needs_a_change_under_way_and_a_lead_under_10():
    assert "contest-terrain" in refused(answer(duel("clear", 5), "double move"))
    assert "contest-terrain" in refused(answer(duel("clear", 10), "change terrain", "close", 1, "double move"))


def test_each_side_contests_with_its_better_bonus():
    game = duel("clear", 5, {"dexterity": 16, "area_knowledge": 1}, {"area_knowledge": 4})
    answer(game, "change terrain", "close", 1, "double move", "contest terrain")
    assert game.prompt.parts == (("area knowledge", 4),)
    assert answer(game, 10).prompt.parts == (("dexterity", 3),)


def test_the_terrain_table_can_be_replaced():
    game = duel("close", grounds=Grounds(close=Grounds().close.but(running=True, obstacle_die=None)))
    assert lead(answer(game, "run")) == 170


def test_a_chase_cannot_start_past_its_escape_lead():
    with pytest.raises(ChaseError, match="escape_lead"):
        duel("close", 100, escape_lead=100)
