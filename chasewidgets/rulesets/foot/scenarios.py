"""Ready-made foot chases."""

from ...characters import Weapon
from ...routes import Zone
from .setup import Backdrops, FootSetup, Runner
from .showcase import LANTERN_FAIR

CUDGEL = Weapon(name="cudgel", attack=3, damage="1d6+1")
WATCHMAN = Runner(
    name="Watchman", figure="guard", strength=13, constitution=12, climb=2, jump=2, sense_motive=1, spot=2,
    reflex=1, hp=11, ac=13, weapons=(CUDGEL,),
)  # fmt: skip
HOUND = Runner(
    name="Hound", figure="dog", speed=40, strength=13, dexterity=15, constitution=15, balance=2, jump=4,
    spot=3, reflex=5, hp=9, ac=14, weapons=(Weapon(name="bite", attack=2, damage="1d4+1"),), size="small",
)  # fmt: skip

SCENARIOS = {
    "market": FootSetup(
        title="Thief in the market",
        story="Pip has a merchant's purse, and knows the alleys behind the stalls. Sergeant Brann has longer legs.",
        scenery="market",
        quarry=Runner(
            name="Pip", figure="rogue", dexterity=15, balance=4, climb=3, jump=3, tumble=5, bluff=3, hide=6,
            area_knowledge=5, reflex=4, hp=8, ac=13,
        ),
        pursuers=(
            Runner(
                name="Sergeant Brann", figure="guard", speed=40, strength=14, constitution=14, balance=2, climb=4,
                jump=5, sense_motive=5, spot=6, area_knowledge=3, reflex=2, hp=18, ac=13,
                weapons=(Weapon(name="longsword", attack=4, damage="1d8+2"),),
            ),
        ),
        lead=50,
        terrain="close",
        escape_lead=120,
    ),
    "rooftops": FootSetup(
        title="Across the rooftops",
        story="The assassin is out of the window and over the tiles. Kestrel follows, and Odo brings his crossbow.",
        scenery="rooftops",
        quarry=Runner(
            name="The Magpie", figure="rogue", dexterity=17, balance=7, climb=6, jump=6, tumble=7, bluff=3, hide=8,
            reflex=7, hp=16, ac=15, weapons=(Weapon(name="hand crossbow", attack=6, damage="1d4", range=300),),
        ),
        pursuers=(
            Runner(
                name="Kestrel", speed=40, strength=14, dexterity=14, constitution=14, balance=7, climb=6, jump=8,
                tumble=5, sense_motive=5, spot=6, reflex=5, hp=20, weapons=(Weapon(name="rapier", attack=6),),
            ),
            Runner(
                name="Odo", figure="guard", dexterity=14, balance=2, climb=3, jump=2, spot=3, hp=14, ac=15, behind=10,
                weapons=(
                    Weapon(name="crossbow", attack=5, damage="1d8", range=800),
                    Weapon(name="mace", attack=2, damage="1d8"),
                ),
            ),
        ),
        lead=50,
        terrain="close",
        escape_lead=120,
        clear_nearby=False,
        backdrops=Backdrops(open="city", close="rooftops"),
    ),
    "open field": FootSetup(
        title="The poacher and the hounds",
        story="Wren is caught in the open with a brace of the baron's pheasants. The woods are her only hope.",
        scenery="plains",
        quarry=Runner(
            name="Wren", dexterity=13, constitution=13, balance=4, climb=5, jump=4, bluff=6, hide=8,
            area_knowledge=6, reflex=5, hp=12, weapons=(Weapon(name="shortbow", attack=4, range=600),),
        ),
        pursuers=(HOUND.but(name="Bramble"), HOUND.but(name="Tor", behind=20)),
        lead=120,
        terrain="open",
        escape_lead=160,
        tight_nearby=False,
        backdrops=Backdrops(open="plains", close="forest"),
    ),
    "night watch": FootSetup(
        title="Hue and cry",
        story="A spy runs for the docks with three of the watch behind her. The captain's whistle brings carts "
        "across the street ahead.",
        scenery="night city",
        quarry=Runner(
            name="Ilse", figure="rogue", speed=35, dexterity=16, balance=5, climb=4, jump=4, tumble=6, bluff=6,
            hide=6, area_knowledge=2, reflex=5, hp=14,
        ),
        pursuers=(
            WATCHMAN.but(name="Captain Hale", can_block=True, obstacle_bonus=6, behind=10),
            WATCHMAN.but(name="Dunn", speed=35),
            WATCHMAN.but(name="Marl", weapons=(CUDGEL, Weapon(name="sling", attack=2, damage="1d6+1", range=500))),
        ),
        lead=20,
        terrain="close",
        escape_lead=120,
        safe_after=8,
        zones=(
            Zone(name="Candle Street", scenery="night city", terrain="close", rounds=3, deck="streets"),
            Zone(name="the warehouse lanes", scenery="alley", terrain="tight", rounds=2),
            Zone(name="the docks", scenery="harbor", terrain="close", deck="harbor"),
        ),
    ),
    "catacombs": FootSetup(
        title="Out of the catacombs",
        story="Brother Anselm has the relic, and its keeper has woken. Down here, nobody is quick.",
        scenery="dungeon",
        quarry=Runner(name="Brother Anselm", figure="mage", balance=4, climb=4, jump=3, bluff=-1, hide=7, hp=12),
        pursuers=(
            Runner(
                name="Ghoul", figure="beast", speed=40, strength=14, dexterity=15, constitution=16, balance=3, climb=4,
                jump=3, sense_motive=2, spot=4, reflex=2, hp=13, ac=14, weapons=(Weapon(name="claws", attack=4),),
            ),
        ),
        lead=25,
        terrain="tight",
        escape_lead=120,
        safe_after=8,
        zones=(
            Zone(name="the ossuary", scenery="dungeon", terrain="tight", rounds=3, deck="dungeon"),
            Zone(name="the flooded gallery", scenery="sewers", terrain="close", rounds=2, deck="sewers"),
            Zone(name="the chapel stair", scenery="dungeon", terrain="tight", deck="dungeon"),
        ),
    ),
    "last ferry": LANTERN_FAIR,
}  # fmt: skip
