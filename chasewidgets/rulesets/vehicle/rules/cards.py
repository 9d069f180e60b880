"""Cards as obstacles, and what the effects of cards and stunts mean at the wheel. All of this is a house rule."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ....characters import MAX_HP
from ....characters.harm import brought_down, damage_taken
from ....engine import ChaseError, Decision, Named, Option, Phrase, Table, chance_that, phrase
from ....routes import Card, attempt, resolve, tell_card, way_chosen
from ....routes.cards import unpacked
from ....routes.system import AnySystem
from ..setup.chase import DRIVING
from ..state import FULL_ACTION, CardAhead, Passenger, Ride, Trigger, VehicleState
from .contest import CHECK
from .people import crew, occupant

RULE = "vehicle.cards"
PILOT_ACTION_PENALTY = -4
AT_THE_WHEEL = (*DRIVING, "reflex", "dexterity")
"""The ways that only whoever drives can take."""


def put_card(chase: VehicleState, table: Table, card: Card, runners: Sequence[Ride]) -> None:
    rides = list(dict.fromkeys(chase.host(who) for who in runners))
    chase.cards += (CardAhead(card.packed, tuple([who.seat for who in rides])),)
    tell_card(table, card, rides)


def meet_cards(system: AnySystem, chase: VehicleState, rides: list[Ride], table: Table) -> None:
    waiting, chase.cards = chase.cards, ()
    for each in waiting:
        card = unpacked(each.packed)
        chase.card, chase.card_faces = each.packed, each.seats
        for ride in rides:
            if ride.seat in each.seats and ride.moving:
                get_past(system, chase, ride, card, table)


def get_past(system: AnySystem, chase: VehicleState, ride: Ride, card: Card, table: Table) -> None:
    if ride.skips_obstacles:
        table.tell(ride, RULE, "{who} is well clear of {card}.", card=card.in_a_sentence)
        return
    who, able = ride.acting, takers(ride, card)
    if len(able) > 1:
        who = able[table.choose(ride, TAKER, card, able)]
    way = way_chosen(table, who, open_to(ride, who, card))
    passed = attempt(chase, who, way, table)
    if passed or card.effects(way, passed) is not None:
        resolve(system, table, ride, card, way, passed, by=None if who is ride else who)
    else:
        ride.triggers += (Trigger("obstacle"),)
        text = "{who} is caught out by {card}, and {pilot} owes a crash check."
        alone = "{who} is caught out by {card}, which calls for a crash check."
        table.tell(who, RULE, alone if who is ride.acting else text, card=card.in_a_sentence, pilot=ride.acting)


Takers = dict[str, Ride | Passenger]


def takers(ride: Ride, card: Card) -> Takers:
    """Those aboard who could take one of the card's ways, by name, from the driver on."""
    able: Takers = {ride.acting.name: ride.acting}
    if ride.companions and _for_passengers(card.packed):
        able |= {each.name: each.who for each in crew(ride) if each.who and each.up and each.rider.boarded is None}
    return able


def open_to(ride: Ride, who: Ride | Passenger, card: Card) -> Card:
    """The card with only the ways that they may take."""
    return card if who is ride.acting else _for_passengers(card.packed) or card


@lru_cache(maxsize=1024)
def _for_passengers(packed: str) -> Card | None:
    card = unpacked(packed)
    ways = [way for way in card.ways if way.skill not in AT_THE_WHEEL]
    return card.but(ways=ways) if ways else None


def _taker_options(chase: VehicleState, ride: Ride, card: Card, able: Takers) -> Iterator[Option]:
    for name, who in able.items():
        ways = open_to(ride, who, card).ways
        hint = ", ".join([f"{way.title} {who.sheet.bonus(way.skill):+}" for way in ways])
        told = phrase("to deal with it") if who is ride.acting else phrase("{taker} to deal with it", taker=Named(name))
        yield Option(name, name, hint, told=told)


def _best_chance(name: str, chase: VehicleState, ride: Ride, card: Card, able: Takers) -> float:
    who = able[name]
    return max(chance_that(attempt, chase, who, way) for way in open_to(ride, who, card).ways)


TAKER = Decision(
    "taker",
    RULE,
    lambda chase, ride, card, able: f"{card.name}: who aboard deals with it?",
    _taker_options,
    chance=_best_chance,
)


def owe(chase: VehicleState, who: Ride | Passenger, halves: int) -> None:
    """Takes half actions from someone's next turn. A pilot pays as for any action, on the next maneuver check."""
    ride = chase.host(who)
    person = occupant(chase, ride.acting if who is ride else who)
    person.update(owed=min(FULL_ACTION, person.rider.owed + halves))
    chase.improvised = True
    if person.is_pilot:
        ride.next_roll("distracted", PILOT_ACTION_PENALTY, CHECK)


def pay_for_stunt(chase: VehicleState, who: Ride | Passenger) -> None:
    if isinstance(who, Passenger) and not occupant(chase, who).up:
        raise ChaseError(f"{who.name} is down or left behind, and cannot act.")
    owe(chase, who, FULL_ACTION)


def lose_action(chase: VehicleState, who: Ride | Passenger) -> Phrase:
    owe(chase, who, FULL_ACTION)
    if isinstance(who, Ride) or who is chase.host(who).acting:
        return phrase("has {penalty:+} on the next maneuver check", penalty=PILOT_ACTION_PENALTY)
    return phrase("loses a turn")


def harm(who: Ride | Passenger, damage: int) -> Phrase:
    """What it does to a transport's condition, or to who is at the wheel, follows in step 7."""
    if isinstance(who, Passenger):
        who.hp = max(-MAX_HP, who.hp - damage)
        if who.hp <= 0:
            return brought_down(damage)
        return damage_taken(who, damage, who.hp)
    transport = who.sheet.transport
    stopped = min(damage, transport.hardness)
    who.hp = max(-2 * MAX_HP, who.hp - damage + stopped)
    less = phrase("[, less {stopped} for hardness]", stopped=who.private(stopped)) if stopped else ""
    text = "takes {damage} damage to the {transport}{less}[, leaving it {hp} HP]"
    return phrase(text, damage=damage, transport=transport.name, less=less, hp=who.private(who.hp))
