"""Sampled odds, and what all odds promise in every ruleset."""

import subprocess
import sys
import tracemalloc
from contextlib import suppress
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from chasewidgets import rulesets
from chasewidgets.engine import ChaseError
from chasewidgets.engine.journal import Override
from chasewidgets.odds import Position, finish, odds
from chasewidgets.odds.position import Start
from chasewidgets.odds.results import half_width
from tests.stories import answer, start
from tests.test_contract import Scripted, any_override, new_game, wander, without_narration

every_ruleset = pytest.mark.parametrize("name", rulesets.NAMES)


def of(game, **options):
    return finish(odds(Position.of(game), **options))


@every_ruleset
@pytest.mark.parametrize("seed", range(8))
def test_a_sample_finishes_an_open_round_as_play_does_on_the_same_dice(name, seed):
    game, random = new_game(name, seed), Random(seed)
    game.play(seed % 2)
    if game.outcome:
        game.rewind(0)
    game.step()
    while game.prompt.secret or not game.open.entries:
        game.step()
    slowed = random.choice(game.state.everyone).name
    game.override(Override("modifier", slowed, {"name": "Slow", "amount": -4, "rounds": 3}))
    start, index = Start(Position.of(game)), len(game.rounds)
    so_far = Scripted(SimpleNamespace(ruleset=game.ruleset, rounds=[game.open]))
    game.play_round()
    table = Scripted(SimpleNamespace(ruleset=game.ruleset, rounds=[game.rounds[index]]))
    del table.draws[: len(so_far.draws)], table.choices[: len(so_far.choices)]
    sampled, played = start.first(table), game.rounds[index].state.copy()
    sampled.setup = played.setup  # A position leaves out the seed.
    assert without_narration(sampled) == without_narration(played)
    assert table.draws == table.choices == []


@pytest.mark.parametrize("name", ["track", "percentile", "stance"])
@pytest.mark.parametrize("steps", [0, 3])
def test_sampled_odds_match_exact_ones(name, steps):
    game = start(name, seed=2)
    for _ in range(steps):
        game.step()
    exact, sampled = of(game), of(game, samples=5000, seed=1)
    assert (exact.exact, sampled.exact, sampled.samples) == (True, False, 5000)
    assert sampled.escaped == pytest.approx(exact.escaped, abs=1.6 * sampled.error)
    assert sampled.mean_rounds == pytest.approx(exact.mean_rounds, rel=0.05)


@pytest.mark.parametrize("head_start", [0, 4, 9])
def test_the_interval_holds_the_truth_95_times_in_100(head_start):
    game = start("track", head_start=head_start)
    truth = of(game).escaped
    polls = [of(game, samples=60, seed=seed) for seed in range(200)]
    assert sum(abs(poll.escaped - truth) <= poll.error for poll in polls) >= 186


def test_the_interval_does_not_vanish_when_every_sample_agrees():
    found = of(start("track", goal=None), samples=100, max_rounds=2000, seed=1)
    assert found.escaped == 0
    assert half_width(0, 100) == half_width(1, 100) == pytest.approx(3.8415 / 103.8415, abs=1e-5)
    assert found.error >= half_width(0, 100)


def test_sampling_stops_at_the_error_asked_for():
    found = of(start("track", "wolves"), error=0.02, seed=1)
    assert 0.019 < found.error <= 0.02


@every_ruleset
def test_odds_add_up_after_anything_that_anyone_does(name):
    for seed in range(12):
        game, random = new_game(name, seed), Random(seed)
        for _ in range(8):
            list(wander(game, random, random.randint(0, 4)))
            with suppress(ChaseError):
                game.override(any_override(game, random))
            found = of(game, samples=3, max_rounds=5)
            assert sum(found.endings.values()) + found.unfinished == pytest.approx(1)
            assert sum(found.lengths.values()) + found.unfinished == pytest.approx(1)
            assert all(game.state.round <= length <= game.state.round + 5 for length in found.lengths)


@every_ruleset
def test_a_finished_chase_is_certain(name):
    game = start(name, seed=1)
    game.play()
    found = of(game, samples=10)
    assert (found.exact, found.endings, found.lengths) == (True, {game.outcome: 1}, {game.state.round: 1})


def test_a_chase_called_off_between_two_rolls_is_certain():
    game = answer(start("track"), 10)
    game.override(Override("end", None, True))
    assert of(game).stopped == 1


def test_a_deferred_change_counts_when_the_round_ends():
    pursuers = [{"name": "Hawk", "speed": 120}, {"name": "Snail", "skill": -50}]
    game = answer(start("track", pursuers=pursuers, goal=30, head_start=10), 12, 3)
    assert of(game, samples=200, seed=1).escaped < 0.05
    game.override(Override("status", "Hawk", "shaken off"))
    for found in of(game), of(game, samples=20):
        assert found.escaped == pytest.approx(1)


def test_a_newcomer_who_waits_for_the_end_of_the_round_counts():
    game = answer(start("track", goal=6), 10)
    before = of(game).escaped
    game.override(Override("add", None, {"side": "pursuit", "sheet": {"name": "Hawk", "speed": 120}}))
    assert of(game, seed=1).escaped < before - 0.1


