"""The names of the pictures that the front end can draw. `js/art/` has a drawing for each."""

from typing import Literal

Figure = Literal[
    "runner", "rogue", "guard", "mage", "dwarf", "archer", "beast", "dog", "swimmer", "flier",
    "rider", "camel", "wagon", "coach", "car", "police", "sportscar", "bike", "truck", "bus",
]  # fmt: skip
Scenery = Literal[
    "plains", "desert", "forest", "mountain", "highway", "city", "town",
    "market", "alley", "rooftops", "dungeon", "harbor", "sky", "sewers", "night market", "night city",
    "night highway", "fog", "storm",
]  # fmt: skip
Prop = Literal[
    "goal", "obstacle", "barrier", "hideout", "bystander", "signpost", "crash",
    "barrels", "cart", "crowd", "door", "gap", "wall", "water", "fire", "rubble", "tree", "traffic",
    "stall", "stairs", "washing", "cloud", "web", "toadstools",
    "animal", "boar", "cattle", "dog", "geese", "goat", "hive", "pigeons", "rats",
]  # fmt: skip
Pose = Literal["fallen", "crashed", "hiding", "away", "caught", "stopped", "cheering"]

POSES: dict[str, Pose] = {
    "prone": "fallen", "fallen": "fallen", "down": "fallen",
    "crashed": "crashed", "destroyed": "crashed", "overturned": "crashed",
    "hiding": "hiding", "passed over": "hiding",
    "away": "away", "caught": "caught", "escaped": "cheering",
}  # fmt: skip
"""The fates and conditions that a figure acts out, whichever ruleset gives them."""

DEFAULT_FIGURE: Figure = "runner"
DEFAULT_SCENERY: Scenery = "plains"
