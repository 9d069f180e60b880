from ...rulesets.stance import RULESET
from ..chase import Chase


class StanceChase(Chase):
    """Evasion and pursuit in the evasive stance: `StanceChase(evaders=[{...}], pursuers=[{...}])`."""

    ruleset = RULESET
