from ...rulesets.percentile import RULESET
from ..chase import Chase


class PercentileChase(Chase):
    """Evasion and pursuit by d100 successes: `PercentileChase(evaders=[{...}], pursuers=[{...}])`."""

    ruleset = RULESET
