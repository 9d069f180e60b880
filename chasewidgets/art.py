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
    "goal", "obstacle", "barrier", "hideout", "bystander", "signpost", "crash", "line", "zone",
    "barrels", "cart", "crowd", "door", "gap", "wall", "water", "fire", "rubble", "tree", "animal", "traffic",
]  # fmt: skip

DEFAULT_FIGURE: Figure = "runner"
DEFAULT_SCENERY: Scenery = "plains"
