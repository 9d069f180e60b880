"""The ready-made decks and their places. Each deck is a JSON file in this folder with a `Deck`'s fields."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from ...art import Scenery
from ..cards import Deck


class Place(NamedTuple):
    """Where a deck's cards are met."""

    title: str
    scenery: Scenery
    terrain: str
    leads_to: tuple[str, str]
    ends_in: str = ""
    """Where a route that is dealt from here must end, as one for wheels must on a road."""


PLACES = {
    "streets": Place("The streets", "town", "open", ("market", "rooftops")),
    "market": Place("The market", "market", "close", ("rooftops", "sewers")),
    "rooftops": Place("The rooftops", "rooftops", "close", ("streets", "harbor")),
    "sewers": Place("The sewers", "sewers", "tight", ("dungeon", "harbor")),
    "dungeon": Place("The old vaults", "dungeon", "tight", ("sewers", "mountain")),
    "forest": Place("The forest", "forest", "close", ("mountain", "dungeon")),
    "mountain": Place("The mountainside", "mountain", "open", ("forest", "dungeon")),
    "harbor": Place("The harbor", "harbor", "open", ("market", "sewers")),
    "highway": Place("The highway", "highway", "open", ("streets", "harbor"), ends_in="highway"),
}
NAMES = tuple(PLACES)
ROADS = ("streets", "market", "harbor", "highway")
"""The places that vehicles can go."""


@cache
def named(name: str) -> Deck:
    return Deck(**json.loads(files(__name__).joinpath(f"{name}.json").read_text(encoding="utf-8")))
