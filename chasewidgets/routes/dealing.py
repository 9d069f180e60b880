"""A whole route, dealt from the ready-made decks for a chase that nobody planned."""

from random import Random
from typing import NamedTuple

from ..art import Scenery
from ..engine.words import match
from . import decks
from .zones import Zone

ROUNDS_A_ZONE = 2


class Place(NamedTuple):
    """Where a deck's cards are met."""

    title: str
    scenery: Scenery
    terrain: str
    leads_to: tuple[str, str]


PLACES = {
    "streets": Place("The streets", "town", "open", ("market", "rooftops")),
    "market": Place("The market", "market", "close", ("rooftops", "sewers")),
    "rooftops": Place("The rooftops", "rooftops", "close", ("streets", "harbor")),
    "sewers": Place("The sewers", "sewers", "tight", ("dungeon", "harbor")),
    "dungeon": Place("The old vaults", "dungeon", "tight", ("sewers", "mountain")),
    "forest": Place("The forest", "forest", "close", ("mountain", "dungeon")),
    "mountain": Place("The mountainside", "mountain", "open", ("forest", "dungeon")),
    "harbor": Place("The harbor", "harbor", "open", ("market", "sewers")),
    "highway": Place("The highway", "highway", "open", ("streets", "harbor")),
}


def deal(start: str = "streets", seed: int | None = None) -> tuple[Zone, ...]:
    """A zone of the `start` deck, a fork between two places near it, and a last zone that draws from its deck."""
    random, start = Random(seed), match("deck", start, PLACES)
    branches = PLACES[start].leads_to
    onward = [name for branch in branches for name in PLACES[branch].leads_to if name not in (start, *branches)]
    last = random.choice(onward) if onward and start != "highway" else start  # Wheels stay on roads.

    def zone(name: str) -> Zone:
        place = PLACES[name]
        cards = random.sample(decks.named(name).cards, ROUNDS_A_ZONE)
        return Zone(name=place.title, scenery=place.scenery, terrain=place.terrain, rounds=ROUNDS_A_ZONE, cards=cards)

    fork = [PLACES[name].title for name in branches]
    return (zone(start).but(fork=fork), *map(zone, branches), zone(last).but(cards=(), deck=last))
