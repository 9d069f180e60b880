"""The vehicle chase's repairs, a day at a time, and the chase that follows them."""

from typing import Literal, cast

from ...engine.errors import ChaseError
from ...engine.ruleset import AnyRuleset
from ...rulesets.vehicle import RULESET, Mechanic, RepairJob, Workshop, rematch, repair_jobs, stranded
from ...rulesets.vehicle.state import VehicleState
from ..channel import handles
from ..form_reading import read
from ..forms import FormField, Values, describe
from ..messages import Command, Message
from .panel import Panel, reading


class GetRepairs(Command, frozen=True):
    pass


class Repairs(Message, frozen=True):
    jobs: list[RepairJob]
    mechanic: list[FormField]
    stranded: list[str]
    """The predators whom a new chase would leave behind."""
    keys: list[str]


class Repair(Command, frozen=True):
    who: str
    mechanic: Values
    work: Literal["dice", "day", "all", "undo"]
    dice: str = ""


class Rematch(Command, frozen=True):
    leave_behind: list[str]


class RepairsPanel(Panel):
    title = "Repairs"

    @classmethod
    def applies_to(cls, ruleset: AnyRuleset) -> bool:
        return isinstance(ruleset, type(RULESET))

    @handles
    def repairs(self, _: GetRepairs) -> Repairs:
        return Repairs(repair_jobs(self.game), describe(Mechanic), stranded(self._state), self.draft_keys())

    @handles
    def repair(self, command: Repair) -> None:
        self.controller.keep_for_recovery()
        if command.work == "undo":
            Workshop(self.game, command.who).undo()
            return
        shop = Workshop(self.game, command.who, mechanic=read(Mechanic, command.mechanic))
        if command.work == "day":
            shop.work_day()
        elif command.work == "all":
            shop.finish()
        else:
            with reading("dice"):
                shop.answer(command.dice)

    @handles
    def start_again(self, command: Rematch) -> None:
        if self.game.started and not self.game.outcome:
            raise ChaseError("This chase is still under way. Finish it, or end it in the Game master tab.")
        self.controller.start(rematch(self._state, leave_behind=command.leave_behind))

    @property
    def _state(self) -> VehicleState:
        return cast("VehicleState", self.game.state)
