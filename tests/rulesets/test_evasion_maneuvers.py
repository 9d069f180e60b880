"""Capture, maneuvers and attacks."""

import pytest

from tests.rulesets.evasion_stories import change, chase, ending, legal, opening, parts, play, score, waiting, who
from tests.stories import lead

MISS = ("grab", 2)


def contact(evader=None, pursuers=None, **fields):
    """E covers 30 ft, and every pursuer could cover 130."""
    game = chase(evader, pursuers, **fields)
    return play(game, 2, *[19] * len(game.state.chasing))


def test_a_pursuer_draws_level_and_no_further():
    game = contact()
    assert (lead(game), who(game, "P").position, game.prompt.decision, game.outcome) == (0, 30, "seize", None)


def test_starting_level_is_not_contact():
    assert lead(play(chase(gap=0), 14, 10)) == 5


def test_each_pursuer_there_has_a_free_attack_and_adds_d10_to_initiative():
    game = play(contact(pursuers=[{}, {}]), *MISS, "attack", 12, 4)
    assert who(game, "E").hp == 6
    play(game, 12, 3, 8, 5, 8)  # E has 12, P 3 + 8 and P2 5 + 8.
    assert (game.prompt.actor, game.prompt.decision) == ("P2", "seize")
    assert play(game, *MISS).prompt.decision == "break away"


def test_a_quicker_pursuer_grabs_again():
    game = play(contact(), *MISS, 5, 1, 5, "grab", 12, 9)
    assert ending(game) == ("caught", "evasion.end-captured")


def test_a_quicker_evader_runs_again_with_a_maneuver_and_no_head_start():
    game = play(chase({"skill": 1}, head_start="together"), 1, 2, 19, *MISS, 19, 1, 1, "run")
    assert (game.state.round, waiting(game, "E")) == (1, 0)
    assert "swerve" in legal(game)


def test_a_quicker_evader_who_fights_stands_and_is_answered():
    game = play(contact(), *MISS, 19, 1, 1, "fight", 12, 6, *MISS)
    assert (who(game, "P").hp, who(game, "E").stopped, game.state.round) == (4, True, 1)


def test_tied_initiative_at_close_quarters_is_rolled_again():
    assert play(contact(), *MISS, 10, 4, 6, 7, 7, 3, 8).prompt.actor == "P"


@pytest.mark.parametrize(("proficiencies", "dc"), [(0, 10), (1, 10), (2, 15), (4, 20)])
def test_training_raises_the_dc_of_grabs_and_knockdowns(proficiencies, dc):
    assert play(contact(pursuers={"training": {"rushing_grab": proficiencies}}), "grab", 12).prompt.dc == dc
    assert play(chase({"training": {"knockdown": proficiencies}}), "knockdown", 12).prompt.dc == dc


@pytest.mark.parametrize(
    ("dice", "outcome"), [((5, 1, 5), "caught"), ((19, 1, 1, 10, 10), "caught"), ((19, 1, 1, 11, 10), None)]
)
def test_initiative_follows_a_grab_that_works(dice, outcome):
    game = play(contact(), "grab", 12, 9)
    assert game.prompt.rule == "evasion.capture-initiative"
    assert play(game, *dice).outcome == outcome


def test_a_fallen_pursuer_grabs_nobody():
    game = play(chase(gap=0), "stop", "run", 1, 2)
    assert (game.state.round, lead(game)) == (1, 0)


def test_one_evader_is_caught_while_the_other_runs_on():
    game = play(chase([{}, {"further": 100}]), 2, 10, 19, "grab", 12, 9, 5, 1, 5)
    assert (who(game, "E").fate, game.outcome, lead(game)) == ("caught", None, 140)
    assert ending(play(change(game, lead=600), 10, 10)) == ("split", "evasion.own-fate")
    assert parts(game, "P")["standing start"] == -5


@pytest.mark.parametrize("initiative", [(20, 10), (10, 20)])
def test_someone_knocked_down_loses_the_round_and_gets_up_at_minus_ten(initiative):
    game = play(opening({"cornered": True}, {"weapons": [{"range": 30}]}), *initiative)
    if game.prompt.actor == "P":
        play(game, "attack")
    play(game, "knockdown", 12, 9, 10)
    assert (game.state.round, score(game, "E"), who(game, "P").position, who(game, "E").hp) == (1, 14, -30, 10)
    play(game, 10, 10)
    assert (score(game, "P"), who(game, "P").prone) == (17 - 10, False)


def test_someone_knocked_down_grabs_nobody():
    game = play(chase(gap=0), "knockdown", 12, 9, 1)
    assert (game.state.round, lead(game)) == (1, 0)


def test_a_failed_grab_does_not_tell_of_someone_held_as_getting_away():
    game = play(contact(pursuers=[{}, {}]), "grab", 12, 9, "grab", 1)
    assert [str(event) for event in game.events if event.kind == "story"][-2:] == [
        "P drags E to the ground.",
        "P2 grabs at E, but gets no hold.",
    ]


