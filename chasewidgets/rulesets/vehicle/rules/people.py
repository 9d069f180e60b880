"""Pilots, passengers and bystanders: where they are, and how they get hurt."""

from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from ....characters import MAX_HP
from ....engine import D20, Dice, Label, Phrase, Private, Table, phrase, phrases
from ..setup.chase import Bystander, Person
from ..state import Passenger, Ride, Rider, Trigger, VehicleState

MPH_PER_DIE = 10
MAX_FALL_DICE = 20
ONLOOKER = Bystander(name="An onlooker", hp=6)


class Occupant(Struct, eq=False):
    """A handle on one person. A rider's state is kept on their own ride, and a bystander's lasts only a round."""

    person: Person
    ride: Ride | None = None
    place: int = 0
    passing: Rider = field(default_factory=Rider)
    """A bystander's state."""
    passing_hp: int | None = None

    @property
    def name(self) -> str:
        return self.who.name if self.who else self.person.name

    @property
    def who(self) -> Ride | Passenger | None:
        """Whose name their rolls are in. A bystander's are the game master's."""
        return self.ride.companions[self.place - 1] if self.ride and self.place else self.ride

    @property
    def named(self) -> phrases.Named:
        """Their name, for a sentence."""
        return phrases.Named(self.name)

    @property
    def rider(self) -> Rider:
        return self.ride.crew[self.place] if self.ride else self.passing

    @property
    def is_pilot(self) -> bool:
        """Whether they are at the wheel."""
        return self.ride is not None and self.place == self.ride.driver

    @property
    def hp(self) -> int:
        if self.ride is None:
            return self.person.full_hp if self.passing_hp is None else self.passing_hp
        return self.ride.companions[self.place - 1].hp if self.place else self.ride.pilot_hp

    @hp.setter
    def hp(self, hp: int) -> None:
        if self.ride is None:
            self.passing_hp = hp
        elif self.place:
            self.ride.companions[self.place - 1].hp = hp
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

    def label(self, roll: str) -> Label:
        """The name of one of their rolls. A bystander's is not filed under their name, so it has that in it."""
        return roll if self.ride else phrase("{roll} for {name}", roll=roll, name=self.named)


def crew(ride: Ride) -> list[Occupant]:
    return [Occupant(person, ride, place) for place, person in enumerate(ride.sheet.people)]


def occupant(chase: VehicleState, who: Ride | Passenger) -> Occupant:
    return next(each for each in crew(chase.host(who)) if each.name == who.name)


def aboard(chase: VehicleState, ride: Ride) -> list[Occupant]:
    """Everyone who is on a transport now, conscious or not."""
    return [
        each
        for owner in (chase.everyone if chase.boarded else [ride])
        for each in crew(owner)
        if each.rider.boarded == (None if owner is ride else ride.seat) and not each.rider.fallen
    ]


def bystanders(chase: VehicleState) -> list[Bystander]:
    """Those whom the chase passes in the round being played, or about to be."""
    setup = chase.setup
    passing = [each for each in setup.passers if each.round in (None, chase.round + 1)]
    return [*passing, ONLOOKER] if setup.onlookers else passing


def speed_dice(chase: VehicleState) -> Dice:
    """The damage of a crash, a ram or a running down."""
    return Dice(chase.mph // MPH_PER_DIE, 6)


def wound(victim: Occupant, damage: int, rule: str, cause: Phrase, table: Table) -> None:
    """`cause` opens the sentence, and names the victim."""
    who, was_up = victim.who, victim.up
    victim.hp = max(-MAX_HP, victim.hp - damage)
    if was_up and not victim.up:
        text = "{cause} for {damage} damage, and {name} is down."
        table.tell(who, rule, text, cause=cause, damage=damage, name=victim.named)
    else:
        left = who.private(victim.hp) if who else Private(victim.hp)
        table.tell(
            who, rule, "{cause} for {damage} damage[, leaving {left} HP].", cause=cause, damage=damage, left=left
        )


def fall(chase: VehicleState, victim: Occupant, table: Table) -> None:
    rule = "vehicle.fall"
    text = "{name} falls off at {mph} MPH and is left behind."
    table.tell(victim.who, rule, text, name=victim.named, mph=chase.mph)
    damage = table.roll(None, rule, "falling damage", Dice(min(MAX_FALL_DICE, speed_dice(chase).count), 6))
    wound(victim, damage, rule, phrase("{name} hits the ground", name=victim.named), table)
    victim.update(fallen=True)


def jump_clear(chase: VehicleState, ride: Ride, damage: int, dc: int, rule: str, table: Table) -> None:
    """Everyone aboard takes the damage of a wreck, or half if they get clear."""
    if not damage:
        return
    for victim in aboard(chase, ride):
        person = victim.person
        skill = {"Jump": person.jump} if person.jump >= person.tumble else {"Tumble": person.tumble}
        if victim.up and victim.who and table.passes(victim.who, rule, "bail-out check", dc, D20, **skill):
            wound(victim, damage // 2, rule, phrase("{name} jumps clear and lands", name=victim.named), table)
        else:
            cause = phrase("{name} is caught in the wreck", name=victim.named)
            wound(victim, damage, "vehicle.crash-damage", cause, table)


def find_driver(chase: VehicleState, who: Ride, table: Table) -> bool:
    """Puts someone at the wheel of a transport whose own pilot is down, or has been. Gives whether anyone can drive."""
    able = [each for each in crew(who) if each.up and each.rider.boarded is None]
    if not chase.setup.house_rules:
        able = [each for each in able if each.place == 0]
    if not able:
        return False
    rule = "vehicle.take-the-wheel"
    if able[0].place == 0:
        who.driver = 0
        table.tell(who, rule, "{who} takes the wheel back.")
    elif not any(each.is_pilot for each in able):
        who.driver = max(able, key=lambda each: each.person.skill).place
        who.triggers += (Trigger("change of driver"),)
        text = "{name} takes the wheel of {title}, which calls for a crash check."
        table.tell(who, rule, text, name=who.acting, title=who.title)
    return True
