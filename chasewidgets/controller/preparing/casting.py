"""Any two sides as a setup for any rules: `between`, swapping sides and changing rules."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from ...characters import Character, CharacterSheet
from ...characters.stock import STOCK
from ...engine.errors import MAX_NAME, MAX_PARTICIPANTS, ChaseError, shown
from ...engine.model import Model, model_in
from ...engine.ruleset import AnyRuleset
from ...engine.setup import SIDES, TEAMS, Setup, Sheet, Side, unused_name
from ...odds.balancing import balanced, movable
from ...odds.fields import is_number
from ...odds.jobs import result_of
from ...routes import RouteSetup, Zone
from ...routes.zones import TERRAINS

SEVERAL = re.compile(r"(.+?)(?:\s*×|\s+[xX*])\s*(\d{1,3})")
SCALES = (2, 0.5, 4, 0.25, 10, 0.1, 100, 0)
"""What the usual scene's distances are multiplied by, in turn, to fit one that the caller gave."""


def between(ruleset: AnyRuleset, fleeing: object, chasing: object, fields: Mapping[str, Any]) -> Setup:
    """A setup that can end either way, as far as the fields that were given allow."""
    teams = [_team(ruleset, side, given) for side, given in zip(SIDES, (fleeing, chasing), strict=True)]
    return result_of(balanced(ruleset, staged(ruleset, teams[0], teams[1], fields), held=fields))


def swapped(ruleset: AnyRuleset, setup: Setup, fields: Mapping[str, Any]) -> Setup:
    """The pursuers flee, and the scene is set again for them."""
    left_out = {*setup.sides, *movable(setup), *ruleset.usual_scene}
    usual = staged(ruleset, setup.sheets("quarry"), setup.sheets("pursuit"), {}).field_values()
    kept = {
        name: value for name, value in setup.field_values().items() if name not in left_out and value != usual[name]
    }
    return between(ruleset, setup.sheets("pursuit"), setup.sheets("quarry"), {**kept, **fields})


def moved(setup: Setup, ruleset: AnyRuleset, fields: Mapping[str, Any]) -> Setup:
    """The same people, story and route under other rules."""
    routed = isinstance(setup, RouteSetup) and issubclass(ruleset.setup_type, RouteSetup)
    kept = {name: getattr(setup, name) for name in (RouteSetup if routed else Setup).model_fields}
    if isinstance(setup, RouteSetup) and routed:
        kept["zones"] = [_in_general_words(zone, setup) for zone in setup.zones]
    fleeing, chasing = ([who for sheet in setup.sheets(side) for who in characters_on(sheet)] for side in SIDES)
    return between(ruleset, fleeing, chasing, {**kept, **fields})


def staged(ruleset: AnyRuleset, fleeing: Sequence[Sheet], chasing: Sequence[Sheet], fields: Mapping[str, Any]) -> Setup:
    """The two sides in the ruleset's usual scene, which gives way to the fields that were given."""
    for name in ruleset.setup_type.sides:
        if name in fields:
            raise ChaseError(f"{name}: the two sides are the first two arguments, so leave this out.")
    try:
        return ruleset.between(fleeing, chasing, fields)
    except ChaseError:
        usual = {name: value for name, value in ruleset.usual_scene.items() if is_number(value)}
        for scale in SCALES if fields.keys() & usual.keys() else ():
            with suppress(ChaseError):
                scaled = {name: round(value * scale) for name, value in usual.items()}
                return ruleset.between(fleeing, chasing, {**scaled, **fields})
        raise


def sheet_type(ruleset: AnyRuleset, side: Side) -> type[Sheet]:
    setup_type = ruleset.setup_type
    kind = model_in(setup_type.model_fields[setup_type.side_field(side)].annotation)
    assert kind
    assert issubclass(kind, Sheet)
    return kind


