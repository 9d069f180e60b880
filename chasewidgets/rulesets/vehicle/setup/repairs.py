"""Who repairs a transport, and by what table."""

from typing import Annotated

from pydantic import Field

from ....engine import Bonus, Model, Name, rule_table


class RepairRow(Model):
    """One line of the repair table."""

    check: Annotated[int, Field(ge=-100, le=200)]
    """The least total that earns it."""
    dice: Annotated[int, Field(ge=1, le=100)]
    """The d6 of HP that it restores."""


HOUSE_TABLE = tuple(RepairRow(check=5 * dice, dice=dice) for dice in range(1, 25))


class Mechanic(Model):
    """Whoever does the repairs, or the nursing."""

    name: Annotated[Name, Field(title="Who repairs it")] = "Mechanic"
    """What the log calls them."""
    skill: Bonus = 5
    """Their bonus in the skill that the job needs."""
    hired: bool = False
    """Whether they are a professional, who costs twice as much."""
    equipped: bool = True
    """Whether they have the parts and tools."""


class RepairSetup(Model):
    """How a transport is repaired."""

    mechanic: Mechanic = Mechanic()
    table: Annotated[tuple[RepairRow, ...], Field(min_length=1, max_length=100)] = rule_table(HOUSE_TABLE)
    """The HP that each check restores. The source's table is lost, so the default is ours."""
    seed: Annotated[int, Field(ge=0, le=2**53 - 1)] | None = None
    """Fixes the automatic dice. With none, they follow from the chase's own seed."""
