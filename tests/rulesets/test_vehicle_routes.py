"""Cards, stunts and several prey in a vehicle chase."""

from random import Random

import pytest

import chasewidgets as cw
from chasewidgets import Character
from chasewidgets.controller import requests
from chasewidgets.rulesets.vehicle import RULESET, Person, rematch
from tests.routes.test_every_system import check_playable, check_saves_and_gives_odds, meddle
from tests.rulesets.vehicle_stories import GUN, asked, change, duel, gunfight, pilot, predator, prey, refusals, tie
from tests.stories import answer, idle_share, lead, many, start
from tests.test_contract import wander

GATE = {"name": "Gate", "ways": [{"skill": "drive", "dc": 15}, {"skill": "computer use", "dc": 15}]}
HACKER = Person.made_from(Character(name="S", skills={"computer use": 9}))


def routed(card=GATE, **fields):
    zones = [{"name": "Yard", "terrain": "close", "cards": [card]}]
    return duel({"passengers": [HACKER]}, zones=zones, obstacles=True, **fields)


def stunt(game, who, what, **more):
    requests.override(game, who, {"stunt": what, **more})
    return game


def bonus(game):
    return sum(amount for _, amount in game.prompt.parts)


def test_a_card_is_the_rounds_obstacle_and_failing_it_calls_for_a_crash_check():
    game = tie(routed())
    assert {each.id: each.chance for each in game.prompt.options} == pytest.approx({"Q": 6 / 20, "S": 15 / 20})
    assert "Gate" in [mark.label for mark in RULESET.scene(game.state).marks]
    answer(game, "S")
    assert (game.prompt.actor, game.prompt.text, bonus(game)) == ("S", "Computer Use check", 9)
    assert asked(answer(game, 5, "drive", 15)) == ("Q", "crash-roll")
    assert tie(answer(game, 20)).prompt.text == "obstacle die"


def test_what_a_card_says_happens_to_the_transport_whoever_rolled():
    game = answer(tie(routed({**GATE, "failure": [{"kind": "harm", "damage": 12}]})), "S", 5, "drive", 15)
    assert (prey(game).hp, game.state.named("S").hp, game.state.round) == (33, 20, 1)
    told = " ".join(event.text for event in game.events)
    assert "Q chooses: S to deal with it." in told
    assert "Q takes 12 damage to the car, less 5 for hardness, leaving it 33 HP." in told


def test_the_computer_gives_a_card_to_whoever_is_best_at_it():
    game = tie(routed())
    game.step()
    assert game.prompt.actor == "S"


def test_a_zones_terrain_holds():
    assert answer(routed(), "break-out", "shadow", 19, 2).state.terrain == "close"
    assert "route" in refusals(answer(routed(), "lure", "gun-it", 19, 2))["tighter"]


def test_a_passengers_haste_is_three_on_the_pilots_checks_and_takes_their_turn():
    game = answer(stunt(gunfight(), "R", "haste"), "pull-ahead", "gun-it", 10)
    assert bonus(game) == 3 + 2  # Gun It has +2 against Pull Ahead.
    assert answer(game, 5).state.round == 1
    assert asked(tie(game)) == ("R", "step-actions")


def test_a_stunt_at_a_passengers_own_prompt_ends_their_turn():
    game = stunt(tie(gunfight()), "R", "teleport")
    assert (lead(game), game.state.round) == (9, 1)


def test_a_pilots_stunt_costs_four_on_the_next_maneuver_check():
    game = answer(stunt(duel(), "Q", "teleport"), "pull-ahead", "shadow")
    assert (lead(game), bonus(game)) == (15, -4)


def test_harm_can_be_aimed_at_a_passenger():
    game = stunt(gunfight(), "Q", {"name": "Bolt", "effects": [{"kind": "harm", "damage": 8}]}, target="R")
    assert (game.state.named("R").hp, predator(game).hp) == (12, 40)


def test_the_showcase_can_go_either_way_and_is_seldom_idle():
    share = many("vehicle", "museum job", chases=400).share
    assert min(share["escaped"], share["caught"]) > 0.3
    assert idle_share("vehicle", "museum job") < 0.15


def convoy(lead=12, pack=1):
    """A and B flee. They choose, and roll, before and after the predators."""
    return start("vehicle", prey=[pilot("A"), pilot("B")], predators=[pilot("P")] * pack, lead=lead, obstacles=False)


def leads(game):
    return [RULESET.lead(game.state, who) for who in game.state.fleeing]


def test_each_prey_keeps_their_own_lead_and_the_pursuit_turns_to_the_nearest():
    """Gun It has +2 against A alone. A wins by 4, for 2 + 2 lengths, and B loses by 6, for 2 + 3."""
    game = answer(convoy(), "pull-ahead", "gun-it", "pull-ahead", 16, 10, 4)
    assert (leads(game), game.state.prey.name, predator(game).gap) == ([16, 7], "B", 7)


def test_one_is_caught_and_the_other_gets_away():
    game = answer(change(convoy(5), "B", lead=26), "pull-ahead", "cut-off", "pull-ahead", 2, 19, 2)
    assert ([who.fate for who in game.state.fleeing], game.outcome, lead(game)) == (["caught", None], None, 26)
    answer(game, "vanish", "gun-it", 19, 2)
    assert (game.outcome, game.events[-1].text) == ("split", "B gets away, but A is caught.")
    assert [each.name for each in rematch(game.state, ["A"]).sheets("quarry")] == ["B"]


def test_the_nearest_prey_must_lose_every_predator_at_once():
    game = answer(convoy(26, pack=2), "vanish", "gun-it", "gun-it", "vanish", 10, 2, 19, 19)
    assert [who.fate for who in game.state.everyone] == [None, "escaped", None, None]


def test_a_predator_who_gains_ground_gains_it_on_everyone():
    assert leads(stunt(change(convoy(), "B", lead=20), "P", "teleport")) == [9, 17]


def test_a_wreck_takes_only_its_own_crew_out():
    game = change(convoy(), "A", hp=0)
    while game.prompt.kind == "roll":
        game.step()
    assert (game.state.fleeing[0].fate in ("crashed", "destroyed"), game.outcome, game.prompt.actor) == (
        True,
        None,
        "B",
    )


@pytest.mark.parametrize("seed", range(6))
def test_several_crews_flee_whatever_anyone_tries(seed):
    random, job = Random(seed), RULESET.scenarios["museum job"]
    guard = {"name": "Guard", "attacks": "anyone", "weapons": [GUN]}
    fields = {"prey": [job.prey, pilot("A"), pilot("B")], "predators": job.predators * 2, "bystanders": [guard]}
    game = start("vehicle", "museum job", seed=seed, **fields)
    for _ in range(10):
        for _ in wander(game, random, random.randint(5, 20)):
            check_playable(game)
        meddle(game, random)
    check_saves_and_gives_odds(game)


def test_a_stock_characters_cudgel_stays_a_hand_weapon_in_a_car():
    chase = cw.VehicleChase.between(["Ivy"], ["Town guard"], lead=12, speed=40, terrain="open")
    assert [(each.damage, each.range) for each in chase.setup.predators[0].weapons] == [("1d6+1", 0)]
