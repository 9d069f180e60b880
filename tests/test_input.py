"""What people really type is understood, and the rest is refused by name."""

from contextlib import suppress
from typing import Annotated, Literal

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chasewidgets as cw
from chasewidgets import rulesets
from chasewidgets.controller import requests
from chasewidgets.engine import D10, D20, D100, FEET, Dice, Game, Model, overrides
from tests.stories import duel
from tests.test_contract import check_picture, new_game, snapshot
from tests.test_saved import places

EXTREMES = [-(10**5000), -1000, -100, -1, 0, 1, 2, 100, 1000, 10**4, 10**5, 10**5000, float("nan"), float("inf"), 0.5]
junk = st.sampled_from([*EXTREMES, None, True, False, "", " ", "x", "x" * 10**5, [], {}, [[]], b"1", {1: 2}, object()])


@pytest.mark.parametrize(
    ("dice", "typed", "faces"),
    [
        *[(D20, typed, (14,)) for typed in (14, "14", " 14 ", "+14", 14.0, [14], np.int64(14))],
        *[(Dice(2, 6), typed, (3, 5)) for typed in ("3 5", "3+5", " 3 + 5 ", "3, 5", [3, 5], ("3", "5"))],
        (Dice(2, 6), "8", (8,)),
        *[(D20, typed, (20,)) for typed in ("nat 20", "Natural 20", "nat20")],
        (D10, "0", (10,)),
        (Dice(2, 10), "0 3", (10, 3)),
        *[(D100, typed, (75,)) for typed in ("70 5", "70+5", "5 70", "75%", [70, 5])],
        *[(D100, typed, (100,)) for typed in ("00", "00 0", "100")],
        (D100, "00 2", (2,)),
        (D100, "90 0", (90,)),
    ],
)
def test_typed_dice(dice, typed, faces):
    assert dice.read(typed) == faces


@pytest.mark.parametrize(
    ("dice", "typed", "cause"),
    [
        *[(D20, typed, "from 1 to 20") for typed in (0, 21, "-3", "1.5", "d20", True, None, float("nan"))],
        (D20, "14+3", "without the bonus"),
        (D100, "7 5", "which of '7' and '5' is the tens"),
        (D100, "70 10", "is the tens"),
        (Dice(2, 6), "3 7", "from 1 to 6"),
        (Dice(2, 6), "13", "from 2 to 12"),
        (Dice(2, 6), "1 2 3", "2 faces"),
    ],
)
def test_impossible_dice(dice, typed, cause):
    with pytest.raises(cw.ChaseError, match=cause):
        dice.read(typed)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"gaol": 5}, "Did you mean 'goal'"),
        ({"goal": float("nan")}, "goal"),
        ({"goal": True}, "goal: should be a number"),
        ({"goal": 10**30}, "goal: should be a whole number from 1 to 100,000, or none; got 1000"),
        ({"head_start": "far"}, "head_start: should be a whole number from 0 to 100,000; got 'far'"),
        ({"race": "perhaps"}, "race: should be yes or no"),
        ({"pursuers": "Adam"}, "pursuers: should be a list, each a dict"),
        ({"quarry": {"name": "A", "sped": 3}}, "quarry: Unknown field 'sped'"),
        ({"pursuers": [{"name": "A"}, {"name": "B", "speed": -1}]}, r"pursuers\[1\] \(B\): speed"),
        ({"pursuers": []}, "pursuers: needs at least one"),
        ({"pursuers": [{"name": "A"}] * 100}, "100 participants"),
        ({"quarry": {"name": "A" * 121}}, "120 characters"),
        ({"scenery": "moon"}, "Allowed: plains"),
        ({"tactics": {"dodge": print}}, "Unknown decision"),
    ],
)
def test_a_bad_setup_names_the_field(fields, cause):
    with pytest.raises(cw.ChaseError, match=cause):
        cw.TrackChase(**fields)


class Typed(Model):
    speed: Annotated[int, FEET] = 0
    bonus: int | None = 0
    armed: bool = False
    ground: Literal["open", "close"] = "open"


