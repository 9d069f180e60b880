"""A foot chase between plain runners, Q and P, with every bonus at 0 unless a story says otherwise."""

from chasewidgets.engine.journal import Override
from chasewidgets.engine.viewer import Viewer
from tests.stories import start

CALM = 2
"""A face of the obstacle die that brings no obstacle."""
BALANCE, CLIMB, JUMP = 1, 2, 3


def duel(terrain, lead=50, quarry=None, pursuer=None, **fields):
    return party(terrain, lead, quarry, [{"name": "P", **(pursuer or {})}], **fields)


def party(terrain, lead, quarry, pursuers, **fields):
    quarry = {"name": "Q", **(quarry or {})}
    return start("foot", quarry=quarry, pursuers=pursuers, terrain=terrain, lead=lead, **fields)


def legal(game):
    return {option.id for option in game.prompt.options}


def refused(game):
    return {option.id for option in game.prompt.refused}


def chance(game, option):
    return game.prompt.option(option).chance


def shape(game, name):
    return game.ruleset.conditions(game.state, game.state.named(name))


def leads(game):
    return [game.ruleset.lead(game.state, who) for who in game.state.chasing]


def speeds(game):
    return [game.ruleset.speed(game.state, who) for who in game.state.everyone]


def story(game, side):
    return [event.text for event in Viewer(side=side).events(game.events, game.state) if event.kind == "story"]


def change(game, who=None, **fields):
    game.override(*(Override(name, who, value) for name, value in fields.items()))
    return game
