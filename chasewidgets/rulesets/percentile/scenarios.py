"""Ready-made percentile chases."""

from ...characters import Character
from .setup import PercentileSetup, Runner

# fmt: off
LANTERN_ROUTE = [
    {"name": "Temple square", "scenery": "night market", "terrain": "open", "fork": ["The dye works", "The drains"],
     "cards": [
        {"name": "The evening procession", "prop": "crowd", "text": "Two hundred candles are crossing the square.",
         "ways": [{"skill": "religion", "dc": 11, "does": "gives the response, and is let through"},
                  {"skill": "acrobatics", "dc": 13, "does": "weaves between the candles"},
                  {"skill": "intimidation", "dc": 12, "does": "scatters the choirboys"}]},
        {"name": "A lamp seller's stall", "prop": "cart", "text": "Every lamp on it looks like the right one.",
         "ways": [{"skill": "perception", "dc": 11, "does": "is not dazzled"},
                  {"skill": "strength", "dc": 12, "does": "goes straight through the stall"}]}]},
    {"name": "The dye works", "scenery": "alley", "terrain": "close", "text": "Planks and vats, for the nimble.",
     "cards": [
        {"name": "The indigo vats", "prop": "barrels", "text": "The planks between them bend.",
         "ways": [{"skill": "balance", "dc": 13, "does": "runs the planks"},
                  {"skill": "intelligence", "dc": 12, "does": "sees which vats are empty"}],
         "failure": [{"kind": "lose action"}]}]},
    {"name": "The drains", "scenery": "sewers", "terrain": "tight", "text": "Too low for anyone to run in.", "cards": [
        {"name": "A rusted grate", "prop": "door", "text": "One bar is missing, and one is loose.",
         "ways": [{"skill": "escape artist", "dc": 12, "does": "wriggles between the bars"},
                  {"skill": "strength", "dc": 12, "does": "wrenches out the loose bar"}]}]},
    {"name": "The river wall", "scenery": "rooftops", "terrain": "open", "deck": "rooftops"},
]
# fmt: on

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
    "the lantern thief": PercentileSetup(
        title="The lantern thief",
        story="A changeling has the temple's undying lantern under her cloak. Four wardens can see it glow.",
        evaders=Character(
            name="Moth", figure="rogue", level=5, speed=40, dexterity=17, ac=15, hp=24,
            skills={"acrobatics": 7, "deception": 6, "stealth": 7},
        ),
        pursuers=(
            Character(name="Dame Corvin", figure="guard", level=5, speed=20, strength=17, skills={"intimidation": 6},
                      weapons={"name": "mace", "attack": 7, "damage": "1d8+3"}),
            Character(name="Sable", figure="rogue", level=4, speed=40, dexterity=16, skills={"acrobatics": 6},
                      weapons={"name": "dagger", "attack": 6, "damage": "1d4+3"}),
            Character(name="Brother Ives", level=4, speed=30, wisdom=16, skills={"religion": 5, "persuasion": 5},
                      weapons={"name": "staff", "attack": 3, "damage": "1d6"}),
            Character(name="Quill", figure="mage", level=5, speed=30, intelligence=18, skills={"perception": 4}),
        ),
        to_escape=5,
        to_capture=5,
        terrain_negates="outnumbered",
        zones=LANTERN_ROUTE,
    ),
}  # fmt: skip
