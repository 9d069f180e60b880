"""Sweeps, and the search for a wished-for chase."""

from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count, islice, product
from math import dist, exp
from multiprocessing import get_context
from random import Random

import numpy as np
import pytest

from chasewidgets import rulesets
from chasewidgets.engine import ChaseError, Game
from chasewidgets.odds import Position, finish, odds, sweep, tunable, tune
from chasewidgets.odds.fields import scene_of
from chasewidgets.odds.results import pooled
from chasewidgets.odds.smoothing import Estimate, smoothed

TRACK = rulesets.named("track")
AIRSHIP, WOLVES = TRACK.setup("airship"), TRACK.setup("wolves")


def swept(setup, ranges, **options):
    return finish(sweep(TRACK, setup, ranges, **options))


def test_a_sweep_gives_a_tidy_row_for_each_cell():
    found = swept(AIRSHIP, {"head_start": [0, 3]})
    assert (found.fields, found.done, found.total) == (("head_start",), 2, 2)
    assert list(found.rows[0]) == ["head_start", "escaped", "caught", "unfinished", "mean_rounds", "error", "exact"]
    assert [row["escaped"] for row in found.rows] == pytest.approx([0.1595335176, 0.4278177389], abs=1e-10)
    assert found.setup_at(found.rows[1]) == found.setup_at(1) == AIRSHIP.but(head_start=3)
    assert repr(found) == "<Sweep of head_start: 2 of 2 cells>"
    with pytest.raises(ChaseError, match="row must be one of the sweep's rows"):
        found.setup_at({"goal": 3})


def test_refused_cells_are_skipped_and_counted():
    found = swept(AIRSHIP, {"head_start": [2, 12], "goal": [2, 13]})
    assert [(row["head_start"], row["goal"]) for row in found.rows] == [(2, 13), (12, 13)]
    assert (found.total, found.skipped) == (2, 2)


@pytest.mark.parametrize(
    ("ranges", "speeds"),
    [
        ({"quarry.speed": [20]}, [20, 50, 50, 50]),
        ({"pursuers.speed": [20]}, [60, 20, 20, 20]),
        ({"pursuers.1.speed": [20]}, [60, 50, 20, 50]),
        ({"pursuers.0.speed": [70], "pursuers.2.speed": np.array([20])}, [60, 70, 50, 20]),
    ],
)
def test_a_path_names_one_participant_or_a_whole_side(ranges, speeds):
    setup = swept(WOLVES, ranges, samples=1).setup_at(0)
    assert [sheet.speed for sheet in (setup.quarry, *setup.pursuers)] == speeds


def test_a_sweep_shows_its_progress():
    steps = [(each.done, each.total) for each in sweep(TRACK, AIRSHIP, {"goal": [4, 5, 6]}) if each]
    assert steps == [(0, 3), (1, 3), (2, 3), (3, 3)]


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, lambda n: ProcessPoolExecutor(n, get_context("spawn"))])
def test_any_executor_gives_the_same_numbers(pool):
    with pool(2) as executor:
        for name in rulesets.NAMES:
            ruleset = rulesets.named(name)
            path, values = next(iter(tunable(ruleset.setup()).items()))
            alone, shared = [
                finish(sweep(ruleset, ruleset.setup(), {path: values[:3]}, samples=40, seed=5, executor=each))
                for each in (None, executor)
            ]
            assert alone.rows == shared.rows
    assert swept(WOLVES, {"goal": [9]}, samples=500, seed=1) != swept(WOLVES, {"goal": [9]}, samples=500, seed=2)


def test_closing_a_sweep_cancels_its_futures():
    class Idle(Executor):
        def submit(self, *_):
            futures.append(Future())
            return futures[-1]

    futures = []
    job = sweep(TRACK, AIRSHIP, {"goal": range(5, 10)}, executor=Idle())
    list(islice(job, 10))
    job.close()
    assert [future.cancelled() for future in futures] == [True] * 5


def test_a_sweep_uses_the_tactics_given():
    stance = rulesets.named("stance")
    tactics = {"stance": lambda state, who: "parry" if who.side == "quarry" else "move"}
    found = finish(sweep(stance, stance.setup(), {"gap": [30, 90]}, tactics=tactics))
    assert [(row["caught"], row["mean_rounds"]) for row in found.rows] == [(1, 1), (1, 3)]
    with ProcessPoolExecutor(1) as executor, pytest.raises(ChaseError, match="tactics: a process pool needs"):
        sweep(stance, stance.setup(), {"gap": [30]}, tactics=tactics, executor=executor)


@pytest.mark.parametrize(
    ("ranges", "options", "message"),
    [
        ({}, {}, "one or two fields"),
        (["goal"], {}, "one or two fields"),
        ({"goal": [5], "head_start": [1], "race": [True]}, {}, "one or two fields"),
        ({"gaol": [5]}, {}, "Did you mean 'goal'"),
        ({"pursuers.3.speed": [5]}, {}, "Unknown field"),
        ({"goal": [5], "Goal": [6]}, {}, "goal twice"),
        ({"pursuers.speed": [5], "pursuers.0.speed": [6]}, {}, "speed twice"),
        ({"goal": []}, {}, "goal: give a list"),
        ({"goal": 5}, {}, "goal: give a list"),
        ({"goal": "10"}, {}, "goal: give a list"),
        ({"goal": count(1)}, {}, "2,500 cells at most"),
        ({"goal": range(1, 100), "head_start": range(99)}, {}, "2,500 cells at most"),
        ({"head_start": [10, 11]}, {}, "Every setup .* less than the goal"),
        ({"goal": [5]}, {"executor": 4}, "executor must be"),
        ({"goal": [5]}, {"samples": 0}, "samples must be"),
        ({"goal": [5]}, {"tactics": {"dodge": print}}, "Unknown decision"),
    ],
)
def test_a_bad_sweep_is_refused_at_the_call(ranges, options, message):
    with pytest.raises(ChaseError, match=message):
        sweep(TRACK, AIRSHIP, ranges, **options)


