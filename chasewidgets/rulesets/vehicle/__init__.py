"""Vehicle chases: secret maneuvers, an opposed check, and everything that can go wrong at speed."""

from .rules.rematch import as_left, rematch
from .rules.repairs import Mechanic, RepairRow, RepairSetup
from .rules.workshop import Workshop
from .ruleset import RULESET
from .setup.chase import Bystander, Person, Pilot, VehicleSetup
from .setup.maneuvers import STANDARD as MANEUVERS
from .setup.playbook import Maneuver, Playbook
from .setup.tables import Locations, Terrain, Terrains
from .setup.transports import TRANSPORTS, Damage, MountedWeapon, Transport, Weapon

__all__ = [
    "MANEUVERS", "RULESET", "TRANSPORTS",
    "Bystander", "Damage", "Locations", "Maneuver", "Mechanic", "MountedWeapon", "Person", "Pilot", "Playbook",
    "RepairRow", "RepairSetup", "Terrain", "Terrains", "Transport", "VehicleSetup", "Weapon", "Workshop",
    "as_left", "rematch",
]  # fmt: skip
