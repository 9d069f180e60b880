"""Ready-made movement-track chases."""

from ...characters import Character
from .setup import Runner, TrackSetup

# fmt: off
BELL_ROUTE = [
    {"name": "The churchyard", "scenery": "town", "fork": ["The goose fair", "The millrace"], "cards": [
        {"name": "The closing gate", "prop": "door", "text": "The sexton has his shoulder to it.", "ways": [
            {"skill": "acrobatics", "dc": 12, "does": "slips through the gap"},
            {"skill": "strength", "dc": 11, "does": "heaves the gate wide"},
            {"skill": "persuasion", "dc": 11, "does": "talks the sexton into waiting"}]},
        {"name": "Washing day", "prop": "crowd", "text": "Wet sheets hang right across the lane.", "ways": [
            {"skill": "perception", "dc": 11, "does": "finds a way between the sheets"},
            {"skill": "jump", "dc": 13, "does": "goes over the wash-house roof"}]}]},
    {"name": "The goose fair", "scenery": "market", "text": "Crowded, and kind to talkers.", "cards": [
        {"name": "Three hundred geese", "prop": "geese", "text": "None of them means to move.", "ways": [
            {"skill": "animal handling", "dc": 11, "does": "parts the geese with a whistle"},
            {"skill": "fortitude", "dc": 12, "does": "wades through the beaks"}]},
        {"name": "The toll table", "prop": "bystander", "text": "A penny a head, says the clerk.", "ways": [
            {"skill": "deception", "dc": 11, "does": "says that the one behind is paying"},
            {"skill": "knowledge (local)", "dc": 12, "does": "names an old right of way"},
            {"skill": "jump", "dc": 14, "does": "clears the table and the clerk"}]}]},
    {"name": "The millrace", "scenery": "forest", "text": "Shorter, for those who can keep their feet.", "cards": [
        {"name": "The sluice beam", "prop": "water", "text": "It is a hand wide, and green with weed.", "ways": [
            {"skill": "balance", "dc": 13, "does": "runs the beam"},
            {"skill": "swim", "dc": 12, "does": "swims the race"}],
         "success": [{"kind": "ground", "amount": 15}]}]},
    {"name": "The ferry stairs", "scenery": "harbor", "deck": "harbor"},
]
# fmt: on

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
            Runner(name="Hound", figure="dog", speed=40),
        ),
        goal=10,
        head_start=6,
    ),
    "the bell": TrackSetup(
        title="The stolen bell",
        story="The baron's steward has taken the village's silver handbell, and is making for the last ferry.",
        quarry=Character(name="The steward", speed=40, dexterity=14, skills={"deception": 5, "athletics": 3}),
        pursuers=(
            Character(name="Juniper", figure="rogue", speed=40, strength=9, skills={"acrobatics": 6, "deception": 3}),
            Character(name="Hob", figure="guard", speed=30, strength=17, constitution=15, skills={"athletics": 6}),
            Character(name="Mother Ansa", figure="mage", speed=30, wisdom=17, skills={"persuasion": 6}),
            Character(name="Tuck", speed=20, dexterity=16, skills={"knowledge (local)": 7, "perception": 5}),
        ),
        goal=14,
        head_start=6,
        zones=BELL_ROUTE,
    ),
}