def test_one_grab_leaves_the_others_their_attack_and_initiative():
    game = play(contact(pursuers=[{}, {}]), "grab", 12, 9, "attack", 12, 4)
    assert who(game, "E").hp == 6
    play(game, 12, 1, 2, 5, 15)  # E has 12, P who holds them 3, and P2 20.
    assert (game.prompt.actor, game.prompt.decision) == ("P2", "seize")
    assert play(game, *MISS).prompt.rule == "evasion.break-free"


@pytest.mark.parametrize(("second_holder", "outcome"), [(9, None), (10, "caught")])
def test_breaking_free_means_beating_every_holder(second_holder, outcome):
    game = play(contact(pursuers=[{}, {}]), "grab", 12, 9, "grab", 12, 9, 19, 1, 1, 1, 2)
    assert play(game, 10, 9, second_holder).outcome == outcome


def test_the_free_attack_is_one_and_a_quicker_pursuer_then_makes_them_all():
    game = play(
        contact(pursuers={"weapons": [{"attacks": 3}]}), "attack", 12, 1, 5, 1, 5, "attack", 12, 2, 12, 2, 12, 2
    )
    assert (who(game, "E").hp, game.state.round) == (10 - 1 - 3 * 2, 1)


def test_a_block_is_a_save_for_the_near_and_an_obstacle_for_the_far():
    game = play(chase(pursuers=[{}, {"further": 30}], gap=15, movable_scenery=True), "block", 10, 12, 19, 10, 10)
    assert (game.prompt.actor, game.prompt.decision) == ("P2", "obstacle")
    play(game, "round")
    assert [who(game, name).pace for name in ("P", "P2")] == [17 * 5, (17 - 2) * 5]


def test_everyone_within_twenty_feet_saves_against_a_block():
    game = play(chase(pursuers=[{}, {"further": 15}], gap=5, movable_scenery=True), "block", 10, 2, 2)
    assert ([waiting(game, name) for name in ("P", "P2")], game.state.hurdles) == ([-10, -10], ())


@pytest.mark.parametrize("dice", [(11,), (12, 10)])
def test_a_failed_knockdown_closes_the_gap(dice):
    game = play(chase(), "knockdown", *dice)
    assert (lead(game), game.prompt.decision) == (0, "seize")


@pytest.mark.parametrize(("maneuver", "reach"), [("knockdown", (10 + 4) * 5), ("swerve", 10), ("attack", 0)])
def test_how_near_a_pursuer_must_be(maneuver, reach):
    assert maneuver in legal(chase(gap=reach))
    assert maneuver not in legal(chase(gap=reach + 5))


def test_swerving_wrong_foots_whoever_does_not_beat_it():
    game = play(chase(pursuers=[{}, {"further": 5}, {"further": 10}], gap=5), "swerve", 10, 10, 11)
    assert [waiting(game, name) for name in ("P", "P2", "P3")] == [-10, 0, 0]
    assert game.prompt.decision == "maneuver"


@pytest.mark.parametrize(("proficiencies", "bonus"), [(2, 5), (4, 10)])
def test_training_helps_swerving_and_boxing_in(proficiencies, bonus):
    sheet = {"training": {"swerving": proficiencies, "boxing_in": proficiencies}}
    game = play(chase(sheet, [sheet, sheet], gap=5), "swerve", 10, 10, 10, "box in", 10, 10, 10)
    assert [parts(game, name, "evasion.swerving") for name in "EP"] == [{"training": bonus}, {}]
    assert [parts(game, name, "evasion.boxing-in") for name in "EP"] == [{}, {"training": bonus}]


@pytest.mark.parametrize(
    ("faces", "penalties"), [((10, 11, 12), [-10, 0, 0]), ((10, 11, 10), [-10, 0, -10]), ((10, 9, 10), [0, -10, -10])]
)
def test_boxing_in(faces, penalties):
    game = play(chase(pursuers=[{}, {}], gap=10), "run", "box in", *faces)
    assert [waiting(game, name) for name in ("E", "P", "P2")] == penalties
    assert game.prompt.rule == "evasion.score"  # It was P2's maneuver too.


def test_boxing_in_takes_two_within_ten_feet():
    assert "box in" not in legal(play(chase(pursuers=[{}, {"further": 5}], gap=10), "run"))


def test_boxing_in_as_the_free_action():
    game = play(contact(pursuers=[{}, {}]), "box in", 5, 10, 10)
    assert (waiting(game, "E"), game.prompt.rule) == (-10, "evasion.capture-initiative")


def test_blocking_catches_a_whole_pack():
    pursuers = [{}, {"further": 5}, {"further": 10}, {"further": 20}]
    game = play(chase(pursuers=pursuers, gap=20, movable_scenery=True), "block", 10, 9, 10, 2)
    assert [waiting(game, name) for name in ("E", "P", "P2", "P3", "P4")] == [-2, -10, 0, -10, 0]


def test_blocking_needs_something_to_move():
    assert "block" not in legal(chase(gap=20))


