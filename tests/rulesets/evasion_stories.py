"""A table for movement-score stories.

Unless a story says otherwise, E runs from P through cluttered terrain, 30 ft apart and already moving, with no
bonuses and no head start. So E's score is the face + 4, and P's is the face + 4 + 3 for shadowing. Turns go in the
order that the runners are listed, and nobody tires.
"""

from chasewidgets.engine.journal import Override
from tests.stories import last, start


def sheets(name, given):
    given = given if isinstance(given, list) else [given or {}]
    names = [name, *(f"{name}{n}" for n in range(2, len(given) + 1))]
    return [{"name": n, "chooses": "person", "fortitude": 50, **each} for n, each in zip(names, given, strict=True)]


def opening(evaders=None, pursuers=None, **fields):
    fields = {"moving": True, "head_start": "announced", **fields}
    return start("evasion", evaders=sheets("E", evaders), pursuers=sheets("P", pursuers), **fields)


def chase(evaders=None, pursuers=None, **fields):
    game = opening(evaders, pursuers, **fields)
    return play(game, *range(20, 20 - 3 * len(game.state.everyone), -3))


def play(game, *answers):
    """Gives these answers. Whoever is asked for a maneuver when a die comes next just runs."""
    for value in answers:
        while isinstance(value, int) and game.prompt.decision == "maneuver":
            game.answer("run")
        game.answer(value)
    return game


def change(game, name=None, **fields):
    game.override(*(Override(field, name, value) for field, value in fields.items()))
    return game


def who(game, name):
    return game.state.named(name)


def score(game, name):
    return last(game, "evasion.score", name, "roll").total


def parts(game, name, rule="evasion.score"):
    return dict(last(game, rule, name, "roll").parts)


def waiting(game, name):
    """What is waiting for someone's next movement score."""
    return sum(each.amount for each in who(game, name).pending("evasion.score"))


def legal(game):
    return [option.id for option in game.prompt.options]


def ending(game):
    return game.outcome, game.events[-1].rule
