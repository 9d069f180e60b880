"""The vehicle chase is a good game: even, brisk, and worth thinking about."""

from functools import cache, partial
from math import sqrt
from random import Random

import pytest

from chasewidgets.rulesets.vehicle import MANEUVERS, RULESET, TRANSPORTS
from tests.stories import answer, careless, many, start

WINS = {"quarry": "escaped", "pursuit": "caught"}
CLEAN_FATES = {None, "caught", "escaped", "shaken off"}
PILOTS = {
    "plain": {},
    "expert": {"skill": 16},
    "novice": {"skill": 8},
    "no dice": {"action_dice": 0},
    "daredevil": {"daredevil": True},
    "impossible": {"impossible": True},
    "fragile": {"transport": {"hp": 7, "top_speed": 105}},
    "failing": {"transport": {"hp": 8, "top_speed": 30}, "skill": 17},
    "fast": {"transport": "supercar"},
    "slow": {"transport": "city bus", "skill": 15},
    "nimble": {"transport": "dirt bike", "skill": 9},
}

# side, maneuver, the rival's maneuver, lead, terrain, the pilot, the rival
BEST_REPLIES = [
    ("pursuit", "gun-it", "break-out", 21, "open", "plain", "plain"),
    ("pursuit", "redline", "vanish", 25, "tight", "slow", "no dice"),
    ("pursuit", "shortcut", "hairpin-turn", 21, "close", "plain", "no dice"),
    ("pursuit", "herd", "detour", 12, "close", "plain", "fast"),
    ("pursuit", "zig-zag", "feint", 8, "close", "slow", "daredevil"),
    ("pursuit", "shadow", "hairpin-turn", 23, "open", "expert", "plain"),
    ("pursuit", "ram", "feint", 5, "close", "plain", "fragile"),
    ("pursuit", "cut-off", "detour", 6, "close", "plain", "plain"),
    ("pursuit", "crowd", "pull-ahead", 2, "close", "plain", "plain"),
    ("pursuit", "box-in", "feint", 5, "close", "daredevil", "expert"),
    ("pursuit", "thats-impossible", "barnstorm", 25, "open", "impossible", "plain"),
    ("quarry", "pull-ahead", "cut-off", 6, "close", "daredevil", "plain"),
    ("quarry", "detour", "redline", 18, "close", "plain", "expert"),
    ("quarry", "break-out", "shadow", 22, "close", "novice", "nimble"),
    ("quarry", "feint", "herd", 15, "close", "expert", "fast"),
    ("quarry", "brake-check", "crowd", 2, "close", "no dice", "fragile"),
    ("quarry", "bootleg-reverse", "redline", 10, "open", "daredevil", "plain"),
    ("quarry", "lure", "redline", 12, "close", "failing", "plain"),
    ("quarry", "hairpin-turn", "gun-it", 22, "open", "plain", "fast"),
    ("quarry", "vanish", "shortcut", 25, "tight", "novice", "plain"),
    ("quarry", "barnstorm", "gun-it", 25, "open", "plain", "expert"),
    ("quarry", "leap", "shortcut", 18, "tight", "daredevil", "impossible"),
    ("quarry", "thats-impossible", "box-in", 5, "tight", "impossible", "daredevil"),
]


@pytest.fixture(scope="module")
def default():
    return many("vehicle")


def test_the_first_scenario_is_even_and_brisk(default):
    assert 4 <= default.median <= 12
    assert min(default.share["caught"], default.share["escaped"]) >= 0.3


def test_chases_tend_to_end_on_a_finishing_maneuver(default):
    clean = [end for end in default.ends if end.finisher and {who.fate for who in end.everyone} <= CLEAN_FATES]
    assert len(clean) >= 0.4 * len(default.ends)


@pytest.mark.parametrize("side", WINS)
def test_default_tactics_beat_random_play(default, side):
    share = many("vehicle", tactics=careless(RULESET, side), chases=500).share
    assert share[WINS[side]] < default.share[WINS[side]] - 0.15


def always(side, decision, option):
    """Default tactics, except that one side takes an option whenever it is legal."""
    [asked] = [each for each in RULESET.decisions if each.name == decision]

    def tactic(state, who, *about):
        offered = asked.options(state, who, *about) if who.side == side else ()
        legal = [each.id for each in offered if not each.refusal and each.id.startswith(option)]
        return legal[0] if legal else RULESET.tactics[decision](state, who, *about)

    return {decision: tactic}


@pytest.mark.parametrize("scenario", RULESET.scenarios)
def test_no_repeated_option_is_a_sure_thing(scenario):
    usual = many("vehicle", scenario, chases=500).share
    for side, win in WINS.items():
        options = [("maneuver", name) for name in MANEUVERS.by_id[side]]
        options += [("action die", "spend"), ("action die", "keep"), ("action", "attack"), ("action", "ram")]
        limit = min(0.8, usual[win] + 0.15)
        for option in options:
            # A small sample clears most options. Only those near the limit need the large one.
            share = partial(many, "vehicle", scenario, tactics=always(side, *option))
            assert share(chases=40).share[win] < limit - 0.15 or share(chases=300).share[win] <= limit, (side, option)


def test_chases_between_random_pilots_finish():
    random = Random(1)

    def anyone():
        transport = random.choice(list(TRANSPORTS))
        return {
            "name": "Pilot",
            "transport": transport,
            "skill": random.randint(0, 20),
            "action_dice": random.randint(0, 4),
        }

    unfinished = 0
    for _ in range(100):
        predators = [anyone() for _ in range(random.randint(1, 3))]
        terrain = random.choice(("open", "close", "tight"))
        unfinished += many("vehicle", prey=anyone(), predators=predators, terrain=terrain, chases=5).share[None]
    assert unfinished / 100 < 0.01


def test_default_tactics_keep_the_rival_guessing():
    state = start("vehicle", lead=12).state
    assert all(max(RULESET.tactics["maneuver"](state, who).values()) < 0.7 for who in state.everyone)


def test_every_maneuver_has_a_situation():
    assert {row[:2] for row in BEST_REPLIES} == {(side, name) for side in WINS for name in MANEUVERS.by_id[side]}


@pytest.mark.parametrize("situation", BEST_REPLIES, ids=lambda row: f"{row[0]}-{row[1]}")
def test_each_maneuver_is_the_best_choice_somewhere(situation):
    """Every legal opening is played out against one rival opening, with default tactics from then on."""
    side, best, rival, lead, terrain, *kinds = situation
    pilots = [{"name": "Pilot", "skill": 12, "transport": "economy coupe", **PILOTS[kind]} for kind in kinds]
    prey, predator = pilots if side == "quarry" else reversed(pilots)
    fields = {"prey": prey, "predators": [predator], "lead": lead, "terrain": terrain}

    def chance(opening, chases):
        def tactic(state, who):
            return RULESET.tactics["maneuver"](state, who) if state.round else opening if who.side == side else rival

        return many("vehicle", tactics={"maneuver": tactic}, chases=chases, **fields).share[WINS[side]]

    game = start("vehicle", **fields)
    if side == "pursuit":
        game.answer(rival)
    others = [option.id for option in game.prompt.options if option.id != best]
    if side == "quarry":
        answer(game, best, rival)
    assert best not in [option.id for option in game.prompt.refused]

    # It must beat each of the others by two standard errors. Only the close calls need the large sample.
    own = cache(lambda chases: chance(best, chases))
    for other in others:
        assert any(own(n) - chance(other, n) > 2 * sqrt(0.5 / n) for n in (300, 3000)), other
