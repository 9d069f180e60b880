"""Who runs a movement-track chase, and on what terms."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from ...characters import Assumed, Character, CharacterSheet, Taken
from ...engine import FEET, Bonus, ChaseError, Team, Unit
from ...routes import RouteSetup

MAX_POINTS = 100_000
POINTS = Unit("point")
Points = Annotated[int, Field(ge=1, le=MAX_POINTS), POINTS]


class Runner(CharacterSheet):
    """A quarry or a pursuer."""

    basic = ("speed",)

    speed: Annotated[int, Field(ge=0, le=1000), FEET] = 30
    """Feet a round. A tenth of it is the bonus."""
    skill: Annotated[Bonus | None, Field(title="Climb or Swim")] = None
    """A Climb or Swim bonus to use in place of speed."""

    @classmethod
    def adapt(cls, character: Character) -> dict[str, Taken | Assumed]:
        return {"speed": character.best_speed(), "skill": Assumed(None, "they run, and do not climb or swim")}


class TrackSetup(RouteSetup):
    """A movement-track chase."""

    basic = ("goal", "head_start", "escape_gap", "race")
    scene_ranges: ClassVar = {"goal": range(6, 21, 2), "head_start": range(10), "escape_gap": range(4, 17)}

    quarry: Team[Runner]
    """Who flees: one runner as printed, or several by a house rule."""
    pursuers: tuple[Runner, ...]
    goal: Points | None = None
    """The points at which the quarry gets away."""
    head_start: Annotated[int, Field(ge=0, le=MAX_POINTS), POINTS] = 0
    """The quarry's points at the start. A house rule."""
    escape_gap: Annotated[Points | None, Field(title="Lead to escape")] = None
    """A lead that shakes a pursuer off. A house rule."""
    race: bool = False
    """Nobody is caught: the first to the goal wins. A house rule."""

    @property
    def is_race(self) -> bool:
        return self.race and self.house_rules

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.is_race and self.goal is None:
            raise ChaseError("goal: a race needs one.")
        for name, limit in (("goal", self.goal), ("escape_gap", self.escape_gap)):
            if limit is not None and self.head_start >= limit:
                raise ChaseError(f"head_start: must be less than the {name} of {limit}, not {self.head_start}.")
        return self
