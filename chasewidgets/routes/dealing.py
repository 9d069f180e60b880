"""A whole route, dealt from the ready-made decks for a chase that nobody planned."""

from random import Random

from ..engine.words import match
from . import decks
from .decks import PLACES
from .zones import Zone

ROUNDS_A_ZONE = 2


def deal(start: str = "streets", seed: int | None = None, *, vehicles: bool = False) -> tuple[Zone, ...]:
    """A zone of the `start` deck, a fork between two places near it, and a last zone that draws from its deck.

    For `vehicles`, it keeps to the places that they can go.
    """
    allowed = decks.ROADS if vehicles else decks.NAMES
    random, start = Random(seed), match("place for vehicles" if vehicles else "deck", start, allowed)
    nearest_first = dict.fromkeys((*PLACES[start].leads_to, *allowed))
    branches = [name for name in nearest_first if name in allowed and name != start][:2]
    onward = [name for branch in branches for name in PLACES[branch].leads_to if name not in (start, *branches)]
    last = PLACES[start].ends_in or random.choice([name for name in onward if name in allowed] or [start])

    def zone(name: str) -> Zone:
        place = PLACES[name]
        cards = random.sample(decks.named(name).cards, ROUNDS_A_ZONE)
        return Zone(name=place.title, scenery=place.scenery, terrain=place.terrain, rounds=ROUNDS_A_ZONE, cards=cards)

    fork = [PLACES[name].title for name in branches]
    return (zone(start).but(fork=fork), *map(zone, branches), zone(last).but(cards=(), deck=last))
