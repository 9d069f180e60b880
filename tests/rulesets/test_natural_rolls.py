"""Where a face decides a roll by itself, the prompt's chance and the log's verdict say so."""

import pytest

from chasewidgets import rulesets
from chasewidgets.controller import requests
from chasewidgets.rulesets.vehicle.rules.attacks import ATTACK_RULES
from chasewidgets.rulesets.vehicle.texts.chase import RULES
from tests.rulesets.vehicle_stories import GUN, gunfight, tie
from tests.stories import answer, last, start


def at_an_attack(name, bonus):
    if name == "vehicle":
        return answer(tie(gunfight(weapon={**GUN, "attack": bonus})), "attack Q")
    archer = {"name": "P", "weapons": [{"name": "bow", "attack": bonus, "range": 1000}]}
    fleeing, chasing = rulesets.named(name).setup_type.sides
    for seed in range(50):
        game = start(name, **{fleeing: {"name": "Q", "ac": 15, "hp": 99}, chasing: [archer]}, seed=seed)
        while game.prompt and game.prompt.rule != f"{name}.attack":
            if game.prompt.decision == "stance" and game.prompt.actor == "P":
                game.answer("move")
            else:
                game.step()
        if game.prompt:
            return game
    raise AssertionError("Nobody attacked.")


@pytest.mark.parametrize("name", ["vehicle", "percentile", "stance"])
@pytest.mark.parametrize(
    ("bonus", "chance", "said", "hit"),
    [(50, 0.95, 1, False), (50, 0.95, 2, True), (50, 0.95, "=51 nat 1", False), (-20, 0.05, 20, True)],
)
def test_an_attack_is_never_certain(name, bonus, chance, said, hit):
    game = at_an_attack(name, bonus)
    asked, before = game.prompt, len(game.events)
    assert asked.chance == pytest.approx(chance)
    game.answer(said)
    assert next(each for each in game.events[before:] if each.kind == "roll").passed is hit


def test_the_vehicle_names_real_rules_as_its_attacks():
    assert set(ATTACK_RULES) <= set(RULES)


def test_a_fall_fails_any_percentile_target():
    game = start("percentile", evaders={"name": "Q"}, pursuers=[{"name": "P"}], criticals=True, seed=1)
    while game.prompt.rule != "percentile.escape":
        game.step()
    requests.override(game, "Q", {"modifier": "Luck", "amount": 100})
    assert game.prompt.chance == pytest.approx(0.99)
    assert last(answer(game, 1), "percentile.escape", "Q", "roll").passed is False
