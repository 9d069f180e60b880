"""The ticks under Players: whether a person or the computer rolls, and chooses, for each participant."""

from collections.abc import Iterable

from ..engine.setup import SIDES, Setup, Sheet
from ..engine.state import AnyState

FIELDS = ("rolls", "chooses", "calls_totals")
Ticks = dict[tuple[str, str], str | bool]
"""What their sheet says, by a participant's name and one of `FIELDS`."""


def value(field: str, ticked: bool) -> str | bool:
    return ticked if field == "calls_totals" else "person" if ticked else "computer"


def in_setup(setup: Setup) -> Ticks:
    return _on(each for side in SIDES for sheet in setup.sheets(side) for each in (sheet, *sheet.companions))


def in_play(state: AnyState) -> Ticks:
    return _on(who.sheet for who in state.people)


def applied(setup: Setup, ticks: Ticks) -> Setup:
    """The setup with these ticks, for those who are in it."""
    for side in SIDES:
        sheets = tuple(sheet.with_people(lambda each: _ticked(each, ticks)) for sheet in setup.sheets(side))
        if sheets != setup.sheets(side):
            setup = setup.with_sheets(side, sheets)
    return setup


def _on(sheets: Iterable[Sheet]) -> Ticks:
    return {(sheet.name, field): getattr(sheet, field) for sheet in sheets for field in FIELDS}


def _ticked(sheet: Sheet, ticks: Ticks) -> Sheet:
    changes = {field: ticks[sheet.name, field] for field in FIELDS if (sheet.name, field) in ticks}
    return sheet.but(**changes) if changes else sheet
