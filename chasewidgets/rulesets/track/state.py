"""What changes as a track chase is run."""

from typing import Annotated

from msgspec import Meta

from ...engine import Participant, State
from .setup import MAX_POINTS, Runner, TrackSetup

Limit = Annotated[int, Meta(ge=1, le=MAX_POINTS)]
AS_SET_UP = 0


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
