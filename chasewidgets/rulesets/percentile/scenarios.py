"""Ready-made percentile chases."""

from .setup import PercentileSetup, Runner

SCENARIOS = {
    "night market": PercentileSetup(
        title="Through the night market",
        story="Pip has the tax collector's purse, and Sergeant Hale saw it go. The crowd slows them both.",
        scenery="night market",
        evaders=(Runner(name="Pip", figure="rogue", level=3),),
        pursuers=(Runner(name="Sergeant Hale", figure="guard", level=3),),
        escape_terrain=15,
        pursuit_terrain=15,
    ),
    "jailbreak": PercentileSetup(
        title="Out of the undercroft",
        story="Two prisoners and three jailers, in tunnels too low to run in. The jailers get in each other's way, "
        "but they know every turning.",
        scenery="dungeon",
        evaders=(
            Runner(name="Isolde", figure="mage", level=4, leading=True),
            Runner(name="Rook", figure="rogue", level=4),
        ),
        pursuers=(
            Runner(name="Warden Crake", figure="guard", level=4, skill_class=2, leading=True),
            Runner(name="Turnkey", figure="guard", level=4),
            Runner(name="Mastiff", figure="dog", level=4, initiative=3),
        ),
        full_run=False,
        pursuit_terrain=-25,
    ),
    "the wyvern": PercentileSetup(
        title="Under the wyvern's shadow",
        story="The wyvern is far stronger, but Tamsin knows these crags. Only she rolls: each slip lets it strike.",
        scenery="mountain",
        evaders=(Runner(name="Tamsin", level=3, skill_class=2),),
        pursuers=(Runner(name="Wyvern", figure="flier", level=8),),
        rolling="evaders",
        full_run=False,
        criticals=True,
        headings=True,
    ),
}
