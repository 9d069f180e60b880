"""Transports and weapons, and the ready-made transports."""

from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from .... import characters
from ....characters import MAX_HP, HitPoints
from ....characters.harm import Damage as DamageDice
from ....engine import FEET, Bonus, ChaseError, Figure, Model, Name
from .tables import HP, MAX_SPEED, MPH

MAX_WHEELS = 30
WHEEL_HP = 5
MAX_MOTIVATION_HITS = 11

Armor = Annotated[int, Field(ge=0, le=100)]
Size = Literal["small", "medium", "large", "huge", "gargantuan", "colossal"]


class Weapon(characters.Weapon):
    """Something to attack with. The defaults are a pistol's."""

    renamed: ClassVar = {**dict.fromkeys(("dice", "sides", "bonus"), "damage, such as '2d6+1'"), "melee": "range=0"}

    name: Name = "pistol"
    """What the log calls it."""
    damage: DamageDice = "2d6"
    """Dice and a bonus, such as 1d8+2."""
    range: Annotated[int, Field(ge=0, le=1_000_000), FEET] = 300
    """The farthest that it reaches. 0 is hand to hand, which needs a lead of 0 or a shared transport."""
    threat: Annotated[int, Field(ge=2, le=20, title="Threatens from")] = 20
    """The lowest face that threatens a critical hit."""
    multiplier: Annotated[int, Field(ge=1, le=5, title="Critical multiplier")] = 2
    """How many times a critical hit on a person rolls the damage."""
    ignores_hardness: bool = False
    """Whether it is a kind of attack that hardness does not stop."""

    @cached_property
    def too_far(self) -> str:
        """Why it cannot be used on a distant target."""
        return f"Beyond its range of {self.range:,} ft."


class MountedWeapon(Weapon):
    """A weapon fixed to a transport. Anyone of its crew may fire it, once a round."""

    forward: Annotated[bool, Field(title="Fires only ahead")] = False
    """Whether it fires only at a transport ahead."""
    hp: HitPoints = 10
    """The damage that breaks it."""
    hardness: Armor = 5
    """What it takes off each hit on it."""


class Damage(Model):
    """What a transport has suffered before the chase starts."""

    hp_lost: Annotated[int, Field(ge=0, le=3 * MAX_HP), HP] = 0
    """The HP that it is short of its maximum."""
    wheels_lost: Annotated[int, Field(ge=0, le=MAX_WHEELS)] = 0
    """Its broken wheels, or lame legs."""
    wheel_damage: Annotated[int, Field(ge=0, lt=WHEEL_HP)] = 0
    """The damage to the next wheel to go."""
    steering_damage: Annotated[int, Field(ge=0, le=MAX_HP)] = 0
    """The HP lost to critical hits on the steering."""
    motivation_hits: Annotated[int, Field(ge=0, le=MAX_MOTIVATION_HITS, title="Engine hits")] = 0
    """The critical hits on whatever drives it."""
    weapon_damage: Annotated[int, Field(ge=0, le=MAX_HP)] = 0
    """The damage to its mounted weapon."""


class Transport(Model):
    """A vehicle or a mount. The defaults are a sedan's."""

    name: Name = "sedan"
    """What kind of thing it is."""
    figure: Figure = "car"
    """How the track draws it."""
    top_speed: Annotated[int, Field(ge=1, le=MAX_SPEED), MPH] = 151
    """The MPH that it can hold without harm."""
    handling: Bonus = -1
    """What it adds to maneuver and crash checks."""
    hp: HitPoints = 34
    """Its maximum hit points."""
    hardness: Armor = 5
    """What it takes off most damage."""
    defense: Armor = 8
    """Its Defense without the pilot."""
    cover: Armor = 0
    """What cover takes off the damage of each attack on it."""
    size: Size = "huge"
    """For the record: no chase rule uses it."""
    enclosed: bool = True
    """Whether its riders are inside it, which picks the table for critical hits."""
    alive: Annotated[bool, Field(title="An animal")] = False
    """Whether it is an animal, with legs for wheels."""
    wheels: Annotated[int, Field(ge=0, le=MAX_WHEELS)] = 4
    """How many wheels or legs it has."""
    value: Annotated[int, Field(ge=0, le=10**12, title="Price")] = 20_000
    """Its price when new, which sets the cost of repairs."""
    weapons: Annotated[tuple[MountedWeapon, ...], Field(max_length=1, title="Mounted weapon")] = ()
    """Its mounted weapon, if it has one."""
    damage: Annotated[Damage, Field(title="Earlier damage")] = Damage()
    """What it has already suffered."""

    @model_validator(mode="after")
    def _has_the_wheels_to_lose(self) -> Self:
        if self.damage.wheels_lost > self.wheels:
            raise ChaseError(f"damage.wheels_lost: it has only {self.wheels} wheels.")
        return self


# Every price is a house figure, and so are the animals' handling and the whole of the last three rows.
# fmt: off
_ROWS: dict[str, tuple[Figure, int, int, int, int, int, Size, int, int]] = {
    #                  figure     handling MPH Defense hardness HP size     wheels value
    "economy coupe":  ("car",       -1,    105,   9,    5,    30, "large",      4, 12_000),
    "sedan":          ("car",       -1,    151,   8,    5,    34, "huge",       4, 20_000),
    "police sedan":   ("police",    -1,    105,   8,    5,    34, "huge",       4, 25_000),
    "sports coupe":   ("sportscar", +1,    156,   8,    5,    32, "huge",       4, 45_000),
    "supercar":       ("sportscar", +1,    205,   8,    5,    34, "huge",       4, 250_000),
    "racing bike":    ("bike",      +3,    210,  10,    5,    18, "medium",     2, 15_000),
    "dirt bike":      ("bike",      +2,     94,  10,    5,    18, "medium",     2, 5_000),
    "pickup":         ("truck",     -2,     99,   8,    5,    36, "huge",       4, 22_000),
    "armored truck":  ("truck",     -2,     99,   8,   10,    36, "huge",       4, 90_000),
    "city bus":       ("bus",       -4,     68,   6,    5,    48, "gargantuan", 6, 200_000),
    "light horse":    ("rider",     +2,     34,  13,    0,    19, "large",      4, 75),
    "heavy warhorse": ("rider",     +1,     28,  14,    0,    30, "large",      4, 400),
    "camel":          ("camel",      0,     23,  13,    0,    19, "large",      4, 50),
    "cart":           ("wagon",     -2,     18,   9,    3,    20, "large",      2, 15),
    "wagon":          ("wagon",     -3,     22,   8,    5,    36, "huge",       4, 35),
    "stagecoach":     ("coach",     -2,     30,   8,    5,    40, "huge",       4, 300),
}
# fmt: on

TRANSPORTS = {
    name: Transport(
        name=name,
        figure=figure,
        handling=handling,
        top_speed=top_speed,
        defense=defense,
        hardness=hardness,
        hp=hp,
        size=size,
        wheels=wheels,
        value=value,
        alive=figure in ("rider", "camel"),
        enclosed=figure not in ("rider", "camel", "bike", "wagon"),
    )
    for name, (figure, handling, top_speed, defense, hardness, hp, size, wheels, value) in _ROWS.items()
}
Transport.presets = TRANSPORTS
