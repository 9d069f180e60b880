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
    archer = {"weapons": [{"range": 60}]}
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
    assert [(each.name, each.worth) for each in tokens[0].effects] == [("perfect roll", "+20")]


def answers(lesson):
    return [staged.right for staged in EvasionChase.lesson(lesson).channel.course.steps]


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


PURSUIT = Viewer(side="pursuit")


def story(game, viewer):
    events = [event for played in (*game.rounds, game.open) for event in viewer.events(played.events, game.state)]
    return [event.text for event in events if event.kind == "story"]


def test_pursuers_keep_their_own_news_while_the_quarry_hides():
    game = play(chase(pursuers=[{}, {}], gap=600), "hide", 10, 10, 10, 12, "still", 1, 20)
    assert story(game, PURSUIT)[-2:] == [
        "P falls on a natural 1, and must get up next round at −20.",
        "P2 surges on a natural 20: a pace of 120 ft, double attacks, and +20 next round.",
    ]


@OUTSIDERS
def test_how_far_off_a_hider_is_and_what_they_do_is_unseen(viewer):
    archer = {"weapons": [{"range": 560}], "chooses": "computer"}
    near = play(chase(pursuers=archer, gap=590), "hide", 2, 19, 3, "reroll", 15, 10)
    far = play(chase(pursuers=archer, gap=590), "hide", 19, 19, 18, "still", 10)
    assert shown(near, viewer) == shown(far, viewer)


@OUTSIDERS
@pytest.mark.parametrize("stealth", [0, 30])
def test_a_failed_search_does_not_show_whether_the_place_was_right(viewer, stealth):
    game = play(change(play(chase({"stealth": stealth}, gap=600), "hide", 10, 10, 12), lead=10), "still", 10)
    right, wrong = (play(game.fork(), place, "1") for place in ("1", "2"))
    assert shown(right, viewer) == shown(wrong, viewer)
    assert shown(play(right, 5), viewer) == shown(play(wrong, 5), viewer)
