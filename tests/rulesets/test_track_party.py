"""Several fleeing on the movement track. Every quarry's face comes first, and then every pursuer's."""

from random import Random

import pytest

import chasewidgets as cw
from chasewidgets.engine import running
from chasewidgets.engine.journal import Override
from chasewidgets.rulesets.track import RULESET
from tests.stories import answer, lead, start

PARTY = [{"name": name} for name in ("Ann", "Bo", "Cy", "Di")]
WATCH = [{"name": name} for name in ("X", "Y", "Z")]


def flight(quarry=PARTY, **fields):
    return start("track", quarry=quarry, pursuers=WATCH, **{"goal": 5, "head_start": 3, **fields})


def fates(game):
    return [who.fate for who in game.state.everyone]


def drawn(game):
    return [(token.at, token.caption) for token in RULESET.scene(game.state).tokens]


def test_each_quarry_has_their_own_fate():
    game = answer(flight(), 20, 1, 12, 10, 5, 10, 11)
    assert (fates(game), game.outcome) == (["escaped", "caught", None, None, "shaken off", None, None], None)
    assert drawn(game)[1:4] == [(0, ""), (4, "4 ahead of Y, 1 to go"), (2, "2 ahead of Z, 2 to go")]
    answer(game, 20, 1, 10, 15)
    assert (game.outcome, game.events[-1].text) == ("split", "Ann and Cy get away, but Bo and Di are caught.")


@pytest.mark.parametrize(
    ("faces", "race", "outcome"),
    [
        ((20, 20, 20, 20, 1, 1, 1), False, "escaped"),
        ((1, 1, 1, 1, 20, 1, 1), False, "caught"),
        ((1, 1, 1, 1, 20, 1, 1) * 2, True, "outraced"),
        ((20, 1, 1, 1, 15, 1, 1, 1, 1, 1, 20, 1, 1), True, "split"),
    ],
)
def test_endings(faces, race, outcome):
    assert answer(flight(race=race), *faces).outcome == outcome


@pytest.mark.parametrize("fields", [{}, {"race": True}, {"goal": None, "escape_gap": 6}])
def test_everyone_rolls_once_and_fares_as_if_they_had_fled_alone(fields):
    def played(quarry, seed):
        game = flight(quarry, **{"goal": 8, **fields})
        while game.prompt:
            game.answer(Random(f"{seed} {game.state.round} {game.prompt.actor}").randint(1, 20))
        rolls = [(event.round, event.actor) for event in game.events if event.kind == "roll"]
        assert len(rolls) == len(set(rolls))
        return [who.fate for who in game.state.fleeing]

    for seed in range(12):
        assert played(PARTY, seed) == [played(sheet, seed)[0] for sheet in PARTY]


def test_the_board_shows_each_lead_and_the_pursuit_never_moves():
    for seed in range(10):
        game = start("track", "the vault job", seed=seed)
        while game.prompt:
            game.play_round()
            at = {token.name: token.at for token in RULESET.scene(game.state).tokens}
            assert all(at[who.name] == 0 for who in game.state.chasing)
            assert all(at[who.name] == RULESET.lead(game.state, who) >= 0 for who in running(game.state.fleeing))


def test_a_pursuer_who_is_shaken_off_by_one_quarry_cannot_catch_them():
    game = answer(flight(PARTY[:2]), 15, 10, 10, 15, 15)  # Ann reaches the goal against X alone.
    answer(game, 10, 20, 20, 10, 10)
    assert (game.state.fleeing[0].pairs[0].pursuer, game.state.fleeing[0].fate) == (0, None)


def test_taking_out_someones_last_pursuer_frees_them():
    game = answer(flight(PARTY[:2]), 15, 10, 10, 10, 15)
    game.override(Override("status", "Z", "shaken off"))
    assert fates(game) == ["escaped", None, None, None, "shaken off"]


def test_a_second_quarry_joins_level_with_the_first():
    game = answer(flight(PARTY[0], goal=9), 10, 5, 11, 10)
    game.override(Override("add", None, {"side": "quarry", "sheet": {"name": "Bo"}}))
    assert (drawn(game)[:2], lead(game)) == ([(2, "2 ahead of Y, 6 to go")] * 2, 2)


def test_one_sheet_stays_one_sheet():
    assert cw.TrackChase(quarry=PARTY[0], pursuers=WATCH).setup.quarry.name == "Ann"


@pytest.mark.parametrize(
    ("quarry", "path"), [(PARTY[0], "quarry.speed"), (PARTY, "quarry.speed"), (PARTY, "quarry.0.speed")]
)
def test_tuning_reaches_the_quarrys_speed(quarry, path):
    chase = cw.TrackChase(quarry=quarry, pursuers=WATCH[0], goal=5, head_start=3)
    tuned = chase.tune({path: [10, 300]}, escape=0.95, samples=200, seed=1)
    assert tuned.setup.sheets("quarry")[0].speed == 300


def test_a_party_is_saved_and_opened_in_mid_round(tmp_path):
    chase = answer(cw.TrackChase(quarry=PARTY, pursuers=WATCH, goal=5, head_start=3), 20, 1, 12, 10, 5, 10, 11, 20)
    opened = cw.load(chase.save(tmp_path / "party.json"))
    assert answer(opened, 1, 10, 15).outcome == "split"
