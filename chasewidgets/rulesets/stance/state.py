"""What changes as a stance chase is run."""

from typing import Literal

from ...engine import Participant, State, contenders
from .setup import Runner, StanceSetup

Stance = Literal["none", "evasive", "parrying"]


class Mover(Participant[Runner], kw_only=True):
    """A runner. Their `position` is in feet ahead of the hindmost, so only the gaps are remembered."""

    stance: Stance = "none"

    def covered(self) -> int | None:
        """The feet of their latest move. It has a `pace` only if that might differ from their roll."""
        return self.rolled if self.pace is None else self.pace


class StanceState(State[StanceSetup, Mover], kw_only=True):
    @property
    def foremost(self) -> int:
        """The place of the leading pursuer."""
        return max(who.position for who in contenders(self.chasing))

    def room(self, who: Mover) -> int | None:
        return self.setup.room if who.sheet.room is None else who.sheet.room
