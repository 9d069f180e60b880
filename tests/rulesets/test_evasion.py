"""The movement-score chase as a whole: its rule texts, its balance and its tactics."""

from random import Random

import pytest

from chasewidgets.engine import Game
from chasewidgets.rulesets.evasion import RULESET
from tests.rulesets.evasion_stories import change, chase, legal, play
from tests.stories import careless, many


def test_the_first_scenario_is_a_contest():
    share = many("evasion").share
    assert min(share["escaped"], share["caught"]) >= 0.25
    assert share[None] < 0.01


def test_named_runners_get_the_printed_distance_and_a_warning():
    setup = RULESET.setup(evaders={"name": "E"}, pursuers={"name": "P"})
    assert setup.escape_distance == 500
    assert "seldom" in RULESET.warnings(setup)[0]
    assert [RULESET.warnings(scenario) for scenario in RULESET.scenarios.values()] == [[]] * len(RULESET.scenarios)


def never(tactic, *barred):
    def stubborn(*scene):
        pick = tactic(*scene)
        return pick if isinstance(pick, str) else {id: weight for id, weight in pick.items() if id not in barred}

    return stubborn


def escapes(scenario, careless_side):
    """The share of evaders who get away. The careless side never gives up or stops, which would lose by itself."""
    tactics = {name: never(each, "give up", "stop") for name, each in careless(RULESET, careless_side).items()}
    runners = [runner for end in many("evasion", scenario, tactics=tactics, chases=800).ends for runner in end.fleeing]
    return sum(runner.fate in (None, "escaped") for runner in runners) / len(runners)


@pytest.mark.parametrize("scenario", RULESET.scenarios)
def test_default_tactics_beat_random_choices(scenario):
    worse, default, better = (escapes(scenario, side) for side in ("quarry", None, "pursuit"))
    assert default - worse > 0.1
    # The hounds have little to get wrong: mostly where to look, which the next test covers.
    assert better - default > (0 if scenario == "hounds" else 0.03)


def test_searchers_split_up():
    setup, searches = RULESET.setup("hounds"), []
    for seed in range(20):
        game = Game(RULESET, setup.but(seed=seed))
        game.play()
        for played in game.rounds:
            looks = [e.text.split(": ")[1] for e in played.events if (e.kind, e.rule) == ("choice", "evasion.search")]
            searches += [looks] if len(looks) == 2 else []
    assert len(searches) > 5
    assert all(first != second for first, second in searches)


def pick(game):
    """What the computer does at the prompt."""
    told = len(game.events)
    game.step()
    return game.events[told].text.split(": ")[1].rstrip(".")


def test_an_exhausted_pursuer_rests_unless_the_evader_is_within_a_move():
    assert pick(play(change(change(chase(gap=100), "P", exhausted=True), "E", exhausted=True), "run")) == "Rest"
    assert pick(play(change(change(chase(gap=20), "P", exhausted=True), "E", cornered=True), "run")) == "Run"


def test_an_exhausted_evader_with_room_rests_and_does_not_hide():
    assert pick(change(chase(gap=550), "E", exhausted=True)) == "Rest"


def test_a_hider_breaks_cover_when_the_pursuer_has_fallen():
    assert pick(play(chase(gap=550), "hide", 10, 1, 19)) == "Break cover"
    assert pick(play(chase(gap=550), "hide", 10, 10, 19)) == "Keep still"


def test_a_player_far_from_any_rival_may_stop_or_rest():
    assert chase(gap=200, always_ask=False).prompt.rule == "evasion.score"
    assert legal(play(chase(gap=200), 10, 7, 10, 7)) == ["run", "stop", "rest", "give up"]


def test_the_computer_is_asked_for_a_maneuver_only_when_it_has_one():
    game = chase({"chooses": "computer"}, {"chooses": "computer"}, gap=200)
    assert game.prompt.rule == "evasion.score"


def any_runner(random, rideable):
    return {
        "name": "R",
        "travel": random.choice(["foot", "foot", "flight", *(["horse", "vehicle"] if rideable else [])]),
        "further": random.choice([0, 0, 5, 60]),
        "skill": random.choice([-30, 0, 4, 12]),
        "hp": random.choice([1, 10]),
        "cornered": random.random() < 0.2,
        "weapons": [{"range": random.choice([0, 100]), "quick_attacks": random.choice([0, 0, 1])}],
    }


def any_setup(random):
    terrains = ["open", "uncluttered", "cluttered", "congested", "obstructed"]
    terrain = random.choice(terrains)
    sides = [[any_runner(random, terrain in terrains[:2]) for _ in range(random.randint(1, 3))] for _ in range(2)]
    obstacles = [
        {
            "at": random.randrange(400),
            "barrier": random.random() < 0.5,
            "dc": random.choice([5, 60]),
            "weight": random.choice([None, 100]),
            "hp": random.choice([None, 4]),
            "mishap": random.choice(["none", "fall", "cornered"]),
        }
        for _ in range(random.randint(0, 3))
    ]
    return {
        "evaders": sides[0],
        "pursuers": sides[1],
        "terrain": terrain,
        "gap": random.choice([0, 15, 60, 160]),
        "escape_distance": random.choice([5, 100]),
        "movable_scenery": random.random() < 0.5,
        "paths": random.choice([1, 6]),
        "finish": random.choice([None, None, None, 400]),
        "route": [{"at": random.randint(1, 400), "terrain": random.choice(terrains)} for _ in range(2)],
        "obstacles": obstacles,
        "hiding_places": [{"room": 1}] * random.randint(0, 3),
        "earshot": random.choice([0, 100]),
    }


@pytest.mark.parametrize("side", [None, "quarry", "pursuit"])
def test_odd_setups_play_to_an_end(side):
    tactics = {name: never(each, "give up") for name, each in careless(RULESET, side).items()}
    for seed in range(100):
        game = Game(RULESET, RULESET.setup(**any_setup(Random(seed)), seed=seed), tactics)
        game.play(300)
        assert game.outcome, seed
        assert {event.rule for event in game.events} <= set(RULESET.rules)
        assert all(RULESET.scene(played.state).tokens for played in game.rounds)
