"""The stunts and cards that can be played by name: the game master's own, and then the ready-made ones."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..engine.errors import ChaseError, unknown
from ..engine.words import plain
from ..routes import Card, Stunt, decks
from ..routes.presets import STUNTS
from ..storage import shelf


def on_shelf(kind: str) -> list[Any]:
    found = []
    for entry in shelf.entries(kind):
        with suppress(ChaseError):  # The shelf's own list says what is wrong with it.
            found.append(shelf.get(entry))
    return found


def stunt_from(given: object) -> Stunt:
    if isinstance(given, Mapping | Stunt):
        return given if isinstance(given, Stunt) else Stunt(**given)
    known = [(each.name, each) for each in on_shelf("stunt")]
    known += [*STUNTS.items(), *[(each.name, each) for each in STUNTS.values()]]
    stunt: Stunt = _called("stunt", given, known)
    return stunt


def card_from(given: object, on_route: tuple[Card, ...]) -> Card:
    if isinstance(given, Mapping | Card):
        return given if isinstance(given, Card) else Card(**given)
    cards = [*on_route, *[card for deck in (*on_shelf("deck"), *map(decks.named, decks.NAMES)) for card in deck.cards]]
    card: Card = _called("card", given, [(each.name, each) for each in cards])
    return card


def without_article(name: str) -> str:
    return plain(name).removeprefix("a ").removeprefix("an ").removeprefix("the ")


def _called(what: str, name: object, known: list[tuple[str, Any]]) -> Any:
    """The first of that name, as it is spelled or else as it might be typed."""
    for spelling in (str, without_article) if isinstance(name, str) else ():
        for title, thing in known:
            if spelling(title) == spelling(str(name)):
                return thing
    raise unknown(what, name, dict.fromkeys(without_article(title) for title, _ in known))
