"""Format 1's setups and sheets, some of whose fields have since been renamed."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from ...engine.journal import Entries, Entry, Override
from ...engine.ruleset import AnyRuleset

Fields = dict[str, Any]

SHEETS: dict[str, Callable[[Fields], Fields]] = {}
"""By ruleset: a participant's sheet as it is written today."""

SETUPS: dict[str, Callable[[Fields], Fields]] = {}
"""By ruleset: the same for a setup's own fields."""

OVERRIDES: dict[str, Callable[[Override], Override]] = {}
"""By ruleset: the same for a change of the game master's that names a field."""


def setup_from_format_1(ruleset: AnyRuleset, setup: Fields) -> Fields:
    sheet, setup = SHEETS.get(ruleset.name, dict), SETUPS.get(ruleset.name, dict)(setup)
    for side in setup.keys() & ruleset.setup_type.sides:
        team = setup[side]
        setup[side] = [sheet(each) for each in team] if isinstance(team, list) else sheet(team)
    return setup


def overrides_from_format_1(ruleset: AnyRuleset, entries: Entries) -> Entries:
    return tuple(_entry(ruleset.name, entry) for entry in entries)


def _entry(ruleset: str, entry: Entry) -> Entry:
    if not isinstance(entry, Override):
        return entry
    if entry.action == "add":
        return replace(entry, value={**entry.value, "sheet": SHEETS.get(ruleset, dict)(entry.value["sheet"])})
    return OVERRIDES[ruleset](entry) if ruleset in OVERRIDES else entry
