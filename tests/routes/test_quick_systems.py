"""Characters, attacks and effects on the track and in the two d100 chases, as table stories."""

from pathlib import Path

import pytest

import chasewidgets as cw
from chasewidgets import engine, routes, rulesets
from chasewidgets.controller import requests
from chasewidgets.engine.journal import Override
from chasewidgets.engine.viewer import Viewer
from chasewidgets.odds.sampler import Sampler
from tests.stories import answer, lead, many, start

SWORD = {"name": "sword", "attack": 4, "damage": "1d8+2"}
BOW = {"name": "bow", "attack": 3, "damage": "1d6", "range": 200}
WALL = {"name": "Wall", "prop": "wall", "ways": [{"skill": "jump", "dc": 10}]}
SHOWCASES = ["track", "percentile", "stance"]


def duel(name, runner=None, pursuer=None, **fields):
    sides = rulesets.named(name).setup_type.sides
    teams = [{"name": "E", **(runner or {})}], [{"name": "P", **(pursuer or {})}]
    game = start(name, **dict(zip(sides, teams, strict=True)), **fields)
    return answer(game, 20, 1) if game.prompt.rule == "percentile.initiative" else game


def stunt(game, who, kind, free=True, **effect):
    requests.override(game, who, {"stunt": {"name": "Trick", "effects": [{"kind": kind, **effect}]}, "free": free})
    return game


def story(game):
    return [event.text for event in game.events if event.kind == "story"]


def bonus(game):
    return sum(amount for _, amount in game.prompt.parts)


@pytest.mark.parametrize(
    ("name", "choices", "expected"), [("track", [], 6), ("stance", ["run"] * 2, 60), ("percentile", ["attempt"], 15)]
)
def test_haste_helps_with_running_and_not_with_jumping(name, choices, expected):
    game = stunt(duel(name), "E", "speed", amount=30, rounds=2)
    requests.override(game, None, {"card": WALL, "target": "E"})
    assert bonus(game) == 0
    assert bonus(answer(game, 10, *choices)) == expected


@pytest.mark.parametrize(
    ("name", "choices", "expected"), [("stance", ["run"] * 2, 30 + 10), ("percentile", ["attempt"], 10)]
)
def test_a_modifier_counts_five_times_on_a_d100(name, choices, expected):
    game = stunt(duel(name), "E", "modifier", amount=2)
    requests.override(game, None, {"card": WALL, "target": "E"})
    assert bonus(game) == 2
    assert bonus(answer(game, 10, *choices)) == expected


def test_on_the_track_ground_is_points_and_only_a_check_catches():
    game = stunt(duel("track", head_start=4, goal=10), "E", "ground", amount=30)
    assert lead(game) == 6
    assert (lead(stunt(game, "P", "ground", amount=300)), game.outcome) == (0, None)
    assert answer(game, 9, 10).outcome == "caught"


def test_nobody_reaches_the_goal_against_a_pursuer_who_is_on_a_shortcut():
    game = start("track", quarry={"name": "E"}, pursuers=[{"name": "P"}, {"name": "Q"}], head_start=4, goal=6)
    answer(stunt(game, "Q", "away", rounds=1, amount=30), 10, 10, 10, 20, 1)
    assert ([who.fate for who in game.state.everyone], lead(game)) == ([None, "shaken off", None], 2)


def test_in_percentile_ground_is_successes_short_of_winning_and_then_a_bonus():
    game = stunt(duel("percentile"), "E", "ground", amount=100)
    assert (game.state.named("E").successes, bonus(answer(game, "attempt"))) == (2, 40)


def test_in_percentile_a_stunt_takes_the_place_of_one_full_run():
    game = stunt(duel("percentile"), "E", "skip obstacles", free=False)
    assert [each.id for each in game.prompt.refused] == ["full-run"]
    assert answer(game, "attempt", 60, "attempt", 60).prompt.refused == ()


def test_ground_lost_by_a_side_without_dice_eases_the_other_sides_target_for_a_round():
    game = stunt(duel("percentile", rolling="evaders"), "P", "lose action")
    assert answer(game, "attempt").prompt.dc == 50 - 15
    assert answer(game, 60, "attempt").prompt.dc == 50


@pytest.mark.parametrize(("terrain", "target", "room"), [("open", 50, None), ("close", 60, 110), ("tight", 50, 80)])
def test_a_zones_terrain_holds(terrain, target, room):
    zones = [{"name": "Here", "terrain": terrain}]
    game = duel("percentile", zones=zones)
    assert bool(game.prompt.refused) == (terrain == "tight")
    assert answer(game, "attempt").prompt.dc == target
    assert lead(answer(duel("stance", zones=zones), "run", "run", 100, 10)) == 100 + (room or 130) - 40


def test_several_who_roll_as_one_count_their_heads_and_share_their_hp():
    game = duel("percentile", pursuer={"count": 3, "as_one": True, "hp": 5})
    assert (answer(game, "attempt").prompt.dc, game.state.named("P").hp) == (50 - 30, 15)


def test_in_stance_a_stunt_leaves_only_a_move():
    game = stunt(duel("stance"), "E", "ground", free=False, amount=30)
    assert lead(answer(game, "run", 50)) == 100 + 30 + 30 - 80
    assert (game.prompt.actor, game.prompt.kind) == ("E", "choice")