def test_blocking_from_afar_leaves_an_obstacle():
    game = play(chase(gap=25, movable_scenery=True), "block", 19, 10, "round")
    assert (score(game, "E"), who(game, "P").pace) == (19 + 4 - 2, (17 - 2) * 5)


def test_an_attack_costs_ten():
    game = play(chase(pursuers={"weapons": [{"range": 30}]}), "run", "attack", 10, 10, 12, 5)
    assert (score(game, "P"), who(game, "E").hp) == (17 - 10, 5)


def test_a_natural_twenty_doubles_attacks():
    game = play(chase({"weapons": [{"range": 30}]}), "attack", 20, 2, 12, 3, 12, 4)
    assert (who(game, "P").hp, game.state.round) == (3, 1)


def test_with_several_in_range_the_attacker_picks():
    game = play(chase({"weapons": [{"range": 60}]}, [{}, {"further": 30}, {"further": 35}]), "attack")
    assert legal(game) == ["P", "P2"]
    assert who(play(game, "P2", 19, 2, 2, 2, 12, 3), "P2").hp == 7


def test_stopping_gives_every_attack_and_a_standing_start():
    game = play(chase({"weapons": [{"range": 200, "attacks": 2}]}, gap=200), "stop", 2, 12, 3, 12, 4)
    assert (who(game, "P").hp, who(game, "E").position) == (3, 0)
    assert score(play(game, 10), "E") == 14 - 5


def test_nobody_shoots_an_evader_who_is_out_of_sight():
    assert "attack" not in legal(play(chase(pursuers={"weapons": [{"range": 1000}]}, gap=550), "run"))


def test_quickened_attacks_are_free_but_an_evader_must_turn():
    sheet = {"weapons": [{"range": 30, "quick_attacks": 1}]}
    game = play(chase(sheet, sheet), 19, 2, 16, 12, 2)
    assert (score(game, "E"), who(game, "P").hp, who(game, "E").hp) == (23, 10, 8)
    assert parts(game, "E", "evasion.quickened") == {"turning to attack": -5}


@pytest.mark.parametrize(("damage", "outcome"), [(3, None), (4, "escaped")])
def test_a_side_is_disabled_below_zero(damage, outcome):
    game = play(chase({"weapons": [{"range": 30}]}, {"hp": 3}), "attack", 19, 2, 12, damage)
    assert game.outcome == outcome
    assert any(event.rule == "evasion.end-disabled" for event in game.events) == bool(outcome)


def test_giving_up():
    assert ending(play(chase(), "give up")) == ("caught", "evasion.end-give-up")
    assert ending(play(chase(), "run", "give up")) == ("escaped", "evasion.end-give-up")


def test_a_side_that_will_not_move():
    game = play(chase(), *["run", "stop", 2] * 4)
    assert game.outcome is None
    assert ending(play(game, "run", "stop", 2)) == ("escaped", "evasion.end-unable")
    assert ending(play(chase(gap=400, patience=2), "stop", 2, "stop", 2)) == ("caught", "evasion.end-unable")


def test_a_race_has_overtaking_and_goes_to_the_furthest_past_the_line():
    game = play(chase(gap=0, finish=150), 2, 19)
    assert (lead(game), game.outcome) == (30 - 115, None)
    assert ending(play(game, 20, 4)) == ("outraced", "evasion.race")  # 150 ft against 155.


def test_a_dead_heat_goes_to_opposed_combat_rolls():
    game = play(chase({"attack": 2}, gap=0, finish=50), 10, 10, 8, 10, 9, 10)
    assert ending(game) == ("escaped", "evasion.race")


def test_a_failed_knockdown_does_not_hold_up_the_leader_of_a_race():
    game = play(change(chase(finish=900), "P", lead=0), 2, 12)
    assert (who(game, "E").position, who(game, "P").position) == (30, 80)
    play(game, "knockdown", 2, 10)
    assert (who(game, "E").position, who(game, "P").position) == (80, 150)


def test_there_is_no_knockdown_across_a_barrier():
    game = play(chase(obstacles=[{"at": 20, "barrier": True}]), 2, 2, "clear", 19)
    assert (who(game, "E").position, who(game, "P").position) == (40, 15)
    assert "knockdown" not in legal(game)


def test_exhaustion_tells_on_a_ride_check():
    game = change(chase({"travel": "horse"}, terrain="open", gap=20), "E", exhausted=True)
    assert dict(play(game, "brake").prompt.parts) == {"exhausted": -3}


def test_an_evader_who_is_out_of_the_chase_keeps_the_lead_that_they_left_with():
    game = play(chase([{}, {"further": 100}, {"further": 600}]), 2, 10, 10, 19, "grab", 12, 9, 5, 1, 5)
    play(game, 10, 10)
    leads = [game.ruleset.lead(game.state, who(game, name)) for name in ("E", "E2", "E3")]
    assert leads == [0, 140 + 70 - 60, 600 + (10 + 4 + 10) * 5 - 30]
