"""What changes as a movement-track chase is run."""

from typing import Annotated

from msgspec import Meta, Struct

from ...engine import AWAY, contenders, running
from ...routes import RouteState, Traveler
from .setup import MAX_POINTS, POINTS, Runner, TrackSetup

Limit = Annotated[int, Meta(ge=1, le=MAX_POINTS), POINTS]
AS_SET_UP = 0


class Pair(Struct, frozen=True, gc=False):
    """The two tallies that one quarry and one pursuer keep."""

    quarry: int
    pursuer: int

    @property
    def lead(self) -> int:
        return self.quarry - self.pursuer


class Contestant(Traveler[Runner], kw_only=True):
    """A quarry holds the tallies, and a pursuer only their number among them."""

    number: int = 0
    """A pursuer's place in every quarry's `pairs`."""
    pairs: tuple[Pair, ...] = ()
    """A quarry's tallies with each pursuer."""
    shaken_off: tuple[int, ...] = ()
    """The numbers of the pursuers whom this quarry is rid of, kept only when several flee."""

    def pair_with(self, pursuer: "Contestant") -> Pair:
        return self.pairs[pursuer.number]

    def keep(self, pursuer: "Contestant", pair: Pair) -> None:
        self.pairs = (*self.pairs[: pursuer.number], pair, *self.pairs[pursuer.number + 1 :])


class TrackState(RouteState[TrackSetup, Contestant], kw_only=True):
    """The goal and the escape gap in force, which the game master may move whatever the head start was."""

    goal: Limit | None = AS_SET_UP
    escape_gap: Annotated[Limit | None, Meta(title="Lead to escape")] = AS_SET_UP

    def __post_init__(self) -> None:
        # Not in `prepare`, because a state read from a saved file may lack these fields too.
        if self.goal == AS_SET_UP:
            self.goal = self.setup.goal
        if self.escape_gap == AS_SET_UP:
            self.escape_gap = self.setup.escape_gap if self.setup.house_rules else None

    def pursuers_of(self, quarry: Contestant) -> list[Contestant]:
        return [who for who in running(self.chasing) if who.number not in quarry.shaken_off]

    def quarries_of(self, pursuer: Contestant) -> list[Contestant]:
        return [who for who in running(self.fleeing) if pursuer.number not in who.shaken_off]

    def still_after(self, quarry: Contestant) -> list[Contestant]:
        """Their pursuers, with any who are away and will be back."""
        return [who for who in self.chasing if who.fate in (None, AWAY) and who.number not in quarry.shaken_off]

    def nearest_pursuer(self, quarry: Contestant) -> Contestant:
        pursuers = self.pursuers_of(quarry) or self.still_after(quarry) or contenders(self.chasing)
        return min(pursuers, key=lambda who: quarry.pair_with(who).lead)

    def nearest_quarry(self, pursuer: Contestant) -> Contestant:
        quarries = self.quarries_of(pursuer) or contenders(self.fleeing)
        return min(quarries, key=lambda who: self.gap(who, pursuer))

    def gap(self, quarry: Contestant, pursuer: Contestant) -> int:
        """The lead that their tallies give. The game master can also call a catch, which closes the smallest."""
        if quarry.fate == "caught" and pursuer is self.nearest_pursuer(quarry):
            return 0
        return self.bounded(quarry.pair_with(pursuer).lead)

    def bounded(self, lead: int) -> int:
        """Outside a race, a pursuer gets no further than level."""
        return lead if self.setup.is_race else max(lead, 0)
