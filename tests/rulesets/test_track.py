"""The movement track's worked cases. In every pair of faces the quarry's comes first."""

from collections import Counter
from itertools import product

import pytest

from chasewidgets.engine import ChaseError
from chasewidgets.rulesets.track.rules import points_for
from tests.stories import answer, last, lead, many, start

DAGGRON = [13, 15, 12, 9, 17, 7, 7, 20, 19, 4, 6, 10, 6]
ADAM = [3, 19, 11, 14, 14, 8, 7, 11, 16, 18, 3, 10, 13]


def duel(quarry=None, pursuers=1, **fields):
    return start("track", quarry={"name": "Q", **(quarry or {})}, pursuers=[{"name": "P"}] * pursuers, **fields)


def tallies(game, index=0):
    return game.state.chasing[index].quarry_points, game.state.chasing[index].position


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
    assert last(game, "track.margin").total == points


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


@pytest.mark.parametrize("fields", [{"race": True}, {"goal": 3, "head_start": 3}, {"goal": 0}, {"head_start": -1}])
def test_unplayable_setups_are_refused(fields):
    with pytest.raises(ChaseError, match=r"goal|head_start"):
        duel(**fields)


def test_the_first_scenario_is_a_fair_fight():
    assert 0.4 < many("track").share["escaped"] < 0.6
