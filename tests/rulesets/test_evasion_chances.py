"""The chances on the options, against sums done by hand."""

import pytest

from tests.rulesets.evasion_stories import change, chase, play


def chances(game):
    return {option.id: option.chance for option in game.prompt.options if option.chance is not None}


def test_an_evaders_maneuvers():
    game = chase({"attack": 3, "weapons": [{"attack": 3, "range": 30}]}, gap=10, movable_scenery=True)
    # Of 400 pairs of d20s, 190 are wins and 20 are ties. AC 12 takes a 9, and 9 faces fail a DC 10 save.
    assert chances(game) == pytest.approx(
        {"swerve": 210 / 400, "block": 190 / 400, "knockdown": 12 / 20 * 9 / 20, "attack": 12 / 20}
    )


def test_a_pursuers_free_action():
    game = play(chase(pursuers=[{"training": {"rushing_grab": 2}}, {}]), 2, 19, 19)
    neither_beats_the_evader = sum(face**2 for face in range(1, 21)) / 20**3
    assert chances(game) == pytest.approx(
        {"grab": 9 / 20 * 14 / 20, "attack": 9 / 20, "box in": 1 - neither_beats_the_evader}
    )


def test_an_obstacle_on_foot():
    game = play(chase({"athletics": 2, "strength_bonus": 1}, gap=300, obstacles=[{"at": 20}]), 10, 2)
    # Clearing takes a 13, and moving a 9. Smashing takes a 5 to hit, and then 5 or 6 on the d6.
    assert chances(game) == pytest.approx({"clear": 8 / 20, "move": 12 / 20, "smash": 16 / 20 * 2 / 6})


def test_an_obstacle_on_horseback():
    game = play(chase({"travel": "horse", "ride": 8}, terrain="open", gap=300, obstacles=[{"at": 20}]), 10, 2)
    # The jump is DC 20 at +3, and the ram DC 15 at +8. Five of the 1,296 throws of 4d6 are under 6.
    assert chances(game) == pytest.approx({"clear": 4 / 20, "smash": 14 / 20 * 1291 / 1296})


def test_the_game_masters_modifier_counts():
    game = change(chase({"weapons": [{"range": 30}]}), "E", modifier={"name": "Bless", "amount": 2})
    assert chances(game)["attack"] == pytest.approx(11 / 20)


def test_hiding_better():
    assert chances(play(chase(gap=600), "hide", 10, 10, 12)) == pytest.approx({"reroll": 8 / 20})
