"""Odds, advice and tuning. They run the same rules that play, and know no ruleset and no widget."""

from .advising import Advice, Prospect, advice
from .fields import tunable
from .forecast import odds
from .jobs import Job, finish
from .position import Position
from .results import Odds
from .sweeping import Sweep, sweep
from .tuning import Tuning, tune

__all__ = [
    "Advice", "Job", "Odds", "Position", "Prospect", "Sweep", "Tuning",
    "advice", "finish", "odds", "sweep", "tunable", "tune",
]  # fmt: skip
