"""The tabs under the game master's board."""

from ..controller import Feature
from .game_master import GameMasterPanel
from .repairs import RepairsPanel
from .route import RoutePanel
from .save import SavePanel
from .setup import SetupPanel
from .tuning import TuningPanel

PANELS: tuple[type[Feature], ...] = (SetupPanel, RoutePanel, GameMasterPanel, TuningPanel, RepairsPanel, SavePanel)
