"""The New chase form: rows of characters and a few fields of the scene, which become a setup."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace
from pydantic_core import to_jsonable_python

from ...characters import Character, CharacterSheet, sources
from ...engine.errors import MAX_PARTICIPANTS, ChaseError
from ...engine.model import as_values
from ...engine.ruleset import AnyRuleset
from ...engine.setup import SIDES, TEAMS, Setup, Sheet, Side
from ...odds.fields import is_number
from ...routes import RouteSetup
from ...routes.zones import Route
from ..form_reading import in_form_words, without_blanks
from ..forms import FormField, Values, describe, label_of
from ..loading import ruleset_named
from ..route_forms import read_typed
from . import casting
from .fairness import EVEN, Level

AS_TYPED = "as_typed"
"""The key under which a prepared chase's row lists the fields that the rules must not adapt again."""
LABELS: dict[Side, str] = {"quarry": "Who flees", "pursuit": "Who chases"}


class Plan(Struct, frozen=True):
    ruleset: str
    fleeing: list[Values]
    chasing: list[Values]
    """A row has a `Character`'s fields, and any of the ruleset's own that the game master has set."""
    scene: Values = {}
    """The setup's fields that were typed. Those of the scene that were not are picked to suit `level`."""
    level: Level = EVEN


class Found(Struct):
    """Where the value in an empty box comes from."""

    value: Any
    how: Literal["taken", "assumed", "set"]
    why: str


def form_for(ruleset: AnyRuleset) -> list[FormField]:
    """The two sides, and then the setup's other fields."""
    sides = [
        FormField(name=TEAMS[side], label=LABELS[side], kind="list", fields=_row(ruleset, side), most=MAX_PARTICIPANTS)
        for side in SIDES
    ]
    return [*sides, *[each for each in describe(ruleset.setup_type) if each.name not in ruleset.setup_type.sides]]


def _row(ruleset: AnyRuleset, side: Side) -> list[FormField]:
    """These rules' fields, and behind them the rest of a character's."""
    kind = casting.sheet_type(ruleset, side)
    own = describe(kind, fleeing=side == "quarry")
    general = {each.name: each for each in describe(Character)} if issubclass(kind, CharacterSheet) else {}
    shared = [replace(general.pop(each.name, each), basic=each.basic) if each.fields else each for each in own]
    names = {each.name for each in own}
    return [*shared, *[replace(each, basic=False) for each in general.values() if each.name not in names]]


def usual_scene(ruleset: AnyRuleset) -> Values:
    fields, ranges = ruleset.setup_type.model_fields, ruleset.setup_type.scene_ranges
    usual = {name: fields[name].default for name in ranges} | dict(ruleset.usual_scene)
    return {name: value for name, value in usual.items() if value is not None or None in ranges.get(name, ())}


def members(plan: Plan, side: Side) -> list[Sheet | None]:
    """One for each row of a side, and `None` for a row that is still empty."""
    ruleset, rows = ruleset_named(plan.ruleset), getattr(plan, TEAMS[side])
    kind, field = casting.sheet_type(ruleset, side), form_for(ruleset)[SIDES.index(side)]
    found: list[Sheet | None] = []
    for index, row in enumerate(rows):
        typed = without_blanks(field.fields, {name: value for name, value in row.items() if str(value).strip()})
        as_typed = typed.pop(AS_TYPED, ())
        try:
            found.append(casting.member(kind, typed, as_typed) if typed.keys() - {"rolls", "chooses"} else None)
        except ChaseError as error:
            placed = ChaseError(str(error), (field.name, index, *error.path), error.cause)
            raise in_form_words(placed, [field], {field.name: rows}) from None
    return found


def setup_of(plan: Plan) -> Setup:
    """The plan in its ruleset's usual scene."""
    ruleset, teams = ruleset_named(plan.ruleset), []
    for side in SIDES:
        teams.append([each for each in members(plan, side) if each])
        if not teams[-1]:
            raise ChaseError(f"Add someone under {LABELS[side]}.", (TEAMS[side],))
    fields = describe(ruleset.setup_type)
    scene = without_blanks(fields, plan.scene)
    if issubclass(ruleset.setup_type, RouteSetup):
        zones, words = read_typed(Route, {"zones": scene.get("zones", [])}).zones, ruleset.setup_type.terrain_words
        # A route that was made for other rules may use their words for terrain.
        scene["zones"] = [zone.but(terrain=None) if words and zone.terrain not in words else zone for zone in zones]
    try:
        return casting.staged(ruleset, teams[0], teams[1], scene)
    except ChaseError as error:
        raise in_form_words(error, fields, scene) from None


def found_for(plan: Plan, side: Side) -> list[dict[str, Found]]:
    """What the rules took from each row and what they assumed, by field."""
    kind = casting.sheet_type(ruleset_named(plan.ruleset), side)
    sheets = [each and each.converted_to(kind) for each in members(plan, side)]
    return [
        {each.field: Found(to_jsonable_python(each.value), each.how, each.why) for each in sources(sheet)}
        if isinstance(sheet, CharacterSheet)
        else {}
        for sheet in sheets
    ]


def adaptations(plan: Plan, side: Side) -> Iterator[str]:
    """A sentence for each typed number that the rules do not use as it stands."""
    kind = casting.sheet_type(ruleset_named(plan.ruleset), side)
    for who in members(plan, side):
        if isinstance(who, Character) and issubclass(kind, CharacterSheet):
            for name, (value, why) in kind.found_on(who).items():
                if is_number(typed := who.field_values().get(name)) and typed != value:
                    yield f"{who.name}: {label_of(name, kind.model_fields[name])} counts as {value} here ({why})."


def plan_of(ruleset: AnyRuleset, setup: Setup) -> Plan:
    """The form for a setup that was prepared earlier."""
    held = set(usual_scene(ruleset))
    scene = setup.model_dump(mode="json", exclude=set(setup.sides), exclude_defaults=True)
    fleeing, chasing = (_rows(setup.sheets(side)) for side in SIDES)
    return Plan(ruleset.name, fleeing, chasing, scene | setup.model_dump(mode="json", include=held))


def _rows(sheets: Sequence[Sheet]) -> list[Values]:
    rows = []
    for sheet in casting.grouped(sheets):
        if isinstance(sheet, CharacterSheet):
            character = sheet.as_character
            made = type(sheet).made_from(character)
            own = {name for name, value in sheet.field_values().items() if value != getattr(made, name)} - {"character"}
            rows.append(as_values(character) | sheet.model_dump(mode="json", include=own))
            if adapted := sorted(own & Character.model_fields.keys()):
                rows[-1][AS_TYPED] = adapted
        else:
            rows.append(as_values(sheet))
    return rows
