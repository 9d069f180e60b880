"""Carrying the damage from one chase into the workshop, or into the next chase."""

from ...engine import LEFT, ChaseError
from ...engine.errors import unknown
from .setup import Pilot, VehicleSetup
from .state import Ride, VehicleState
from .transports import Damage


def as_left(chase: VehicleState, name: str) -> Pilot:
    """A pilot's sheet, with the transport as the chase has left it."""
    return _sheet(chase.named(name))


def rematch(chase: VehicleState, *repaired: Pilot) -> VehicleSetup:
    """The same setup, with the transports as the chase has left them, apart from any `repaired` sheets.

    People start rested, with their action dice back. A predator whose transport does not run stays behind.
    """
    sheets = {who.name: _sheet(who) for who in chase.everyone if who.fate != LEFT}
    for sheet in repaired:
        if sheet.name not in sheets:
            raise unknown("pilot", sheet.name, sheets)
        sheets[sheet.name] = sheet
    prey, *predators = sheets.values()
    runners = tuple(each for each in predators if each.transport.damage.hp_lost < each.transport.hp)
    if not runners:
        raise ChaseError("No predator has a transport that runs: repair one first.")
    return chase.setup.but(prey=prey, predators=runners)


def _sheet(who: Ride) -> Pilot:
    transport = who.sheet.transport
    damage = Damage(
        hp_lost=max(0, transport.hp - who.hp),
        wheels_lost=min(who.wheels_lost, transport.wheels),
        wheel_damage=who.wheel_damage,
        steering_damage=who.steering_damage,
        motivation_hits=who.motivation_hits,
        weapon_damage=who.weapon_damage,
    )
    return who.sheet.but(transport=transport.but(damage=damage, cover=who.cover))
