"""Correcting a roll from the log, and bringing someone in from the roster."""

import pytest

import chasewidgets as cw
from chasewidgets import rulesets
from chasewidgets.engine.journal import Answer
from chasewidgets.widgets.loading import chase_class
from tests.stories import Screen
from tests.test_contract import new_game
from tests.test_panels import ask


def race(*dice):
    chase = cw.TrackChase(quarry={"name": "Ann"}, pursuers=[{"name": "Bo"}], head_start=2, goal=20, seed=1)
    for face in dice:
        chase.answer(face)
    return chase, Screen(chase)


def correct(screen, round, roll, dice, **more):
    return screen.send("correct_roll", **{"turn": screen.head["turn"], **more}, round=round, roll=roll, dice=dice)


def faces(chase):
    return [event.faces[0] for event in chase.events if event.faces]


@pytest.mark.parametrize("name", rulesets.NAMES)
@pytest.mark.parametrize("seed", range(3))
def test_the_rolls_in_the_log_are_those_in_the_journal(name, seed):
    game = new_game(name, seed)
    game.play(6)
    for played in game.rounds:
        rolled = [each for each in played.entries if isinstance(each, Answer) and isinstance(each.value, tuple)]
        logged = [(event.rule, event.faces) for event in played.events if event.kind == "roll"]
        assert logged == [(each.rule, each.value) for each in rolled]


def test_an_early_roll_is_corrected_and_the_later_ones_stand():
    chase, screen = race(10, 10, 11, 11, 12, 12)
    correct(screen, 1, 1, "9")
    assert faces(chase) == [10, 9, 11, 11, 12, 12]


def test_a_correction_that_loses_rounds_asks_first():
    chase, screen = race(1, 2, 11, 11, 12, 12)
    [warning] = correct(screen, 1, 1, "20")
    assert "rounds 2 to 3 would be lost" in warning["text"]
    assert faces(chase) == [1, 2, 11, 11, 12, 12]
    correct(screen, 1, 1, "20", anyway=True)
    assert (chase.outcome, faces(chase)) == ("caught", [1, 20])
    chase.undo()
    assert faces(chase) == [1, 2, 11, 11, 12, 12]


@pytest.mark.parametrize(
    ("round", "roll", "dice", "more", "cause"),
    [
        (1, 0, "21", {}, "1 to 20"),
        (1, 2, "5", {}, "no such"),
        (-1, 0, "5", {}, "no such"),
        (1, 0, "5", {"turn": -1}, "moved on"),
    ],
)
def test_a_bad_correction_changes_nothing(round, roll, dice, more, cause):
    chase, screen = race(10, 10)
    [error] = correct(screen, round, roll, dice, **more)
    assert cause in error["text"]
    assert faces(chase) == [10, 10]


@pytest.mark.parametrize("name", rulesets.NAMES)
@pytest.mark.parametrize(("side", "other"), [("quarry", "pursuit"), ("pursuit", "quarry")])
def test_two_from_the_roster_come_in_unseen_as_one_action(name, side, other):
    chase = chase_class(name)(seed=1)
    screen, players = Screen(chase), Screen(chase.player_view(other))
    picked = [ask(screen, "pick_from_roster", key=item["key"]) for item in ask(screen, "get_roster")["items"][:2]]
    rows = [each["rows"][0] | {"name": f"Zq{n}"} for n, each in enumerate(picked)]
    reply = ask(screen, "bring_in_from_roster", rows=rows, side=side, hidden=True)
    assert [(who.name, who.hidden) for who in chase.state.team(side)[-2:]] == [("Zq0", True), ("Zq1", True)], reply
    assert "Zq" not in str(players.received)
    chase.undo()
    assert "Zq" not in str([who.name for who in chase.state.everyone])
