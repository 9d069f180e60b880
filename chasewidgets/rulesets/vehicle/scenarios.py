"""Ready-made vehicle chases."""

from .setup.chase import Bystander, Person, Pilot, VehicleSetup
from .setup.transports import TRANSPORTS, MountedWeapon, Weapon
from .showcase import SHOWCASE

_REVOLVER = Weapon(name="revolver", attack=4, damage="2d4", range=120)
_SABRE = Weapon(name="sabre", attack=7, damage="1d8+2", range=0, threat=19)
_HARPOON = MountedWeapon(name="harpoon gun", attack=6, damage="3d8", range=150, forward=True)

SCENARIOS = {
    "getaway": VehicleSetup(
        title="The getaway",
        story="Mara pulls away from the bank with the alarm still ringing. Officer Dunn was parked across the street.",
        scenery="city",
        prey=Pilot(name="Mara", transport=TRANSPORTS["economy coupe"], skill=12, action_dice=4, action_die=6),
        predators=(
            Pilot(name="Officer Dunn", transport=TRANSPORTS["police sedan"], skill=12, action_dice=4, action_die=6),
        ),
        starter="initiative",
    ),
    "stagecoach": VehicleSetup(
        title="The Deadwood stage",
        story="Two outlaws want the strongbox. Hattie has the reins, and Boone rides shotgun.",
        scenery="desert",
        terrain="open",
        prey=Pilot(
            name="Hattie",
            transport=TRANSPORTS["stagecoach"],
            skill=13,
            action_dice=3,
            passengers=(Person(name="Boone", weapons=(Weapon(name="shotgun", attack=2, damage="2d4", range=60),)),),
        ),
        predators=tuple(
            Pilot(
                name=name,
                transport=TRANSPORTS["light horse"],
                skill=8,
                dexterity=12,
                ac=11,
                action_dice=3,
                weapons=(_REVOLVER,),
            )
            for name in ("Black Jack", "The Kid")
        ),
        # At the terrain's own 25 MPH, every burst of speed would wear the horses down.
        speed=20,
        starter="prey",
    ),
    "autobahn": VehicleSetup(
        title="Midnight on the autobahn",
        story="Two daredevils, one stolen prototype, and nothing ahead but empty road.",
        scenery="night highway",
        terrain="open",
        prey=Pilot(name="Kestrel", transport=TRANSPORTS["supercar"], skill=14, daredevil=True, impossible=True),
        predators=(
            Pilot(name="Agent Voss", transport=TRANSPORTS["racing bike"], skill=11, daredevil=True, impossible=True),
        ),
        starter="prey",
    ),
    "bazaar": VehicleSetup(
        title="Through the bazaar",
        story="Samira gallops into the spice market. A lancer follows, and a crossbowman waits at the second gate.",
        scenery="market",
        terrain="tight",
        prey=Pilot(name="Samira", transport=TRANSPORTS["light horse"], skill=13, dexterity=16, ac=13, tumble=8),
        predators=(Pilot(name="Lancer", transport=TRANSPORTS["heavy warhorse"], skill=14, weapons=(_SABRE,)),),
        bystanders=(
            Bystander(name="Spice seller", hp=6, round=1),
            Bystander(
                name="Gate guard",
                attacks="prey",
                round=2,
                weapons=(Weapon(name="crossbow", attack=4, damage="1d8", threat=19),),
            ),
        ),
        starter="prey",
    ),
    "armored truck": VehicleSetup(
        title="The payroll run",
        story="Raiders close on the payroll truck. One works the harpoon gun, and one means to jump across.",
        scenery="desert",
        terrain="open",
        prey=Pilot(
            name="Okafor",
            transport=TRANSPORTS["armored truck"],
            skill=10,
            hp=30,
            passengers=(Person(name="Guard", weapons=(_REVOLVER.but(damage="2d6"),)),),
        ),
        predators=(
            Pilot(
                name="Rust",
                transport=TRANSPORTS["pickup"].but(weapons=(_HARPOON,)),
                skill=10,
                passengers=(Person(name="Gunner"), Person(name="Magpie", weapons=(_SABRE,), balance=8, jump=10)),
            ),
        ),
    ),
    "dragnet": VehicleSetup(
        title="Dragnet",
        story="Three patrol cars, one dirt bike, and a rider who knows every alley in town.",
        scenery="city",
        prey=Pilot(name="Jinx", transport=TRANSPORTS["dirt bike"], skill=11, daredevil=True, tumble=8),
        predators=tuple(
            Pilot(name=f"Car {number}", transport=TRANSPORTS["police sedan"], skill=10, action_dice=2)
            for number in (12, 31, 54)
        ),
    ),
    "museum job": SHOWCASE,
}
