"""Renaming in play, aliases, colors and portraits."""

import json
from random import Random

import pytest
from hypothesis import given, settings

import chasewidgets as cw
from chasewidgets import rulesets
from chasewidgets.engine.journal import Override
from chasewidgets.engine.viewer import Viewer
from chasewidgets.reports import recap
from chasewidgets.widgets.chase import CLASSES
from tests.stories import Screen, answer, duel
from tests.test_contract import new_game, seeds
from tests.test_events import renamed

PIXEL = (
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="
)


def test_someone_renamed_keeps_their_line_on_the_chart_and_is_saved(tmp_path):
    chase = duel(13, 3)
    screen = Screen(chase)
    chase.override("Adam", name="Sir Adam")
    loaded = cw.load(answer(chase, 10, 10).save(tmp_path / "chase.json"))
    assert list(loaded.speeds) == ["Daggron", "Sir Adam"]
    assert [row["name"] for row in loaded.history] == ["Daggron", "Sir Adam"] * 3
    repainted = screen.frames[1]
    assert {event.get("actor") for page in repainted["pages"] for event in page["events"]} == {
        "Daggron",
        "Sir Adam",
        None,
    }


def test_a_rename_waits_for_the_round_of_someone_who_has_acted():
    chase = duel(13)
    chase.override("Daggron", name="Dag")
    assert (chase.state.fleeing[0].name, answer(chase, 3).prompt.actor) == ("Daggron", "Dag")


def test_a_name_that_is_taken_is_refused():
    with pytest.raises(cw.ChaseError, match="Someone is already called Daggron"):
        duel().override("Adam", name="Daggron")


@pytest.mark.parametrize("name", rulesets.NAMES)
@settings(max_examples=12)
@given(seed=seeds)
def test_a_rename_changes_nothing_else(name, seed):
    same, changed = new_game(name, seed), new_game(name, seed)
    for round in range(6):
        for game in (same, changed):
            game.play_round()
        changed.override(Override("name", Random(seed + round).choice(changed.state.everyone).name, f"New {round}"))
    rolls = [[(event.rule, event.total) for event in game.events if event.faces] for game in (same, changed)]
    assert rolls[0] == rolls[1]


@pytest.mark.parametrize("name", rulesets.NAMES)
@settings(max_examples=8)
@given(seed=seeds)
def test_players_never_get_the_name_behind_an_alias(name, seed):
    game = new_game(name, seed)
    game.restart(renamed(game.origin.setup, (f"Zq{n}z" for n in range(100))).but(story=""))
    game.override(*[Override("alias", who.name, "A stranger") for who in game.state.everyone])
    getattr(cw, f"{name.title()}Chase")
    chase = CLASSES[name].of(game)
    screens = [Screen(chase.player_view(side)) for side in ("quarry", "pursuit")]
    for _ in range(60):
        chase.step()
    chase.play(10)
    assert "Zq" not in json.dumps([screen.received for screen in screens]) + recap.markdown(game, Viewer())
    chase.close()


def test_revealing_someone_shows_their_name_and_portrait_in_every_round():
    chase = duel(13, 3, quarry={"name": "Duke Orsin", "alias": "A hooded man", "portrait": PIXEL})
    screen = Screen(chase.player_view())
    assert [word in json.dumps(screen.frames) for word in ("hooded", "Orsin", "base64")] == [True, False, False]
    chase.override("Duke Orsin", alias="")
    assert [word in json.dumps(screen.frames[-1]) for word in ("hooded", "Orsin", "base64")] == [False, True, True]
    assert screen.frames[-1]["keep"] == 0


def test_an_alias_is_not_numbered_after_someone_who_is_hidden():
    chase = duel(pursuers=[{"name": "A", "alias": "Stranger"}, {"name": "B", "alias": "Stranger"}])
    chase.override("A", hidden=True)
    assert [token["name"] for token in Screen(chase.player_view()).head["track"]["tokens"]] == ["Daggron", "Stranger"]


def test_a_color_of_their_own_is_on_the_track_and_the_chart():
    screen = Screen(duel(13, 3, pursuers=[{"name": "Adam", "color": "aa00ff"}]))
    assert screen.head["track"]["tokens"][1]["color"] == screen.frames[-1]["pages"][1]["rows"][1]["color"] == "#AA00FF"


@pytest.mark.parametrize(
    "looks",
    [
        {"color": "red; background: url(x)"},
        {"portrait": "https://example.invalid/me.png"},
        {"portrait": "data:image/svg+xml;base64,PHN2Zy8+"},
        {"portrait": "data:image/png;base64,PHN2Zy8+"},
        {"portrait": PIXEL + "A" * 30_000},
    ],
)
def test_looks_that_are_not_a_color_or_a_small_picture_are_refused(looks):
    with pytest.raises(cw.ChaseError, match=next(iter(looks))):
        cw.Character(name="Ivy", **looks)


def test_a_newcomers_passenger_does_not_take_the_name_of_someone_in_the_chase(tmp_path):
    chase = cw.VehicleChase(seed=1, prey={"name": "Ann"}, predators={"name": "Bo", "passengers": [{"name": "Cy"}]})
    chase.override(add={"name": "Di", "passengers": [{"name": "Cy"}]}, side="quarry")
    chase.play_round()
    loaded = cw.load(chase.save(tmp_path / "chase.json"))
    assert [who.name for who in loaded.state.people] == ["Ann", "Di", "Cy 2", "Bo", "Cy"]


def test_ticks_outlast_a_reset_for_someone_who_was_renamed():
    chase = duel(13, 3)
    chase.hand_over("Adam", "calls_totals", True)
    chase.override("Adam", name="Sir Adam")
    chase.hand_over("Sir Adam", "chooses", True)
    assert chase.notices == []
    chase.reset()
    sheet = chase.state.named("Adam").sheet
    assert (sheet.calls_totals, sheet.chooses) == (True, "person")
