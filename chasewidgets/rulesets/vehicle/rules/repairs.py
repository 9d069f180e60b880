"""Repairs, as a ruleset of their own in which a round is a day."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from ....engine import (
    D6,
    Bonus,
    ChaseError,
    Dice,
    Model,
    Name,
    Outcome,
    Participant,
    Ruleset,
    Setup,
    Sheet,
    State,
    Table,
    counted,
    rule_table,
)
from ..setup.chase import Pilot
from ..setup.transports import Damage
from ..state import DESTROYED, condition
from ..texts.chase import RULES
from .action_dice import CRITICAL_FACE, FUMBLE_FACE

OWN_DAYS_TO_VALUE, HIRED_DAYS_TO_VALUE = 50, 25
"""The days of repair that cost as much as the transport did."""


class RepairRow(Model):
    """One line of the repair table."""

    check: Annotated[int, Field(ge=-100, le=200)]
    """The least total that earns it."""
    dice: Annotated[int, Field(ge=1, le=100)]
    """The d6 of HP that it restores."""


HOUSE_TABLE = tuple(RepairRow(check=5 * dice, dice=dice) for dice in range(1, 25))


class Mechanic(Sheet):
    """Whoever does the repairs, or the nursing."""

    name: Name = "Mechanic"
    """What the log calls them."""
    skill: Bonus = 5
    """Their bonus in the skill that the job needs."""
    hired: bool = False
    """Whether they are a professional, who costs twice as much."""
    equipped: bool = True
    """Whether they have the parts and tools."""


class RepairSetup(Setup):
    """One repair job."""

    sides = ("owner", "mechanic")

    owner: Pilot
    mechanic: Mechanic = Mechanic()
    table: Annotated[tuple[RepairRow, ...], Field(min_length=1, max_length=100)] = rule_table(HOUSE_TABLE)
    """The HP that each check restores."""

    @model_validator(mode="after")
    def _can_be_done(self) -> Self:
        transport = self.owner.transport
        title = f"{self.owner.name}'s {transport.name}"
        if transport.damage == Damage():
            raise ChaseError(f"{title} needs no repair.")
        if condition(transport.hp - transport.damage.hp_lost, transport.hp) == DESTROYED:
            raise ChaseError(f"{title} is destroyed, and beyond repair.")
        if not self.mechanic.equipped:
            raise ChaseError(f"{self.mechanic.name} cannot start without the parts and tools.")
        return self


class Job(State[RepairSetup, Participant[Sheet]], kw_only=True):
    hp: int = 0
    max_hp: int = 0
    days: int = 0
    """The days worked, all of which are paid for."""

    @property
    def cost(self) -> float:
        setup = self.setup
        days_to_value = HIRED_DAYS_TO_VALUE if setup.mechanic.hired else OWN_DAYS_TO_VALUE
        return self.days * setup.owner.transport.value / days_to_value


def money(amount: float) -> str:
    return f"{amount:,.2f}".removesuffix(".00")


def repair_day(job: Job, table: Table) -> None:
    setup, mechanic = job.setup, job.chasing[0]
    name = setup.owner.transport.name
    check = table.check(mechanic, "vehicle.repair", "repair check", None, skill=setup.mechanic.skill)
    rows = [row for row in setup.table if row.check <= check.total]
    dice = Dice(max(rows, key=lambda row: row.check).dice if rows else 0, 6)
    mended = 0
    if check.face == FUMBLE_FACE:
        lost = table.roll(mechanic, "vehicle.repair-fumble", "maximum HP lost", D6)
        job.max_hp = max(0, job.max_hp - lost)
        job.hp = max(-job.max_hp, min(job.hp, job.max_hp))
        table.tell(
            mechanic, "vehicle.repair-fumble", f"A fumble mends nothing, and the maximum HP drop to {job.max_hp}."
        )
    elif not dice.count:
        table.tell(mechanic, "vehicle.repair", f"{mechanic.name} gets nowhere.")
    else:
        if check.face == CRITICAL_FACE:
            most = {f"the most that {dice} can give": dice.count * dice.sides}
            mended = table.total(mechanic, "vehicle.repair-critical", "HP restored", **most)
        else:
            mended = table.roll(mechanic, "vehicle.repair", "HP restored", dice)
        job.hp = min(job.max_hp, job.hp + mended)
        table.tell(mechanic, "vehicle.repair", f"{mechanic.name} brings the {name} to {job.hp} of {job.max_hp} HP.")

    job.days += 1
    table.tell(None, "vehicle.repair-cost", f"The cost after {counted(job.days, 'day')} is {money(job.cost)}.")
    if job.max_hp < 1:
        table.end(Outcome.WRECKED, "vehicle.repair-ruined", f"The {name} is beyond repair.")
    elif mended and job.hp == job.max_hp:
        table.end(Outcome.STOPPED, "vehicle.repair-parts", f"The {name} is whole again.")


class Repairs(Ruleset[Job, Participant[Sheet]]):
    name = "vehicle"
    title = "Repairs"
    setup_type, state_type = RepairSetup, Job
    rules = RULES

    def prepare(self, state: Job) -> None:
        transport = state.setup.owner.transport
        state.hp, state.max_hp = transport.hp - transport.damage.hp_lost, transport.hp

    def play_round(self, state: Job, table: Table) -> None:
        repair_day(state, table)


REPAIRS = Repairs()
