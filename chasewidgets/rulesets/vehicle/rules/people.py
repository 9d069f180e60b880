"""Pilots, passengers and bystanders: where they are, and how they get hurt."""

from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from ....engine import Dice, Table
from ..setup.chase import Bystander, Person
from ..setup.transports import MAX_HP
from ..state import Ride, Rider, VehicleState

MPH_PER_DIE = 10
MAX_FALL_DICE = 20
ONLOOKER = Bystander(name="An onlooker", health=6)


class Occupant(Struct, eq=False):
    """A handle on one person. A rider's state is kept on their own ride, and a bystander's lasts only a round."""

    person: Person
    ride: Ride | None = None
    place: int = 0
    passing: Rider = field(default_factory=Rider)
    passing_hp: int | None = None

    @property
    def name(self) -> str:
        return self.person.name

    @property
    def rider(self) -> Rider:
        return self.ride.crew[self.place] if self.ride else self.passing

    @property
    def is_pilot(self) -> bool:
        return self.ride is not None and self.place == 0

    @property
    def hp(self) -> int:
        if self.ride is None:
            return self.person.health if self.passing_hp is None else self.passing_hp
        return _passenger_hp(self.ride)[self.place - 1] if self.place else self.ride.pilot_hp

    @hp.setter
    def hp(self, hp: int) -> None:
        if self.ride is None:
            self.passing_hp = hp
        elif self.place:
            others = _passenger_hp(self.ride)
            self.ride.passenger_hp = (*others[: self.place - 1], hp, *others[self.place :])
        else:
            self.ride.pilot_hp = hp

    @property
    def up(self) -> bool:
        return self.hp > 0 and not self.rider.fallen

    def update(self, **changes: Any) -> None:
        rider = replace(self.rider, **changes)
        if self.ride:
            self.ride.crew = (*self.ride.crew[: self.place], rider, *self.ride.crew[self.place + 1 :])
        else:
            self.passing = rider

    def label(self, roll: str) -> str:
        """The name of one of their rolls. The log files it under their pilot, so others are named."""
        return roll if self.is_pilot else f"{roll} for {self.name}"


def _passenger_hp(ride: Ride) -> tuple[int, ...]:
    """A figure for every passenger, however few the game master has given."""
    return (*ride.passenger_hp, *[each.health for each in ride.sheet.passengers[len(ride.passenger_hp) :]])


def crew(ride: Ride) -> list[Occupant]:
    return [Occupant(person, ride, place) for place, person in enumerate(ride.sheet.people)]


def aboard(chase: VehicleState, ride: Ride) -> list[Occupant]:
    """Everyone who is on a transport now, conscious or not."""
    return [
        each
        for owner in (chase.everyone if chase.boarded else [ride])
        for each in crew(owner)
        if (each.rider.boarded or owner.name) == ride.name and not each.rider.fallen
    ]


def bystanders(chase: VehicleState) -> list[Bystander]:
    """Those whom the chase passes in the round being played, or about to be."""
    setup = chase.setup
    return [each for each in setup.bystanders if each.round in (None, chase.round + 1)] + [ONLOOKER] * setup.onlookers


def speed_dice(chase: VehicleState) -> Dice:
    """The damage of a crash, a ram or a running down."""
    return Dice(chase.mph // MPH_PER_DIE, 6)


def wound(victim: Occupant, damage: int, rule: str, table: Table) -> None:
    ride, was_up = victim.ride, victim.up
    victim.hp = left = max(-MAX_HP, victim.hp - max(0, damage))
    if table.narrating:
        table.tell(ride, rule, f"{victim.name} takes {max(0, damage)} damage{' and is down' * (was_up and left <= 0)}.")
        if ride and left > 0:
            table.tell(ride, rule, f"{victim.name} has {left} HP left.", ride.side)


def fall(chase: VehicleState, victim: Occupant, table: Table) -> None:
    table.tell(victim.ride, "vehicle.fall", f"{victim.name} falls off at {chase.mph} MPH and is left behind.")
    dice = Dice(min(MAX_FALL_DICE, speed_dice(chase).count), 6)
    wound(victim, table.roll(None, "vehicle.fall", "falling damage", dice), "vehicle.fall", table)
    victim.update(fallen=True)


def jump_clear(chase: VehicleState, ride: Ride, damage: int, dc: int, rule: str, table: Table) -> None:
    """Everyone aboard takes the damage of a wreck, or half if they get clear."""
    for victim in aboard(chase, ride) if damage else ():
        person, taken = victim.person, damage
        if victim.up and victim.ride:
            skill = {"Jump": person.jump} if person.jump >= person.tumble else {"Tumble": person.tumble}
            if table.check(victim.ride, rule, victim.label("bail-out check"), dc, **skill).passed:
                table.tell(victim.ride, rule, f"{victim.name} jumps clear, for half damage.")
                taken //= 2
        wound(victim, taken, "vehicle.crash-damage", table)
