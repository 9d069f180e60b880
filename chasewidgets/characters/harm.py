"""Hit points, weapons and damage. How an attack hits is each ruleset's own affair."""

import re
from functools import cached_property
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, SerializerFunctionWrapHandler, model_serializer

from ..engine import FEET, Bonus, ChaseError, Dice, Model, Name, Phrase, Table, Unit, phrase
from ..engine.errors import shown
from ..engine.state import AnyParticipant
from ..engine.table import Who
from ..engine.words import MINUS

MAX_HP = 10_000
MAX_DAMAGE_DICE = 40
DAMAGE = re.compile(r"(?:(\d{0,2})d(\d{1,3})(?=$|[-+]))?([-+]?\d{1,3})?")

HitPoints = Annotated[int, Field(ge=1, le=MAX_HP), Unit("hp")]


def dice_and_bonus(damage: str) -> tuple[Dice, int]:
    """`1d8+2` as its dice and its bonus. A plain number has no dice."""
    found = DAMAGE.fullmatch("".join(damage.translate(MINUS).casefold().split()))
    if not found or not found[0]:
        raise ChaseError(f"should be dice such as 1d8+2; got {shown(damage)}.")
    count, sides, bonus = found.groups()
    dice = Dice(int(count or 1), int(sides)) if sides else Dice(0, 2)
    if dice.count > MAX_DAMAGE_DICE or not 2 <= dice.sides <= 100:
        raise ChaseError(f"may have up to {MAX_DAMAGE_DICE} dice, of 2 to 100 sides; got {shown(damage)}.")
    return dice, int(bonus or 0)


def _written(damage: str) -> str:
    dice, bonus = dice_and_bonus(damage)
    return f"{dice}{f'{bonus:+}' if bonus else ''}" if dice.count else str(bonus)


Damage = Annotated[
    str, BeforeValidator(lambda typed: str(typed) if type(typed) is int else typed), AfterValidator(_written)
]


class Weapon(Model):
    """Something to attack with."""

    basic = ("name", "attack", "damage", "range")

    name: Name = "weapon"
    """What the log calls it."""
    attack: Bonus = 0
    """The whole attack bonus with it, before any penalty from the chase."""
    damage: Damage = "1d6"
    """Dice and a bonus, such as 1d8+2."""
    range: Annotated[int, Field(ge=0, le=1_000_000), FEET] = 0
    """The farthest that it reaches. 0 is hand to hand."""

    @model_serializer(mode="wrap")
    def _written_whole(self, write: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """These fields are written even at their defaults, because a ruleset's weapon may have other defaults."""
        return {name: getattr(self, name) for name in Weapon.model_fields} | dict(write(self))

    def converted_to(self, kind: type[Model]) -> Model:
        """A ruleset's weapon has fields of its own beside these."""
        return kind.made_from(self) if issubclass(kind, Weapon) and type(self) is not kind else self

    @cached_property
    def dice(self) -> Dice:
        return dice_and_bonus(self.damage)[0]

    @cached_property
    def damage_bonus(self) -> int:
        return dice_and_bonus(self.damage)[1]


def face_to_hit(by_the_sum: int) -> int:
    """The lowest d20 that hits, in rules where a natural 1 always misses and a natural 20 always hits."""
    return min(max(by_the_sum, 2), 20)


def damage_taken(who: AnyParticipant, damage: int, hp_left: int) -> Phrase:
    """Words to follow the name of someone who is still up. Only their own side reads what they have left."""
    return phrase("takes {damage} damage[, leaving {hp} HP]", damage=damage, hp=who.private(hp_left))


def brought_down(damage: int) -> Phrase:
    return phrase("is brought down by {damage} damage", damage=damage)


def roll_damage(table: Table, who: Who, rule: str, weapon: Weapon, /, **parts: int) -> int:
    """The damage of a hit, which is at least 1."""
    return max(1, table.roll(who, rule, "damage", weapon.dice, bonus=weapon.damage_bonus, **parts))
