from ...rulesets.evasion import RULESET
from ..chase import Chase


class EvasionChase(Chase):
    """Evasion and pursuit by movement score: `EvasionChase(evaders=[{...}], pursuers=[{...}])`."""

    ruleset = RULESET
