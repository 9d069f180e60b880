"""A route: the zones that a chase goes through, and the setup that has them."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Annotated, ClassVar, Self

from pydantic import Field, field_validator, model_validator

from ..art import Scenery
from ..engine import ChaseError, Model, Name, Setup, Unit
from ..engine.annotations import word_meant
from ..engine.words import match
from . import decks
from .cards import Card, Cards, Deck, Text

MAX_ZONES = 100
TERRAINS = ("open", "close", "tight")
"""The words for terrain that every ruleset takes."""


class Zone(Model):
    """A stretch of the route. The whole chase is in one zone at a time."""

    basic = ("name", "scenery", "terrain", "rounds", "deck")

    name: Name
    """What the track and the log call it."""
    text: Annotated[Text, Field(title="Read aloud")] = ""
    """Words to read to the players as the chase enters it."""
    scenery: Scenery | None = None
    """The backdrop. With none, it stays as it was."""
    terrain: Name | None = None
    """Open, close or tight, or one of these rules' own terrains. With none, it stays as it was."""
    rounds: Annotated[int, Field(ge=1, le=1000), Unit("round")] = 2
    """How long the chase stays in it. The last zone goes on."""
    cards: Cards = ()
    """Met in order, one a round from its first."""
    deck: Name | Deck | None = None
    """A deck, or a ready-made one's name, to draw a card from in each round after its own cards."""
    fork: Annotated[tuple[Name, ...], Field(max_length=6)] = ()
    """The names of later zones, of which the fleeing side picks one to go on to."""
    then: Annotated[Name | None, Field(title="Leads to")] = None
    """The later zone that follows it. With none, it is the next that is not another branch of the same fork."""

    @field_validator("deck", mode="before")
    @classmethod
    def _known_deck(cls, deck: object) -> object:
        if isinstance(deck, str):
            return match("deck", deck, decks.NAMES) if deck.strip() else None
        return Deck(**deck) if isinstance(deck, Mapping) else deck

    @field_validator("terrain", "then", mode="before")
    @classmethod
    def _blank_is_none(cls, word: object) -> object:
        return None if isinstance(word, str) and not word.strip() else word

    @cached_property
    def pile(self) -> tuple[Card, ...]:
        """The cards of its deck."""
        deck = decks.named(self.deck) if isinstance(self.deck, str) else self.deck
        return deck.cards if deck else ()


Zones = Annotated[tuple[Zone, ...], Field(max_length=MAX_ZONES, title="Route", repr=False)]
Difficulty = Annotated[int, Field(ge=-10, le=10, title="Added to cards' DCs")]


class Route(Model):
    """A route by itself, apart from any rules."""

    zones: Zones = ()
    difficulty: Difficulty = 0

    @model_validator(mode="after")
    def _can_be_followed(self) -> Self:
        exits_of(self.zones)
        return self


class RouteSetup(Setup):
    """A setup that can have a route."""

    terrain_words: ClassVar[Mapping[str, str]] = {}
    """These rules' terrain for each word that a zone may use: `TERRAINS`, and their own. Empty if they have none."""

    zones: Zones = ()
    """The route, in order. Zones and their cards are our house rule."""
    difficulty: Difficulty = 0
    """Makes every card easier or harder."""

    def idle_fields(self) -> tuple[str, ...]:
        return () if self.zones else ("difficulty",)

    @cached_property
    def exits(self) -> list[tuple[int, ...]]:
        return exits_of(self.zones)

    @cached_property
    def terrains_on_route(self) -> list[str | None]:
        """Each zone's terrain, in these rules' own words."""
        found: list[str | None] = []
        for place, zone in enumerate(self.zones):
            words = self.terrain_words
            try:
                found.append(words[word_meant("terrain", zone.terrain, words)] if words and zone.terrain else None)
            except ChaseError as error:
                raise _refusal(self.zones, place, "terrain", error) from None
        return found

    @model_validator(mode="after")
    def _can_be_followed(self) -> Self:
        _ = self.exits, self.terrains_on_route
        return self


def exits_of(zones: Sequence[Zone]) -> list[tuple[int, ...]]:
    """For each zone, the places in `zones` of those that it can lead to."""
    exits: list[tuple[int, ...]] = []
    for place, zone in enumerate(zones):
        named = [_later(zones, place, "fork", name) for name in zone.fork]
        if zone.then and not named:
            named = [_later(zones, place, "then", zone.then)]
        branches = {other for fork in exits if place in fork for other in fork}
        following = [other for other in range(place + 1, len(zones)) if other not in branches]
        exits.append(tuple(dict.fromkeys(named or following[:1])))
    return exits


def _later(zones: Sequence[Zone], place: int, field: str, name: str) -> int:
    later = {zone.name: other for other, zone in reversed(list(enumerate(zones))) if other > place}
    try:
        return later[match("later zone", name, reversed(later))]
    except ChaseError as error:
        raise _refusal(zones, place, field, error) from None


def _refusal(zones: Sequence[Zone], place: int, field: str, error: ChaseError) -> ChaseError:
    return ChaseError(f"zones[{place}] ({zones[place].name}): {field}: {error}", ("zones", place, field), str(error))
