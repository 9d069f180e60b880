"""Ready-made movement-score chases."""

from .setup import EvasionSetup, HidingPlace, Obstacle, Runner, Stretch, Training, Weapon
from .showcase import ABBEY

SCENARIOS = {
    "night market": EvasionSetup(
        title="Through the night market",
        story="Wren has the tax collector's ledger under her coat, and Sergeant Holt has just seen it.",
        scenery="night market",
        evaders=(Runner(name="Wren", figure="rogue", skill=6, initiative=2, reflex=2, will=2, fortitude=2, stealth=5),),
        pursuers=(
            Runner(
                name="Sergeant Holt",
                figure="guard",
                skill=4,
                initiative=1,
                attack=6,
                fortitude=4,
                alertness=7,
                perception=4,
                training=Training(rushing_grab=4),
            ),
        ),
        terrain="congested",
        gap=80,
        escape_distance=140,
        movable_scenery=True,
    ),
    "jailbreak": EvasionSetup(
        title="The jailbreak",
        story="Three prisoners bolt across the yard. Past the gate lie the cellars, and not all of them may get there.",
        scenery="dungeon",
        evaders=(
            Runner(name="Ilsa", figure="rogue", skill=5, initiative=3, reflex=4, will=2, athletics=8, stealth=6),
            Runner(
                name="Brannock", skill=5, initiative=1, hp=18, attack=5, strength_bonus=4, max_lift=400, fortitude=5
            ),
            Runner(name="Old Pell", figure="mage", skill=4, will=5, knows_area=True, training=Training(swerving=2)),
        ),
        pursuers=tuple(
            Runner(name=name, figure="guard", skill=3, attack=4, fortitude=3, training=Training(rushing_grab=2))
            for name in ("Warden", "Turnkey")
        ),
        gap=60,
        escape_distance=75,
        paths=2,
        movable_scenery=True,
        route=(Stretch(at=250, terrain="congested"), Stretch(at=500, terrain="obstructed")),
        obstacles=(
            Obstacle(name="slop cart", at=110),
            Obstacle(name="rotten gate", at=240, barrier=True, dc=8, hp=3, weight=80),
        ),
    ),
    "hounds": EvasionSetup(
        title="Hounds in the fog",
        story="The poacher has a long lead, but nobody outruns the baron's hounds. He will have to hide.",
        scenery="fog",
        evaders=(Runner(name="Poacher", figure="rogue", skill=2, stealth=3, fortitude=2, reflex=1),),
        pursuers=tuple(
            Runner(name=name, figure="dog", speed=50, skill=6, attack=4, perception=8, fortitude=4, reflex=3)
            for name in ("Bell", "Grip")
        ),
        gap=300,
        escape_distance=250,
        moving=True,
        head_start="announced",
        murk=2,
        hiding_places=(
            HidingPlace(name="Hollow oak", room=1, concealment=2),
            HidingPlace(name="Bracken", room=4),
            HidingPlace(name="Stream bank"),
        ),
    ),
    "mail coach": EvasionSetup(
        title="Stand and deliver",
        story="Two riders burst from the trees behind the mail coach, and there is a toll bar across the road ahead.",
        scenery="plains",
        evaders=(
            Runner(
                name="Coachman",
                figure="coach",
                travel="vehicle",
                skill=7,
                ride=10,
                will=4,
                reflex=2,
                fortitude=6,
                mount_hp=40,
                weapons=(Weapon(name="blunderbuss", damage="1d8", range=60),),
            ),
        ),
        pursuers=tuple(
            Runner(name=name, figure="rider", travel="horse", skill=3, ride=10, attack=4, fortitude=4)
            for name in ("Black Meg", "Tobias")
        ),
        terrain="uncluttered",
        gap=60,
        escape_distance=25,
        moving=True,
        obstacles=(Obstacle(name="toll bar", at=400, barrier=True, dc=5, hp=8, weight=None),),
    ),
    "storm flight": EvasionSetup(
        title="Wings in the storm",
        story="A griffon courier dives into the rain with a wyvern on her tail.",
        scenery="storm",
        evaders=(Runner(name="Courier", figure="flier", travel="flight", speed=80, skill=5, reflex=4, fortitude=6),),
        pursuers=(
            Runner(
                name="Wyvern",
                figure="flier",
                travel="flight",
                speed=60,
                skill=6,
                hp=40,
                attack=9,
                fortitude=7,
                training=Training(rushing_grab=4),
            ),
        ),
        terrain="open",
        gap=60,
        escape_distance=50,
        moving=True,
        weather="poor",
    ),
    "idol race": EvasionSetup(
        title="The race for the idol",
        story="Two treasure hunters see the idol in the same instant, at the far end of a crumbling temple.",
        scenery="dungeon",
        evaders=(Runner(name="Marisol", figure="rogue", skill=4, initiative=2, athletics=9, fortitude=2),),
        pursuers=(Runner(name="Doctor Crane", figure="mage", skill=4, initiative=1, athletics=7, fortitude=2),),
        gap=0,
        head_start="announced",
        finish=450,
        route=(Stretch(at=300, terrain="obstructed"),),
        obstacles=(Obstacle(name="pit", at=180, barrier=True, mishap="fall", weight=None, hp=None),),
    ),
    "abbey": ABBEY,
}