def member(kind: type[Sheet], fields: Mapping[str, Any], as_typed: Sequence[str] = ()) -> Sheet:
    """A character, or with fields that only these rules have, their sheet. A name may end in `× 6`.

    The fields in `as_typed` go on the sheet as they are, where the rules would otherwise adapt them.
    """
    name = fields.get("name")
    if isinstance(name, str) and (several := SEVERAL.fullmatch(name.strip()[: MAX_NAME + 1])):
        fields = {**fields, "name": several[1], "count": int(several[2])}
    if not issubclass(kind, CharacterSheet):
        unused = Character.model_fields.keys() - kind.model_fields.keys()
        return kind(**{name: value for name, value in fields.items() if name not in unused})
    general = {name: _general(name, value) for name, value in fields.items() if name in Character.model_fields}
    own = {name: value for name, value in fields.items() if name not in general}
    more_than_general = {name for name in general if general[name] != fields[name]}
    own |= {name: fields[name] for name in {*as_typed, *more_than_general} & general.keys() & kind.model_fields.keys()}
    character = Character(**general)
    return kind.kind_with(own).made_from(character).but(**own) if own else character


def characters_on(sheet: Sheet) -> list[Character]:
    return sheet.characters() if isinstance(sheet, CharacterSheet) else [Character.made_from(sheet)]


def name_of(setup: Setup) -> str:
    """Its title, or else who is after whom."""
    return setup.title or f"{setup.sheets('pursuit')[0].name} after {setup.sheets('quarry')[0].name}"[:MAX_NAME]


def grouped(sheets: Sequence[Sheet]) -> list[Sheet]:
    """`Guard`, `Guard 2` and `Guard 3` as one sheet for three, if they differ in nothing else."""
    groups: list[Sheet] = []
    names: set[str] = set()
    for sheet in sheets:
        last = groups[-1] if groups and not groups[-1].as_one else None
        if last and sheet == last.but(name=unused_name(last.name, names), count=1):
            groups[-1] = last.but(count=last.count + 1)
        else:
            groups.append(sheet)
        names.add(sheet.name)
    return groups


def _general(name: str, value: object) -> object:
    """A field as a character has it: a weapon loses whatever only one ruleset's weapons have."""
    inner = model_in(Character.model_fields[name].annotation)
    if not inner or not isinstance(value, list | tuple):
        return value
    return [
        {key: each[key] for key in each if key in inner.model_fields} if isinstance(each, Mapping) else each
        for each in value
    ]


def _team(ruleset: AnyRuleset, side: Side, given: object) -> list[Sheet]:
    label = TEAMS[side]
    one = isinstance(given, str | Mapping | Model) or not isinstance(given, Iterable)
    team: list[Sheet] = []
    for each in given if isinstance(given, Iterable) and not one else [given]:
        if len(team) == MAX_PARTICIPANTS:
            raise ChaseError(f"A chase may have {MAX_PARTICIPANTS} participants at most.")
        try:
            team.append(_cast(sheet_type(ruleset, side), each))
        except ChaseError as error:
            raise ChaseError(f"{label}[{len(team)}]: {error}") from None
    if not team:
        raise ChaseError(f"Nobody is {label}: give at least one character.")
    return team


def _cast(kind: type[Sheet], given: object) -> Sheet:
    if isinstance(given, Sheet):
        return given if isinstance(given, kind | Character | CharacterSheet) else Character.made_from(given)
    if isinstance(given, str):
        several = SEVERAL.fullmatch(given.strip()[: MAX_NAME + 1])
        name = (several[1] if several else given).strip().casefold()
        stock = next((each.model_dump(exclude_defaults=True) for each in STOCK if each.name.casefold() == name), {})
        return member(kind, {**stock, "name": given})
    if isinstance(given, Mapping) and all(isinstance(key, str) for key in given):
        return member(kind, given)
    raise ChaseError(f"should be a Character, a dict of one's fields, or a name; got {shown(given)}.")


def _in_general_words(zone: Zone, setup: RouteSetup) -> Zone:
    """A zone whose terrain every ruleset takes."""
    own = setup.terrains_on_route[setup.zones.index(zone)]
    if own is None or zone.terrain in TERRAINS:
        return zone
    return zone.but(terrain=next((word for word in TERRAINS if setup.terrain_words[word] == own), None))