def test_a_successful_pursuit_rolls_its_attack_until_the_evader_is_down():
    game = duel("percentile", {"ac": 15, "hp": 12}, {"weapons": [SWORD]}, to_escape=5, to_capture=5)
    answer(game, "attempt", 60, "attempt", 60, 11, 5)
    assert story(game)[-1] == "P's sword hits, and E takes 7 damage, leaving 5 HP."
    assert Viewer(side="pursuit").events(game.rounds[-1].events, game.state)[-1].text.endswith("takes 7 damage.")
    answer(game, "attempt", 10, "attempt", 60, 11, 3)
    assert (game.state.named("E").fate, game.outcome) == ("down", "caught")


@pytest.mark.parametrize(("runner", "pursuer"), [({"ac": 15}, {}), ({}, {"weapons": [SWORD]})])
def test_without_a_weapon_or_an_ac_an_attack_is_only_announced(runner, pursuer):
    assert "may attack once" in story(answer(duel("percentile", runner, pursuer), "attempt", 60, "attempt", 60))[-1]
    assert "may attack E" in story(answer(duel("stance", runner, pursuer), "parry", "move"))[-1]


@pytest.mark.parametrize(("choices", "ac"), [(["run", "move", 10], 12 + 6), (["parry", "move"], 12 + 4)])
def test_a_stance_adds_a_fifth_of_its_armor_against_the_weapon_that_reaches(choices, ac):
    game = answer(duel("stance", {"ac": 12}, {"weapons": [SWORD, BOW]}), *choices)
    assert (game.prompt.dc, bonus(game)) == (ac, BOW["attack"])


def test_an_attack_in_passing_meets_no_evasive_armor():
    game = duel("stance", {"ac": 12, "hp": 20}, {"weapons": [SWORD], "spare_attacks": 1}, gap=10)
    assert answer(game, "run", "run", 10, 90).prompt.dc == 12
    assert (answer(game, 8, 4).state.named("E").hp, game.outcome) == (14, "caught")


def test_the_last_pursuer_going_down_ends_the_chase():
    game = duel("stance", pursuer={"hp": 9})
    game.override(Override("hp", "P", 0))
    assert game.outcome == "escaped"


def test_a_characters_sheet_in_the_d100_chases():
    ivy = cw.Character(name="Ivy", level=4, speed=40, ac=16, skills={"tumble": 7, "survival": 2}, weapons=[BOW])
    runner = start("stance", evaders=ivy).state.named("Ivy").sheet
    assert (runner.speed, runner.stance_skill, runner.tracker, runner.spare_attacks, runner.ac) == (40, 7, True, 1, 16)
    runner = start("percentile", evaders=ivy).state.named("Ivy").sheet
    assert (runner.level, runner.skill_class) == (4, 2)


def test_the_stances_old_skill_is_refused_in_code_and_migrated_in_files():
    with pytest.raises(cw.ChaseError, match="Use stance_skill"):
        duel("stance", {"skill": 10})
    chase = cw.load(Path(__file__).with_name("stance-skill-1.json"))
    assert answer(chase, "run", 40, 40).lead == 50 + 10 + 10 - 25


def test_a_card_is_marked_on_the_track():
    game = duel("track", zones=[{"name": "Yard", "cards": [WALL]}])
    assert ("wall", "Wall") in [(mark.kind, mark.label) for mark in game.ruleset.full_scene(game.state).marks]


def idle_share(name, chases=100):
    """The share of the showcase's rounds in which no lead and nobody's state changes."""
    ruleset, idle = rulesets.named(name), []

    def picture(state):
        return [
            (ruleset.lead(state, who), who.fate, who.effects, ruleset.conditions(state, who)) for who in state.everyone
        ]

    for seed in range(chases):
        table, state = Sampler(ruleset, ruleset.tactics, seed), ruleset.start([*ruleset.scenarios.values()][-1])
        while state.outcome is None:
            before = picture(state)
            idle.append(picture(table.play_out(state, state.round + 1)) == before)
    return sum(idle) / len(idle)


@pytest.mark.parametrize("name", SHOWCASES)
def test_either_side_can_win_the_showcase_and_few_rounds_are_idle(name):
    share = many(name, [*rulesets.named(name).scenarios][-1], chases=400).share
    assert min(share["escaped"], share["caught"]) >= 0.3
    assert idle_share(name) < 0.15


class Swim(engine.Setup):
    quarry: engine.Sheet
    pursuers: tuple[engine.Sheet, ...]


class Rapids(engine.Ruleset):
    name, title, setup_type, rules = "plain-rapids", "The rapids", Swim, {}
    scenarios = {"river": Swim(quarry={"name": "Otter"}, pursuers=[{"name": "Bailiff"}])}  # noqa: RUF012

    def play_round(self, state, table):
        table.roll(None, "rapids.swim", "feet swum", engine.D20)


def test_rules_without_routes_say_how_to_opt_in():
    game = engine.Game(Rapids(), Rapids().setup())
    with pytest.raises(cw.ChaseError, match="Unknown field 'zones'"):
        Rapids().setup(zones=[{"name": "Weir"}])
    for change in ({"stunt": "haste"}, {"card": WALL}, {"zones": []}):
        with pytest.raises(cw.ChaseError, match="RouteRuleset"):
            requests.override(game, "Otter", change)
    with pytest.raises(cw.ChaseError, match=r"setup_type must subclass routes\.RouteSetup"):
        type("HalfWay", (routes.RouteRuleset,), {"setup_type": Swim})


def test_an_effect_after_harm_is_set_off_from_the_hp_that_are_left():
    game = duel("percentile", {"hp": 12})
    effects = [{"kind": "harm", "damage": "1d6"}, {"kind": "modifier", "amount": -2, "rounds": 2}]
    requests.override(game, "E", {"stunt": {"name": "Trick", "effects": effects}, "free": True})
    answer(game, 5)
    assert "takes 5 damage, leaving 7 HP, and has −2" in story(game)[-1]
