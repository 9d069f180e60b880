"""Routes, cards and stunts: our own house rules, which play the same way in every system."""

from .cards import Card, Deck, Effect, Way
from .dealing import deal
from .meeting import attempt, best_way, resolve, tell_card, way_chosen
from .ruleset import RouteRuleset
from .state import RouteState, Traveler
from .stunts import Stunt
from .zones import RouteSetup, Zone

__all__ = [
    "Card", "Deck", "Effect", "RouteRuleset", "RouteSetup", "RouteState", "Stunt", "Traveler", "Way", "Zone",
    "attempt", "best_way", "deal", "resolve", "tell_card", "way_chosen",
]  # fmt: skip
