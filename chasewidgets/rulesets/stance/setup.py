"""Who runs a stance chase, and on what terms."""

from typing import Annotated, ClassVar

from pydantic import Field

from ...engine import FEET, Setup, Sheet, Unit

MAX_FEET = 5_000
MINIMUM_RUN = 20
EVASIVE_ARMOR = 30
PARRYING_ARMOR = 20

Feet = Annotated[int, Field(ge=0, le=MAX_FEET), FEET]


class Runner(Sheet):
    """An evader or a pursuer."""

    basic = ("speed", "skill", "tracker")

    speed: Annotated[int, Field(ge=0, le=1000), FEET] = 30
    """Feet a round, before the d100."""
    skill: Annotated[int, Field(ge=0, le=200, title="Evasion skill"), Unit("%")] = 0
    """Skill in the evasive stance, in percent. Each 1% is 1 ft more a round."""
    spare_attacks: Annotated[int, Field(ge=0, le=20)] = 0
    """Attacks left after paying for the stance, for use on evaders in passing."""
    offset: Annotated[Feet, Field(title="Starts further off by")] = 0
    """How many feet further from the other side they start than the gap says."""
    room: Annotated[Feet | None, Field(title="Own room to run")] = None
    """Their own longest straight run in feet, if it differs from everyone else's."""
    tracker: Annotated[bool, Field(title="Can track")] = False
    """Whether they can follow a trail once they have lost sight."""
    other_stance: Annotated[str, Field(max_length=40)] = ""
    """Another stance that they hold, such as Stealthing. It lapses while they evade or parry."""


class StanceSetup(Setup):
    """A stance chase."""

    basic = ("gap", "escape_gap", "room")
    scene_ranges: ClassVar = {"gap": range(20, 181, 20), "escape_gap": range(60, 301, 30)}
    sides = ("evaders", "pursuers")

    evaders: tuple[Runner, ...]
    pursuers: tuple[Runner, ...]
    gap: Annotated[Feet, Field(title="Starting gap")] = 100
    """Feet between the two sides at the start."""
    escape_gap: Annotated[int, Field(ge=1, le=MAX_FEET, title="Gap to escape"), FEET] = 200
    """The gap in feet at which sight is lost."""
    room: Annotated[Feet | None, Field(title="Room to run")] = None
    """The longest straight run in feet. It caps the evasive stance, which needs 20. With none, there is no limit."""
