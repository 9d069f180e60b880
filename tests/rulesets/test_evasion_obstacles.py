"""Obstacles, horses and vehicles."""

import pytest

from chasewidgets.engine import ChaseError
from tests.rulesets.evasion_stories import change, chase, legal, play, score, waiting, who
from tests.stories import last, lead

HORSE = {"travel": "horse", "mount_speed": 30}


def meet(evader=None, terrain="cluttered", **obstacle):
    """E rolls 10, which would carry them past an obstacle 20 ft on. P is far behind."""
    return play(chase(evader, gap=300, terrain=terrain, obstacles=[{"at": 20, **obstacle}]), 10, 2)


def test_going_round_is_a_step_worse():
    assert who(play(meet(), "round"), "E").position == (10 + 2) * 5


def test_an_obstacle_beyond_the_roll_waits():
    assert meet(at=70).state.round == 1


def test_a_maneuver_already_spent_leaves_only_the_way_round():
    game = play(chase(gap=10, obstacles=[{"at": 20}]), "swerve", 19, 2, 10, 2)
    assert (who(game, "E").position, game.state.round) == (60, 1)


def test_a_barrier_stops_whoever_does_not_deal_with_it():
    game = play(meet(barrier=True), "round")
    assert (who(game, "E").position, who(game, "E").stopped) == (20, True)


@pytest.mark.parametrize(("steps", "bonus"), [(1, 6), (2, 8), (4, 8)])
def test_clearing_at_minus_five(steps, bonus):
    assert who(play(meet(steps=steps), "clear", 15), "E").position == (10 + bonus) * 5


@pytest.mark.parametrize(
    ("mishap", "position", "penalty", "cornered"),
    [("none", 60, -5, False), ("fall", 20, -25, False), ("cornered", 20, -5, True)],
)
def test_failing_to_clear(mishap, position, penalty, cornered):
    game = play(meet(mishap=mishap), "clear", 14)
    assert (who(game, "E").position, waiting(game, "E"), who(game, "E").cornered) == (position, penalty, cornered)


def test_moving_an_obstacle_helps_those_behind_in_the_round_that_they_pass():
    game = chase({"further": 100}, [{}, {"further": 100}], gap=0, obstacles=[{"at": 20, "weight": 49}])
    play(game, 19, 10, 10, "move")
    assert (who(game, "P").pace, waiting(game, "P"), who(game, "P2").pace) == ((17 + 2) * 5, -2, 17 * 5)
    assert [who(play(game, 19, 10, 10), "P2").pace for _ in range(2)] == [(17 + 2) * 5, 17 * 5]


@pytest.mark.parametrize(("face", "position"), [(10, 80), (9, 60)])
def test_a_quarter_of_the_greatest_lift_takes_a_strength_check(face, position):
    game = play(meet(weight=50), "move", face)
    assert (who(game, "E").position, waiting(game, "E")) == (position, -2)


def test_some_things_cannot_be_moved_or_broken():
    assert legal(meet(weight=None, hp=None)) == ["round", "clear"]


def test_smashing_through_takes_more_than_its_hp_and_hurts():
    game = play(meet(hp=5), "smash", 5, 6, 3)
    assert (who(game, "E").position, who(game, "E").hp, game.state.hurdles) == (70, 7, ())


def test_bouncing_off_gains_nothing_but_the_damage_stays():
    game = play(meet(hp=5), "smash", 5, 5, 1)
    assert (who(game, "E").position, who(game, "E").stopped) == (0, True)
    assert who(play(game, 10, 2, "smash", 5, 1, 1), "E").position == (14 - 5) * 5


def test_wreckage_shows_which_path_was_taken():
    game = play(chase(gap=550, paths=2, obstacles=[{"at": 20}]), 2, 19, "smash", 5, 6, 1)
    assert score(game, "P") == 19 + 4 - 10
    assert score(play(game, 2, 19), "P") == 19 + 4


def test_mounts_need_room():
    with pytest.raises(ChaseError, match="open or uncluttered"):
        chase(HORSE)
    game = play(chase({"travel": "horse"}, terrain="open", gap=300, route=[{"at": 50, "terrain": "cluttered"}]), 19, 2)
    assert (score(game, "E"), who(game, "E").position, who(game, "E").travel) == (19 + 8 + 4, 50, "foot")
    assert score(play(game, 10), "E") == 10 + 4 - 5


def test_mounts_need_a_hundred_feet_more_and_hide_badly():
    assert "hide" not in legal(chase(HORSE, terrain="open", gap=695))
    game = play(chase(HORSE, terrain="open", gap=700), "hide", 10, 10, 10)
    assert who(game, "E").stealth == 10 - 10 - 10
    assert play(chase(HORSE, terrain="open", gap=800), 2, 13).outcome is None
    assert play(chase(HORSE, terrain="open", gap=800), 2, 12).outcome == "escaped"


def riders(terrain="uncluttered", **fields):
    return chase(HORSE, HORSE, terrain=terrain, **{"gap": 20, **fields})


def test_braking_is_for_riders_within_twenty_feet_at_a_raised_dc():
    assert "brake" not in legal(riders(gap=25)) + legal(chase(gap=20))
    assert play(riders(), "brake").prompt.dc == 5 + 10


def test_a_pursuer_who_fails_to_save_runs_into_the_brake():
    game = play(riders(), "brake", 15, 10, 9, [3, 4], 10)
    assert [who(game, name).mount_hp for name in "EP"] == [12, 12]
    assert [who(game, name).pace for name in "EP"] == [(10 + 6 - 5) * 5, 0]


def test_a_pursuer_who_saves_is_alongside_and_may_disable_the_mount():
    game = play(change(riders(), "E", mount_hp=3), "brake", 15, 10, 10)
    assert lead(game) == 0
    assert who(play(game, "disable", 12, 4), "E").travel == "foot"


@pytest.mark.parametrize(
    ("miss", "damage", "rule", "feet"),
    [(4, [], "slow", 60), (5, [3, 4], "minor", 55), (9, [3, 4], "minor", 35), (10, [1, 2, 3, 4], "major", 0)],
)
def test_a_failed_ride_check_among_trees(miss, damage, rule, feet):
    game = play(riders(), "brake", 15 - miss, *([damage] if damage else []), *([10] if feet else []), 2)
    assert last(game, f"evasion.ride-fail-{rule}")
    assert (who(game, "E").position, who(game, "E").mount_hp) == (feet, 19 - sum(damage))


def test_a_failed_ride_check_in_the_open_is_a_wrong_turn():
    assert who(play(riders("open"), "brake", 10, 10, 2), "E").position == (10 + 8 - 5 - 5) * 5
    game = play(riders("open"), "brake", 5)
    assert (who(game, "E").halted, waiting(game, "E")) == (True, -10)


@pytest.mark.parametrize(("damage", "position"), [(11, 80), (10, 0)])
def test_barrelling_through(damage, position):
    game = play(meet(HORSE, "uncluttered", hp=10), "smash", 15, damage, 7)
    assert (who(game, "E").position, who(game, "E").mount_hp) == (position, 12)


def test_a_vehicle_can_fall_apart():
    game = play(meet({"travel": "vehicle", "mount_hp": 6}, "open"), "smash", 15, 20, 7)
    assert (who(game, "E").travel, who(game, "E").position, who(game, "E").stopped) == ("foot", 25, True)


def test_a_rider_jumps_with_a_ride_check():
    game = play(meet(HORSE, "uncluttered", dc=5), "clear")
    assert (game.prompt.dc, dict(game.prompt.parts)) == (15, {"at full tilt": -5})
