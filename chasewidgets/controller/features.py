"""Everything that the game master's board can do. To add commands, add their `Feature` here."""

from ..engine.game import Game
from .controller import Controller, Feature
from .copies import Copies
from .correcting import Correcting
from .improvising import Improvise
from .live_odds import LiveOdds
from .panels import PANELS
from .play import Play
from .preparing.roster import Roster
from .reviewing import Reviewing
from .route_kit import RouteKitFeature
from .rows import Rows
from .shelf import Shelf

FEATURES: tuple[type[Feature], ...] = (
    Play,
    Rows,
    Correcting,
    LiveOdds,
    Shelf,
    Copies,
    Roster,
    RouteKitFeature,
    Improvise,
    Reviewing,
    *PANELS,
)


def controller_for(game: Game, *, recovery: bool = True) -> Controller:
    return Controller(game, FEATURES, recovery=recovery)
