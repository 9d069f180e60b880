"""Opening saved chases, whatever their ruleset."""

from collections.abc import Callable

from .. import rulesets
from ..engine.game import Game
from ..engine.ruleset import AnyRuleset
from ..engine.words import match
from ..storage import opening
from .controller import Controller
from .messages import Command

DEFINED: dict[str, AnyRuleset] = {}
"""Each ruleset that has a widget class, by name, so that a file of a user's own ruleset opens too."""


class OpenFile(Command, frozen=True):
    """A saved chase or a recovery file, picked in the browser."""

    name: str
    content: bytes


def ruleset_named(name: object) -> AnyRuleset:
    name = match("ruleset", name, dict.fromkeys((*rulesets.NAMES, *DEFINED)))
    return DEFINED.get(name) or rulesets.named(name)


@opening.uncollected()
def opened(content: bytes, name: str, control: Callable[[Game], Controller]) -> Controller:
    """The chase in a file, under the controller that `control` makes for it."""
    game, notice = opening.restore(content, ruleset_named)
    controller = control(game)
    controller.notice = notice
    controller.opened_from = name
    return controller
