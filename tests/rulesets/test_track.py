"""The movement track's worked cases. In every pair of faces the quarry's comes first."""

import json
from collections import Counter
from itertools import product

import pytest

from chasewidgets import rulesets
from chasewidgets.engine import ChaseError
from chasewidgets.engine.journal import Override
from chasewidgets.rulesets.track.rules import points_for
from chasewidgets.storage import opening, saved
from tests.stories import answer, last, lead, many, start

DAGGRON = [13, 15, 12, 9, 17, 7, 7, 20, 19, 4, 6, 10, 6]
ADAM = [3, 19, 11, 14, 14, 8, 7, 11, 16, 18, 3, 10, 13]


def duel(quarry=None, pursuers=1, **fields):
    return start("track", quarry={"name": "Q", **(quarry or {})}, pursuers=[{"name": "P"}] * pursuers, **fields)


def tallies(game, index=0, runner=0):
    pair = game.state.fleeing[runner].pairs[index]
    return pair.quarry, pair.pursuer


@pytest.mark.parametrize(("speed", "bonus"), [(20, 2), (25, 2), (30, 3), (35, 3), (60, 6)])
def test_the_bonus_is_a_tenth_of_speed(speed, bonus):
    assert last(answer(duel({"speed": speed}), 10), "track.check").total == 10 + bonus


@pytest.mark.parametrize("skill", [7, 0, -2])
def test_a_skill_replaces_speed(skill):
    assert last(answer(duel({"speed": 30, "skill": skill}), 10), "track.check").total == 10 + skill


@pytest.mark.parametrize(("margin", "points"), [(1, 1), (4, 1), (5, 2), (9, 2), (10, 3), (14, 3), (15, 4), (19, 4)])
def test_margins(margin, points):
    game = answer(duel(), 1 + margin, 1)
    assert tallies(game) == (points, 0)
    assert f"wins by {margin} and pulls away {points} point" in last(game, "track.margin").text


def test_all_400_pairs_of_faces():
    scores = Counter(points_for(a - b) for a, b in product(range(1, 21), repeat=2))
    assert scores == {0: 20, 1: 70, 2: 65, 3: 40, 4: 15, -1: 70, -2: 65, -3: 40, -4: 15}


def test_the_thirteen_round_example():
    game, seen = start("track", "airship"), []
    for faces in zip(DAGGRON, ADAM, strict=True):
        assert game.outcome is None
        seen.append(tallies(answer(game, *faces)))
    assert [quarry for quarry, _ in seen] == [3, 3, 4, 4, 5, 5, 5, 7, 8, 8, 9, 9, 9]
    assert [pursuer for _, pursuer in seen] == [0, 1, 1, 3, 3, 4, 4, 4, 4, 7, 7, 7, 9]
    assert (game.outcome, game.state.round) == ("caught", 13)


@pytest.mark.parametrize(
    ("before", "faces", "after", "outcome"),
    [
        ((5, 4), (7, 7), (5, 4), None),
        ((5, 4), (20, 11), (7, 4), None),
        ((4, 3), (10, 11), (4, 4), "caught"),
        ((4, 3), (1, 20), (4, 7), "caught"),
    ],
)
def test_from_a_given_score(before, faces, after, outcome):
    game = answer(duel(head_start=before[0]), 1, 1 + 5 * (before[1] - 1))
    assert tallies(game) == before
    assert (tallies(answer(game, *faces)), game.outcome) == (after, outcome)


def test_an_opening_tie_goes_on_and_an_opening_loss_is_a_catch():
    game = answer(duel(), 9, 9)
    assert game.outcome is None
    assert answer(game, 9, 10).outcome == "caught"


def test_passing_the_goal_escapes():
    assert answer(duel(goal=3), 20, 1).outcome == "escaped"


def test_without_a_goal_no_lead_escapes():
    game = answer(duel(), *[20, 1] * 30)
    assert (game.outcome, lead(game)) == (None, 120)


def test_the_escape_gap():
    game = answer(duel(escape_gap=5), 20, 1)
    assert game.outcome is None
    assert answer(game, 2, 1).outcome == "escaped"
    assert game.events[-1].rule == "track.escape-gap"


def test_in_a_race_the_pursuer_overtakes_and_wins():
    game = answer(duel(goal=6, race=True), 1, 20)
    assert (game.outcome, lead(game)) == (None, -4)
    assert answer(game, 1, 6).outcome == "outraced"


def test_the_quarry_rolls_once_and_shakes_pursuers_off_one_by_one():
    game = answer(duel(pursuers=2, goal=4, head_start=2), 11, 1, 12)
    assert [tallies(game, 0), tallies(game, 1)] == [(5, 0), (2, 1)]
    assert (game.outcome, lead(game)) == (None, 1)
    assert answer(game, 11).prompt.actor == "P 2"
    assert answer(game, 6).outcome == "escaped"


def test_one_catch_among_several_ends_it():
    game = answer(duel(pursuers=3, goal=3, head_start=1), 11, 1, 12, 11)
    assert (game.outcome, game.events[-1].text) == ("caught", "P 2 catches Q.")


@pytest.mark.parametrize(
    ("faces", "text"), [((15, 15), "P and P 2 win the race in a dead heat."), ((15, 20), "P 2 wins the race.")]
)
def test_two_pursuers_finish_a_race_in_the_same_round(faces, text):
    game = answer(duel(pursuers=2, goal=2, race=True), 10, *faces)
    assert (game.outcome, game.events[-1].text) == ("outraced", text)


