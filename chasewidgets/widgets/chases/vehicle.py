from ...rulesets.vehicle import RULESET
from ..chase import Chase


class VehicleChase(Chase):
    """A vehicle chase in seven steps: `VehicleChase(prey={...}, predators=[{...}])`."""

    ruleset = RULESET
