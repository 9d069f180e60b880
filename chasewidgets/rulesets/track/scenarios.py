"""Ready-made movement-track chases."""

from .setup import Runner, TrackSetup

SCENARIOS = {
    "rooftops": TrackSetup(
        title="Over the rooftops",
        story="Vesper has the duke's seal, and a rope waits on the bell tower. Captain Orla is one roof behind.",
        scenery="rooftops",
        quarry=Runner(name="Vesper", figure="rogue"),
        pursuers=(Runner(name="Captain Orla", figure="guard"),),
        goal=10,
        head_start=4,
    ),
    "airship": TrackSetup(
        title="The run for the airship",
        story="The source's own example: Daggron runs for his airship, with Adam at his heels.",
        scenery="mountain",
        quarry=Runner(name="Daggron", figure="mage"),
        pursuers=(Runner(name="Adam", figure="guard"),),
        goal=10,
    ),
    "wolves": TrackSetup(
        title="Wolves in the pines",
        story="A courier spurs for the ford with three wolves behind her.",
        scenery="forest",
        quarry=Runner(name="Courier", figure="rider", speed=60),
        pursuers=tuple(Runner(name=name, figure="beast", speed=50) for name in ("Ash", "Fang", "Old Grey")),
        goal=12,
        head_start=5,
    ),
    "harbor swim": TrackSetup(
        title="The harbor swim",
        story="Two sailors race to the buoy for a month's pay. Swim bonuses stand in for speed.",
        scenery="harbor",
        quarry=Runner(name="Nerys", figure="swimmer", skill=6),
        pursuers=(Runner(name="Big Tam", figure="swimmer", skill=6),),
        goal=8,
        race=True,
    ),
    "open desert": TrackSetup(
        title="Nowhere to run to",
        story="There is no goal out here. The smuggler is safe only once the patrol is far enough behind.",
        scenery="desert",
        quarry=Runner(name="Smuggler", figure="camel", speed=50),
        pursuers=(Runner(name="Patrol", figure="rider", speed=50),),
        head_start=4,
        escape_gap=8,
    ),
    "the vault job": TrackSetup(
        title="After the vault job",
        story="The crew has the strongbox, and the watch has seen their faces. It is everyone for themselves.",
        scenery="alley",
        quarry=(
            Runner(name="Ivy", figure="rogue", speed=40),
            Runner(name="Brand", speed=30),
            Runner(name="Sister Oda", figure="mage", speed=30),
            Runner(name="Nib", figure="rogue", speed=20),
        ),
        pursuers=(
            Runner(name="Sergeant", figure="guard", speed=20),
            Runner(name="Constable", figure="guard", speed=30),
            Runner(name="Hound", figure="beast", speed=40),
        ),
        goal=10,
        head_start=6,
    ),
}
