"""Whether a foot chase is a contest, and whether thought beats habit in it."""

from random import Random

import pytest

from chasewidgets.engine import Game, at_random
from chasewidgets.rulesets.foot import RULESET
from chasewidgets.rulesets.foot.rules.options import FLEE, PURSUE
from chasewidgets.rulesets.foot.tactics import way_past
from tests.stories import careless, many

EVEN = {"quarry": {"name": "Q"}, "pursuers": [{"name": "P"}]}
REPEATABLE = ("run", "push-it", "move-and-push", "create-obstacle", "bluff-and-hide", "lay-of-the-land", "shoot")
QUARRY_TRICKS = [
    ["run"],
    ["push-it"],
    ["create-obstacle"],
    ["bluff-and-hide"],
    ["lay-of-the-land"],
    ["create-obstacle", "bluff-and-hide"],
    ["create-obstacle", "create-obstacle", "create-obstacle", "bluff-and-hide"],
]


def habit(decision, cycle):
    """Does the cycle's action for this round whenever it is legal, and otherwise attacks or keeps going."""

    def tactic(chase, who):
        legal = {option.id for option in decision.options(chase, who) if not option.refusal}
        if who.obstacles and "trip" not in legal:
            return way_past(who)
        wishes = ("trip", "charge", cycle[chase.round % len(cycle)], "run", "double-move", "move")
        return next(wish for wish in wishes if wish in legal)

    return {decision.name: tactic}


def dogged(decision):
    """Random legal play that never simply concedes."""
    random = at_random(decision)
    quitting = ("turn-and-fight", "give-up")
    return {decision.name: lambda *scene: {id: 1 for id in random(*scene) if id not in quitting}}


def test_the_first_scenario_is_a_short_and_even_contest():
    result = many("foot")
    assert 4 <= result.median <= 12
    assert min(result.share["caught"], result.share["escaped"]) >= 0.25
    assert result.share[None] < 0.01


@pytest.mark.parametrize(("side", "decision", "win"), [("quarry", FLEE, "escaped"), ("pursuit", PURSUE, "caught")])
def test_default_tactics_beat_random_play(side, decision, win):
    default = many("foot").share[win]
    assert default > many("foot", tactics=careless(RULESET, side), chases=300).share[win] + 0.1
    assert default > many("foot", tactics=dogged(decision), chases=300).share[win] + 0.1


@pytest.mark.parametrize("cycle", QUARRY_TRICKS, ids=" ".join)
@pytest.mark.parametrize("fields", [{}, EVEN], ids=["market", "even"])
def test_no_simple_trick_nearly_always_escapes(fields, cycle):
    assert many("foot", tactics=habit(FLEE, cycle), chases=150, **fields).share["escaped"] < 0.7


def test_endless_obstacles_do_no_better_than_plain_fleeing_between_equals():
    plain, obstacles = (
        many("foot", tactics=habit(FLEE, [each]), chases=600, **EVEN) for each in ("run", "create-obstacle")
    )
    assert obstacles.share["escaped"] < plain.share["escaped"] + 0.05


@pytest.mark.parametrize("action", ["create-obstacle", "bluff-and-hide"])
def test_no_simple_trick_nearly_always_escapes_in_tight_terrain(action):
    assert many("foot", tactics=habit(FLEE, [action]), chases=300, terrain="tight", **EVEN).share["escaped"] < 0.75


def test_an_equal_pursuer_has_a_chance_against_default_tactics():
    assert many("foot", **EVEN).share["caught"] > 0.2


@pytest.mark.parametrize("scenario", RULESET.scenarios)
def test_either_side_can_win_each_scenario(scenario):
    assert 0.3 < many("foot", scenario, chases=400).share["escaped"] < 0.7


@pytest.mark.parametrize("scenario", RULESET.scenarios)
@pytest.mark.parametrize(("decision", "win"), [(FLEE, "escaped"), (PURSUE, "caught")], ids=["quarry", "pursuit"])
def test_no_repeated_option_wins_over_80_percent_or_beats_the_default_by_15_points(scenario, decision, win):
    limit = min(0.8, many("foot", scenario, chases=900).share[win] + 0.15)
    for action in REPEATABLE:
        assert many("foot", scenario, tactics=habit(decision, [action]), chases=150).share[win] < limit, action


@pytest.mark.parametrize("scenario", RULESET.scenarios)
def test_no_scenario_is_often_over_in_one_round(scenario):
    assert sum(end.round == 1 for end in many("foot", scenario, chases=200).ends) <= 10


def plausible_sheet(random):
    skills = ("balance", "climb", "jump", "tumble", "bluff", "hide", "sense_motive", "spot")
    return {
        "name": "Someone",
        "weapons": [{"attack": random.randint(-1, 10)}],
        "speed": random.choice((20, 30, 30, 40, 50)),
        **{score: random.randint(8, 18) for score in ("strength", "dexterity", "constitution")},
        **{skill: random.randint(-1, 10) for skill in skills},
    }


def test_chases_between_plausible_sheets_finish():
    random, ends = Random(1), []
    for _ in range(150):
        sides = {
            side: [plausible_sheet(random) for _ in range(random.randint(1, 3))] for side in ("quarry", "pursuers")
        }
        terrain = random.choice(("clear", "open", "close", "tight"))
        ends += many("foot", terrain=terrain, escape_lead=120, chases=2, **sides).ends
    assert sum(end.outcome is None for end in ends) < 0.01 * len(ends)


def test_without_the_in_stride_rule_endless_obstacles_nearly_always_escape():
    result = many("foot", tactics=habit(FLEE, ["create-obstacle"]), chases=100, in_stride=False, **EVEN)
    assert result.share["escaped"] > 0.9


@pytest.mark.parametrize("scenario", RULESET.scenarios)
@pytest.mark.parametrize("free", [False, True])
def test_menus_stay_short_and_default_tactics_are_legal_from_anywhere(scenario, free):
    for seed in range(6):
        game, random = Game(RULESET, RULESET.setup(scenario, seed=seed, free_lay_of_the_land=free)), Random(seed)
        while game.prompt and game.state.round < 12:
            options = [each.id for each in game.prompt.options if each.id not in ("turn-and-fight", "give-up")]
            assert len(game.prompt.options) <= 12
            if options and random.random() < 0.4:
                game.answer(random.choice(options))
            else:
                game.step()
