"""The track, percentile and stance chases are games: no one option wins them, and they end."""

from random import Random

import pytest

from chasewidgets import rulesets
from tests.stories import many

WINS = {"quarry": "escaped", "pursuit": "caught"}
OPTIONS = {"percentile": ("attempt", "full-run", "turn", "switch"), "stance": ("run", "stop-short", "parry", "move")}


def always(ruleset, side, option):
    decision = ruleset.decisions[0]

    def tactic(state, who, *about):
        legal = [each.id for each in decision.options(state, who, *about) if not each.refusal]
        return option if who.side == side and option in legal else ruleset.tactics[decision.name](state, who, *about)

    return {decision.name: tactic}


@pytest.mark.parametrize("side", WINS)
@pytest.mark.parametrize(("name", "scenario"), [(n, each) for n in OPTIONS for each in rulesets.named(n).scenarios])
def test_no_repeated_option_wins_the_game(name, scenario, side):
    usual = many(name, scenario, chases=200).share[WINS[side]]
    for option in OPTIONS[name]:
        share = many(name, scenario, chases=200, tactics=always(rulesets.named(name), side, option)).share
        assert share[WINS[side]] <= min(0.8, usual + 0.15), option


def plausible_side(name, random):
    count = random.randint(1, 4)
    if name == "percentile":
        return [{"name": "R", "level": random.randint(1, 9), "skill_class": random.randint(0, 3)} for _ in range(count)]
    return [{"name": "R", "speed": random.randrange(20, 65, 5)} for _ in range(count)]


@pytest.mark.parametrize("name", ["track", "percentile", "stance"])
def test_chases_between_plausible_runners_end(name):
    random, unfinished = Random(1), []
    for _ in range(80):
        fields = {side: plausible_side(name, random) for side in rulesets.named(name).setup_type.sides}
        if name == "track":
            fields |= {"head_start": random.randint(0, 5), random.choice(("goal", "escape_gap")): random.randint(6, 12)}
        unfinished.append(many(name, chases=5, **fields).share[None])
    assert sum(unfinished) / len(unfinished) < 0.01
