"""A bare vehicle chase for table stories. In every pair, the prey's value comes first.

Both pilots have skill 0 and no action dice, and drive a 40 HP car with hardness 5, handling 0 and a top speed of 120.
That makes 60 MPH in close terrain. Obstacles are off.
"""

from chasewidgets.engine.journal import Override
from tests.stories import answer, start

CAR = {"name": "car", "top_speed": 120, "handling": 0, "hp": 40, "hardness": 5, "defense": 8}
GUN = {"name": "gun", "attack": 4, "damage": "1d100"}
SWORD = {"name": "sword", "attack": 4, "damage": "1d8", "range": 0}


def pilot(name, car=None, **fields):
    return {"name": name, "skill": 0, "action_dice": 0, "transport": {**CAR, **(car or {})}, **fields}


def duel(prey=None, predator=None, pack=1, **fields):
    predators = [pilot("P", **(predator or {}))] * pack
    return start(
        "vehicle", prey=pilot("Q", **(prey or {})), predators=predators, **{"lead": 12, "obstacles": False, **fields}
    )


def gunfight(prey=None, weapon=GUN, **fields):
    """The predator's passenger R has a gun at +4, which is +0 at 60 MPH. Its damage die can show anything."""
    return duel(prey, {"passengers": [{"name": "R", "weapons": [weapon]}]}, **fields)


def tie(game):
    """Steps 1 to 4 with the speed unchanged, and with faces that make the totals level."""
    answer(game, "pull-ahead", "shadow")
    ahead, behind = (sum(amount for _, amount in each.prompt.parts) for each in (game, answer(game.fork(), 10)))
    face = 2 + max(0, behind - ahead)
    return answer(game, face, face + ahead - behind)


def shoot(game, damage):
    return answer(game, "attack Q", 15, damage)


def critical(game, damage, location):
    return answer(game, "attack Q", 20, 15, damage, location)


def change(game, who=None, **fields):
    game.override(*(Override(name, who, value) for name, value in fields.items()))
    return game


def prey(game):
    return game.state.fleeing[0]


def predator(game):
    return game.state.chasing[0]


def refusals(game):
    return {option.id: option.refusal for option in game.prompt.refused}


def asked(game):
    return game.prompt.actor, game.prompt.rule.removeprefix("vehicle.")
