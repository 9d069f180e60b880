"""The vehicle chase's widget, which adds repairs and rematches to what every chase has."""

from collections.abc import Collection
from typing import Any, Self

from ...rulesets.vehicle import RULESET, Workshop, rematch
from ...rulesets.vehicle.rules.workshop import with_only
from ..chase import Chase


class VehicleChase(Chase):
    """A vehicle chase in seven steps: `VehicleChase(prey={...}, predators=[{...}])`."""

    ruleset = RULESET

    def workshop(self, name: str, /, **fields: Any) -> Workshop:
        """The repairs to a pilot's transport, once the chase is over: `workshop("Mara", mechanic={"skill": 8})`."""
        with self.lock:
            return Workshop(self.game, name, self.lock, **fields)

    def rematch(self, *workshops: Workshop, leave_behind: Collection[str] = (), **changes: Any) -> Self:
        """A new chase with the transports as this one left them, and with the repairs of any `workshops`."""
        with self.lock:
            setup = rematch(with_only(self.game, workshops), leave_behind).but(**changes)
        return type(self)(**setup.field_values(), tactics=self.game.tactics, recovery=self.controller.recovery)
