"""What the computer picks in a stance chase."""

from ...engine import Tactic
from .rules import MOVE, RUN, STANCE
from .setup import MINIMUM_RUN
from .state import Mover, StanceState


def cover_ground(chase: StanceState, who: Mover) -> str:
    """The evasive stance, unless the straight is so short that an ordinary move goes further."""
    room = chase.room(who)
    if room is None:
        return RUN
    return MOVE if room < MINIMUM_RUN or (room < who.speed and chase.setup.house_rules) else RUN


TACTICS: dict[str, Tactic] = {STANCE.name: cover_ground}