@pytest.mark.parametrize(
    ("field", "clean", "typed"),
    [
        ("speed", 30, ["30 ft", "30ft.", "30'", " 30 Feet ", "30.0"]),
        ("speed", 1000, ["1,000 ft"]),
        ("bonus", -1, ["−1", "–1", "- 1"]),
        ("bonus", 5, ["+5"]),
        ("bonus", None, ["", " ", "None"]),
        ("armed", True, ["yes", " Yes", "TRUE"]),
        ("armed", False, ["no", "False"]),
        ("ground", "close", ["Closed", " close "]),
    ],
)
def test_what_people_type_into_a_field(field, clean, typed):
    assert [getattr(Typed(**{field: each}), field) for each in typed] == [clean] * len(typed)


@pytest.mark.parametrize("fields", [{"speed": "9 m"}, {"bonus": "5 ft"}, {"speed": "1,5"}, {"speed": ""}])
def test_a_number_in_another_unit_is_not_guessed_at(fields):
    with pytest.raises(cw.ChaseError, match="should be a whole number"):
        Typed(**fields)


def test_an_error_knows_its_field():
    with pytest.raises(cw.ChaseError) as refusal:
        cw.TrackChase(pursuers=[{"name": "A"}, {"name": "B", "speed": -1}])
    assert refusal.value.path == ("pursuers", 1, "speed")
    assert refusal.value.cause == "should be a whole number from 0 to 1,000; got -1."


def test_two_participants_with_one_name_are_told_apart():
    chase = duel(quarry={"name": "Bo"}, pursuers=[{"name": "Bo"}, {"name": " Bo 2 "}, {"name": "Bo"}])
    assert list(chase.speeds) == ["Bo", "Bo 3", "Bo 2", "Bo 4"]


def test_a_chase_stops_at_the_limit_of_rounds():
    chase = duel(goal=None, head_start=90_000)
    chase.play(5000)
    assert (chase.round, chase.outcome) == (5000, "stopped")
    with pytest.raises(cw.ChaseError, match="max_rounds"):
        chase.play(5001)


@pytest.mark.parametrize("name", rulesets.NAMES)
@settings(max_examples=300)
@given(random=st.randoms(use_true_random=True), value=junk)
def test_any_setup_is_refused_or_plays(name, random, value):
    ruleset = rulesets.named(name)
    fields = random.choice(list(ruleset.scenarios.values())).but(seed=1).model_dump(mode="json")
    holder, key = random.choice(list(places(fields)))
    holder[key] = value
    try:
        setup = ruleset.setup(**fields)
    except cw.ChaseError:
        return
    game = Game(ruleset, setup)
    game.play(8)
    check_picture(game)


@pytest.mark.parametrize("name", rulesets.NAMES)
@settings(max_examples=200)
@given(random=st.randoms(use_true_random=True), value=junk)
def test_any_override_is_refused_or_plays(name, random, value):
    game = new_game(name, random.randrange(1000))
    for _ in range(random.randrange(12)):
        game.step()
    who = random.choice([None, *game.state.everyone])
    fields = [*overrides.settings(game.ruleset, game.state, who), *overrides.ACTIONS, "roll", "allow", "remove"]
    before = snapshot(game)
    try:
        requests.override(game, who and who.name, {random.choice(fields): value})
    except cw.ChaseError:
        assert snapshot(game) == before
    game.play(4)
    check_picture(game)


@given(value=junk)
def test_no_argument_raises_anything_but_a_chase_error(value):
    chase = duel(13, 3)
    calls = [chase.answer, chase.rewind, chase.fork, chase.player_view, chase.export, chase.odds, chase.sweep, cw.load]
    calls += [chase.scenario, chase.lesson, chase.drill, cw.show, lambda each: chase.tune(escape=each), chase.play]
    for call in calls:
        with suppress(cw.ChaseError):
            call(value)
    chase.reset()
    assert chase.round == 0
