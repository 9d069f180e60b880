"""What the players of a movement-score chase are shown, and what its lessons teach."""

import pytest

from chasewidgets import EvasionChase
from chasewidgets.controller import frames
from chasewidgets.engine import Game
from chasewidgets.engine.viewer import GM_VIEW, Viewer
from chasewidgets.reports import recap
from chasewidgets.rulesets.evasion import RULESET
from tests.rulesets.evasion_stories import change, chase, play

OUTSIDERS = pytest.mark.parametrize("viewer", [Viewer(side="pursuit"), Viewer()])


def shown(game, viewer):
    return frames.head(game, viewer), frames.pages(game, 0, viewer), recap.markdown(game, viewer)


@OUTSIDERS
def test_a_hiders_last_move_and_stealth_are_unseen(viewer):
    fields = {"gap": 550, "route": [{"at": 80, "terrain": "obstructed"}]}
    near, far = (play(chase(**fields), "hide", face, 10, face) for face in (2, 19))
    assert shown(near, viewer) == shown(far, viewer)


@OUTSIDERS
def test_a_hider_is_unseen_while_a_friend_runs_on(viewer):
    fields = {"gap": 550, "route": [{"at": 80, "terrain": "obstructed"}]}
    near, far = (play(chase([{}, {}], **fields), "hide", "run", face, 2, 19, face) for face in (2, 19))
    assert shown(near, viewer) == shown(far, viewer)
    assert [token.name for token in frames.head(near, viewer).track.tokens] == ["E2", "P"]


@OUTSIDERS
def test_the_hiding_place_is_unseen(viewer):
    game = play(change(play(chase(gap=600), "hide", 10, 10, 12), lead=10), "still", 10)
    assert shown(play(game.fork(), "1"), viewer) == shown(play(game.fork(), "2"), viewer)


@OUTSIDERS
def test_hit_points_are_unseen(viewer):
    archer = {"weapon": {"range": 60}}
    frail, tough = (play(chase({"hp": hp}, archer), "run", "attack", 10, 10, 19, 4) for hp in (10, 30))
    assert shown(frail, viewer) == shown(tough, viewer)
    assert frames.head(frail, Viewer(side="quarry")).track.tokens[0].meter.value == 6


@pytest.mark.parametrize("scenario", ["hounds", "jailbreak"])
def test_every_view_can_be_drawn_throughout(scenario):
    for seed in range(4):
        game = Game(RULESET, RULESET.setup(scenario, seed=seed, escape_distance=5))
        while game.prompt:
            game.step()
            hidden = {who.name for who in game.state.fleeing if who.hidden}
            drawn = {token.name for token in frames.head(game, Viewer(side="pursuit")).track.tokens}
            assert drawn == {who.name for who in game.state.everyone} - hidden


def test_nothing_on_the_track_is_said_twice():
    game = play(chase(pursuers=[{}, {"further": 20}]), 20, 10, 10)
    tokens = frames.head(game, GM_VIEW).track.tokens
    assert [token.caption for token in tokens] == ["", "", "85 ft behind"]
    assert tokens[0].tags == ["perfect roll +20"]


def answers(lesson):
    return [staged.right for staged in EvasionChase.lesson(lesson).steps]


def test_the_chase_lesson():
    assert answers("chase") == [
        12 + 2 + 5 + 2, 9 + 1 + 4 + 2 + 4, 45 + 5 * (15 - 21), "Block", 13 + 11 - 10, 3 + 9 + 20, 0,
        "He gets a free try", 10 - 2, 10 + 1 + 6, "It goes on", 7 - 1, 14 + 9 - 20, "Caught", "Escaped", 10 + 9 + 6 - 5,
    ]  # fmt: skip


def test_the_hiding_lesson():
    assert answers("hiding") == [
        "No", 2 + 14 + 3 + 2, 4 + 6 + 10, 15 + 14 - 10, 5 + 3 + 2, "Hide better", 0, 17 + 2, "No", 2 + 3 + 10,
        4 + 8 + 5, "Escaped", 15 + 3 - 5 - 10, 2,
    ]  # fmt: skip
