"""What the players are shown of the prompt."""

from random import Random

import pytest
from hypothesis import given, settings
from msgspec import json

import chasewidgets as cw
from chasewidgets import rulesets
from chasewidgets.controller.asking import asked
from chasewidgets.engine.errors import ChaseError
from chasewidgets.engine.game import Game
from chasewidgets.engine.journal import Override
from chasewidgets.engine.setup import SIDES
from chasewidgets.engine.viewer import Viewer
from tests.stories import Screen
from tests.test_contract import any_answer, new_game, seeds
from tests.test_events import with_other_secrets

VIEWERS = [Viewer(), *[Viewer(side=side) for side in SIDES]]
PERSON = {"rolls": "person", "chooses": "person"}


def sent(value):
    return json.encode(value).decode()


def played_by_people(name, seed, **fields):
    """Everyone is called Zq and a number."""
    game, numbers = new_game(name, seed), iter(range(100))
    setup = game.origin.setup
    for side in SIDES:
        sheets = [
            sheet.with_people(lambda person: person.but(name=f"Zq{next(numbers)}z", **PERSON, **fields))
            for sheet in setup.sheets(side)
        ]
        setup = setup.with_sheets(side, tuple(sheets))
    game.restart(setup)
    return game


def prompts(game, seed):
    random = Random(seed)
    for _ in range(60):
        if not game.prompt:
            return
        yield
        game.answer(any_answer(game.prompt, random))


@pytest.mark.parametrize("name", rulesets.NAMES)
@settings(max_examples=4)
@given(seed=seeds)
def test_no_prompt_has_the_name_behind_an_alias(name, seed):
    game = played_by_people(name, seed, alias="A stranger")
    for _ in prompts(game, seed):
        assert "Zq" not in sent([asked(game, viewer) for viewer in VIEWERS])


@pytest.mark.parametrize("name", rulesets.NAMES)
@settings(max_examples=4)
@given(seed=seeds)
def test_no_prompt_names_someone_who_is_hidden(name, seed):
    game = played_by_people(name, seed)
    game.play_round()
    game.override(Override("hidden", Random(seed).choice(game.state.everyone).name, True))
    for _ in prompts(game, seed):
        for viewer in VIEWERS:
            unseen = [who.name for who in game.state.people if not viewer.sees(game.state.host(who))]
            told = asked(game, viewer)
            assert not [each for each in unseen if each in sent(told)]


@pytest.mark.parametrize("name", rulesets.NAMES)
@settings(max_examples=5)
@given(seed=seeds)
def test_the_other_sides_ac_and_hp_make_no_difference(name, seed):
    """For as long as the same things happen."""
    for side, other in zip(SIDES, reversed(SIDES), strict=True):
        game = played_by_people(name, seed)
        setup = game.origin.setup
        try:
            twin = Game(game.ruleset, setup.with_sheets(other, with_other_secrets(setup.sheets(other))))
        except ChaseError:
            continue
        for _ in zip(prompts(game, seed), prompts(twin, seed), strict=False):
            stories = [[(e.rule, e.template, e.faces, e.passed) for e in each.latest_events] for each in (game, twin)]
            if stories[0] != stories[1] or game.prompt.key != twin.prompt.key:
                break
            assert asked(game, Viewer(side=side)) == asked(twin, Viewer(side=side))


def on_foot():
    chase = cw.FootChase(quarry={"name": "Pip", **PERSON}, pursuers=[{"name": "Ann", **PERSON}], lead=5, seed=1)
    while chase.prompt.kind != "choice":
        chase.step()
    return chase


def test_players_see_their_own_options_and_the_chances_that_are_no_secret():
    chase = on_foot()
    while (chase.prompt.actor, chase.prompt.kind) != ("Ann", "choice"):
        chase.step()
    chase.override(lead=5)
    options = {each["id"]: each for each in Screen(chase.player_view("pursuit")).head["asked"]["options"]}
    assert list(options) == [each.id for each in chase.prompt.options]
    assert chase.prompt.option("trip").chance
    assert "chance" not in options["trip"]
    assert options["balance"]["chance"] == pytest.approx(0.7)  # A d20 against the obstacle's DC of 7.
    assert "options" not in Screen(chase.player_view("quarry")).head["asked"]


def test_a_roll_does_not_name_the_game_masters_modifier():
    chase = cw.TrackChase(quarry={"name": "Ann", "speed": 30, "rolls": "person"})
    chase.override("Ann", modifier="Cursed boots", amount=-1)
    told = asked(chase.game, Viewer(side="quarry"))
    assert (told.actor, told.text, told.parts) == ("Ann", "movement check", (("modifiers", 3 - 1),))
