"""Hiding, searching and sneaking away."""

import pytest

from chasewidgets.storage.migrations import open_round_for_today, round_from_format_1
from tests.rulesets.evasion_stories import change, chase, ending, legal, play, score, who
from tests.stories import last, lead


def hidden(stealth_face=12, evader=None, **fields):
    """E is hidden, and P is far off."""
    return play(chase(evader, **{"gap": 600, **fields}), "hide", 10, 10, stealth_face)


def searching(**fields):
    """P has come to where E is hidden with a stealth roll of 12."""
    return play(change(hidden(**fields), lead=10), "still", 10)


def passed_over(**fields):
    return play(searching(**fields), "1", "2", 20)


@pytest.mark.parametrize(
    ("terrain", "bonus"), [("open", -10), ("uncluttered", -5), ("cluttered", 0), ("congested", 5), ("obstructed", 10)]
)
def test_hiding_adds_terrain_and_poor_visibility(terrain, bonus):
    game = hidden(12, {"stealth": 3}, terrain=terrain, murk=2)
    assert (who(game, "E").stealth, who(game, "E").hidden) == (12 + 3 + bonus + 2, True)


def test_a_hider_moves_first_without_the_bonus_for_outpacing_and_does_not_outrun():
    game = hidden()
    assert (who(game, "E").position, lead(game), game.outcome) == (70, 600, None)


def test_the_place_is_secret_while_the_searcher_guesses():
    left, right = play(searching(), "1"), play(searching(), "2")
    assert (repr(left.state), left.events, left.prompt) == (repr(right.state), right.events, right.prompt)


def test_the_wrong_place_finds_nobody():
    assert who(passed_over(), "E").passed_over


def test_the_right_place_takes_perception_that_meets_the_stealth():
    assert who(play(searching(), "1", "1", 11), "E").passed_over
    game = play(searching(), "1", "1", 12)
    assert (who(game, "E").hidden, game.prompt.decision) == (False, "seize")


def test_a_place_may_give_concealment():
    assert who(play(searching(hiding_places=[{"concealment": 4}]), 15), "E").hidden
    assert not who(play(searching(hiding_places=[{"concealment": 4}]), 16), "E").hidden


def group(room):
    game = chase([{}, {}], gap=600, hiding_places=[{"room": room}, {"room": 1}, {"room": 1}])
    return play(change(play(game, "hide", "hide", 10, 10, 10, 18, 6), lead=10), "still", "still", 10, "1")


def test_a_shared_place_uses_the_worst_roll_and_gives_up_everyone():
    game = play(group(room=2), "1", "1")
    assert all(each.hidden for each in play(game.fork(), 5).state.fleeing)
    assert not any(each.hidden for each in play(game, 6).state.fleeing)


def test_a_place_must_have_room():
    assert legal(group(room=1)) == ["2", "3"]


def test_rerolling_is_safe_out_of_earshot():
    game = play(hidden(3), "reroll", 17)
    assert (who(game, "E").stealth, game.prompt.decision) == (17, "maneuver")


@pytest.mark.parametrize(("face", "still_hidden"), [(16, True), (17, False)])
def test_rerolling_in_earshot_gives_a_free_check(face, still_hidden):
    assert who(play(change(hidden(3), lead=100), "reroll", 17, face), "E").hidden == still_hidden


def test_breaking_cover_is_a_standing_start():
    assert score(play(hidden(), "run", 10), "E") == 10 + 4 - 5 + 10


def test_sneaking_away():
    assert "sneak" not in legal(hidden())
    game = play(passed_over(evader={"stealth": 3}), "sneak", 8)
    assert last(game, "evasion.sneak-away", "E", "roll").total == 21
    assert ending(game) == ("escaped", "evasion.sneak-away")  # P cannot roll 21.


def test_each_failed_sneak_gives_searchers_five_more():
    game = play(passed_over(), "sneak", 2, 12, 19, "1", "1")
    assert dict(game.prompt.parts) == {"sounds heard": 5}
    play(game, 2, "sneak", 2, 12, 19, "1", "1")
    assert dict(game.prompt.parts) == {"sounds heard": 10}


def test_a_hider_who_keeps_still_is_in_the_same_place_for_the_next_search():
    game = play(passed_over(), "still")
    assert game.prompt.decision == "search"
    assert not who(play(game, "1", 12), "E").hidden


def left_behind():
    """P has run on after E2, and is 200 ft past where E keeps still."""
    game = play(chase([{}, {}], gap=550), "hide", "run", 10, 2, 19, 12)
    game = play(change(change(game, "P", lead=10), "E2", lead=300), "still", 10, 10, "1", "pass")
    return play(game, "still", 10, 13, "still", 10, 13)


def test_a_hider_stays_hidden_until_they_choose_to_sneak_away():
    game = left_behind()
    assert (who(game, "E").fate, who(game, "E").hidden, game.prompt.decision) == (None, True, "hidden")
    assert who(play(game, "sneak", 2, 11), "E").fate == "escaped"


def test_a_pursuer_who_hears_a_hider_comes_back_at_a_run():
    game = play(left_behind(), "sneak", 2, 12, 15, 10, 3)
    assert who(game, "P").position - who(game, "E").position == 200 - (3 + 4 + 3) * 5


def test_a_pursuer_shadows_the_evader_in_view_wherever_a_hider_is():
    game = play(chase([{}, {}], gap=550), "hide", "run", 2, 2, 19, 12)
    assert score(play(game, "still", 10, 10), "P") == 10 + 4 + 3


def test_a_search_saved_before_every_searcher_rolled_opens_whole():
    """P looks in the wrong place, and format 1 had no roll for that. P2 finds E, and P2's grab is pending."""
    game = play(chase(pursuers=[{}, {}], gap=600), "hide", 10, 10, 10, 12)
    play(change(game, lead=10), "still", 10, 10, "1", "2", "1", 7, 15, "hold back", "grab")
    left_out = [("evasion.search", "P", (7,)), ("evasion.capture", "P", "hold back")]
    answers = game.open.entries[1:]
    old = (game.open.entries[0], *[each for each in answers if (each.rule, each.actor, each.value) not in left_out])
    assert len(old) == len(game.open.entries) - 2
    assert game.try_out(open_round_for_today(game, old)).prompt == game.prompt


@pytest.mark.parametrize("name", ["E", "P"])
def test_someone_whom_the_game_master_hides_runs_on_and_is_seen_at_contact(name):
    game = play(change(chase(), name, hidden=True), 10, 10)
    assert (lead(game), who(game, name).hidden) == (30 + 70 - 85, True)
    play(game, 2, 19)
    assert (game.prompt.decision, who(game, name).hidden) == ("seize", False)


def test_a_hider_whom_the_game_master_reveals_is_out_of_hiding():
    game = change(hidden(), "E", hidden=False)
    assert (game.prompt.actor, game.prompt.decision) == ("E", "maneuver")


def test_an_evader_who_was_hidden_in_format_1_is_in_hiding():
    played = hidden().rounds[-1]
    played.state.named("E").hiding = False
    assert round_from_format_1(played).state.named("E").hiding
