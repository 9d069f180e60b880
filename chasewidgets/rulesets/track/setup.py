"""Who runs a movement-track chase, and what changes as they do."""

from typing import Annotated, Self

from msgspec import Meta
from pydantic import Field, model_validator

from ...engine import Bonus, ChaseError, Participant, Setup, Sheet, State

MAX_POINTS = 100_000
Points = Annotated[int, Field(ge=1, le=MAX_POINTS)]
Limit = Annotated[int, Meta(ge=1, le=MAX_POINTS)]
AS_SET_UP = 0


class Runner(Sheet):
    """A quarry or a pursuer."""

    speed: Annotated[int, Field(ge=0, le=1000)] = 30
    """Feet a round. A tenth of it is the bonus."""
    skill: Bonus | None = None
    """A Climb or Swim bonus to use in place of speed."""


class TrackSetup(Setup):
    """A movement-track chase."""

    quarry: Runner
    pursuers: tuple[Runner, ...]
    goal: Points | None = None
    """The points at which the quarry gets away."""
    head_start: Annotated[int, Field(ge=0, le=MAX_POINTS)] = 0
    """The quarry's points at the start."""
    escape_gap: Points | None = None
    """A lead that shakes a pursuer off."""
    race: bool = False
    """Nobody is caught: the first to the goal wins."""

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.race and self.goal is None:
            raise ChaseError("goal: a race needs one.")
        for name, limit in (("goal", self.goal), ("escape_gap", self.escape_gap)):
            if limit is not None and self.head_start >= limit:
                raise ChaseError(f"head_start: must be less than the {name} of {limit}, not {self.head_start}.")
        return self


class Tally(Participant[Runner], kw_only=True):
    """A runner's points are their `position`. Each pursuer keeps a pair of tallies with the quarry."""

    quarry_points: Annotated[int, Meta(ge=-10 * MAX_POINTS, le=10 * MAX_POINTS)] = 0
    """The quarry's points against this pursuer."""


class TrackState(State[TrackSetup, Tally], kw_only=True):
    """The goal and the escape gap in force, which the game master may move whatever the head start was."""

    goal: Limit | None = AS_SET_UP
    escape_gap: Limit | None = AS_SET_UP

    def __post_init__(self) -> None:
        # Not in `prepare`, because a state read from a saved file may lack these fields too.
        if self.goal == AS_SET_UP:
            self.goal = self.setup.goal
        if self.escape_gap == AS_SET_UP:
            self.escape_gap = self.setup.escape_gap
