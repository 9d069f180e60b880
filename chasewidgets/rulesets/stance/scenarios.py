"""Ready-made stance chases."""

from .setup import Runner, StanceSetup

SCENARIOS = {
    "breakaway": StanceSetup(
        title="Break for the treeline",
        story="The ambush has failed, and Wren is running. If she opens 200 ft, the reeve will never find her.",
        scenery="forest",
        evaders=(Runner(name="Wren", figure="rogue", skill=10),),
        pursuers=(Runner(name="Reeve Aldous", figure="guard", spare_attacks=1),),
        gap=50,
    ),
    "hounds": StanceSetup(
        title="Hounds on the heath",
        story="Two poachers have a start on the gamekeeper. His hounds are quicker, and can follow a scent.",
        scenery="plains",
        evaders=(Runner(name="Col", skill=25), Runner(name="Marta", figure="rogue", skill=20, offset=15)),
        pursuers=(
            Runner(name="Bramble", figure="dog", speed=45, spare_attacks=1, tracker=True),
            Runner(name="Thorn", figure="dog", speed=45, spare_attacks=1, tracker=True, offset=10),
            Runner(name="Gamekeeper", figure="guard", offset=40),
        ),
        gap=110,
    ),
    "back streets": StanceSetup(
        title="The back streets",
        story="No alley here runs straight for more than 100 ft, and nobody in the stance can take a corner. "
        "At 120 ft the fog hides everything.",
        scenery="alley",
        evaders=(Runner(name="Forger", figure="mage"),),
        pursuers=(Runner(name="Bailiff", figure="guard", spare_attacks=1),),
        gap=60,
        escape_gap=120,
        room=100,
    ),
}
