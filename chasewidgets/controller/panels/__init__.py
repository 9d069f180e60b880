"""The tabs under the game master's board."""

from ..controller import Feature

PANELS: tuple[type[Feature], ...] = ()
