"""The stance chase, as table stories. Everyone chooses and then everyone rolls, evaders first."""

import numpy as np
import pytest

import chasewidgets as cw
from chasewidgets.engine import ChaseError
from chasewidgets.engine.journal import Override
from chasewidgets.engine.viewer import Viewer
from chasewidgets.learning.staging import stage_all
from chasewidgets.reports import recap
from chasewidgets.rulesets.stance import RULESET
from tests.stories import answer, careless, last, lead, many, start

CHECKLIST = "cost uses room distance minimum exclusive armor escape pass-attack straight parry"
ADVICE = """advice-scene advice-finale advice-terrain advice-tracking advice-roleplay advice-routes advice-pace
advice-pursuers advice-motive tactic-flank tactic-ambush tactic-divert tactic-skirmish tactic-sweepers
tactic-shortcut"""


def chase(evaders=({},), pursuers=({},), **fields):
    return start(
        "stance",
        evaders=[{"name": "E", **each} for each in evaders],
        pursuers=[{"name": "P", **each} for each in pursuers],
        **fields,
    )


def run(game, *faces):
    return answer(game, *["run"] * len(faces), *faces)


def told(game, rule):
    return [event.text for event in game.events if event.rule == f"stance.{rule}" and event.kind == "story"]


def speeds(game):
    return [RULESET.speed(game.state, who) for who in game.state.everyone]


def test_the_checklist_and_the_advice_are_in_the_rules():
    assert {f"stance.{name}" for name in CHECKLIST.split()} <= set(RULESET.rules)
    assert all(RULESET.rules[f"stance.{name}"].advice for name in ADVICE.split())


@pytest.mark.parametrize("room", [None, 1000])
def test_each_round_adds_a_new_d100_and_skill_to_speed(room):
    game = run(chase([{"stance_skill": 15}], [{"speed": 40}], room=room), 50, 20)
    assert (speeds(game), lead(game)) == ([95, 60], 135)
    assert (speeds(run(game, 1, "00")), lead(game)) == ([46, 140], 41)


def test_only_the_gap_is_remembered():
    game = run(run(chase(), 90, 80), 5, 15)
    assert [who.position for who in game.state.everyone] == [100, 0]


def test_the_stance_spends_the_attack_that_an_ordinary_move_keeps():
    assert told(run(chase(), 50, 50), "no-stance") == []
    game = answer(chase(), "move", "move")
    assert (speeds(game), lead(game)) == ([30, 30], 100)
    assert "E may attack P from 100 ft, against no armor bonus." in told(game, "no-stance")


@pytest.mark.parametrize(
    ("gap", "answers", "armor"),
    [
        (100, ("run", "move", 10), 30),
        (10, ("run", "run", 10, 20), 0),
        (100, ("parry", "move"), 20),
        (30, ("parry", "move"), 20),
    ],
)
def test_armor_from_range_at_touch_and_parrying(gap, answers, armor):
    assert last(answer(chase(gap=gap), *answers), "stance.armor").total == armor


def test_fifteen_feet_of_room_refuses_the_moving_stance_but_not_the_parry():
    game = chase(room=15)
    assert [option.id for option in game.prompt.options] == ["parry", "move"]
    with pytest.raises(ChaseError, match="20 ft"):
        game.answer("run")
    assert speeds(answer(game, "parry", "move")) == [0, 30]
    assert RULESET.warnings(game.state.setup)


def test_a_cornered_runner_has_room_of_their_own():
    game = chase([{"room": 15}])
    game.play_round()
    assert [who.stance for who in game.state.everyone] == ["none", "evasive"]


def test_twenty_feet_of_room_is_enough_and_needs_no_roll():
    game = answer(chase(room=20), "run", "run")
    assert (game.state.round, speeds(game)) == (1, [20, 20])


def test_nobody_moves_until_all_have_rolled():
    assert lead(answer(chase(room=80), "run", "run", 90)) == 100


def test_nobody_turns_a_corner_in_the_stance():
    game = run(chase(room=80), 90, 40)
    assert (speeds(game), lead(game)) == ([80, 70], 110)


def test_the_stance_covers_at_least_twenty_feet():
    assert speeds(run(chase([{"speed": 5}]), 3, 3)) == [20, 33]


def test_stopping_short_but_not_under_twenty_feet():
    game = answer(chase(), "stop-short", "run", 60)
    assert (game.prompt.low, game.prompt.high) == (20, 90)
    assert lead(answer(game, 25, 10)) == 100 + 25 - 40


def test_another_stance_lapses():
    game = chase([{"other_stance": "Stealthing"}])

    def conditions():
        return RULESET.conditions(game.state, game.state.fleeing[0])

    assert conditions() == ["Stealthing"]
    run(game, 50, 50)
    assert conditions() == ["evasive"]
    answer(game, "parry")
    assert conditions() == ["parrying"]


@pytest.mark.parametrize(
    ("gap", "faces", "outcome", "after"),
    [
        (150, (60, 5), "escaped", 205),
        (150, (55, 5), "escaped", 200),
        (150, (54, 5), None, 199),
        (50, (1, 50), None, 1),
        (50, (1, 51), "caught", 0),
        (50, (1, 99), "caught", 0),
        (0, (2, 1), None, 1),
    ],
)
def test_the_gap_is_judged_when_both_have_moved(gap, faces, outcome, after):
    game = run(chase(gap=gap), *faces)
    assert (game.outcome, lead(game)) == (outcome, after)


