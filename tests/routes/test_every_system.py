"""Characters, routes, cards and stunts in every system, mixed at random."""

from random import Random

import pytest
from hypothesis import given, settings

import chasewidgets as cw
from chasewidgets import odds, rulesets
from chasewidgets.controller import requests
from chasewidgets.controller.preparing import casting
from chasewidgets.engine import AWAY, ChaseError, Game
from chasewidgets.engine.viewer import Viewer
from chasewidgets.routes import RouteRuleset, deal, decks
from chasewidgets.routes.presets import STUNTS
from chasewidgets.storage import opening, saved
from tests.stories import many
from tests.test_contract import Scripted, any_override, check_picture, seeds, snapshot, without_narration

pytestmark = pytest.mark.parametrize(
    "name", [name for name in rulesets.NAMES if isinstance(rulesets.named(name), RouteRuleset)]
)

FIRE = {"name": "Fire", "target": "all rivals", "save": "reflex", "effects": [{"kind": "harm", "damage": "4d6"}]}
ALL_STUNTS = [
    *STUNTS,
    FIRE,
    {"name": "Bolt", "target": "nearest rival", "effects": [{"kind": "harm", "damage": 99}]},
    {"name": "Last gasp", "effects": [{"kind": "harm", "damage": 99}]},
    {"name": "Blink", "effects": [{"kind": "ground", "amount": 1000}]},
    {"name": "Root", "target": "all rivals", "effects": [{"kind": "speed", "amount": -1000, "rounds": 2}]},
    {"name": "Portal", "target": "own side", "effects": [{"kind": "away", "rounds": 1, "amount": 20}]},
]
PIT = {"name": "Pit", "ways": [{"skill": "reflex", "dc": 15}], "failure": [{"kind": "harm", "damage": "3d6"}]}
SIDE_DOOR = {"name": "Side door", "ways": [{"skill": "wisdom"}], "success": [{"kind": "away", "amount": 30}]}


def character(random, name):
    """Anyone from a name and a speed to a full sheet."""
    fields = {"name": name, "speed": random.choice([20, 30, 30, 40])}
    if random.random() < 0.7:
        fields |= {ability: random.randint(8, 18) for ability in ("strength", "dexterity", "constitution", "wisdom")}
        fields |= {"level": random.randint(2, 6), "ac": random.randint(11, 19), "hp": random.randint(6, 30)}
        fields["skills"] = {skill: random.randint(0, 8) for skill in ("athletics", "acrobatics", "stealth", "drive")}
        fields["weapons"] = [{"name": "blade", "attack": 4, "damage": "1d8+2"}, {"name": "bow", "range": 120}]
    return cw.Character(**fields)


def any_route(random):
    zones = deal(random.choice(decks.NAMES), random.randrange(100))
    return (zones[0].but(cards=[random.choice([PIT, SIDE_DOOR]), zones[0].cards[0]]), *zones[1:])


def new_game(name, seed, routed=0.7):
    random, ruleset = Random(seed), rulesets.named(name)
    sides = [[character(random, f"{side}{n}") for n in range(random.randint(1, 3))] for side in ("Hare", "Hound")]
    if random.random() < 0.3:
        sides[1][0] = sides[1][0].but(count=2, as_one=random.random() < 0.5)
    zones = any_route(random) if random.random() < routed else ()
    return Game(ruleset, ruleset.between(*sides, {"zones": zones, "seed": seed}))


@pytest.mark.parametrize(("failure", "words"), [(None, None), ([{"kind": "harm", "damage": 2}], "take 2 damage")])
def test_a_way_past_a_card_says_what_failing_costs(name, failure, words):
    usual = {"foot": "lose an action", "evasion": "lose 25 ft", "vehicle": "make a crash check"}.get(name, "lose 15 ft")
    card = {"name": "Gate", "ways": [{"skill": "climb"}, {"skill": "jump"}], "failure": failure}
    ruleset, sides = rulesets.named(name), ([cw.Character(name="Hare", chooses="person")], [cw.Character(name="Hound")])
    game = Game(ruleset, ruleset.between(*sides, {"zones": [{"name": "Yard", "cards": [card]}], "seed": 1}))
    while not (game.prompt.decision == "way" and game.prompt.person):
        game.step()
    assert [option.hint for option in game.prompt.options] == [f"Fail: {words or usual}."] * 2


