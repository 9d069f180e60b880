"""Exact odds, against models of the rules written afresh on icepool."""

import random

import icepool
import pytest
from icepool import d20, d100

from chasewidgets.engine import Outcome
from chasewidgets.engine.journal import Override
from chasewidgets.odds import Position, finish, odds
from tests.stories import answer, start

CAUGHT, ESCAPED, OUTRACED = (-1,), (-2,), (-3,)
ENDINGS = {Outcome.CAUGHT: CAUGHT, Outcome.ESCAPED: ESCAPED, Outcome.OUTRACED: OUTRACED}


def agree(game, first, step, *dice, rounds, played=0, **options):
    """Compares each ending, each length and the mean with a model whose first round is `first`."""
    found = finish(odds(Position.of(game), max_rounds=rounds, **options))
    assert (found.exact, found.error, found.samples) == (True, 0, 0)

    def absorbing(state, *faces):
        return state if len(state) == 1 else step(state, *faces)

    chase, ended, mean = first, 0, 0
    for length in range(played + 1, played + rounds + 1):
        if length > played + 1:
            chase = icepool.map(absorbing, chase, *dice, star=False)
        before, ended = ended, sum(chase.probability(end) for end in ENDINGS.values())
        assert found.lengths.get(length, 0) == pytest.approx(float(ended - before), abs=1e-9)
        mean += length * (ended - before)
    for outcome, end in ENDINGS.items():
        assert getattr(found, outcome) == pytest.approx(float(chase.probability(end)), abs=1e-9)
    assert found.unfinished == pytest.approx(float(1 - ended), abs=1e-9)
    assert found.mean_rounds == pytest.approx(float(mean + (1 - ended) * (played + rounds)), abs=1e-9)


def after(state, step, *dice):
    return icepool.map(lambda *faces: step(state, *faces), *dice, star=False)


def track(goal=None, escape_gap=None, race=False):
    def step(tallies, margin):
        quarry, pursuer = tallies
        if margin > 0:
            quarry += 1 + margin // 5
        elif margin < 0:
            pursuer += 1 + -margin // 5
            if race and pursuer >= goal:
                return OUTRACED
            if not race and pursuer >= quarry:
                return CAUGHT
        if (goal and quarry >= goal) or (escape_gap and quarry - pursuer >= escape_gap):
            return ESCAPED
        return quarry, pursuer

    return step


def runners(quarry=30, pursuer=30):
    return {"quarry": {"name": "Hare", "speed": quarry}, "pursuers": [{"name": "Hound", "speed": pursuer}]}


@pytest.mark.parametrize(("head_start", "escaped"), [(0, 0.1595335176), (3, 0.4278177389)])
def test_the_known_values_for_even_speeds_and_a_goal_of_ten(head_start, escaped):
    found = finish(odds(Position.of(start("track", **runners(), goal=10, head_start=head_start))))
    assert found.exact
    assert found.escaped == pytest.approx(escaped, abs=1e-10)
    assert found.caught == pytest.approx(1 - escaped, abs=1e-10)


@pytest.mark.parametrize(
    ("speeds", "head_start", "ending"),
    [
        ((30, 30), 3, {"goal": 10}),
        ((50, 30), 0, {"goal": 14}),
        ((20, 65), 6, {"goal": 9}),
        ((40, 30), 2, {"escape_gap": 6}),
        ((30, 30), 1, {"goal": 12, "escape_gap": 5}),
        ((30, 40), 0, {"goal": 8, "race": True}),
    ],
)
def test_track(speeds, head_start, ending):
    game = start("track", **runners(*speeds), head_start=head_start, **ending)
    margin, step = d20 + speeds[0] // 10 - d20 - speeds[1] // 10, track(**ending)
    agree(game, after((head_start, 0), step, margin), step, margin, rounds=12)


def test_track_between_the_two_rolls_of_a_later_round():
    game = answer(start("track", **runners(), goal=10, head_start=3), 12, 6, 4)  # 5 to 0, and then a 4.
    step = track(10)
    agree(game, after((5, 0), step, 4 - d20), step, d20 - d20, rounds=8, played=1)


def test_a_modifier_for_the_next_roll_counts_once():
    game = start("track", **runners(), goal=10, head_start=3)
    game.override(Override("modifier", "Hound", {"name": "Haste", "amount": 6, "rounds": "next roll"}))
    step = track(10)
    agree(game, after((3, 0), step, d20 - d20 - 6), step, d20 - d20, rounds=8)


def test_a_modifier_for_two_rounds_lapses():
    game = start("track", **runners(), goal=10, head_start=3)
    game.override(Override("modifier", "Hare", {"name": "Haste", "amount": 4, "rounds": 2}))

    def step(state, margin):
        tallies = track(10)(state[:2], margin + (4 if state[2] else 0))
        return tallies if len(tallies) == 1 else (*tallies, max(0, state[2] - 1))

    agree(game, after((3, 0, 2), step, d20 - d20), step, d20 - d20, rounds=8)


def test_a_goal_changed_between_two_rolls_counts():
    game = answer(start("track", **runners(), goal=10, head_start=3), 15)
    game.override(Override("goal", None, 6))
    step = track(6)
    agree(game, after((3, 0), step, 15 - d20), step, d20 - d20, rounds=8)