def test_the_track_offers_its_goal_first_and_nothing_cosmetic():
    found = tunable(AIRSHIP)
    assert list(found)[:3] == ["goal", "head_start", "quarry.speed"]
    assert min(found["goal"]) < 10 < max(found["goal"])
    assert not {"seed", "scenery", "quarry.figure", "quarry.rolls"} & set(found)


@pytest.mark.parametrize("name", rulesets.NAMES)
def test_every_tunable_range_can_be_swept(name):
    ruleset = rulesets.named(name)
    for path, values in tunable(ruleset.setup()).items():
        found = finish(sweep(ruleset, ruleset.setup(), {path: values}, samples=1, max_rounds=2))
        assert [row[path] for row in found.rows] == values


def test_tuning_finds_a_setup_from_its_own_odds():
    wanted = finish(odds(Position.of(Game(TRACK, AIRSHIP.but(goal=14, head_start=5)))))
    found = finish(tune(TRACK, AIRSHIP, escape=wanted.escaped, rounds=wanted.mean_rounds))
    assert (found.changes, found.done) == ({"goal": 14, "head_start": 5}, found.total)
    assert found.odds.escaped == pytest.approx(wanted.escaped)
    assert found.setup == AIRSHIP.but(goal=14, head_start=5)


def test_a_wish_that_the_scene_cannot_meet_is_said_to_be_out_of_reach():
    lopsided = AIRSHIP.but(quarry={"name": "Daggron", "speed": 200})
    found = finish(tune(TRACK, lopsided, escape=0.2))
    assert (found.met, found.setup.quarry.speed) == (False, 200)
    assert "out of reach by changing only goal, head_start" in repr(found)
    told = finish(tune(TRACK, lopsided, {"quarry.speed": range(20, 61, 10)}, escape=0.2))
    assert (told.met, list(told.changes)) == (True, ["quarry.speed"])
    assert "out of reach" not in repr(told)


@pytest.mark.parametrize("name", rulesets.NAMES)
def test_tuning_leaves_everyones_sheet_alone(name):
    ruleset = rulesets.named(name)
    setup = ruleset.setup()
    found = finish(tune(ruleset, setup, escape=0.99, samples=1, max_rounds=3, seed=1))
    assert set(found.fields) <= set(setup.scene_ranges) - set(setup.sides)
    assert found.setup == setup.but(**found.changes)


def test_a_scene_keeps_its_own_scale_and_what_it_leaves_unset():
    assert "goal" not in scene_of(AIRSHIP.but(goal=None, escape_gap=8))
    assert 11 in scene_of(AIRSHIP.but(goal=11))["goal"]
    assert min(scene_of(AIRSHIP.but(goal=400))["goal"]) >= 100


def test_smoothing_brings_noisy_figures_nearer_a_known_curve():
    random, cells = Random(1), list(product(range(9), range(9)))
    truth = [1 / (1 + exp((y - x) / 3)) for x, y in cells]
    seen = [Estimate(sum(random.random() < chance for _ in range(16)) / 16, 0.25 / 16) for chance in truth]
    before, after = (dist(truth, [each.value for each in found]) for found in (seen, smoothed(cells, seen, 0.25)))
    assert after < before / 2


def test_pooled_odds_weigh_each_poll_by_its_size():
    few, many = (finish(odds(Position.of(Game(TRACK, WOLVES)), samples=n, seed=n, max_rounds=6)) for n in (10, 90))
    both = pooled(few, many)
    for figure in ("escaped", "unfinished", "mean_rounds"):
        assert getattr(both, figure) == pytest.approx(0.1 * getattr(few, figure) + 0.9 * getattr(many, figure))
    assert both.samples == 100


def test_tuning_changes_nothing_that_need_not_change():
    found = finish(tune(TRACK, AIRSHIP, {"quarry.speed": [35, 30, 40]}, escape=0.16))
    assert (found.changes, found.setup) == ({}, AIRSHIP)


def test_sampled_tuning_comes_near_the_wish_and_shows_its_progress():
    steps = list(filter(None, tune(TRACK, WOLVES, {"head_start": range(1, 10)}, escape=0.7, seed=1)))
    assert [step.done for step in steps] == sorted(step.done for step in steps)
    assert steps[-1].done == steps[-1].total
    assert steps[-1].odds.error <= 0.015
    check = finish(odds(Position.of(Game(TRACK, steps[-1].setup)), seed=2, error=0.02))
    assert check.escaped == pytest.approx(0.7, abs=0.08)


@pytest.mark.parametrize(("field", "value"), [("escape", 40), ("escape", None), ("rounds", 0), ("rounds", "six")])
def test_a_bad_wish_is_refused_at_the_call(field, value):
    with pytest.raises(ChaseError, match=f"{field} must be a number from"):
        tune(TRACK, AIRSHIP, **{"escape": 0.4, field: value})
