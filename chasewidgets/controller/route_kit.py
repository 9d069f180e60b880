"""What the editors of routes, cards and stunts draw on. The launcher and a chase's board share these commands."""

from typing import Literal

from msgspec import Struct

from ..art import Scenery
from ..engine.model import as_values
from ..engine.ruleset import AnyRuleset
from ..routes import Deck, RouteRuleset, Stunt, deal, decks
from ..routes.decks import PLACES
from ..routes.presets import STUNTS
from ..routes.zones import TERRAINS, Route
from ..storage import shelf, shelved
from . import repertoire
from .channel import handles
from .controller import Feature
from .forms import FormField, Values
from .messages import Command, Download, Message
from .route_forms import CHECKS, KINDS, EffectKind, boxes, read_typed
from .shelf import OnShelf


class GetRouteKit(Command, frozen=True):
    pass


class ShownPlace(Struct):
    name: str
    title: str
    scenery: Scenery


SHOWN_PLACES = [ShownPlace(name, place.title, place.scenery) for name, place in PLACES.items()]


class Dealing(Struct):
    """Where a route for some rules may be dealt from."""

    places: list[ShownPlace]
    vehicles: bool


def dealing_for(ruleset: AnyRuleset) -> Dealing:
    vehicles = isinstance(ruleset, RouteRuleset) and ruleset.vehicles
    return Dealing([each for each in SHOWN_PLACES if each.name in decks.ROADS or not vehicles], vehicles)


class ShownDeck(Struct):
    name: str
    cards: list[Values]
    ready_made: str | None
    """What a zone calls it, if it is not from the shelf."""


class ShownStunt(Struct):
    values: Values
    own: bool


class RouteKit(Message, frozen=True):
    boxes: dict[str, FormField]
    kinds: dict[str, EffectKind]
    checks: list[str]
    terrains: list[str]
    places: list[ShownPlace]
    decks: list[ShownDeck]
    stunts: list[ShownStunt]


class DealRoute(Command, frozen=True):
    place: str
    vehicles: bool = False


class DealtRoute(Message, frozen=True):
    zones: list[Values]


class TypedThing(Command, frozen=True):
    kind: Literal["route", "deck", "stunt"]
    name: str
    values: Values
    """For a route, its `zones` and `difficulty`."""


class KeepTyped(TypedThing, frozen=True):
    """One of the same kind and name goes to the shelf's `deleted` folder."""


class DownloadTyped(TypedThing, frozen=True):
    pass


class RouteKitCommands:
    @handles
    def kit(self, _: GetRouteKit) -> RouteKit:
        every_deck: list[tuple[Deck, str | None]] = [(deck, None) for deck in repertoire.on_shelf("deck")]
        every_deck += [(decks.named(name), name) for name in decks.NAMES]
        stunts = [ShownStunt(as_values(each), False) for each in STUNTS.values()]
        return RouteKit(
            boxes=boxes(),
            kinds=KINDS,
            checks=CHECKS,
            terrains=list(TERRAINS),
            places=SHOWN_PLACES,
            decks=[ShownDeck(deck.name, [as_values(card) for card in deck.cards], name) for deck, name in every_deck],
            stunts=stunts + [ShownStunt(as_values(each), True) for each in repertoire.on_shelf("stunt")],
        )

    @handles
    def deal(self, command: DealRoute) -> DealtRoute:
        return DealtRoute([as_values(zone) for zone in deal(command.place, vehicles=command.vehicles)])

    @handles
    def keep(self, command: KeepTyped) -> OnShelf:
        return OnShelf(shelf.keep(_thing(command), command.name))

    @handles
    def download(self, command: DownloadTyped) -> Download:
        file = shelved.shelved(_thing(command), command.name)
        return Download(f"{shelf.file_stem(file.name)}.{file.kind}.json", shelved.dumps(file).decode())


class RouteKitFeature(RouteKitCommands, Feature):
    """The same commands, on a chase's board."""


def _thing(typed: TypedThing) -> object:
    if typed.kind == "route":
        return read_typed(Route, typed.values)
    values = {**typed.values, "name": typed.name}
    return read_typed(Deck, values) if typed.kind == "deck" else read_typed(Stunt, values)