@pytest.mark.parametrize(("tracker", "words"), [(True, "Only tracking is left, for P."), (False, "No pursuer can")])
def test_out_of_sight_only_tracking_remains(tracker, words):
    game = run(chase(pursuers=[{"tracker": tracker}], gap=190), 50, 1)
    assert words in recap.markdown(game, Viewer(side="pursuit"))
    assert "track" not in recap.markdown(game, Viewer(side="quarry")) + recap.markdown(game, Viewer())


@pytest.mark.parametrize(("spare", "attacks"), [(0, 0), (1, 1), (5, 2)])
def test_one_passing_attack_on_each_evading_foe_while_attacks_last(spare, attacks):
    game = chase([{}, {}, {}], [{"spare_attacks": spare}], gap=10)
    answer(game, "run", "run", "parry", "run", 5, 10, 90)
    assert len(set(told(game, "pass-attack"))) == len(told(game, "pass-attack")) == attacks
    assert game.outcome == "caught"


def test_each_evader_has_their_own_fate_and_stragglers_drop_out():
    game = run(chase([{}, {"offset": 60}], [{}, {"offset": 100}], gap=40), 10, 70, 50, 1)
    assert [who.fate for who in game.state.everyone] == ["caught", None, None, "lost sight"]
    assert (game.outcome, lead(game)) == (None, 120)
    assert run(game, 90, 10).outcome == "split"


@pytest.mark.parametrize("on", [None, "stance.distance"])
def test_a_modifier_from_the_game_master_joins_the_run_once(on):
    game = chase()
    game.override(Override("modifier", "E", {"name": "Shortcut", "amount": 25, "rounds": "next roll", "on": on}))
    assert lead(run(game, 50, 50)) == 125
    assert lead(run(game, 50, 50)) == 125


def test_exact_odds_agree_with_a_separate_calculation():
    gaps, faces = np.arange(1, 200), np.arange(1, 101)
    steps = np.subtract.outer(faces, faces).ravel() + 10  # The evader's skill.
    moves = np.array([np.bincount(np.clip(gap + steps, 0, 200), minlength=201) for gap in gaps]) / steps.size
    escapes = np.linalg.solve(np.eye(199) - moves[:, 1:200], moves[:, 200])
    assert cw.StanceChase().odds().escaped == pytest.approx(escapes[50 - 1], abs=1e-4)


def test_the_first_scenario_is_an_enumerable_contest():
    share = many("stance").share
    assert min(share["escaped"], share["caught"]) >= 0.25
    assert share[None] < 0.01
    assert RULESET.enumerable(RULESET.start(RULESET.setup()))


@pytest.mark.parametrize(("side", "win"), [("quarry", "escaped"), ("pursuit", "caught")])
def test_default_tactics_beat_random_play(side, win):
    assert many("stance").share[win] > many("stance", tactics=careless(RULESET, side)).share[win] + 0.1


def test_a_run_that_needs_no_roll_still_spends_a_modifier():
    game = chase(room=40)
    game.override(Override("modifier", "E", {"name": "Shortcut", "amount": 25, "rounds": "next roll"}))
    assert speeds(answer(game, "run", "run", 5)) == [40, 35]
    assert game.state.fleeing[0].modifiers == ()


def test_captions_leave_the_smallest_gap_to_the_track():
    game = chase([{}, {"offset": 15}], [{}, {"offset": 40}])
    assert [token.caption for token in RULESET.scene(game.state).tokens] == ["", "115 ft ahead", "", "140 ft behind"]


def test_someone_who_escaped_stays_beyond_the_line():
    scene = RULESET.scene(run(run(chase([{}, {"offset": 90}]), 50, 90, 50), 50, 50).state)
    assert scene.tokens[1].at > scene.marks[0].at


def test_the_lessons_answers():
    answers = [staged.right for staged in stage_all(RULESET, RULESET.lessons["chase"])]
    assert answers[:8] == [30 + 10 + 45, 50 + 85 - 90, 30, "No", "It goes on", "Caught", 0, "Escaped"]
    assert answers[8:] == [100, 20, "No", "Parrying stance", 20, 2, 1]


def test_with_house_rules_off_only_the_cornered_go_without_a_stance():
    game = chase([{}, {"room": 15}], house_rules=False)
    assert [option.id for option in game.prompt.refused] == ["move"]
    assert [option.id for option in answer(game, "run").prompt.options] == ["parry", "move"]


def test_a_catch_that_the_game_master_calls_is_drawn_level():
    game = chase(pursuers=[{}, {"offset": 40}])
    game.override(Override("end", None, "caught"))
    assert [token.at for token in RULESET.scene(game.state).tokens] == [0, 0, -40]
    assert [RULESET.lead(game.state, who) for who in game.state.everyone] == [0, 0, 40]


def test_all_who_tie_for_the_most_ground_are_named():
    game = start("stance", evaders=[{"name": "A"}, {"name": "B"}], pursuers=[{"name": "P"}], gap=100)
    answer(game, *[game.prompt.options[0].id] * 3, 60, 60, 10)
    assert "A and B cover the most ground." in [event.text for event in game.events]
