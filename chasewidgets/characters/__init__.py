"""Characters as their d20 sheets describe them, whatever the chase rules, and how each ruleset reads one."""

from .character import SIZES, Character, Score, Size
from .harm import MAX_HP, HitPoints, Weapon, roll_damage
from .sheets import CharacterSheet, Source, sources
from .skills import Assumed, Taken, modifier

__all__ = [
    "MAX_HP", "SIZES", "Assumed", "Character", "CharacterSheet", "HitPoints", "Score", "Size", "Source", "Taken",
    "Weapon", "modifier", "roll_damage", "sources",
]  # fmt: skip
