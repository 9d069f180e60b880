from ...rulesets.track import RULESET
from ..chase import Chase


class TrackChase(Chase):
    """The movement track: `TrackChase(quarry={...}, pursuers=[{...}], goal=10)`."""

    ruleset = RULESET
