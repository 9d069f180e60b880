"""A movement-score chase with a party, a route and a fork."""

from ...characters import Character, Weapon
from ...routes import Card, Effect, Way, Zone
from .setup import EvasionSetup, Runner

# fmt: off
PARTY = (
    Character(
        name="Neve", figure="rogue", speed=35, dexterity=16, ac=15, hp=18,
        skills={"pursuit": 3, "acrobatics": 7, "stealth": 7, "athletics": 2},
    ),
    Character(
        name="Garrick", figure="guard", speed=25, strength=18, dexterity=12, ac=17, hp=32, fortitude=6,
        skills={"athletics": 7, "intimidation": 4}, weapons=(Weapon(name="axe", attack=6, damage="1d8+4"),),
    ),
    Character(
        name="Sister Oda", figure="mage", speed=30, dexterity=12, wisdom=17, ac=14, hp=22, will=6,
        skills={"pursuit": 5, "religion": 7, "perception": 5, "survival": 4},
    ),
    Character(
        name="Tuck", size="small", speed=30, dexterity=15, charisma=17, ac=13, hp=15,
        skills={"pursuit": 5, "deception": 7, "performance": 6, "acrobatics": 4},
    ),
)
PILGRIM = Character(
    name="The pilgrim", figure="rogue", speed=35, dexterity=16, ac=14, hp=20, fortitude=4,
    skills={"evasion": 6, "acrobatics": 6, "deception": 6, "religion": 4, "stealth": 5},
)

CLOISTER = Zone(
    name="the cloister", scenery="dungeon", terrain="congested", rounds=2, fork=("the orchard", "the pilgrims' stair"),
    text="The great bell starts to toll, and every door opens at once.",
    cards=(
        Card(
            name="A procession", prop="crowd", text="Sixty monks, two by two, are on their way to matins.",
            ways=(
                Way(skill="religion", dc=11, does="gives the right response, and is bowed through"),
                Way(skill="acrobatics", dc=13, does="weaves between the monks"),
                Way(skill="intimidation", dc=12, does="bellows a path through the monks"),
            ),
        ),
        Card(
            name="The wicket gate", prop="door", text="The porter has one hand on the bolt.",
            ways=(
                Way(skill="deception", dc=12, does="shouts that the library is on fire"),
                Way(skill="strength", dc=11, does="shoulders the wicket open"),
                Way(skill="reflex", dc=13, does="slips through as the wicket swings"),
            ),
        ),
    ),
)
ORCHARD = Zone(
    name="the orchard", scenery="forest", terrain="cluttered", text="Low boughs, long grass, and a row of hives.",
    cards=(
        Card(
            name="The abbot's bees", prop="hive", text="Someone has kicked a hive.",
            ways=(
                Way(skill="survival", dc=11, does="keeps upwind of the swarm"),
                Way(skill="fortitude", dc=12, does="runs through the swarm, head down"),
                Way(skill="stealth", dc=12, does="creeps beneath the swarm"),
            ),
            failure=(Effect(kind="harm", damage="1d4"), Effect(kind="modifier", amount=-2, rounds=2)),
        ),
    ),
)
STAIR = Zone(
    name="the pilgrims' stair", scenery="mountain", terrain="obstructed", text="A thousand steps, all of them down.",
    cards=(
        Card(
            name="Ice on the steps", prop="water", text="A spring has frozen across three flights.",
            ways=(
                Way(skill="balance", dc=13, does="skates down the ice", success=(Effect(kind="ground", amount=30),)),
                Way(skill="perception", dc=11, does="finds where the steps have been gritted"),
                Way(skill="climb", dc=11, does="goes down the rocks beside the stair"),
            ),
        ),
    ),
)
VILLAGE = Zone(
    name="the village", scenery="alley", terrain="obstructed", text="A knot of lanes, with washing across every one.",
    cards=(
        Card(
            name="A wedding dance", prop="crowd", text="It fills the lane, and wants everyone to join in.",
            ways=(
                Way(skill="performance", dc=11, does="dances from one end to the other"),
                Way(skill="athletics", dc=12, does="runs along the trestle tables"),
                Way(skill="insight", dc=11, does="sees the gap before it opens"),
            ),
        ),
    ),
)
# fmt: on

ABBEY = EvasionSetup(
    title="Out of the abbey",
    story="A false pilgrim has the saint's little finger, and the abbot has begged the party to bring it back.",
    evaders=(Runner.made_from(PILGRIM),),
    pursuers=tuple(Runner.made_from(each) for each in PARTY),
    zones=(CLOISTER, ORCHARD, STAIR, VILLAGE),
    terrain="congested",
    gap=90,
    escape_distance=115,
    movable_scenery=True,
)
