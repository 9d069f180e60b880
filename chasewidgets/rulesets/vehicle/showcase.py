"""A party of four in one van, on a route with a fork."""

from ...characters import Character, Weapon
from ...routes import Card, Effect, Way, Zone
from .setup.chase import VehicleSetup
from .setup.seating import seated
from .setup.transports import TRANSPORTS


def _ground(feet: int) -> tuple[Effect]:
    return (Effect(kind="ground", amount=feet),)


# fmt: off
CREW = (
    Character(name="Noor", speed=30, dexterity=16, ac=14, hp=24, skills={"drive": 11, "acrobatics": 5}),
    Character(name="Tamsin", speed=30, dexterity=12, intelligence=18, ac=12, hp=16,
              skills={"computer use": 9, "deception": 4}),
    Character(name="Old Bruno", speed=20, strength=17, wisdom=14, ac=15, hp=34,
              skills={"knowledge (local)": 8, "repair": 7, "intimidation": 6}),
    Character(name="Kit", speed=40, dexterity=17, ac=15, hp=18, skills={"perception": 8, "acrobatics": 8, "drive": 5},
              weapons=(Weapon(name="flare pistol", attack=4, damage="1d8", range=60),)),
)
SECURITY = (
    Character(name="Captain Roake", dexterity=14, ac=16, hp=28, skills={"drive": 13, "intimidation": 7}),
    Character(name="Sergeant Lind", dexterity=14, ac=16, hp=22,
              skills={"perception": 7, "computer use": 8, "knowledge (local)": 8, "drive": 6},
              weapons=(Weapon(name="carbine", attack=5, damage="2d6", range=100),)),
)

ROUTE = (
    Zone(name="Museum quarter", scenery="night city", terrain="close", rounds=2, fork=("The docks", "The ring road"),
         text="Alarms ring behind you, and the theaters are just letting out.", cards=(
        Card(name="Rising bollards", prop="barrier", text="Steel posts begin to climb out of the road.", ways=(
            Way(skill="drive", dc=18, does="threads the last gap between the bollards"),
            Way(skill="computer use", dc=15, does="sends the bollards back down", success=_ground(20)),
        )),
        Card(name="The theater crowd", prop="crowd", text="Evening dress fills the street from curb to curb.",
             failure=_ground(-30), ways=(
            Way(skill="intimidation", dc=14, does="bellows a lane through the crowd"),
            Way(skill="knowledge (local)", dc=16, does="knows the stage-door alley", success=_ground(20)),
        )),
    )),
    Zone(name="The docks", scenery="harbor", terrain="tight", rounds=2,
         text="Narrow lanes between containers, for those who know them.", cards=(
        Card(name="A swinging container", prop="cart", text="A crane swings its load low over the quay.",
             failure=(Effect(kind="harm", damage="3d6"),), ways=(
            Way(skill="perception", dc=15, does="calls the moment to dash under"),
            Way(skill="reflex", dc=13, does="swerves round the container"),
        )),
        Card(name="The customs gate", prop="door", text="A sleepy guard reaches for the barrier.",
             failure=_ground(-40), ways=(
            Way(skill="deception", dc=12, does="waves something that looks like a pass"),
            Way(skill="strength", dc=13, does="leans out and heaves the barrier up"),
        )),
    )),
    Zone(name="The ring road", scenery="night highway", terrain="open", rounds=2,
         text="Six lanes and nowhere to hide, for the better driver.", cards=(
        Card(name="Night roadworks", prop="rubble", text="Cones squeeze three lanes into one.", ways=(
            Way(skill="drive", dc=17, does="weaves through the cones"),
            Way(skill="perception", dc=14, does="picks out the works lane"),
        )),
        Card(name="A convoy of trucks", prop="traffic", text="Trucks roll side by side across every lane.",
             failure=_ground(-30), ways=(
            Way(skill="drive", dc=20, does="slips between two trailers", success=_ground(30)),
            Way(skill="deception", dc=12, does="talks the drivers aside over the radio"),
        )),
    )),
    Zone(name="The coast road", scenery="fog", terrain="open", text="Sea fog rolls over the road to the border."),
)
# fmt: on

SHOWCASE = VehicleSetup(
    title="The museum job",
    story="Four thieves, one van and a painting under a blanket. The museum's own security has the faster car.",
    prey=seated(CREW, TRANSPORTS["pickup"].but(name="van"))[0],
    predators=tuple(seated(SECURITY, TRANSPORTS["police sedan"].but(name="patrol car"))),
    lead=12,
    speed=45,
    crew_tactics=True,
    zones=ROUTE,
)
