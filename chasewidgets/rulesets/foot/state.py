"""What changes as a foot chase is run."""

from typing import Annotated

from msgspec import Meta, Struct

from ...engine import Participant, State
from .setup import MAX_HP, FootSetup, Ground, Hazard, Runner, Terrain

ACTIONS_A_TURN = 2
REACH = 5


class Obstacle(Struct, frozen=True, gc=False):
    """Something in a runner's way."""

    skill: Hazard
    dc: int
    created: bool = False
    """Put there by the other side, and not by the terrain."""


class Racer(Participant[Runner], kw_only=True):
    """A runner under way. Their `position` is in feet."""

    hp: Annotated[int, Meta(ge=0, le=MAX_HP)] = 1
    prone: bool = False
    rounds_run: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    """The endurance that they have spent."""
    endurance_checks: int = 0
    winded: Annotated[int, Meta(ge=0, le=100)] = 0
    """The rounds of rest that they need before they can run or push again."""
    obstacles: tuple[Obstacle, ...] = ()
    """Those still ahead of them, nearest first."""
    scrambling: bool = False
    """A failed obstacle will take their next move action."""
    hide_total: int = 10
    """What it takes to spot them while they hide."""
    lost_sight: bool = False
    """A pursuer who cannot see the quarry."""
    start: int = 0
    """Their position when the round began."""

    actions: int = 0
    """Those left in this turn. Either may be a move action, and one may be a standard action."""
    acted: bool = False
    """Whether this turn's standard action is spent."""
    moves: int = 0
    """This turn's actions that covered ground."""
    tried: tuple[str, ...] = ()
    """What they have done this turn that is allowed once a turn."""


class FootState(State[FootSetup, Racer], kw_only=True):
    terrain: Terrain = "close"
    next_terrain: Terrain | None = None
    """The terrain that the quarry is making for."""
    countdown: Annotated[int, Meta(ge=0, le=100)] = 0
    """The rounds until it arrives."""

    @property
    def ground(self) -> Ground:
        ground: Ground = getattr(self.setup.grounds, self.terrain)
        return ground

    def gap(self, pursuer: Racer) -> int:
        """The quarry's lead over a pursuer now."""
        return self.fleeing[0].position - pursuer.position

    def opening_gap(self, pursuer: Racer) -> int:
        """The lead when the round began. The live one swings by a whole move between the two sides' turns."""
        return max(0, self.fleeing[0].start - pursuer.start)

    def nearest_seen(self) -> Racer | None:
        """The nearest pursuer whom the quarry knows about."""
        nearest = None
        for who in self.chasing:
            if who.fate is None and not who.hidden and (nearest is None or who.position > nearest.position):
                nearest = who
        return nearest
