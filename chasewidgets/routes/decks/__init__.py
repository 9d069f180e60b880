"""The ready-made decks. Each is a JSON file in this folder with a `Deck`'s fields."""

import json
from functools import cache
from importlib.resources import files

from ..cards import Deck

NAMES = ("streets", "market", "rooftops", "sewers", "dungeon", "forest", "mountain", "harbor", "highway")


@cache
def named(name: str) -> Deck:
    return Deck(**json.loads(files(__name__).joinpath(f"{name}.json").read_text(encoding="utf-8")))
