"""Dice that fall evenly over a batch: fair within a chase, and honest about what they gain."""

from collections import Counter
from itertools import product
from statistics import fmean

import pytest

from chasewidgets.odds import Position, finish, odds
from chasewidgets.odds.even_dice import BATCH, EvenDice
from chasewidgets.odds.forecast import forecast
from tests.stories import start

PUSH, TRIP = (0, "foot.push-it"), (1, "foot.trip")


def face(dice, roll, sides=20):
    return int(dice.draw(roll) * sides) + 1


def test_each_die_of_a_batch_shows_every_face_once():
    dice, chases = EvenDice(1), []
    for _ in range(BATCH):
        chases.append([face(dice, roll) for roll in (PUSH, TRIP, PUSH)])
        dice.next_chase()
    for faces in zip(*chases, strict=True):
        assert sorted(faces) == list(range(1, 21))


@pytest.mark.parametrize("second", [PUSH, TRIP])
def test_the_dice_of_one_chase_are_fair_and_independent(second):
    dice, seen = EvenDice(2), Counter()
    for _ in range(36_000):
        seen[face(dice, PUSH, 6), face(dice, second, 6)] += 1
        dice.next_chase()
    chi_squared = sum((seen[pair] - 1000) ** 2 / 1000 for pair in product(range(1, 7), repeat=2))
    assert chi_squared < 66.6  # The tables' 99.9% point for 35 degrees of freedom.


def test_a_chase_played_again_meets_the_same_dice_after_a_roll_more():
    dice = EvenDice(3)
    first = [face(dice, TRIP), face(dice, TRIP)]
    dice.rewind()
    face(dice, PUSH)
    assert [face(dice, TRIP), face(dice, TRIP)] == first


@pytest.mark.parametrize("name", ["track", "percentile", "stance"])
def test_fewer_chases_reach_an_error_that_still_holds_the_exact_odds_95_times_in_100(name):
    position = Position.of(start(name))
    truth = finish(odds(position)).escaped
    polls = [finish(forecast(position, None, seed, 100, error=0.05, budget=0)) for seed in range(100)]
    on_plain_dice = 1.96**2 * truth * (1 - truth) / 0.05**2
    assert fmean(poll.samples for poll in polls) < 0.85 * on_plain_dice
    assert sum(abs(poll.escaped - truth) <= poll.error for poll in polls) >= 92
    assert fmean(poll.escaped for poll in polls) == pytest.approx(truth, abs=0.008)
