"""The foot chase's lesson, its tactics' choices, and what each side is shown."""

from random import Random

import msgspec
import pytest

from chasewidgets.controller import frames
from chasewidgets.engine.viewer import Viewer
from chasewidgets.learning.staging import stage, stage_all
from chasewidgets.reports import recap
from chasewidgets.rulesets.foot import RULESET
from chasewidgets.rulesets.foot.lessons.drills import drill_obstacle
from tests.rulesets.foot_table import CALM, JUMP, change, duel, party
from tests.stories import answer

SNEAK = {"bluff": 5, "hide": 5}


def test_the_lesson_gives_the_answers_worked_out_from_the_rules():
    answers = [staged.right for staged in stage_all(RULESET, RULESET.lessons["chase"])]
    assert answers[:7] == ["Double move", 30, 16, 30, 60, 13, 10]
    assert answers[7:] == [6, 70, "It goes on", "Yes", 15, 15, "Escaped", 15, 125, 50]


def test_the_obstacle_drill_plays_the_guards_whole_turn():
    for seed in range(40):
        assert stage(RULESET, drill_obstacle(Random(seed)), None).played.state.round == 1


def choice(game):
    return RULESET.tactics[game.prompt.decision](game.state, game.state.named(game.prompt.actor))


@pytest.mark.parametrize(
    ("gap", "quarry", "speed", "expected"),
    [
        (20, {}, 30, "double-move"),
        (5, {}, 30, "create-obstacle"),
        (20, {}, 40, "create-obstacle"),
        (20, SNEAK, 40, "bluff-and-hide"),
        (5, SNEAK, 40, "move"),
        (20, SNEAK, 30, "double-move"),
        (60, {}, 30, "bluff-and-hide"),
    ],
)
def test_the_quarry_gambles_only_when_it_must_or_can_afford_to(gap, quarry, speed, expected):
    assert choice(answer(duel("close", gap, quarry, {"speed": speed}, tight_nearby=False), CALM)) == expected


def test_a_stealthy_quarry_who_sees_no_pursuer_still_hides():
    game = change(duel("tight", 30, SNEAK), "P", hidden=True)
    assert choice(answer(game, CALM)) == "bluff-and-hide"


def test_a_standard_action_is_taken_before_an_obstacle_can_cost_it():
    game = answer(duel("tight", 30, SNEAK, {"can_block": True}), 1, JUMP, 5)
    assert choice(game) == "bluff-and-hide"
    assert choice(answer(game, "jump", 20, "move")) == "create-obstacle"


def test_only_those_behind_the_front_of_the_pursuit_have_their_gap_as_a_caption():
    game = party("close", 50, None, [{"name": "A"}, {"name": "B", "behind": 20}])
    assert [token.caption for token in RULESET.scene(game.state).tokens] == ["", "", "70 ft behind"]


def test_a_finished_chase_leaves_the_track_bare():
    game = answer(duel("close"), 1, JUMP, 5, "change terrain", "tight", 2, "turn and fight")
    assert (RULESET.scene(game.state).marks, RULESET.scene(game.state).coming) == ((), None)


def shown(game, viewer):
    data = [frames.head(game, viewer), frames.pages(game, 0, viewer), recap.markdown(game, viewer)]
    return msgspec.json.encode(data)


@pytest.mark.parametrize("viewer", [Viewer(), Viewer(side="quarry")])
@pytest.mark.parametrize("company", [[], [{"name": "Other"}]])
def test_nothing_shown_depends_on_what_a_hidden_pursuer_does(viewer, company):
    game = change(party("close", 200, None, [{"name": "Shadow"}, *company]), "Shadow", hidden=True)
    answer(game, CALM, "create obstacle", 10, JUMP, "move")
    rest = ["jump", 1] * len(company) + [CALM, "double move"]
    near, far = answer(game.fork(), "jump", 20, "move", *rest), answer(game, "jump", 1, *rest)
    assert shown(near, viewer) == shown(far, viewer)
    assert shown(near, Viewer(side="pursuit")) != shown(far, Viewer(side="pursuit"))


@pytest.mark.parametrize("viewer", [Viewer(), Viewer(side="pursuit")])
def test_nothing_shown_depends_on_where_a_hidden_quarry_goes(viewer):
    game = answer(duel("close"), CALM, "bluff and hide", 15, 1, 15, 1)
    assert shown(answer(game.fork(), "move"), viewer) == shown(answer(game, "end turn"), viewer)


@pytest.mark.parametrize("viewer", [Viewer(), Viewer(side="pursuit")])
def test_nothing_shown_depends_on_the_other_sides_hit_points_or_armor(viewer):
    games = [duel("clear", 50, sheet, {"weapons": [{"range": 1000}]}) for sheet in ({"hp": 20}, {"hp": 30, "ac": 13})]
    frail, tough = (shown(answer(game, "run", "shoot", 18, 4, "move"), viewer) for game in games)
    assert frail == tough
