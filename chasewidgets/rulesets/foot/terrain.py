"""The four terrains, and what each allows."""

from typing import Annotated, Literal

from pydantic import Field

from ...engine import Bonus, Model, Scenery

Terrain = Literal["clear", "open", "close", "tight"]
TERRAINS: tuple[Terrain, ...] = ("clear", "open", "close", "tight")
Sides = Annotated[int, Field(ge=2, le=100)]


class Ground(Model):
    """The rules of one terrain."""

    running: bool
    """Whether there is room to run."""
    pushing: bool = True
    """Whether a runner may push it."""
    halved: bool = False
    """Whether movement is halved."""
    tricks: bool = True
    """Whether it allows Create Obstacle, Bluff and Hide, and Lay of the Land."""
    obstacle_die: Sides | None = None
    """The die on which a 1 brings an obstacle. With none, there is never one."""
    create_modifier: Bonus = 0
    """Added to a check to create an obstacle."""
    hide_modifier: Bonus = 0
    """Added to the hider's Bluff and Hide checks."""
    delay_die: Sides
    """The die for the rounds that it takes to leave."""
    shelter: Literal["concealment", "cover"] = "concealment"
    """What protects the target of a shot."""
    shelter_step: Annotated[int, Field(ge=1, le=10_000)] | None = None
    """The feet of lead that give each 25% of it. With none, there is no protection."""


class Grounds(Model):
    """The terrain table."""

    clear: Ground = Ground(running=True, tricks=False, delay_die=6)
    """Flat, empty ground."""
    open: Ground = Ground(
        running=True, obstacle_die=6, create_modifier=-4, hide_modifier=-4, delay_die=4, shelter_step=50
    )
    """Room to run, and a little to duck behind."""
    close: Ground = Ground(running=False, obstacle_die=4, delay_die=3, shelter_step=20)
    """Too crowded for a run."""
    tight: Ground = Ground(
        running=False,
        pushing=False,
        halved=True,
        obstacle_die=2,
        hide_modifier=4,
        delay_die=2,
        shelter="cover",
        shelter_step=10,
    )
    """All squeezing and scrambling."""


class Backdrops(Model):
    """How the track draws each terrain."""

    clear: Scenery = "plains"
    """The backdrop for clear terrain."""
    open: Scenery = "town"
    """The backdrop for open terrain."""
    close: Scenery = "market"
    """The backdrop for close terrain."""
    tight: Scenery = "alley"
    """The backdrop for tight terrain."""
