"""What changes as a stance chase is run."""

from typing import Literal

from ...engine import Participant, State
from .setup import Runner, StanceSetup

Stance = Literal["none", "evasive", "parrying"]


class Mover(Participant[Runner], kw_only=True):
    """A runner. Their `position` is in feet ahead of the hindmost, so only the gaps are remembered."""

    stance: Stance = "none"


class StanceState(State[StanceSetup, Mover], kw_only=True):
    def room(self, who: Mover) -> int | None:
        return self.setup.room if who.sheet.room is None else who.sheet.room
