"""What changes as a stance chase is run."""

from typing import Literal

from ...engine import contenders
from ...routes import RouteState
from ..d100 import Fighter
from .setup import TERRAIN_ROOM, Runner, StanceSetup

Stance = Literal["none", "evasive", "parrying"]


class Mover(Fighter[Runner], kw_only=True):
    """A runner. Their `position` is in feet ahead of the hindmost, so only the gaps are remembered."""

    stance: Stance = "none"

    @property
    def speed(self) -> int:
        return max(0, self.sheet.speed + self.extra_speed) if self.effects else self.sheet.speed

    def covered(self) -> int | None:
        """The feet of their latest move. It has a `pace` only if that might differ from their roll."""
        return self.rolled if self.pace is None else self.pace


class StanceState(RouteState[StanceSetup, Mover], kw_only=True):
    terrain: str = "open"
    """What the route has last set."""

    @property
    def straight(self) -> int | None:
        """The room that everyone has to run in: the setup's or the terrain's, whichever is less."""
        room = self.setup.room
        if self.terrain not in TERRAIN_ROOM:
            return room
        return TERRAIN_ROOM[self.terrain] if room is None else min(room, TERRAIN_ROOM[self.terrain])

    @property
    def foremost(self) -> int:
        """The place of the leading pursuer."""
        return max(who.position for who in contenders(self.chasing))

    def room(self, who: Mover) -> int | None:
        return self.straight if who.sheet.room is None else who.sheet.room
