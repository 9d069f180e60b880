"""The escape meter beside a form, and the control that sets the scene for a wished chance."""

from collections.abc import Collection
from typing import Literal, get_args

from ... import odds
from ...engine.journal import Round
from ...engine.ruleset import AnyRuleset
from ...engine.setup import SIDES, Setup, Side
from ...odds.balancing import NEAR, SEED, balanced
from ...odds.jobs import Steps, paced
from ..background import Work
from ..channel import Channel
from ..forms import Values, describe
from ..messages import OddsMessage

Level = Literal[0, 1, 2, 3, 4]
"""From easy for the players to hard."""
PLAYERS_WIN = (0.85, 0.68, 0.5, 0.32, 0.15)
EVEN: Level = 2
ERROR = 0.04


class Fairness(OddsMessage, frozen=True):
    ticket: str
    """The page's name for the form's values that this is about."""
    scene: Values
    """These rules' numbers and switches, with whatever was picked for them."""
    players: Side | None
    met: bool
    """Whether the wish was within reach."""
    level: Level
    """The level that the odds are nearest to."""


def players_side(setup: Setup) -> Side | None:
    """The side that people play, if there is just one."""
    played = [side for side in SIDES if any("person" in (each.rolls, each.chooses) for each in setup.sheets(side))]
    return played[0] if len(played) == 1 else None


def made_fair(ruleset: AnyRuleset, setup: Setup, level: Level | None, held: Collection[str] = ()) -> Steps[Setup]:
    """With no side of players, easy means easy for those who flee. With no level, the scene stays."""
    if level is None:
        return setup
    return (yield from balanced(ruleset, setup, _escape_at(level, players_side(setup)), held))


def _escape_at(level: Level, players: Side | None) -> float:
    return 1 - PLAYERS_WIN[level] if players == "pursuit" else PLAYERS_WIN[level]


def _nearest_level(escape: float, players: Side | None) -> Level:
    levels: tuple[Level, ...] = get_args(Level)
    return min(levels, key=lambda level: abs(_escape_at(level, players) - escape))


def weigh(channel: Channel, ticket: str, ruleset: AnyRuleset, balancing: Steps[Setup], wish: Level | None) -> None:
    """Tells the views the odds of a balanced setup, once they are known."""
    channel.jobs.start("fairness", paced(_weighed(channel, ticket, ruleset, balancing, wish)))


def _weighed(channel: Channel, ticket: str, ruleset: AnyRuleset, balancing: Steps[Setup], wish: Level | None) -> Work:
    setup = yield from balancing
    plain = {each.name for each in describe(type(setup)) if not each.fields} - Setup.model_fields.keys()
    players, scene = players_side(setup), setup.model_dump(mode="json", include=plain)
    position = odds.Position(ruleset, ruleset.tactics, Round((), (), ruleset.start(setup), 0))
    for found in odds.odds(position, seed=SEED + 1, error=ERROR):
        if found:
            doubt = max(found.error - ERROR, 0)  # An early figure is too rough to give up on.
            met = wish is None or abs(found.escaped - _escape_at(wish, players)) <= NEAR + doubt
            level = _nearest_level(found.escaped, players)
            channel.emit(Fairness.of(found, ticket, scene, players, met, level))
        yield
