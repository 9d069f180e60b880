"""Who runs a stance chase, and on what terms."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from ...characters import Assumed, Character, Taken
from ...engine import FEET, Unit
from ...routes import RouteSetup
from ...routes.zones import TERRAINS
from ..d100 import FighterSheet

MAX_FEET = 5_000
MINIMUM_RUN = 20
EVASIVE_ARMOR = 30
PARRYING_ARMOR = 20
TERRAIN_ROOM = {"close": 110, "tight": 80}
"""The longest straight, in feet, in a route's terrain. A house rule."""

Feet = Annotated[int, Field(ge=0, le=MAX_FEET), FEET]


class Runner(FighterSheet):
    """An evader or a pursuer."""

    basic = ("speed", "stance_skill", "ac", "hp")
    renamed: ClassVar = {"skill": "stance_skill, which is the same percentage"}

    speed: Annotated[int, Field(ge=0, le=1000), FEET] = 30
    """Feet a round, before the d100."""
    stance_skill: Annotated[int, Field(ge=0, le=200, title="Evasion skill"), Unit("%")] = 0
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

    @classmethod
    def adapt(cls, character: Character) -> dict[str, Taken | Assumed]:
        skill = max(character.bonus("athletics"), character.bonus("acrobatics"), key=lambda each: each.value)
        survival = character.bonus("survival")
        tracks = isinstance(survival, Taken)
        return {
            "speed": character.best_speed(),
            "stance_skill": Assumed(max(0, skill.value), f"1% a point of Athletics or Acrobatics: {skill.why}"),
            "spare_attacks": Assumed(1, "they are armed") if character.weapons else Assumed(0, "they have no weapon"),
            "tracker": Assumed(tracks, survival.why if tracks else "no Survival is given"),
        }


class StanceSetup(RouteSetup):
    """A stance chase."""

    basic = ("gap", "escape_gap", "room")
    scene_ranges: ClassVar = {"gap": range(20, 141, 20), "escape_gap": range(150, 301, 30)}
    sides = ("evaders", "pursuers")
    terrain_words: ClassVar[Mapping[str, str]] = {word: word for word in TERRAINS}

    evaders: tuple[Runner, ...]
    pursuers: tuple[Runner, ...]
    gap: Annotated[Feet, Field(title="Starting gap")] = 100
    """Feet between the two sides at the start."""
    escape_gap: Annotated[int, Field(ge=1, le=MAX_FEET, title="Gap to escape"), FEET] = 200
    """The gap in feet at which sight is lost."""
    room: Annotated[Feet | None, Field(title="Room to run")] = None
    """The longest straight run in feet. It caps the evasive stance, which needs 20. With none, there is no limit."""
