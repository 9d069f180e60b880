"""A character: what a d20 sheet says, in no one system's terms."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from pydantic import Field, field_validator

from ..engine import FEET, Bonus, ChaseError, Model, Name, Sheet
from ..engine.annotations import tidied
from ..engine.errors import MAX_NAME, shown
from .harm import HitPoints, Weapon
from .skills import ABILITIES, SAVES, Assumed, Taken, ability_for, check_named, modifier, stand_ins, titled

Size = Literal["fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"]
SIZES: tuple[Size, ...] = get_args(Size)
USUAL_SPEED = 30
Score = Annotated[int, Field(ge=1, le=100)]
Speed = Annotated[int, Field(ge=0, le=1000), FEET]


class Character(Sheet):
    """Someone who can be in any chase. Only the name is needed, and what is not known is `None`."""

    basic = ("speed", "ac", "hp", "strength", "dexterity", "constitution")

    size: Size | None = None
    """Their size."""
    level: Annotated[int, Field(ge=0, le=100)] | None = None
    """Their level, or a creature's challenge rating."""
    speed: Speed | None = None
    """Their speed on land."""
    fly_speed: Speed | None = None
    """Their speed in the air."""
    swim_speed: Speed | None = None
    """Their speed in water."""
    climb_speed: Speed | None = None
    """Their speed up a wall."""
    strength: Annotated[Score | None, Field(title="Str")] = None
    """The Strength score."""
    dexterity: Annotated[Score | None, Field(title="Dex")] = None
    """The Dexterity score."""
    constitution: Annotated[Score | None, Field(title="Con")] = None
    """The Constitution score."""
    intelligence: Annotated[Score | None, Field(title="Int")] = None
    """The Intelligence score."""
    wisdom: Annotated[Score | None, Field(title="Wis")] = None
    """The Wisdom score."""
    charisma: Annotated[Score | None, Field(title="Cha")] = None
    """The Charisma score."""
    ac: Annotated[int, Field(ge=0, le=100)] | None = None
    """Their whole armor class."""
    hp: HitPoints | None = None
    """Their hit points."""
    initiative: Bonus | None = None
    """Their whole initiative bonus."""
    fortitude: Bonus | None = None
    """Their Fortitude or Constitution save."""
    reflex: Bonus | None = None
    """Their Reflex or Dexterity save."""
    will: Bonus | None = None
    """Their Will or Wisdom save."""
    skills: Annotated[dict[Name, Bonus], Field(max_length=100)] = Field({})
    """The whole bonus in each skill, such as Stealth +9, Jump +4."""
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=20)] = ()
    """What they attack with, best first."""

    @field_validator("skills", mode="before")
    @classmethod
    def _in_lower_case(cls, skills: object) -> object:
        if isinstance(skills, str):
            skills = dict(_skill_and_bonus(each) for each in skills.split(",") if each.strip())
        if not isinstance(skills, Mapping) or not all(isinstance(name, str) for name in skills):
            return skills
        return {" ".join(name.lower().split()): tidied(name, bonus, int) for name, bonus in skills.items()}

    def bonus(self, check: str) -> Taken | Assumed:
        """Their bonus in a skill, save or ability, by any edition's name. Untrained, it is the ability's modifier."""
        check = check_named(check)
        if check in (*SAVES, "initiative") and getattr(self, check) is not None:
            return Taken(getattr(self, check), titled(check))
        trained = [check] if check in self.skills else [each for each in stand_ins(check) if each in self.skills]
        if trained:
            best = max(trained, key=self.skills.__getitem__)
            return Taken(self.skills[best], titled(best))
        ability = "dexterity" if check == "initiative" else ability_for(check)
        score = getattr(self, ability) if ability else None
        if ability is None or score is None:
            return Assumed(0, f"no {titled(check)} is given")
        kind = Taken if check in ABILITIES else Assumed
        return kind(modifier(score), f"{ability.title()} {score}")

    def best_speed(self) -> Taken | Assumed:
        """Their speed for rules that have only one: on land, unless they fly faster or can only swim."""
        if self.fly_speed and self.fly_speed > (self.speed or 0):
            return Assumed(self.fly_speed, "they fly")
        if self.swim_speed and not self.speed:
            return Assumed(self.swim_speed, "they swim")
        return Assumed(USUAL_SPEED, "no speed is given") if self.speed is None else Taken(self.speed, "")

    def converted_to(self, kind: type[Model]) -> Model:
        """The sheet that a ruleset makes of this character."""
        return kind.made_from(self) if issubclass(kind, Sheet) and not isinstance(self, kind) else self


def _skill_and_bonus(typed: str) -> tuple[str, str]:
    found = len(typed) <= MAX_NAME and re.fullmatch(r"(\D+?)[\s:]*([-+−–]?\s?\d+)", typed.strip())
    if not found:
        raise ChaseError(f"should be names with bonuses, such as Stealth +9, Jump +4; got {shown(typed.strip())}.")
    return found[1], found[2].replace(" ", "")
