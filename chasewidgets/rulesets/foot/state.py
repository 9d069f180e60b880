"""What changes as a foot chase is run."""

from typing import Annotated

from msgspec import Meta, Struct

from ...characters import MAX_HP
from ...engine import Unit, running
from ...routes import Effect, RouteState, Traveler
from .setup import FootSetup, Ground, Hazard, Runner, Terrain

ACTIONS_A_TURN = 2
REACH = 5
MAX_WAIT = 100
ROUNDS = Unit("round")


class Obstacle(Struct, frozen=True, gc=False):
    """Something in a runner's way."""

    skill: Hazard = "jump"
    dc: int = 0
    created: bool = False
    """Put there by the other side, and not by the terrain."""
    card: str = ""
    """The card that it is, packed. A card has its own ways past, in place of `skill` and `dc`."""


class Racer(Traveler[Runner], kw_only=True):
    """A runner under way. Their `position` is in feet."""

    hp: Annotated[int, Meta(ge=0, le=MAX_HP), Unit("hp")] = 1
    ranged: Annotated[int, Meta(ge=-100, le=100, title="Ranged attack")] | None = None
    """Their attack bonus with a shot, at first their weapon's. With none, they have nothing to shoot."""
    prone: bool = False
    rounds_run: Annotated[int, Meta(ge=0, le=1_000_000, title="Endurance spent"), ROUNDS] = 0
    endurance_checks: int = 0
    winded: Annotated[int, Meta(ge=0, le=100, title="Winded for"), ROUNDS] = 0
    """The rounds of rest that they need before they can run or push again."""
    obstacles: tuple[Obstacle, ...] = ()
    """Those still ahead of them, nearest first."""
    scrambling: bool = False
    """A failed obstacle will take their next move action."""
    hide_total: int = 10
    """What it takes to spot them while they hide."""
    lost_sight: bool = False
    """A pursuer who cannot see their quarry."""
    target: int | None = None
    """The seat of the runner whom a pursuer is after. Nobody picks one while there is only one."""
    start: int = 0
    """Their position when the round began."""
    owed: Annotated[int, Meta(ge=0)] = 0
    """The actions that stunts and cards will take from their turns to come."""
    has_gone: bool = False
    """Whether their turn in this round is over."""

    actions: int = 0
    """Those left in this turn. Either may be a move action, and one may be a standard action."""
    acted: bool = False
    """Whether this turn's standard action is spent."""
    moves: int = 0
    """This turn's actions that covered ground."""
    tried: tuple[str, ...] = ()
    """What they have done this turn that is allowed once a turn."""

    @property
    def speed(self) -> int:
        """Feet in one move, with any haste or slowness."""
        return max(0, self.sheet.speed + self.extra_speed) if self.effects else self.sheet.speed


class FootState(RouteState[FootSetup, Racer], kw_only=True):
    terrain: Terrain = "close"
    next_terrain: Terrain | None = None
    """The terrain that the quarry is making for."""
    countdown: Annotated[int, Meta(ge=0, le=MAX_WAIT, title="Next terrain in"), ROUNDS] = 0
    """The rounds until it arrives."""
    is_party: bool = False
    """Whether several are fleeing, which is a house rule."""

    usual_failure = (Effect(kind="lose action"),)

    @property
    def ground(self) -> Ground:
        return self.setup.ground_of[self.terrain]

    def quarry_of(self, pursuer: Racer) -> Racer:
        """The runner whom a pursuer is after."""
        if pursuer.target is not None:
            for runner in self.fleeing:
                if runner.seat == pursuer.target:
                    return runner
        return self.fleeing[0]

    def opponents(self, who: Racer) -> list[Racer]:
        """A pursuer's quarry, or the pursuers who are after a runner."""
        if who.side == "pursuit":
            return [self.quarry_of(who)]
        pursuers = running(self.chasing)
        return [pursuer for pursuer in pursuers if self.quarry_of(pursuer) is who] if self.is_party else pursuers

    def lead_over(self, pursuer: Racer) -> int:
        """The feet between a pursuer and their quarry now."""
        return abs(self.quarry_of(pursuer).position - pursuer.position)

    def nearest_seen(self, who: Racer) -> Racer | None:
        """The nearest of the other side whom someone knows about."""
        return nearest(who, self.rivals(who), seen=True)


def gap(one: Racer, other: Racer) -> int:
    """The feet between two people. A pursuer may be ahead of a runner whom they passed to get at another."""
    return abs(one.position - other.position)


def opening_gap(one: Racer, other: Racer) -> int:
    """The gap when the round began. The live one swings by a whole move between the two sides' turns."""
    return abs(one.start - other.start)


def nearest(who: Racer, others: list[Racer], *, seen: bool = False) -> Racer | None:
    """The nearest of `others` who is still in the chase, and with `seen`, not hidden."""
    found, least = None, 0
    for other in others:
        if other.fate is None and not (seen and other.hidden):
            feet = gap(who, other)
            if found is None or feet < least:
                found, least = other, feet
    return found
