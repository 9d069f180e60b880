"""A ruleset's sheet, made from a character and able to say where each of its numbers came from."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any, ClassVar, Literal, NamedTuple, Self

from pydantic import Field

from ..engine import Model, Sheet
from .character import Character
from .harm import MAX_HP
from .skills import Assumed, Taken

ON_EVERY_SHEET = frozenset(Sheet.model_fields)


class CharacterSheet(Sheet):
    """A subclass adds its rules' fields, and says in `adapt` how a character fills them.

    A field with the same name as one of `Character`'s must mean the same, and is filled without being listed.
    """

    skill_fields: ClassVar[Mapping[str, str]] = {}
    """The fields that hold a whole skill bonus, each with its skill. These too are filled without being listed."""

    character: Character | None = Field(None, repr=False)
    """Who this sheet was made from. Cards and stunts find their other skills there."""

    @classmethod
    def adapt(cls, character: Character) -> dict[str, Taken | Assumed]:
        """The values of the fields that take more than copying. A field that is left out keeps its default."""
        return {}

    @classmethod
    def found_on(cls, character: Character) -> dict[str, Taken | Assumed]:
        found: dict[str, Taken | Assumed] = {}
        for name in _shared_fields(cls):
            if name in ("initiative", "fortitude", "reflex", "will"):
                found[name] = character.bonus(name)
            elif getattr(character, name) not in (None, (), {}):
                found[name] = Taken(getattr(character, name), "")
        found |= {name: character.bonus(skill) for name, skill in cls.skill_fields.items()}
        return found | cls.adapt(character)

    @classmethod
    def made_from(cls, other: Model) -> Self:
        assert isinstance(other, Character)
        looks = {name: getattr(other, name) for name in ON_EVERY_SHEET}
        numbers = {name: value for name, value in other.field_values().items() if name not in ON_EVERY_SHEET}
        adapted = {name: each.value for name, each in cls.found_on(other).items()}
        return cls(**looks | adapted, character=Character(name=other.name, **numbers))

    def converted_to(self, kind: type[Model]) -> Model:
        """Another ruleset's sheet for the same person."""
        return self if isinstance(self, kind) else self.as_character.converted_to(kind)

    @cached_property
    def as_character(self) -> Character:
        """The character, with whatever this sheet says that they did not."""
        own = {each.field: each.value for each in sources(self) if each.how == "set"}
        character = self.character or Character(name=self.name)
        skills = {skill: own[name] for name, skill in self.skill_fields.items() if own.get(name) is not None}
        changes = {name: own[name] for name in _shared_fields(type(self)) if name in own}
        looks = {name: getattr(self, name) for name in ON_EVERY_SHEET}
        return character.but(**looks | changes, skills=character.skills | skills)

    @classmethod
    def kind_with(cls, fields: Collection[str]) -> "type[CharacterSheet]":
        """The sheet that `between` makes for a character on whom only these of its fields are set."""
        return cls

    def hp_together(self, hp_each: int) -> int:
        """Several who roll as one have their hit points together."""
        return min(hp_each * self.count, MAX_HP)

    def characters(self) -> list[Character]:
        """Everyone on this sheet, which in a vehicle chase includes its passengers."""
        return [self.as_character]

    @cached_property
    def _bonuses(self) -> dict[str, int]:
        """A skill that has a field of its own is what that field says, even at its default."""
        own = {skill: getattr(self, name) for name, skill in self.skill_fields.items()}
        return {skill: bonus for skill, bonus in own.items() if bonus is not None}

    def bonus(self, check: str) -> int:
        """Their bonus in any skill, save or ability."""
        known = self._bonuses
        if check not in known:
            known[check] = self.as_character.bonus(check).value
        return known[check]

    @cached_property
    def _lists(self) -> dict[tuple[str, ...], tuple[int, ...]]:
        return {}

    def bonuses(self, checks: tuple[str, ...]) -> tuple[int, ...]:
        """Their `bonus` in each of several. Sampling asks for the same lists over and over."""
        known = self._lists
        if checks not in known:
            known[checks] = tuple(map(self.bonus, checks))
        return known[checks]


class Source(NamedTuple):
    """Where one number on a ruleset's sheet came from."""

    field: str
    value: Any
    how: Literal["taken", "assumed", "set"]
    """Taken from the character, assumed for want of it, or set by the game master."""
    why: str


def sources(sheet: CharacterSheet) -> list[Source]:
    """What a ruleset took from the character, what it assumed, and what was set on the sheet itself."""
    kind = type(sheet)
    found = kind.found_on(sheet.character) if sheet.character else {}
    made = kind.made_from(sheet.character) if sheet.character else None
    listed = []
    for name, field in kind.model_fields.items():
        if name in CharacterSheet.model_fields:
            continue
        value = getattr(sheet, name)
        if value != (getattr(made, name) if made else field.default):
            listed.append(Source(name, value, "set", ""))
        elif name in found:
            listed.append(
                Source(name, value, "taken" if isinstance(found[name], Taken) else "assumed", found[name].why)
            )
        else:
            listed.append(Source(name, value, "assumed", "the rules' default"))
    return listed


def _shared_fields(kind: type[Sheet]) -> list[str]:
    return [name for name in kind.model_fields if name in Character.model_fields and name not in ON_EVERY_SHEET]
