"""A scene for two sides that came with none, in which either of them can win."""

from collections.abc import Collection
from typing import Any

from .setup import MAX_FEET, FootSetup

SHORT_LEAD, USUAL_LEAD, LONG_LEAD = 10, 20, 90
FEET_TO_ESCAPE = 100
USUAL_SCENE = {"lead": USUAL_LEAD, "escape_lead": USUAL_LEAD + FEET_TO_ESCAPE, "safe_after": 8, "terrain": "close"}
CRAMPED = {"terrain": "tight", "clear_nearby": False, "open_nearby": False, "close_nearby": False}
"""Only obstacles let a pursuit catch someone whom it cannot outrun, and tight terrain has the most."""


def fitted(setup: FootSetup, given: Collection[str]) -> FootSetup:
    """The setup with a lead and terrain that suit its two sides. The `given` fields are left as they are."""
    runners, pursuers = setup.sheets("quarry"), setup.pursuers
    edge = max(each.speed for each in pursuers) - min(each.speed for each in runners)
    scene: dict[str, Any] = {}
    if edge < 0 or (edge == 0 and len(pursuers) <= len(runners)):
        lead = SHORT_LEAD
        if "terrain" not in given and not setup.zones:
            scene |= CRAMPED
    else:
        lead = min(LONG_LEAD, USUAL_LEAD + edge * (len(pursuers) - 1) * len(runners))
    if "lead" in given:
        lead = setup.lead
    elif setup.escape_lead:
        lead = min(lead, setup.escape_lead // 2)
    scene |= {"lead": lead, "escape_lead": lead + FEET_TO_ESCAPE if lead + FEET_TO_ESCAPE <= MAX_FEET else None}
    return setup.but(**{name: value for name, value in scene.items() if name not in given})
