"""What a frame gives the track to draw."""

import pytest

import chasewidgets as cw
from chasewidgets import rulesets
from chasewidgets.controller import frames
from chasewidgets.engine.viewer import GM_VIEW, Viewer
from chasewidgets.widgets.loading import chase_class


def tokens(chase, viewer=GM_VIEW):
    return {token.name: token for token in frames.head(chase.game, viewer).track.tokens}


def thief_and_guards():
    guards = {"name": "Guard", "count": 6, "as_one": True}
    pip = {"name": "Pip", "hp": 12}
    chase = cw.FootChase(quarry=pip, pursuers=[guards], lead=100, escape_lead=900, terrain="open", seed=1)
    chase.play_round()
    return chase


@pytest.mark.parametrize("name", rulesets.NAMES)
def test_both_ways_to_end_are_marked_all_through_a_chase(name):
    chase = chase_class(name)(seed=2)
    while not chase.outcome and chase.round < 5:
        marks = frames.head(chase.game, GM_VIEW).track.marks
        if not any(token.pose == "hiding" for token in tokens(chase).values()):
            assert {mark.means for mark in marks} >= {"catch", "escape"} or "goal" in {mark.kind for mark in marks}
        chase.play_round()


def test_a_hit_shows_for_its_round_and_the_game_masters_own_stays_secret():
    chase = thief_and_guards()
    chase.override("Pip", hp=7)
    assert tokens(chase)["Pip"].hit == "−5"
    assert tokens(chase, Viewer(side="pursuit"))["Pip"].hit is None
    chase.play_round()
    chase.play_round()
    assert tokens(chase)["Pip"].hit is None


def test_figures_act_out_a_fall_and_a_catch():
    chase = thief_and_guards()
    chase.override("Pip", prone=True)
    assert [token.pose for token in tokens(chase).values()] == ["fallen", None]
    chase.override(end="caught")
    assert [(token.pose, token.count) for token in tokens(chase).values()] == [("caught", None), ("cheering", 6)]


def test_only_the_game_master_gets_leads_to_drag():
    chase = thief_and_guards()
    chase.override("Guard", lead=45)
    assert [token.lead for token in tokens(chase).values()] == [45, 45]
    assert [token.lead for token in tokens(chase, Viewer()).values()] == [None, None]


def test_equal_leads_are_drawn_apart_and_lines_differ_by_more_than_color():
    chase = cw.FootChase(pursuers=[{"name": "Guard", "count": 3}], lead=100, seed=1)
    chase.play_round()
    opening = [row for row in frames.pages(chase.game, 0, GM_VIEW)[0].rows if "lead" in row]
    assert [(row["lead"], row["nudge"]["lead"]) for row in opening] == [(100, -4), (100, 0), (100, 4)]
    assert len({row["shape"] for row in opening}) == len({tuple(row["dash"]) for row in opening}) == 3
