"""Jupyter widgets that run, explain and give the odds of tabletop d20 chases."""

from importlib import import_module
from typing import TYPE_CHECKING

from .characters import Character
from .characters.readers import parse_characters
from .engine import ChaseError, Outcome
from .routes import Card, Deck, Effect, Stunt, Way, Zone
from .storage.character_files import read_characters

if TYPE_CHECKING:
    from .storage import shelf
    from .widgets.chart_view import show
    from .widgets.chase import Chase
    from .widgets.chases.evasion import EvasionChase
    from .widgets.chases.foot import FootChase
    from .widgets.chases.percentile import PercentileChase
    from .widgets.chases.stance import StanceChase
    from .widgets.chases.track import TrackChase
    from .widgets.chases.vehicle import VehicleChase
    from .widgets.launcher import Launcher
    from .widgets.loading import load, prepared

__version__ = "0.4.0"

__all__ = [
    "Card", "Character", "Chase", "ChaseError", "Deck", "Effect", "EvasionChase", "FootChase", "Launcher", "Outcome",
    "PercentileChase", "StanceChase", "Stunt", "TrackChase", "VehicleChase", "Way", "Zone", "load", "parse_characters",
    "prepared", "read_characters", "shelf", "show",
]  # fmt: skip

_HOMES = {"Chase": "chase", "Launcher": "launcher", "load": "loading", "prepared": "loading", "show": "chart_view"}


def __getattr__(name: str) -> object:
    """Imports widgets on first use, so that the command and a sweep's worker processes never load ipywidgets."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    if name == "shelf":
        return import_module(f"{__name__}.storage.shelf")
    home = _HOMES.get(name) or f"chases.{name.removesuffix('Chase').lower()}"
    return getattr(import_module(f"{__name__}.widgets.{home}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
