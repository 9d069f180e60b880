"""Events as data: how a sentence is worded, and that no name or secret changes what else a player reads."""

import re
from random import Random

import pytest
from hypothesis import given, settings

from chasewidgets import rulesets
from chasewidgets.engine import ChaseError, Game, Model, Named, Private, phrase
from chasewidgets.engine.events import Event
from chasewidgets.engine.journal import Override
from chasewidgets.engine.phrases import InSight, People
from chasewidgets.engine.viewer import Viewer
from tests.stories import start
from tests.test_contract import new_game, seeds

SIDES = ("quarry", "pursuit")
VIEWERS = [Viewer(side=side) for side in (*SIDES, None)]
AWKWARD = ["Eve", "The", "ft", "a", "{who}", "[in]", "1", "Round", "is", "gets", "to", "of"]
SECRETS = {"hp", "ac", "defense", "armor"}


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        (phrase("{n:point} and {m:foot/feet}", n=1, m=30), "1 point and 30 feet"),
        (phrase("{a:+} or {b}", a=2, b=-3), "+2 or −3"),
        (phrase("{who:gets/get} away", who=People(("Ivy", "Pip", "Bo"))), "Ivy, Pip and Bo get away"),
        (phrase("{who:gets/get} away", who=Named("{Ivy} [x]")), "{Ivy} [x] gets away"),
        (phrase("A {plain} [sentence]."), "A {plain} [sentence]."),
    ],
)
def test_wording(sentence, words):
    assert str(sentence) == words


@pytest.mark.parametrize(
    ("side", "unseen", "words"),
    [
        ("quarry", (), "Bell misses Eve, who has 7 HP, 30 ft off."),
        ("pursuit", (), "Bell misses Eve, 30 ft off."),
        ("pursuit", ("Eve",), "Bell misses someone."),
        ("quarry", ("Bell",), None),
    ],
)
def test_a_reader_gets_only_the_parts_that_they_may_know(side, unseen, words):
    state = start("track", quarry={"name": "Eve"}, pursuers=[{"name": "Bell"}]).state
    values = {"who": Named("Bell"), "eve": Named("Eve"), "hp": Private(7, "Eve"), "gap": InSight(30, ("Eve",))}
    template = "{who} misses [{eve}|someone][, who has {hp} HP][, {gap} ft off]."
    event = Event(1, "story", "track.win", template, "Bell", unseen=unseen, values=values)
    assert [each.text for each in Viewer(side=side).events((event,), state)] == ([words] if words else [])


def played(ruleset, setup, seed):
    """A few rounds with random choices, in which someone may be hidden."""
    game, random = Game(ruleset, setup), Random(seed)
    if random.random() < 0.5:
        game.override(Override("hidden", random.choice(game.state.everyone).name, True))
    while game.prompt and game.state.round < 6:
        if game.prompt.kind == "choice" and random.random() < 0.4:
            game.answer(random.choice(game.prompt.options).id)
        else:
            game.step()
    return game


def read(game, viewer):
    return [str(event) for each in (*game.rounds, game.open) for event in viewer.events(each.events, each.state)]


def renamed(setup, names):
    names = iter(names)
    for side in SIDES:
        setup = setup.with_sheets(side, tuple(sheet.but(name=next(names)) for sheet in setup.sheets(side)))
    return setup


@pytest.mark.parametrize("name", rulesets.NAMES)
@settings(max_examples=40)
@given(seed=seeds)
def test_renaming_anyone_changes_a_players_view_only_in_that_name(name, seed):
    ruleset, setup = rulesets.named(name), new_game(name, seed).origin.setup
    awkward = Random(seed).sample(AWKWARD, len(AWKWARD))
    first = played(ruleset, renamed(setup, (f"Zq{n}z" for n in range(100))), seed)
    second = played(ruleset, renamed(setup, awkward), seed)
    for viewer in VIEWERS:
        expected = [re.sub(r"Zq(\d+)z", lambda found: awkward[int(found[1])], line) for line in read(first, viewer)]
        assert read(second, viewer) == expected
    for event in first.events:
        without_people = re.sub(r"(name|names|owner)=(\([^)]*\)|'[^']*')", "", repr((event.template, event.values)))
        assert event.kind == "gm" or "Zq" not in without_people, "A name is part of the text."


def with_other_secrets(value):
    if isinstance(value, tuple):
        return tuple(map(with_other_secrets, value))
    if not isinstance(value, Model):
        return value
    fields = {key: with_other_secrets(each) for key, each in value.field_values().items()}
    return value.but(**fields | {key: each + 1 for key, each in fields.items() if key in SECRETS and each})


@pytest.mark.parametrize("name", rulesets.NAMES)
@settings(max_examples=60)
@given(seed=seeds)
def test_changing_a_secret_does_not_change_the_other_sides_view(name, seed):
    """For as long as the same things happen, that is: a higher AC may turn a hit into a miss."""
    ruleset, setup = rulesets.named(name), new_game(name, seed).origin.setup
    first = played(ruleset, setup, seed)
    for side, other in zip(SIDES, reversed(SIDES), strict=True):
        try:
            second = played(ruleset, setup.with_sheets(other, with_other_secrets(setup.sheets(other))), seed)
        except ChaseError:
            continue
        for one, two in zip(first.rounds, second.rounds, strict=False):
            happenings = [[(e.rule, e.template, e.faces, e.passed) for e in each.events] for each in (one, two)]
            if happenings[0] != happenings[1] or one.entries != two.entries:
                break
            viewer = Viewer(side=side)
            assert viewer.events(one.events, one.state) == viewer.events(two.events, two.state)