def test_the_round_cap_counts_from_now():
    game = answer(start("track", goal=50, head_start=25), 5, 5, 5, 5)
    for found in of(game, max_rounds=3), of(game, max_rounds=3, samples=10):
        assert (found.unfinished, found.mean_rounds, found.lengths) == (pytest.approx(1), pytest.approx(5), {})
    assert of(game, max_rounds=0).unfinished == 1


def test_a_position_can_be_an_earlier_round_and_outlasts_later_play():
    game = answer(start("track"), 12, 6)
    then, position = of(game), Position.of(game)
    answer(game, 3, 9, 4)
    assert finish(odds(position)) == finish(odds(Position.of(game, 1))) == then != of(game)
    with pytest.raises(ChaseError, match="index must be a whole number from 0 to 2"):
        Position.of(game, 3)


@every_ruleset
def test_odds_neither_touch_nor_foresee_the_chases_own_dice(name):
    watched, alone, other = start(name, seed=987654321), start(name, seed=987654321), start(name, seed=5)
    assert of(watched, samples=50, seed=1) == of(other, samples=50, seed=1)
    assert "987654321" not in repr(Position.of(watched))
    for _ in range(12):
        of(watched, samples=2)
        watched.step()
        alone.step()
    assert (watched.events, repr(watched.state)) == (alone.events, repr(alone.state))


def test_a_locked_in_choice_is_not_read():
    game = start("vehicle")
    while not game.prompt.secret:
        game.step()
    open_to_all = of(game, samples=200, seed=1)
    found = [of(answer(game.fork(), option.id), samples=200, seed=1) for option in game.prompt.options[:3]]
    assert found == [open_to_all] * 3


@pytest.mark.parametrize("pick", ["fly", None, 3, {}, {"run": -1}, {"run": "1"}, {"run": 1, "fly": 1e-9}])
@pytest.mark.parametrize("samples", [None, 10])
def test_an_illegal_pick_is_refused(pick, samples):
    game = start("stance")
    game.tactics["stance"] = lambda *_: pick
    with pytest.raises(ChaseError, match=r"tactics\['stance'\]"):
        of(game, samples=samples)


def test_a_pick_that_the_rules_refuse_gives_their_reason():
    game = start("stance", room=10)
    game.tactics["stance"] = lambda *_: "run"
    with pytest.raises(ChaseError, match="needs 20 ft of straight room"):
        of(game)


def test_a_tactic_may_name_an_option_by_its_label_and_the_odds_say_whose_it_is():
    game = start("stance")
    assert of(game, samples=1).assumes == "default tactics for everyone"
    game.tactics["stance"] = lambda state, who: "Parrying stance" if who.side == "quarry" else "move"
    found = of(game)
    assert (found.caught, found.mean_rounds) == (1, 2)
    assert found.assumes == "your own tactics for stance, and default tactics for the rest"


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *[("samples", value) for value in (0, -1, 2.5, True, "many", 10**9)],
        *[("seed", value) for value in (-1, 0.5, "x")],
        *[("max_rounds", value) for value in (-1, None, 10**6)],
        *[("error", value) for value in (0, 1, float("nan"), "small")],
    ],
)
def test_a_bad_argument_is_refused_at_the_call(field, value):
    with pytest.raises(ChaseError, match=f"{field} must be a .*number from"):
        odds(Position.of(start("track")), **{field: value})


def test_the_repr_is_short_and_says_how_sure_it_is():
    game = start("track", "airship")
    assert repr(of(game)).startswith("<Odds: escaped 16.0%, caught 84.0%; ")
    assert repr(of(game)).endswith(" rounds; exact>")
    assert repr(of(game, samples=1000)).endswith("% from 1,000 chases>")


def test_memory_does_not_grow_with_samples():
    def peak(samples):
        tracemalloc.start()
        of(game, samples=samples)
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    game = start("track")
    assert peak(10_000) < peak(1000) + 10_000


@pytest.mark.parametrize("fields", [{"goal": 60}, {"pursuers": [{"name": "Wolf", "speed": 0}] * 60, "head_start": 50}])
def test_a_job_can_pause_many_times_before_its_first_figure(fields, monkeypatch):
    monkeypatch.setattr("chasewidgets.odds.jobs.SLICE", 0)
    job = odds(Position.of(start("track", **fields)), max_rounds=5000)
    assert [next(job) for _ in range(15)] == [None] * 15


def test_odds_advice_and_tuning_start_no_thread_and_need_no_scipy():
    code = """
import sys, threading, chasewidgets.odds
assert "numpy" not in sys.modules
sys.modules["scipy"] = threading.Thread.start = None
from chasewidgets.odds import Position, advice, finish, odds, tune
from tests.stories import start
track, vehicle = start("track"), start("vehicle")
assert finish(odds(Position.of(track))).exact
finish(tune(track.ruleset, track.origin.setup, {"goal": [5, 6]}, escape=0.5))
while not vehicle.prompt.secret:
    vehicle.step()
assert finish(advice(Position.of(vehicle), samples=20)).rival
"""
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[2])
