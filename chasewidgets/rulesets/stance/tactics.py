"""What the computer picks in a stance chase."""

from ...engine import Tactic
from .rules import MOVE, RUN, STANCE
from .setup import MINIMUM_RUN
from .state import Mover, StanceState


def cover_ground(chase: StanceState, who: Mover) -> str:
    """The evasive stance, unless the straight is so short that an ordinary move goes further."""
    room = chase.room(who)
    return RUN if room is None or room >= max(MINIMUM_RUN, who.sheet.speed) else MOVE


TACTICS: dict[str, Tactic] = {STANCE.name: cover_ground}
