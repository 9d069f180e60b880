"""The percentile chase: d100 against a target, and a race to three successes."""

from .ruleset import RULESET
from .setup import PercentileSetup, Runner, Targets

__all__ = ["RULESET", "PercentileSetup", "Runner", "Targets"]
