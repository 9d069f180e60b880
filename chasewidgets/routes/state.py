"""Where a chase is on its route, and the effects that are running."""

from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Meta, Struct

from ..art import Scenery
from ..engine import Participant, State, Table, running
from ..engine.setup import SheetT
from .cards import SETBACK, Effect
from .worth import in_words
from .zones import RouteSetup, Zone

Count = Annotated[int, Meta(ge=0, le=100_000)]


class Timed(Struct, frozen=True):
    """An effect that lasts some rounds. A timed modifier is the engine's own `Modifier`."""

    name: str
    kind: Literal["speed", "skip obstacles", "away"]
    rounds: Count
    """The ends of rounds until it lapses."""
    amount: Annotated[int, Meta(ge=-1000, le=1000)] = 0
    lead: Annotated[int, Meta(ge=-(10**7), le=10**7)] = 0
    """For someone who is away: their lead when they left."""


class Traveler(Participant[SheetT], kw_only=True):
    """A participant whom cards and stunts can affect."""

    effects: tuple[Timed, ...] = ()

    @property
    def extra_speed(self) -> int:
        """The feet that effects add to their speed. Rules add it to the sheet's, and keep the sum at 0 or more."""
        return sum([each.amount for each in self.effects if each.kind == "speed"]) if self.effects else 0

    @property
    def skips_obstacles(self) -> bool:
        return bool(self.effects) and any(each.kind == "skip obstacles" for each in self.effects)


RouteSetupT = TypeVar("RouteSetupT", bound=RouteSetup)
TravelerT = TypeVar("TravelerT", bound=Traveler[Any])


class RouteState(State[RouteSetupT, TravelerT], Generic[RouteSetupT, TravelerT], kw_only=True):
    """A state that knows its place on the route."""

    zones_entered: tuple[Count, ...] = ()
    """The places in the setup's `zones` of those that the chase has been through. It is in the last."""
    zone_round: Count = 0
    """The rounds completed in this zone."""
    drawn: tuple[Count, ...] = ()
    """The places in this zone's deck of the cards met since it was last shuffled. Unused with no zone."""
    card: str = ""
    """The latest card met in this round, packed, for the board to show."""
    card_faces: tuple[Count, ...] = ()
    """The seats of those who met it."""
    next_route: str = ""
    """A `Route`, as JSON, that takes this one's place when the round ends."""

    usual_failure: ClassVar[tuple[Effect, ...]] = SETBACK
    """What failing to get past a card does, if the card does not say."""

    @property
    def usual_failure_in_words(self) -> str:
        return in_words(self.usual_failure)

    @property
    def zone(self) -> Zone | None:
        return self.setup.zones[self.zones_entered[-1]] if self.zones_entered else None

    def has_both_sides(self) -> bool:
        """Whether each side has someone here to take a turn."""
        if self.fleeing[0].fate is None and self.chasing[0].fate is None:  # The usual case, and a quick one.
            return True
        return bool(running(self.fleeing) and running(self.chasing))

    @property
    def zone_scenery(self) -> Scenery | None:
        """The scenery that the route has last set."""
        zones = [self.setup.zones[place] for place in reversed(self.zones_entered)]
        return next((zone.scenery for zone in zones if zone.scenery), None)


AnyTraveler = Traveler[Any]
AnyRouteState = RouteState[Any, Any]


def route_state(table: Table) -> AnyRouteState:
    assert isinstance(table.state, RouteState)
    return table.state
