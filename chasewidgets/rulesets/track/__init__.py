"""The movement track: opposed d20 rolls that score points."""

from .ruleset import RULESET
from .setup import Runner, TrackSetup

__all__ = ["RULESET", "Runner", "TrackSetup"]
