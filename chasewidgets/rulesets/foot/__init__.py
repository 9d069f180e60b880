"""The foot chase: quarry and pursuit through changing terrain, in feet."""

from .ruleset import RULESET
from .setup import Backdrops, FootSetup, Ground, Grounds, Runner

__all__ = ["RULESET", "Backdrops", "FootSetup", "Ground", "Grounds", "Runner"]
