"""Carrying the damage from one chase into the next."""

from collections.abc import Collection

from ....engine import LEFT, ChaseError
from ....engine.words import listed
from ..setup.chase import Pilot, VehicleSetup
from ..state import VehicleState
from .repairs import damage_to

SEEDS = 2**53


def as_left(chase: VehicleState, name: str) -> Pilot:
    """A pilot's sheet, with the transport as it is now."""
    who = chase.host(chase.named(name))
    return who.sheet.but(transport=who.sheet.transport.but(damage=damage_to(who), cover=who.cover))


def stranded(chase: VehicleState) -> list[str]:
    """The predators whose transport does not run."""
    return [who.name for who in chase.chasing if who.hp <= 0 and who.fate != LEFT]


def rematch(chase: VehicleState, leave_behind: Collection[str] = ()) -> VehicleSetup:
    """The same setup, with the transports as they are now, and without the pilots in `leave_behind`.

    People start rested, with their action dice back. A seed moves on by one, or the same dice would come up again.
    """
    if not isinstance(leave_behind, list | tuple | set):
        leave_behind = [str(leave_behind)]
    staying = [chase.host(chase.named(name)) for name in leave_behind]
    fleeing = [who for who in chase.fleeing if who.fate != LEFT and who not in staying]
    if not fleeing:
        raise ChaseError(f"{chase.prey.name} is the prey, and cannot be left behind.")
    for prey in fleeing:
        if prey.repairs.ruined:
            raise ChaseError(f"{prey.title} is beyond repair, so it cannot start a chase.")
    going = [who for who in chase.chasing if who.fate != LEFT and who not in staying]
    if not any(who.hp > 0 for who in going):
        raise ChaseError("No predator has a transport that runs: repair one first.")
    if stuck := [who.name for who in going if who.hp <= 0]:
        raise ChaseError(f"{listed(stuck)} cannot start without repairs. Make them, or pass leave_behind={stuck}.")
    predators = tuple(as_left(chase, who.name) for who in going)
    seed = None if chase.setup.seed is None else (chase.setup.seed + 1) % SEEDS
    return chase.setup.but(prey=[as_left(chase, who.name) for who in fleeing], predators=predators, story="", seed=seed)
