from ...rulesets.foot import RULESET
from ..chase import Chase


class FootChase(Chase):
    """A foot chase through changing terrain: `FootChase(quarry={...}, pursuers=[{...}])`."""

    ruleset = RULESET
