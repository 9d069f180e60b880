"""The movement-score lessons and drills."""

from .chase import CHASE
from .drills import DRILLS
from .hiding import HIDING

__all__ = ["DRILLS", "LESSONS"]

LESSONS = {"chase": CHASE, "hiding": HIDING}
