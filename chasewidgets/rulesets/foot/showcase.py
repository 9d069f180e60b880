"""A foot chase with a party, a route and a fork."""

from ...characters import Character, Weapon
from ...routes import Card, Effect, Way, Zone
from .setup import FootSetup, Runner


def ground(feet: int) -> tuple[Effect]:
    return (Effect(kind="ground", amount=feet),)


# fmt: off
THIEF = Character(
    name="Corvin Ash", figure="rogue", speed=30, strength=10, dexterity=13, constitution=12, charisma=14, ac=13, hp=14,
    skills={"acrobatics": 3, "athletics": 2, "deception": 2, "stealth": 2},
)
PARTY = (
    Character(
        name="Tamsin", speed=40, strength=14, dexterity=16, wisdom=13, ac=15, hp=20,
        skills={"acrobatics": 5, "athletics": 3, "perception": 3},
        weapons=(Weapon(name="sabre", attack=5, damage="1d6+2"),),
    ),
    Character(
        name="Hobb", figure="guard", speed=25, strength=18, constitution=16, ac=18, hp=30, fortitude=6,
        skills={"athletics": 6, "intimidation": 4}, weapons=(Weapon(name="hammer", attack=6, damage="1d8+4"),),
    ),
    Character(
        name="Ysolde", figure="mage", speed=30, strength=8, dexterity=12, intelligence=18, ac=11, hp=14,
        skills={"history": 7, "investigation": 6}, weapons=(Weapon(name="fire dart", attack=5, range=120),),
    ),
    Character(
        name="Finch", speed=35, size="small", dexterity=14, charisma=17, ac=13, hp=17,
        skills={"persuasion": 7, "acrobatics": 4, "insight": 4, "animal handling": 3},
    ),
)

FAIR = Zone(
    name="the lantern fair", scenery="night market", terrain="close", rounds=2,
    fork=("the dyers' roofs", "the old drain"),
    text="Half the town is out, and every one of them is carrying a light.",
    cards=(
        Card(
            name="The paper dragon", prop="crowd", text="Forty dancers wind it across the street, and back again.",
            ways=(
                Way(skill="acrobatics", dc=12, does="rolls under the dragon"),
                Way(skill="strength", dc=11, does="goes through the dragon's ribs"),
                Way(skill="persuasion", dc=12, does="has the dancers lift their poles"),
            ),
            success=ground(15), failure=ground(-10),
        ),
        Card(
            name="The chestnut brazier", prop="fire", text="It goes over, and coals roll from wall to wall.",
            ways=(
                Way(skill="jump", dc=12, does="leaps the coals"),
                Way(skill="knowledge (local)", dc=12, does="cuts through the chandler's yard", success=ground(25)),
            ),
            success=ground(10), failure=(Effect(kind="harm", damage="1d4"), *ground(-10)),
        ),
    ),
)
ROOFS = Zone(
    name="the dyers' roofs", scenery="rooftops", terrain="close", rounds=2,
    text="Up a ladder, and out among the drying cloth.",
    cards=(
        Card(
            name="Wet crimson sheets", text="They hang in rows, and hide where the roof ends.",
            ways=(
                Way(skill="perception", dc=11, does="picks out the gap between the sheets"),
                Way(skill="investigation", dc=12, does="follows the red footprints"),
                Way(skill="reflex", dc=13, does="ducks each sheet as it comes"),
            ),
            success=ground(10), failure=ground(-15),
        ),
        Card(
            name="The plank over the vats", prop="gap", text="It is one foot wide, and the blue below is boiling.",
            ways=(
                Way(skill="balance", dc=11, does="trots over the plank"),
                Way(skill="jump", dc=14, does="clears the vats in one bound", success=ground(20)),
            ),
            success=ground(10),
        ),
    ),
)
DRAIN = Zone(
    name="the old drain", scenery="sewers", terrain="close", rounds=2,
    text="Down through a grating, into the dark and the smell.",
    cards=(
        Card(
            name="The sluice", prop="door", text="An iron gate is grinding shut.",
            ways=(
                Way(skill="tumble", dc=12, does="slides under the sluice"),
                Way(skill="strength", dc=12, does="heaves the sluice up"),
                Way(skill="investigation", dc=12, does="finds the pawl that holds the sluice"),
            ),
            success=ground(10), failure=ground(-15),
        ),
        Card(
            name="A tide of rats", prop="rats", text="Something has frightened them, and they are coming this way.",
            ways=(
                Way(skill="fortitude", dc=12, does="wades through the rats"),
                Way(skill="animal handling", dc=10, does="whistles the rats aside"),
                Way(skill="balance", dc=12, does="runs along the ledge"),
            ),
            success=ground(10),
        ),
    ),
)
QUAY = Zone(
    name="the ferry quay", scenery="harbor", terrain="close", text="The last ferry is ringing its bell.",
    cards=(
        Card(
            name="The ferry queue", prop="crowd", text="They have waited an hour, and nobody is pushing in.",
            ways=(
                Way(skill="deception", dc=12, does="cries out for a doctor, and is let through"),
                Way(skill="intimidation", dc=11, does="scatters the queue"),
                Way(skill="balance", dc=14, does="runs along the mooring rope"),
            ),
            success=ground(10), failure=ground(-15),
        ),
    ),
)
# fmt: on

LANTERN_FAIR = FootSetup(
    title="The last ferry",
    story="Corvin Ash has the party's map, and a place on the ferry. It leaves in six rounds.",
    quarry=Runner.made_from(THIEF),
    pursuers=tuple(Runner.made_from(each) for each in PARTY),
    zones=(FAIR, ROOFS, DRAIN, QUAY),
    lead=40,
    escape_lead=120,
    safe_after=6,
)
