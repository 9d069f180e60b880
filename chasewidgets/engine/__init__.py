"""The engine that every ruleset shares. It knows no ruleset and no widget.

These names are what a ruleset is written with.
"""

from ..art import Figure, Scenery
from .dice import D2, D3, D4, D6, D8, D10, D12, D20, D100, Dice, chance_of, chance_to_beat
from .enumerator import chance_that
from .errors import ChaseError
from .events import Event
from .game import Game
from .model import Model
from .phrases import Label, Named, Phrase, Private, in_sight, phrase
from .prompts import Decision, Option, Prompt, Tactic, at_random
from .rules import Rule, rulebook
from .ruleset import Ruleset
from .scene import Mark, Meter, Scene, Token
from .setup import Bonus, Name, Setup, Sheet, Side, Team, rule_table
from .state import AWAY, LEFT, Modifier, Outcome, Participant, State, anyone_left, contenders, running
from .table import Check, Table
from .words import FEET, Unit, counted

__all__ = [
    "AWAY",
    "D2",
    "D3",
    "D4",
    "D6",
    "D8",
    "D10",
    "D12",
    "D20",
    "D100",
    "FEET",
    "LEFT",
    "Bonus",
    "ChaseError",
    "Check",
    "Decision",
    "Dice",
    "Event",
    "Figure",
    "Game",
    "Label",
    "Mark",
    "Meter",
    "Model",
    "Modifier",
    "Name",
    "Named",
    "Option",
    "Outcome",
    "Participant",
    "Phrase",
    "Private",
    "Prompt",
    "Rule",
    "Ruleset",
    "Scene",
    "Scenery",
    "Setup",
    "Sheet",
    "Side",
    "State",
    "Table",
    "Tactic",
    "Team",
    "Token",
    "Unit",
    "anyone_left",
    "at_random",
    "chance_of",
    "chance_that",
    "chance_to_beat",
    "contenders",
    "counted",
    "in_sight",
    "phrase",
    "rule_table",
    "rulebook",
    "running",
]  # fmt: skip
