"""Vehicle chases: secret maneuvers, an opposed check, and everything that can go wrong at speed."""

from .rules.rematch import as_left, rematch, stranded
from .rules.workshop import RepairJob, Workshop, repair_jobs
from .ruleset import RULESET
from .setup.chase import Bystander, Person, Pilot, VehicleSetup
from .setup.maneuvers import STANDARD as MANEUVERS
from .setup.playbook import Maneuver, Playbook
from .setup.repairs import Mechanic, RepairRow, RepairSetup
from .setup.tables import Locations, Terrain, Terrains
from .setup.transports import TRANSPORTS, Damage, MountedWeapon, Transport, Weapon

__all__ = [
    "MANEUVERS", "RULESET", "TRANSPORTS",
    "Bystander", "Damage", "Locations", "Maneuver", "Mechanic", "MountedWeapon", "Person", "Pilot", "Playbook",
    "RepairJob", "RepairRow", "RepairSetup", "Terrain", "Terrains", "Transport", "VehicleSetup", "Weapon", "Workshop",
    "as_left", "rematch", "repair_jobs", "stranded",
]  # fmt: skip
