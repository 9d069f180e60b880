"""The house rule for several fleeing on foot: four runners from three pursuers."""

import pytest

import chasewidgets as cw
from chasewidgets.rulesets.foot import RULESET
from tests.rulesets.foot_table import CALM, JUMP, chance, change, legal, refused, shape, story
from tests.stories import answer, many, start

RUNNERS = [{"name": "Ivy", "speed": 40}, {"name": "Jo"}, {"name": "Kit"}, {"name": "Dwarf", "speed": 20}]
GUARDS = [{"name": "A"}, {"name": "B"}, {"name": "C"}]
HURRY = ["double move"]
TRIPPED = (20, 20, 1)
"""A touch attack that hits, and a struggle that the pursuer wins."""


def flight(terrain="clear", lead=50, after=("Dwarf", "Dwarf", "Dwarf"), **fields):
    return answer(start("foot", quarry=RUNNERS, pursuers=GUARDS, terrain=terrain, lead=lead, **fields), *after)


def places(game):
    return [who.position for who in game.state.everyone]


def fates(game):
    return [who.fate for who in game.state.fleeing]


def test_one_quarry_is_still_one_sheet_and_nobody_picks_a_target():
    for quarry in (RUNNERS[0], RUNNERS[:1]):
        game = start("foot", quarry=quarry, pursuers=GUARDS, terrain="clear")
        assert game.state.setup.quarry.speed == 40
        assert "change-target" not in legal(answer(game, "run")) | refused(game)


def test_each_runner_moves_and_then_each_pursuer_stops_level_with_their_own():
    game = answer(flight(lead=10, after=("Dwarf", "Jo", "Ivy")), *HURRY * 7)
    assert places(game) == [90, 70, 70, 50, 50, 60, 60]


def test_a_catch_takes_out_one_runner_and_the_next_pursuer_picks_again():
    game = answer(flight(lead=10), *HURRY * 4, "charge", *TRIPPED)
    assert (fates(game), game.outcome) == ([None, None, None, "caught"], None)
    assert (game.prompt.actor, legal(game)) == ("B", {"Ivy", "Jo", "Kit"})
    answer(game, "Jo", "double move", "Jo", "double move")
    assert RULESET.lead(game.state, game.state.named("Dwarf")) == 0


@pytest.mark.parametrize(("stopping", "outcome"), [(0, "escaped"), (1, "split"), (4, "caught")])
def test_the_outcome_follows_the_runners_fates(stopping, outcome):
    game = answer(flight(after=["Ivy"] * 3), *["run"] * (4 - stopping), *["turn and fight"] * stopping)
    answer(game, *["give up"] * 3 * (stopping < 4))
    assert (game.outcome, fates(game)) == (outcome, ["escaped"] * (4 - stopping) + ["caught"] * stopping)


def test_a_runner_escapes_alone_and_only_the_whole_party_shakes_a_pursuer_off():
    game = answer(flight(escape_lead=70), *HURRY * 7)
    assert fates(game) == ["escaped", None, None, None]
    assert [who.fate for who in game.state.chasing] == [None] * 3


def test_a_runner_whom_every_pursuer_passes_slips_away():
    game = answer(flight(lead=10, after=["Ivy"] * 3), *HURRY * 6)
    assert fates(answer(game.fork(), "double move")) == [None, None, None, "escaped"]
    assert fates(answer(game, "change target", "Dwarf", "double move")) == [None] * 4


def test_a_pursuer_changes_target_once_a_turn_for_free_and_may_turn_back():
    game = answer(flight(lead=0, after=("Ivy", "Dwarf", "Dwarf")), *HURRY * 7)
    answer(change(game, "Dwarf", speed=0), *HURRY * 4)
    assert places(game)[3:5] == [40, 60]
    assert "change-target" in refused(answer(game, "change target", "Dwarf"))
    assert places(answer(game, "double move"))[3:5] == [40, 40]


