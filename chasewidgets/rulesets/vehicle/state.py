"""What changes during a vehicle chase, and the numbers that follow from it."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from ...characters import MAX_HP
from ...engine import Dice, Phrase, phrase
from ...routes import RouteState, Traveler
from .setup.chase import MAX_ACTION_DICE, Person, Pilot, VehicleSetup
from .setup.tables import HP, MAX_LEAD, MAX_SPEED, MPH, Terrain, TerrainName
from .setup.transports import MAX_MOTIVATION_HITS, MAX_WHEELS, MountedWeapon

CRIPPLED_HANDLING = -5
PENALTY_PER_WHEEL = -2
WHEELS_THAT_COUNT = 5
TENTHS = 10
FULL_ACTION = 2
"""In half actions."""

OKAY = "okay"
CRIPPLED = "crippled"
DISABLED = "disabled"
DESTROYED = "destroyed"
CONDITIONS = (OKAY, CRIPPLED, DISABLED, DESTROYED)
CRASHED = "crashed"
SHAKEN_OFF = "shaken off"
WRECKED = (CRASHED, DESTROYED)
Health = Annotated[int, Meta(ge=-MAX_HP, le=MAX_HP), HP]


def condition(hp: int, full: int) -> str:
    if 2 * hp >= full:
        return OKAY
    if hp > 0:
        return CRIPPLED
    return DISABLED if hp >= -full else DESTROYED


class Trigger(Struct, frozen=True):
    """One reason for a crash check."""

    name: str
    dc: int = 0
    into: int | None = None
    """The seat of the pilot whose transport a failure hits, in place of the scenery."""
    certain: bool = False
    """The check counts as failed, with no roll."""


class Rider(Struct, frozen=True):
    """Where one person is."""

    initiative: int | None = None
    boarded: int | None = None
    """The seat of the pilot whose transport they have jumped to."""
    outside: bool = False
    """They have climbed out, ready to jump."""
    fallen: bool = False
    readied: bool = False
    """They hold a half action until a rival moves against someone."""
    owed: Annotated[int, Meta(ge=0, le=FULL_ACTION)] = 0
    """The half actions that stunts and cards have taken from their next turn."""


class CardAhead(Struct, frozen=True):
    """A card that will be met in the next step 5."""

    packed: str
    seats: tuple[int, ...]


class Repairs(Struct, frozen=True):
    """The work done on one transport."""

    days: int = 0
    cost: float = 0.0
    dice_rolled: int = 0
    """So that a seed gives the same job a day at a time as all at once."""
    owed: Dice | None = None
    """The roll that today's check has called for, until it is made."""
    fumbled: bool = False
    """Whether that roll comes off the maximum HP."""
    ruined: bool = False


class Passenger(Traveler[Person], kw_only=True):
    """Someone who rides with a pilot."""

    hp: Annotated[Health, Meta(title="HP")] = 1


