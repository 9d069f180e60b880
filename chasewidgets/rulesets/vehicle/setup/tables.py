"""The rulebook's tables of terrain and hit locations, as data that a group can replace."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from ....engine import Bonus, Dice, Model, Unit

MAX_LEAD = 30
MAX_SPEED = 1000
MPH = Unit("mph")
HP = Unit("hp")

TerrainName = Literal["open", "close", "tight"]
TERRAINS: tuple[TerrainName, ...] = ("open", "close", "tight")
Location = Literal["motivation", "steering", "wheels", "weapon", "window"]
Lead = Annotated[int, Field(ge=0, le=MAX_LEAD), Unit("length")]
Speed = Annotated[int, Field(ge=0, le=MAX_SPEED), MPH]
Difficulty = Annotated[int, Field(ge=1, le=100)]


class Terrain(Model):
    """One kind of ground."""

    start_percent: Annotated[int, Field(ge=0, le=100), Unit("%")]
    """The starting speed, as a share of the highest top speed."""
    obstacle_die: Annotated[int, Field(ge=2, le=100)]
    """The sides of the die that brings an obstacle on a 1."""
    obstacle_dc: Difficulty
    """The DC to avoid that obstacle."""
    crash_dc: Bonus
    """What it adds to the DC of a crash check."""
    speed_bonus: Bonus = 0
    """The bonus for the better top speed."""
    handling_bonus: Bonus = 0
    """The bonus for the better handling."""

    @cached_property
    def die(self) -> Dice:
        return Dice(1, self.obstacle_die)


class Terrains(Model):
    """The three kinds of ground."""

    open: Terrain = Terrain(start_percent=75, obstacle_die=10, obstacle_dc=12, crash_dc=-5, speed_bonus=2)
    """Empty roads and flat desert."""
    close: Terrain = Terrain(start_percent=50, obstacle_die=6, obstacle_dc=18, crash_dc=0)
    """City streets and winding tracks."""
    tight: Terrain = Terrain(start_percent=25, obstacle_die=4, obstacle_dc=24, crash_dc=5, handling_bonus=1)
    """Markets, steep hills and battlefields."""


Faces = Annotated[tuple[Location, ...], Field(min_length=2, max_length=100)]
_RUNNING_GEAR: tuple[Location, ...] = ("motivation", "steering", "steering", "wheels", "wheels", "wheels", "wheels")


class Locations(Model):
    """Where a critical hit lands: one entry for each face of the die."""

    enclosed: Faces = (*_RUNNING_GEAR, "weapon", "weapon", "window")
    """On a car or a carriage."""
    open: Faces = (*_RUNNING_GEAR, "window", "window", "window")
    """On a mount, a bike or a cart."""


def shifted(terrain: TerrainName, steps: int) -> TerrainName:
    """The terrain some steps tighter, or with negative steps more open, as far as there is one."""
    return TERRAINS[max(0, min(len(TERRAINS) - 1, TERRAINS.index(terrain) + steps))]
