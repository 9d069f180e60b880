"""The ticks under Players: whether a person or the computer rolls, and chooses, for each participant."""

from collections.abc import Mapping

from ..engine.setup import SIDES, Setup, Sheet
from ..engine.state import AnyParticipant, AnyState

FIELDS = ("rolls", "chooses", "calls_totals")
Ticks = dict[tuple[str, str], str | bool]
"""What their sheet says, by a participant's `original_name` and one of `FIELDS`."""


def value(field: str, ticked: bool) -> str | bool:
    return ticked if field == "calls_totals" else "person" if ticked else "computer"


def original_name(who: AnyParticipant) -> str:
    """What they were called before any rename, which is what the setup for Reset still calls them."""
    return who.former_names[0] if who.former_names else who.name


def in_setup(setup: Setup) -> Ticks:
    sheets = [each for side in SIDES for sheet in setup.sheets(side) for each in (sheet, *sheet.companions)]
    return _on({sheet.name: sheet for sheet in sheets})


def in_play(state: AnyState) -> Ticks:
    return _on({original_name(who): who.sheet for who in state.people})


def applied(setup: Setup, ticks: Ticks) -> Setup:
    """The setup with these ticks, for those who are in it."""
    for side in SIDES:
        sheets = tuple(sheet.with_people(lambda each: _ticked(each, ticks)) for sheet in setup.sheets(side))
        if sheets != setup.sheets(side):
            setup = setup.with_sheets(side, sheets)
    return setup


def _on(sheets: Mapping[str, Sheet]) -> Ticks:
    return {(name, field): getattr(sheet, field) for name, sheet in sheets.items() for field in FIELDS}


def _ticked(sheet: Sheet, ticks: Ticks) -> Sheet:
    changes = {field: ticks[sheet.name, field] for field in FIELDS if (sheet.name, field) in ticks}
    return sheet.but(**changes) if changes else sheet
