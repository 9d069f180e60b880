"""The vehicle chase's widget, which adds repairs and rematches to what every chase has."""

from typing import Any, Self

from ...engine.errors import ChaseError, shown
from ...engine.words import plain, whole
from ...rulesets.vehicle import RULESET, Workshop, as_left, rematch
from ...rulesets.vehicle.rules.people import Occupant, crew
from ...rulesets.vehicle.setup.chase import VehicleSetup
from ...rulesets.vehicle.setup.transports import MAX_HP
from ...rulesets.vehicle.state import VehicleState
from ..chase import Chase


class VehicleChase(Chase):
    """A vehicle chase in seven steps: `VehicleChase(prey={...}, predators=[{...}])`."""

    ruleset = RULESET

    @property
    def state(self) -> VehicleState:
        """A copy of everything that the rules know now."""
        state = super().state
        assert isinstance(state, VehicleState)
        return state

    def override(self, who: str | None = None, /, **changes: Any) -> None:
        """As `Chase.override`. A passenger's HP can also be changed by their name: `override("Boone", hp=5)`."""
        with self.lock:
            if (passenger := self._passenger(who)) and passenger.ride:
                if changes.keys() != {"hp"}:
                    raise ChaseError(f"{passenger.name} is a passenger, so only their hp can be changed.")
                passenger.hp = whole("hp", changes["hp"], -MAX_HP, MAX_HP)
                who, changes = passenger.ride.name, {"passenger_hp": passenger.ride.passenger_hp}
            super().override(who, **changes)

    def workshop(self, name: str, /, **fields: Any) -> Workshop:
        """A repair job on a pilot's transport as it is now: `workshop("Mara", mechanic={"skill": 8}, seed=1)`."""
        with self.lock:
            return Workshop(as_left(self.state, name), **fields)

    def rematch(self, *workshops: Workshop, **changes: Any) -> Self:
        """A new chase with the transports as this one, or their `workshops`, have left them."""
        setup = self.rematch_setup(*workshops).but(**changes)
        return type(self)(**setup.given(), tactics=self.game.tactics, recovery=self.controller.recovery)

    def rematch_setup(self, *workshops: Workshop) -> VehicleSetup:
        """What `rematch` would start from."""
        for each in workshops:
            if not isinstance(each, Workshop):
                raise ChaseError(f"A rematch takes what workshop(name) gives, not {shown(each)}.")
        repaired = [each.sheet for each in workshops if not each.ruined]
        with self.lock:
            return rematch(self.state, *repaired, scrapped=[each.setup.owner.name for each in workshops if each.ruined])

    def _passenger(self, name: object) -> Occupant | None:
        """The passenger of this name, in a copy of the state. A pilot of the same name comes first."""
        people = [each for ride in self.state.everyone for each in crew(ride)] if isinstance(name, str) else []
        found = [each for each in people if plain(each.name) == plain(str(name))]
        if not found or any(each.is_pilot for each in found):
            return None
        if len(found) > 1:
            raise ChaseError(f"Several passengers are called {name}: change their pilot's passenger_hp instead.")
        return found[0]
