"""Movement-score chases end, and no one option wins them."""

from random import Random

import pytest

from chasewidgets.rulesets.evasion import RULESET
from tests.stories import many


def plausible_runner(random, name):
    return {
        "name": name,
        "speed": random.choice([20, 30, 30, 30, 40, 50]),
        "ac": random.randint(10, 24),
        "hp": random.randint(6, 80),
        **{bonus: random.randint(0, 10) for bonus in ("skill", "attack", "fortitude", "reflex", "stealth")},
        **{bonus: random.randint(0, 5) for bonus in ("initiative", "will", "perception")},
    }


def plausible_chase(random):
    return {
        "evaders": [plausible_runner(random, f"E{n}") for n in range(random.randint(1, 3))],
        "pursuers": [plausible_runner(random, f"P{n}") for n in range(random.randint(1, 3))],
        "terrain": random.choice(["open", "uncluttered", "cluttered", "congested", "obstructed"]),
        "gap": random.choice([30, 60, 100]),
        "escape_distance": random.choice([100, 140, 250, 500]),
        "movable_scenery": random.random() < 0.5,
    }


@pytest.mark.parametrize("house_rules", [True, False])
def test_plausible_chases_end(house_rules):
    chases = [plausible_chase(Random(seed)) for seed in range(200)]
    unfinished = [many("evasion", chases=2, house_rules=house_rules, **fields).share[None] for fields in chases]
    assert sum(unfinished) / len(chases) < 0.01


def test_a_chase_ends_though_the_faster_pursuer_cannot_hit():
    sides = {"evaders": {"name": "Knight", "ac": 22}, "pursuers": {"name": "Imp", "speed": 50}}
    assert many("evasion", chases=200, escape_distance=140, **sides).share["escaped"] > 0.99


def always(side, name, option):
    """Default tactics, except that one side takes this option whenever it may."""
    decision = next(each for each in RULESET.decisions if each.name == name)

    def tactic(state, who, *about):
        if who.side == side and any(e.id == option and not e.refusal for e in decision.options(state, who, *about)):
            return option
        return RULESET.tactics[name](state, who, *about)

    return {name: tactic}


def wins(side, scenario, tactics=None, chases=150):
    """A side's share of the evaders: those who get away, or those who do not."""
    ends = many("evasion", scenario, tactics=tactics, chases=chases).ends
    free = [who.fate in (None, "escaped") for end in ends for who in end.fleeing]
    escaped = sum(free) / len(free)
    return escaped if side == "quarry" else 1 - escaped


OBSTACLES = [("obstacle", option) for option in ("round", "clear", "move", "smash")]
REPEATED = {
    "quarry": [
        *[
            ("maneuver", option)
            for option in ("run", "hide", "swerve", "block", "knockdown", "brake", "attack", "stop")
        ],
        ("break away", "fight"),
        *[("hidden", option) for option in ("still", "sneak", "reroll", "run")],
        *OBSTACLES,
    ],
    "pursuit": [
        *[("maneuver", option) for option in ("run", "box in", "attack", "rest")],
        *[("seize", option) for option in ("grab", "attack", "disable", "box in")],
        *OBSTACLES,
    ],
}


@pytest.mark.parametrize("side", REPEATED)
@pytest.mark.parametrize("scenario", RULESET.scenarios)
def test_no_repeated_option_wins(scenario, side):
    limit = min(wins(side, scenario, chases=600) + 0.15, 0.8)
    for name, option in REPEATED[side]:
        assert wins(side, scenario, always(side, name, option)) <= limit, (name, option)
