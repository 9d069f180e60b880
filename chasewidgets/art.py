"""The names of the pictures that the front end can draw. `js/art/` has a drawing for each."""

from typing import Literal

Figure = Literal[
    "runner", "rogue", "guard", "mage", "beast", "swimmer", "flier", "rider", "camel",
    "wagon", "coach", "car", "police", "sportscar", "bike", "truck", "bus",
]  # fmt: skip
Scenery = Literal[
    "plains", "desert", "forest", "mountain", "highway", "city", "town",
    "market", "alley", "rooftops", "dungeon", "harbor", "sky",
]  # fmt: skip
Prop = Literal["goal", "obstacle", "barrier", "hideout", "bystander", "signpost", "crash", "line", "zone"]

DEFAULT_FIGURE: Figure = "runner"
DEFAULT_SCENERY: Scenery = "plains"