def test_a_runners_shortcut_widens_the_gap_to_a_pursuer_who_has_gone_past():
    game = answer(flight("close", lead=0, after=("Ivy", "Dwarf", "Dwarf")), CALM, *HURRY * 7)
    answer(change(game, "Dwarf", speed=0), CALM, *HURRY * 4, "change target", "Dwarf")
    assert places(game)[3:5] == [40, 60]
    answer(game, "lay of the land", 5, 10)  # The dwarf wins by 5, which is 10 ft.
    assert places(game)[3:5] == [40, 70]


def test_an_obstacle_falls_on_those_who_are_after_its_maker():
    game = answer(flight("close", after=("Jo", "Jo", "Dwarf")), CALM)
    assert {"create-obstacle", "lay-of-the-land"} <= refused(game)
    answer(game, "double move", "create obstacle", 12, JUMP)
    assert [len(who.obstacles) for who in game.state.everyone] == [0, 0, 0, 0, 1, 1, 0]


def test_only_one_of_the_party_names_a_terrain_each_round():
    game = answer(flight(), "change terrain", "tight", 3, "run")
    assert "change-terrain" in refused(game)


def hiding():
    """Ivy has hidden from all three guards, of whom only A is after her."""
    game = answer(flight("close", after=("Ivy", "Dwarf", "Dwarf")), CALM, "bluff and hide", 15, 1, 1, 1, 15, 1, 1, 1)
    return answer(game, "move", *HURRY * 3)


def test_hiding_must_fool_all_three_and_outlast_one_search():
    game = answer(flight("close", after=("Ivy", "Dwarf", "Dwarf")), CALM)
    fooled, unseen = (sum(lower**rolls for lower in range(20)) / 20 ** (rolls + 1) for rolls in (3, 4))
    assert chance(game, "bluff-and-hide") == pytest.approx(fooled * unseen)


@pytest.mark.parametrize(
    ("turn", "fate"), [(("Ivy", 14), "escaped"), (("Ivy", 15, "move"), None), (("Jo", "double move"), "escaped")]
)
def test_a_hidden_runner_escapes_unless_someone_searches_and_finds_them(turn, fate):
    game = answer(hiding(), *turn, *HURRY * 2)
    assert (fates(game)[0], shape(game, "A"), game.state.round) == (fate, [], 1)


def test_the_pursuit_keeps_its_own_news_while_one_runner_hides():
    lines = story(answer(hiding(), "Ivy", 1, "double move"), "pursuit")
    assert lines[-2:] == ["A spends the turn searching in vain.", "B hurries 60 ft, and is 30 ft from Dwarf."]
    assert not [line for line in lines if line.startswith("Ivy moves")]


def test_the_computer_spreads_out_at_the_start_and_then_takes_the_nearest():
    game = start("foot", quarry=RUNNERS, pursuers=GUARDS, terrain="clear", lead=200)
    for _ in GUARDS:
        game.step()
    assert [token.caption for token in RULESET.scene(game.state).tokens[4:]] == ["after Dwarf", "after Jo", "after Kit"]
    game.play_round()
    assert {token.caption for token in RULESET.scene(game.state).tokens[4:]} == {"after Dwarf"}


def test_four_from_three_always_ends_and_often_splits():
    result = many("foot", quarry=RUNNERS, pursuers=GUARDS, escape_lead=120, chases=100)
    assert result.share[None] == 0
    assert result.share["split"] > 0.3
    for end in result.ends:
        assert {who.fate for who in end.fleeing} <= {"caught", "escaped"}


def test_a_runner_may_join_a_lone_quarry_and_the_chase_still_saves(tmp_path):
    chase = cw.FootChase(seed=1)
    chase.play_round()
    chase.override(add={"name": "Friend"}, side="quarry")
    chase.play_round()
    chase.save(tmp_path / "two.json")
    loaded = cw.load(tmp_path / "two.json")
    assert [who.name for who in loaded.game.state.fleeing] == ["Pip", "Friend"]
    assert list(map(str, loaded.events)) == list(map(str, chase.events))
