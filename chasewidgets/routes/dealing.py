"""A whole route, dealt from the ready-made decks for a chase that nobody planned."""

from random import Random

from ..engine.words import match
from . import decks
from .decks import PLACES
from .zones import Zone

ROUNDS_A_ZONE = 2


def deal(start: str = "streets", seed: int | None = None) -> tuple[Zone, ...]:
    """A zone of the `start` deck, a fork between two places near it, and a last zone that draws from its deck."""
    random, start = Random(seed), match("deck", start, PLACES)
    branches = PLACES[start].leads_to
    onward = [name for branch in branches for name in PLACES[branch].leads_to if name not in (start, *branches)]
    last = PLACES[start].ends_in or random.choice(onward)

    def zone(name: str) -> Zone:
        place = PLACES[name]
        cards = random.sample(decks.named(name).cards, ROUNDS_A_ZONE)
        return Zone(name=place.title, scenery=place.scenery, terrain=place.terrain, rounds=ROUNDS_A_ZONE, cards=cards)

    fork = [PLACES[name].title for name in branches]
    return (zone(start).but(fork=fork), *map(zone, branches), zone(last).but(cards=(), deck=last))
