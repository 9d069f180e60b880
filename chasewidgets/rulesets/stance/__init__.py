"""The stance chase: d100 feet a round, until touch range or 200 ft."""

from .ruleset import RULESET
from .setup import Runner, StanceSetup

__all__ = ["RULESET", "Runner", "StanceSetup"]