def meddle(game, random):
    """A stunt, a card or another change. One that is refused changes nothing."""
    names = [who.name for who in game.state.everyone]
    target = random.choice([None, None, random.choice(names)])
    before, draw = snapshot(game), random.random()
    try:
        if draw < 0.6:
            stunt = {"stunt": random.choice(ALL_STUNTS), "target": target, "free": random.random() < 0.3}
            requests.override(game, random.choice(names), stunt)
        elif draw < 0.8:
            card = random.choice([PIT, SIDE_DOOR, *decks.named("market").cards[:3]])
            requests.override(game, None, {"card": card, "target": target})
        else:
            game.override(any_override(game, random))
    except ChaseError:
        assert snapshot(game) == before


def check_playable(game):
    prompt, rules = game.prompt, game.ruleset.all_rules()
    assert prompt or game.outcome
    assert not prompt or prompt.kind != "choice" or prompt.options
    assert {event.rule for event in game.open.events} <= set(rules)
    check_picture(game)
    game.ruleset.full_scene(game.state)
    for side in ("quarry", "pursuit"):
        assert all(event.text for event in Viewer(side=side).events(game.open.events, game.state))


def check_saves_and_gives_odds(game):
    loaded, notice = opening.restore(saved.dumps(game), rulesets.named)
    assert (snapshot(loaded), notice) == (snapshot(game), None)
    *_, found = odds.odds(odds.Position.of(game), samples=3, seed=1, max_rounds=20)
    assert sum(found.endings.values()) + found.unfinished == pytest.approx(1)


@pytest.mark.parametrize("stunt", STUNTS)
def test_every_preset_can_be_tried_at_any_prompt_and_undone(name, stunt):
    game = new_game(name, list(STUNTS).index(stunt))
    for _ in range(15):
        ready = [who.name for who in game.state.everyone if not who.fate]
        if not game.prompt or not ready:
            break
        before = snapshot(game)
        requests.override(game, game.prompt.actor if game.prompt.actor in ready else ready[0], {"stunt": stunt})
        check_playable(game)
        played_on = game.prompt is not None
        if played_on:
            game.play_round()
            check_playable(game)
        for _ in range(1 + played_on):
            game.undo()
        assert snapshot(game) == before
        game.step()


@settings(max_examples=10)
@given(seed=seeds)
def test_the_sampler_and_play_follow_a_route_alike(name, seed):
    game = new_game(name, seed, routed=1)
    game.play(7)
    table = Scripted(game)
    table.state = state = game.before(0).state.copy()
    for played in game.rounds:
        game.ruleset.advance(state, table)
        assert without_narration(state) == without_narration(played.state)
    assert table.draws == table.choices == []


@pytest.mark.parametrize("side", ["fleeing", "chasing"])
@pytest.mark.parametrize("seed", range(4))
def test_whoever_is_away_is_not_counted_out(name, side, seed):
    game = new_game(name, seed, routed=0)
    absent = getattr(game.state, side)[0].name
    detour = {"name": "Detour", "effects": [{"kind": "away", "rounds": 6}]}
    requests.override(game, absent, {"stunt": detour, "free": True})
    game.play(9)
    for earlier, later in zip(game.rounds, game.rounds[1:], strict=False):
        if earlier.state.named(absent).fate == AWAY:
            rivals = later.state.rivals(later.state.named(absent))
            assert later.state.outcome is None or all(who.fate not in (None, AWAY) for who in rivals)
            assert side == "chasing" or later.state.named(absent).fate in (None, AWAY, "escaped")


@pytest.mark.parametrize(("fleeing", "chasing"), [(1, 1), (1, 4), (4, 1), (4, 4)])
def test_names_and_speeds_make_a_chase_that_can_end_either_way(name, fleeing, chasing):
    sides = [[cw.Character(name="Runner", speed=30)] * count for count in (fleeing, chasing)]
    share = many(name, chases=100, **casting.between(rulesets.named(name), *sides, {}).field_values()).share
    assert 0.1 < share["escaped"] < 0.9
