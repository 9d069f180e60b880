"""Carrying the damage from one chase into the workshop, or into the next chase."""

from collections.abc import Collection

from ....engine import LEFT, ChaseError
from ....engine.errors import unknown
from ..setup.chase import Pilot, VehicleSetup
from ..setup.transports import Damage
from ..state import Ride, VehicleState

SEEDS = 2**53


def as_left(chase: VehicleState, name: str) -> Pilot:
    """A pilot's sheet, with the transport as the chase has left it."""
    return _sheet(chase.named(name))


def rematch(chase: VehicleState, *repaired: Pilot, scrapped: Collection[str] = ()) -> VehicleSetup:
    """The same setup, with the transports as the chase has left them, apart from any `repaired` sheets.

    People start rested, with their action dice back. A predator whose transport does not run, or whose name
    is among the `scrapped`, stays behind. A seed moves on by one, or the same dice would come up again.
    """
    sheets = {who.name: _sheet(who) for who in chase.everyone if who.fate != LEFT}
    for sheet in repaired:
        if sheet.name not in sheets:
            raise unknown("pilot", sheet.name, sheets)
        sheets[sheet.name] = sheet
    prey, *predators = sheets.values()
    if prey.name in scrapped:
        raise ChaseError(f"{prey.name}'s {prey.transport.name} is beyond repair, so it cannot start a chase.")
    kept = [each for each in predators if each.name not in scrapped]
    runners = tuple(each for each in kept if each.transport.damage.hp_lost < each.transport.hp)
    if not runners:
        raise ChaseError("No predator has a transport that runs: repair one first.")
    seed = None if chase.setup.seed is None else (chase.setup.seed + 1) % SEEDS
    return chase.setup.but(prey=prey, predators=runners, story="", seed=seed)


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
