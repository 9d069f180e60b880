"""Evasion and pursuit by movement score: each runner's d20 total is the ground that they cover."""

from .ruleset import RULESET
from .setup import EvasionSetup, HidingPlace, Obstacle, Runner, Stretch, Terrain, TerrainTable, Training, Weapon

__all__ = [
    "RULESET", "EvasionSetup", "HidingPlace", "Obstacle", "Runner", "Stretch", "Terrain", "TerrainTable", "Training",
    "Weapon",
]  # fmt: skip