def test_two_pursuers_face_the_same_roll():
    pursuers = [{"name": "Hound", "speed": 30}, {"name": "Pup", "speed": 10}]
    game = start("track", quarry={"name": "Hare"}, pursuers=pursuers, goal=3, head_start=2)
    one, shaken_off = track(3), (9, 9)

    def step(state, hare, *rolls):
        pairs = [state[:2], state[2:]]
        pairs = [ESCAPED if pair == shaken_off else one(pair, hare - rolls[n]) for n, pair in enumerate(pairs)]
        if CAUGHT in pairs or pairs == [ESCAPED, ESCAPED]:
            return CAUGHT if CAUGHT in pairs else ESCAPED
        return tuple(tally for pair in pairs for tally in (shaken_off if pair == ESCAPED else pair))

    dice = d20 + 3, d20 + 3, d20 + 1
    agree(game, after((2, 0, 2, 0), step, *dice), step, *dice, rounds=3)


def percentile(targets, needed=(3, 3)):
    """A state is who goes first, then the successes and streak of the evader and of the pursuer."""

    def attempt(state, who):
        if len(state) == 1:
            return state
        wins, streak = state[1 + 2 * who : 3 + 2 * who]

        def result(passed):
            if passed and wins + 1 == needed[who]:
                return (ESCAPED, CAUGHT)[who]
            if not passed and streak == -2:
                return (CAUGHT, ESCAPED)[who]
            now = min(max(streak, 0) + 1, 2) if passed else min(streak, 0) - 1
            return (*state[: 1 + 2 * who], wins + passed, now, *state[3 + 2 * who :])

        return icepool.map(lambda target: d100 >= target + {2: -50, -2: 50}.get(streak, 0), targets[who]).map(result)

    return lambda state: icepool.Die([attempt(state, state[0])]).map(lambda s: attempt(s, 1 - state[0]), star=False)


def duel(name, evader=None, pursuer=None, **fields):
    return start(
        name, evaders=[{"name": "Hare", **(evader or {})}], pursuers=[{"name": "Hound", **(pursuer or {})}], **fields
    )


def first_round(step, pursuer_first=d20 > d20):
    return pursuer_first.map(lambda first: step((int(first), 0, 0, 0, 0)))


@pytest.mark.parametrize(
    ("sheets", "fields", "targets"),
    [
        ((), {"full_run": False}, (50, 50)),
        ((), {"escape_terrain": 15, "to_escape": 4, "to_capture": 5}, (50 - 25 + 15, 50 - 25)),
        (({"level": 3}, {"level": 2, "skill_class": 2}), {"full_run": False}, (25 + 25, 75 - 25)),
    ],
)
def test_percentile_from_before_initiative(sheets, fields, targets):
    step = percentile(targets, (fields.get("to_escape", 3), fields.get("to_capture", 3)))
    agree(duel("percentile", *sheets, **fields), first_round(step), step, rounds=15)


def test_percentile_between_the_initiative_rolls():
    step = percentile((50, 50))
    agree(answer(duel("percentile", full_run=False), 5), first_round(step, d20 > 5), step, rounds=10)


def with_tactic(game, tactic):
    (decision, *_) = game.ruleset.decisions
    game.tactics[decision.name] = tactic
    return game


def test_weighted_tactics_go_every_way():
    game = with_tactic(duel("percentile"), lambda *_: {"attempt": 3, "full-run": 1, "turn": 0})
    target = icepool.Die({50: 3, 25: 1})
    step = percentile((target, target))
    agree(game, first_round(step), step, rounds=10)


@pytest.mark.parametrize(
    "tactic",
    [
        lambda state, *_: "attempt" if state.round == 1 else "full-run",
        lambda state, who, *_: "attempt" if who.rolled else "full-run",
        lambda *_, dice=random.Random(1): dice.choice(["attempt", "full-run"]),  # noqa: B008
    ],
)
def test_a_tactic_that_tells_equal_states_apart_is_sampled(tactic):
    assert not finish(odds(Position.of(with_tactic(duel("percentile"), tactic)), error=0.05)).exact


def stance(sight):
    def step(state, gained):
        gap = state[0] + gained
        return CAUGHT if gap <= 0 else ESCAPED if gap >= sight else (gap, 0)

    return step


def test_stance():
    game = duel("stance", {"stance_skill": 10}, {"speed": 35}, gap=50)
    gained, step = d100 + 40 - d100 - 35, stance(200)
    agree(game, after((50, 0), step, gained), step, gained, rounds=5)


def test_stance_after_the_evaders_roll():
    game = answer(duel("stance", gap=30, escape_gap=80), "run", "run", 70)
    step = stance(80)
    agree(game, after((30, 0), step, 70 - d100), step, d100 - d100, rounds=6)


def test_stance_in_a_short_straight_with_a_slow_pursuer():
    game = duel("stance", {}, {"speed": 5}, gap=3, escape_gap=8, room=40)
    gained, step = (d100 + 30).clip(20, 40) - (d100 + 5).clip(20, 40), stance(8)
    agree(game, after((3, 0), step, gained), step, gained, rounds=4)


def test_a_slow_solve_gives_a_sampled_figure_first():
    found = [each for each in odds(Position.of(start("stance")), seed=1, error=0.03) if each]
    assert (found[0].exact, found[-1].exact) == (False, True)
    assert found[0].escaped == pytest.approx(found[-1].escaped, abs=1.5 * found[0].error)


@pytest.mark.parametrize(
    "fields",
    [
        {"goal": 5000},
        {"pursuers": [{"name": "Wolf"}] * 3, "goal": 12},
        {"pursuers": [{"name": "Wolf"}] * 60, "goal": 9},
    ],
)
def test_too_many_states_are_sampled(fields):
    assert not finish(odds(Position.of(start("track", head_start=4, **fields)), error=0.1)).exact
