"""Ready-made stance chases."""

from ...characters import Character
from .setup import Runner, StanceSetup

# fmt: off
BEACON_ROUTE = [
    {"name": "The high pasture", "scenery": "plains", "terrain": "open", "fork": ["The hazel wood", "The slate pit"],
     "cards": [
        {"name": "A bull in the gateway", "prop": "cattle", "text": "He lowers his head.", "ways": [
            {"skill": "animal handling", "dc": 11, "does": "talks the bull aside"},
            {"skill": "jump", "dc": 13, "does": "takes the wall instead"},
            {"skill": "nature", "dc": 11, "does": "passes on the bull's blind side"}]},
        {"name": "Bright green moss", "prop": "water", "text": "It is too flat and too green to be solid.", "ways": [
            {"skill": "survival", "dc": 12, "does": "keeps to the tussocks"},
            {"skill": "strength", "dc": 12, "does": "ploughs through the bog"}],
         "failure": [{"kind": "speed", "amount": -10, "rounds": 2}]}]},
    {"name": "The hazel wood", "scenery": "forest", "terrain": "close", "text": "No path runs straight for long.",
     "cards": [
        {"name": "A charcoal burner's stack", "prop": "fire", "text": "Its smoke lies across the path.", "ways": [
            {"skill": "fortitude", "dc": 12, "does": "runs through the smoke on one breath"},
            {"skill": "persuasion", "dc": 11, "does": "has the burner point the way round"}]}]},
    {"name": "The slate pit", "scenery": "mountain", "terrain": "tight", "text": "Ledges and ladders.", "cards": [
        {"name": "A ladder with no rungs", "prop": "wall", "text": "The hoist beside it still has its rope.", "ways": [
            {"skill": "climb", "dc": 13, "does": "goes up the rock face"},
            {"skill": "intelligence", "dc": 12, "does": "rides up on the hoist"}],
         "success": [{"kind": "ground", "amount": 15}]}]},
    {"name": "The beacon ridge", "scenery": "mountain", "terrain": "open", "deck": "mountain"},
]
# fmt: on

SCENARIOS = {
    "breakaway": StanceSetup(
        title="Break for the treeline",
        story="The ambush has failed, and Wren is running. If she opens 200 ft, the reeve will never find her.",
        scenery="forest",
        evaders=(Runner(name="Wren", figure="rogue", stance_skill=10),),
        pursuers=(Runner(name="Reeve Aldous", figure="guard", spare_attacks=1),),
        gap=50,
    ),
    "hounds": StanceSetup(
        title="Hounds on the heath",
        story="Two poachers have a start on the gamekeeper. His hounds are quicker, and can follow a scent.",
        scenery="plains",
        evaders=(Runner(name="Col", stance_skill=25), Runner(name="Marta", figure="rogue", stance_skill=20, offset=15)),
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
    "the beacon": StanceSetup(
        title="Before the beacon is lit",
        story="A raiders' scout has seen the camp, and is running for the beacon. Four sentries drop their supper.",
        evaders=Character(
            name="The scout", figure="rogue", speed=40, dexterity=16, ac=14, hp=13,
            skills={"athletics": 6, "survival": 5},
        ),
        pursuers=(
            Character(name="Kestrel", figure="rogue", speed=40, dexterity=17, skills={"acrobatics": 7},
                      weapons={"name": "sling", "attack": 6, "damage": "1d4+3", "range": 120}),
            Character(name="Old Bram", figure="guard", speed=30, strength=16, skills={"athletics": 5},
                      weapons={"name": "spear", "attack": 5, "damage": "1d8+3"}),
            Character(name="Yew", speed=35, wisdom=17, skills={"survival": 7, "animal handling": 5}),
            Character(name="Pell", figure="mage", speed=25, intelligence=17, skills={"nature": 6, "persuasion": 4}),
        ),
        gap=90,
        escape_gap=160,
        zones=BEACON_ROUTE,
    ),
}  # fmt: skip