def moved(game, **limits):
    game.override(*(Override(name, None, value) for name, value in limits.items()))
    return game


def reopened(data):
    game, notice = opening.restore(json.dumps(data).encode(), rulesets.named)
    assert notice is None
    return game


def test_the_escape_gap_can_be_moved_below_the_head_start():
    game = moved(answer(duel(head_start=4, escape_gap=8), 1, 6), escape_gap=3)  # 4 to 2.
    assert [mark.at for mark in game.ruleset.scene(game.state).marks if mark.means == "escape"] == [5]
    game = reopened(json.loads(saved.dumps(answer(game, 9, 9))))
    assert game.outcome is None
    assert answer(game, 2, 1).outcome == "escaped"


@pytest.mark.parametrize(("faces", "outcome"), [((9, 9), "escaped"), ((1, 15), "escaped"), ((1, 16), "caught")])
def test_a_goal_moved_below_the_head_start_counts_at_the_next_score_unless_that_is_a_catch(faces, outcome):
    game = reopened(json.loads(saved.dumps(moved(duel(head_start=4, goal=10), goal=4))))
    assert game.outcome is None
    assert answer(game, *faces).outcome == outcome


def test_a_removed_goal_stays_removed_in_a_saved_file():
    game = reopened(json.loads(saved.dumps(answer(moved(duel(goal=3), goal=None), 9, 9))))
    assert answer(game, 20, 1).outcome is None


def test_a_saved_state_with_no_limits_of_its_own_takes_them_from_its_rounds_setup():
    data = json.loads(saved.dumps(answer(duel(head_start=4, goal=10, escape_gap=9), 9, 9)))
    for played in data["rounds"]:
        del played["state"]["goal"], played["state"]["escape_gap"]
    data["rounds"][-1]["setup"] = {**data["setup"], "goal": 6}
    game = reopened(data)
    assert (game.state.goal, game.state.escape_gap) == (6, 9)
    assert answer(game, 6, 1).outcome == "escaped"
    game.rewind(0)
    assert game.state.goal == 10


@pytest.mark.parametrize(("faces", "outcome"), [((9, 9), "outraced"), ((2, 1), None), ((6, 1), "escaped")])
def test_with_both_racers_past_a_lowered_goal_the_higher_tally_wins(faces, outcome):
    game = moved(answer(duel(goal=10, race=True), 11, 1, 1, 16), goal=2)  # 3 to 4.
    assert answer(game, *faces).outcome == outcome


@pytest.mark.parametrize("name", ["goal", "escape_gap"])
@pytest.mark.parametrize("value", [0, -1, 100_001, 2.5, True, "far"])
def test_a_limit_can_be_moved_only_to_a_number_of_points(name, value):
    with pytest.raises(ChaseError, match=name):
        moved(duel(), **{name: value})


@pytest.mark.parametrize(
    "fields",
    [{"race": True}, {"goal": 3, "head_start": 3}, {"escape_gap": 3, "head_start": 3}, {"goal": 0}, {"head_start": -1}],
)
def test_unplayable_setups_are_refused(fields):
    with pytest.raises(ChaseError, match=r"goal|head_start"):
        duel(**fields)


def test_the_first_scenario_is_a_fair_fight():
    assert 0.4 < many("track").share["escaped"] < 0.6


def test_a_race_cannot_lose_its_goal():
    game = duel(goal=5, race=True)
    with pytest.raises(ChaseError, match="a race needs one"):
        moved(game, goal=None)
    assert game.state.goal == 5


def test_with_house_rules_off_there_is_no_head_start_escape_gap_or_race():
    fields = {"house_rules": False, "head_start": 2, "escape_gap": 3, "race": True, "goal": 10}
    assert answer(duel(**fields), 9, 10).outcome == "caught"
    game = answer(duel(**fields), 20, 1)
    assert (tallies(game), game.outcome) == ((4, 0), None)
    with pytest.raises(ChaseError, match="house rule"):
        moved(game, escape_gap=5)


def test_a_pursuer_who_overshoots_is_level_and_stays_so_if_the_chase_is_reopened():
    game = answer(duel(head_start=2), 1, 20)
    assert (tallies(game), lead(game)) == ((2, 4), 0)
    assert [token.at for token in game.ruleset.scene(game.state).tokens] == [2, 2]
    assert tallies(moved(game, reopen=True)) == (2, 2)


def test_several_pursuers_are_drawn_at_their_leads_and_stay_put_when_shaken_off():
    pursuers = [{"name": "P", "speed": speed} for speed in (25, 35, 50)]
    game = start("track", quarry={"name": "Q", "speed": 40}, pursuers=pursuers, goal=10, head_start=4)
    answer(game, 5, 12, 7, 4, 18, 3, 19, 10, 15, 5, 17, 9)  # Totals 9 14 10 9, then 22 5 22 15, then 19 7 20 14.
    for _ in range(2):
        scene = game.ruleset.scene(game.state)
        assert (scene.tokens[1].at, scene.tokens[1].caption) == (-9, "2 against 11")
        assert (scene.tokens[2].at, scene.tokens[2].caption) == (-2, "2 against 4")
        assert (scene.tokens[3].at, scene.tokens[3].caption) == (-8, "0 against 8")
        assert [(mark.lane, mark.at) for mark in scene.marks] == [(None, 0), ("P 2", 6), ("P 3", 2)]
        answer(game, 10, 11, 9)  # Two ties.