class Ride(Traveler[Pilot], kw_only=True):
    """A pilot, their transport and their passengers."""

    gap: Annotated[int, Meta(ge=0, le=MAX_LEAD)] = 0
    """The nearest prey's lead over this predator. For prey who is `ahead`, their lead over the nearest predator."""
    ahead: bool = False
    """They flee, but the predators are after someone nearer."""
    hp: Annotated[int, Meta(ge=-2 * MAX_HP, le=MAX_HP, title="Transport HP"), HP] = 1
    noted_hp: int = 1
    """The HP when its condition was last looked at, so that the game master's changes count as damage."""
    pilot_hp: Annotated[Health, Meta(title="Pilot HP")] = 1
    companions: tuple[Passenger, ...] = ()
    dice_left: Annotated[int, Meta(ge=0, le=MAX_ACTION_DICE, title="Action dice left")] = 0
    cover: Annotated[int, Meta(ge=0, le=100)] = 0
    wheels_lost: Annotated[int, Meta(ge=0, le=MAX_WHEELS)] = 0
    wheel_damage: int = 0
    steering_damage: Annotated[int, Meta(ge=0, le=MAX_HP)] = 0
    motivation_hits: Annotated[int, Meta(ge=0, le=MAX_MOTIVATION_HITS, title="Engine hits")] = 0
    weapon_damage: Annotated[int, Meta(ge=0, le=MAX_HP)] = 0
    triggers: tuple[Trigger, ...] = ()
    """What they owe a crash check for."""
    crew: Annotated[tuple[Rider, ...], Meta(min_length=1)] = ()
    """The pilot, then each passenger."""
    maneuver: str = ""
    """The name of their latest revealed maneuver."""
    used: tuple[str, ...] = ()
    """The once-only maneuvers that they have tried."""
    upright: bool = True
    driver: Annotated[int, Meta(ge=0)] = 0
    """The place in `crew` of whoever is at the wheel."""
    wants_to_act: Annotated[bool, Meta(description="Gives a person a turn in step 6 with nothing in reach.")] = True
    repairs: Repairs = Repairs()

    @property
    def title(self) -> Phrase:
        return phrase("{owner}'s {transport}", owner=self, transport=self.sheet.transport.name)

    @property
    def pilot(self) -> Pilot:
        """The sheet, with the numbers of whoever is at the wheel."""
        return self.sheet.stand_ins[self.driver - 1] if self.driver else self.sheet

    @property
    def acting(self) -> "Ride | Passenger":
        """Whoever is at the wheel."""
        return self.companions[self.driver - 1] if self.driver else self

    @property
    def condition(self) -> str:
        return condition(self.hp, self.sheet.transport.hp)

    @property
    def moving(self) -> bool:
        return self.fate is None and self.hp > 0

    @property
    def top_speed(self) -> int:
        top_speed = self.sheet.transport.top_speed
        return top_speed if self.motivation_hits < 2 else top_speed * (TENTHS + 1 - self.motivation_hits) // TENTHS

    @property
    def steering_penalty(self) -> int:
        return -(TENTHS * self.steering_damage // self.sheet.transport.hp)

    @property
    def wheel_penalty(self) -> int:
        return PENALTY_PER_WHEEL * min(self.wheels_lost, WHEELS_THAT_COUNT)

    @property
    def handling(self) -> int:
        transport = self.sheet.transport
        handling = transport.handling + (CRIPPLED_HANDLING if 2 * self.hp < transport.hp else 0)
        return handling + self.steering_penalty if self.steering_damage else handling

    @property
    def weapon(self) -> MountedWeapon | None:
        """The mounted weapon, while it works."""
        weapons = self.sheet.transport.weapons
        return weapons[0] if weapons and self.weapon_damage < weapons[0].hp else None

    @property
    def wheel(self) -> str:
        return "leg" if self.sheet.transport.alive else "wheel"


class VehicleState(RouteState[VehicleSetup, Ride], kw_only=True):
    terrain: TerrainName = "close"
    speed: Annotated[int, Meta(ge=0, le=MAX_SPEED), MPH] = 0
    """The chase's speed, without this round's passing change."""
    surge: int = 0
    """The change of speed that holds only until the next round begins."""
    obstacle: int | None = None
    """The DC of the latest round's obstacle."""
    swapped: bool = False
    """Whether the prey is behind the predators until the next round begins."""
    boarded: bool = False
    """Whether anyone has ever jumped across."""
    improvised: bool = False
    """Whether anyone has ever readied an action or owed one."""
    cards: tuple[CardAhead, ...] = ()
    finisher: str = ""
    """The name of the finishing maneuver that decided the chase."""

    @property
    def usual_failure_in_words(self) -> str:
        return "make a crash check"

    @property
    def mph(self) -> int:
        mph = self.speed + self.surge
        return 0 if mph < 0 else MAX_SPEED if mph > MAX_SPEED else mph

    @property
    def ground(self) -> Terrain:
        return self.setup.grounds[self.terrain]

    @property
    def both_sides_moving(self) -> bool:
        for predator in self.chasing:
            if predator.moving:
                return self.fleeing[0].moving or any(prey.moving for prey in self.fleeing)
        return False

    @property
    def prey(self) -> Ride:
        """The one whom the predators are after."""
        return next((who for who in self.fleeing if not who.ahead), self.fleeing[0])

    def seated(self, seat: int) -> Ride:
        return next(who for who in self.everyone if who.seat == seat)

    def lead_of(self, who: Ride) -> int:
        """A predator's own gap, or the prey's lead over the nearest."""
        if who.side == "pursuit" or who.ahead:
            return who.gap
        return self.chasing[0].gap if len(self.chasing) == 1 else self.nearest_gap

    @property
    def nearest_gap(self) -> int:
        return min([each.gap for each in self.chasing if each.fate is None], default=0)

    def distance(self, one: Ride, rival: Ride) -> int:
        """The lengths between two transports of opposite sides."""
        prey, predator = (one, rival) if one.side == "quarry" else (rival, one)
        return max(0, min(MAX_LEAD, predator.gap + prey.gap - self.nearest_gap)) if prey.ahead else predator.gap


def piloting(chase: VehicleState, who: Ride, rides: Sequence[Ride] = ()) -> dict[str, int]:
    """The modifiers that maneuver checks and crash checks share.

    `rides` are those who began the round. One who has since been wrecked still counts for the terrain's bonus.
    """
    pilot, ground = who.pilot, chase.setup.grounds[chase.terrain]
    transport = pilot.transport
    parts = {"skill": pilot.skill, "handling": transport.handling}
    if 2 * who.hp < transport.hp:
        parts["crippled"] = CRIPPLED_HANDLING
    if who.steering_damage:
        parts["damaged steering"] = who.steering_penalty
    if who.wheels_lost:
        parts[f"lost {who.wheel}s"] = who.wheel_penalty
    if ground.speed_bonus and _beats_every_rival(chase, who, rides, "top_speed"):
        parts["better top speed"] = ground.speed_bonus
    if ground.handling_bonus and _beats_every_rival(chase, who, rides, "handling"):
        parts["better handling"] = ground.handling_bonus
    return parts


def _beats_every_rival(
    chase: VehicleState, who: Ride, rides: Sequence[Ride], figure: Literal["top_speed", "handling"]
) -> bool:
    own = getattr(who, figure)
    for rival in chase.rivals(who):
        if (rival.fate is None or rival in rides) and getattr(rival, figure) >= own:
            return False
    return True
