"""Who runs a percentile chase, and on what terms."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from ...characters import Assumed, Character, Taken
from ...engine import Bonus, Model, rule_table
from ...routes import RouteSetup
from ...routes.zones import TERRAINS
from ..d100 import FighterSheet

MAX_SUCCESSES = 20
SLOW, FAST = 20, 40
"""The speeds at which a character's skill class is one lower, or one higher, than usual."""

Successes = Annotated[int, Field(ge=1, le=MAX_SUCCESSES)]
Number = Annotated[int, Field(ge=-200, le=200)]
Negated = Literal["nothing", "out of sight", "bearing down", "skill class", "outnumbered", "leadership", "stealthing"]


class Targets(Model):
    """The numbers that a d100 must meet, and what each circumstance adds to them."""

    weaker: Number = 25
    """The target against an enemy of a lower level."""
    equal: Number = 50
    """The target against an enemy of the same level."""
    stronger: Number = 75
    """The target against an enemy of a higher level."""
    turn: Number = 100
    """The target to double back or backtrack."""
    swing: Annotated[int, Field(ge=0, le=200)] = 25
    """What doubling back or backtracking takes off the next target, or adds to it on a failure."""
    winning_streak: Number = -50
    """After two successes in a row."""
    losing_streak: Number = 50
    """After two failures in a row."""
    outskills: Number = -25
    """For a higher skill class than the enemy's."""
    outskilled: Number = 25
    """For a lower skill class than the enemy's."""
    full_run: Number = -25
    """For a round spent flat out."""
    outnumbered: Number = 10
    """For each pursuer, when they outnumber the evaders: off an evader's target, and onto a pursuer's."""
    leadership: Number = 10
    """For leading a group."""
    stealthing: Number = 30
    """For sneaking among other enemies who have noticed nothing."""
    close_terrain: Number = 10
    """In a route's close terrain. A house rule."""


class Runner(FighterSheet):
    """An evader or a pursuer."""

    basic = ("level", "skill_class", "initiative", "ac", "hp")

    level: Annotated[int, Field(ge=0, le=100)] = 1
    """Power level. The target is 25 against a lower level, 50 against the same and 75 against a higher."""
    skill_class: Annotated[int, Field(ge=0, le=20)] = 1
    """Class of skill at chases. A higher class than the enemy's is −25 on the target, and a lower is +25."""
    initiative: Bonus = 0
    """Added to the d20 that sets the order of turns."""
    leading: Annotated[bool, Field(title="Leads a group")] = False
    """Leading a group: +10 on the target."""
    stealthing: Annotated[bool, Field(title="Sneaking")] = False
    """Sneaking among other enemies who have noticed nothing: +30 on the target."""

    @classmethod
    def adapt(cls, character: Character) -> dict[str, Taken | Assumed]:
        speed = character.best_speed().value
        return {"skill_class": Assumed(1 + (speed >= FAST) - (speed <= SLOW), f"a speed of {speed} ft")}


class PercentileSetup(RouteSetup):
    """A percentile chase."""

    basic = ("to_escape", "to_capture", "rolling")
    scene_ranges: ClassVar = {
        "escape_terrain": range(-60, 61, 20),
        "pursuit_terrain": range(-60, 61, 20),
        "to_escape": (3, 4, 5),
        "to_capture": (3, 4, 6),
    }
    sides = ("evaders", "pursuers")
    terrain_words: ClassVar[Mapping[str, str]] = {word: word for word in TERRAINS}

    evaders: tuple[Runner, ...]
    pursuers: tuple[Runner, ...]
    to_escape: Annotated[Successes, Field(title="Successes to escape")] = 3
    """The successes that an evader needs."""
    to_capture: Annotated[Successes, Field(title="Successes to capture")] = 3
    """The successes that a pursuer needs against one evader."""
    rolling: Annotated[Literal["both", "evaders", "pursuers"], Field(title="Who rolls")] = "both"
    """Who rolls. If it is only the players' side, their failures score for the enemy. A house rule."""
    full_run: Annotated[bool, Field(title="Room for a full run")] = True
    """Whether the ground allows a full run, which is −25 on the target."""
    escape_terrain: Annotated[Bonus, Field(title="Terrain for evaders")] = 0
    """What the terrain adds to every evader's target. Less than 0 helps them."""
    pursuit_terrain: Annotated[Bonus, Field(title="Terrain for pursuers")] = 0
    """What the terrain adds to every pursuer's target. Less than 0 helps them."""
    terrain_negates: Annotated[Negated, Field(title="Terrain cancels")] = "nothing"
    """A modifier that the terrain cancels, for both sides."""
    criticals: bool = False
    """A 01 is a fall, with −20 on the next roll. A 100 gives +20 on the next roll, and doubles attacks.

    The source prints these, but not for a d100, so they are off unless you ask."""
    headings: Annotated[bool, Field(title="Compass headings")] = False
    """Ask each evader for a compass heading before they roll. The source always does, but it changes no number."""
    tracking_bonus: Bonus = 10
    """The bonus for tracking someone who got away. The source gives no number."""
    targets: Targets = rule_table(Targets())
    """The table of targets and modifiers."""

    @property
    def rollers(self) -> str:
        """Who rolls, once `house_rules` is taken into account."""
        return self.rolling if self.house_rules else "both"
