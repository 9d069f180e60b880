"""Setup fields by path, such as `goal`, `quarry.speed`, `pursuers.speed` or `pursuers.0.speed`."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic.fields import FieldInfo

from ..engine.annotations import choices, kinds
from ..engine.errors import ChaseError, unknown
from ..engine.model import Model
from ..engine.setup import Setup, Sheet
from ..engine.words import match

COSMETIC = {*Setup.model_fields, *Sheet.model_fields}
"""The fields that every ruleset has. None of them changes the odds."""
STEPS = {0: 1, 8: 2, 20: 5, 30: 10, 100: 25, 200: 50, 400: 100, 1_000: 250, 4_000: 1_000}
"""The step of a range, from each size of value up."""
REACH = 4
"""Steps to either side of the present value."""
LARGEST_BONUS = 19
"""A number up to this may be a bonus, whose range goes below 0."""
SMALLEST_SHARE = 0.2
"""The range of a larger number stops at this share of it, since next to nothing makes no chase."""


def tunable(setup: Setup) -> dict[str, list[Any]]:
    """The paths that can be swept, each with values to try. The scene's come first, then numbers, then the rest."""
    others = {path: _trimmed(setup, path, _around(model, name)) for path, model, name in _leaves(setup)}
    numbers = {path: values for path, values in others.items() if is_number(value_at(setup, path))}
    scene = {path: _trimmed(setup, path, values) for path, values in scene_of(setup).items()}
    in_order = {path: scene.get(path) or others[path] for path in (*scene, *numbers, *others)}
    return {path: values for path, values in in_order.items() if len(values) > 1}


def scene_of(setup: Setup) -> dict[str, list[Any]]:
    """The fields that set the scene, each with values to try. The present value is always among them."""
    if not setup.scene_ranges:  # Where a ruleset declares none, the setup's own first two numbers will do.
        names = [path for path, model, name in _leaves(setup) if model is setup and is_number(getattr(model, name))]
        return {name: _around(setup, name) for name in names[:2]}
    found = {}
    for name, declared in setup.scene_ranges.items():
        present = getattr(setup, name)
        numbers = [value for value in declared if is_number(value)]
        if present in declared:
            found[name] = list(declared)
        elif is_number(present):
            within = min(numbers) < present < max(numbers)
            found[name] = sorted([*numbers, present]) if within else _around(setup, name)
        elif present is not None:
            found[name] = [*declared, present]
    return found


def is_number(value: object) -> bool:
    return type(value) in (int, float)


def spelled(setup: Setup, path: object) -> str:
    """A path as the setup spells it, or a `ChaseError`."""
    paths = [path for path, _, _ in _leaves(setup, numbered=True, tables=True)]
    try:
        return match("field", path, paths)
    except ChaseError:
        raise unknown("field", path, [path for path, _, _ in _leaves(setup)]) from None


def overlap(path: str, other: str) -> bool:
    """Whether two paths reach the same field, as `pursuers.speed` and `pursuers.0.speed` do."""
    numbered = [re.findall(r"\.\d+", each) for each in (path, other)]
    return re.sub(r"\.\d+", "", path) == re.sub(r"\.\d+", "", other) and (path == other or not all(numbered))


def values_at(setup: Setup, path: str) -> list[Any]:
    """The values at a path: one, or for a whole side one for each member."""
    values: list[Any] = [setup]
    for part in path.split("."):
        if part.isdigit():
            values = [each for team in values for each in team[int(part) : int(part) + 1]]
        else:
            holders = [each for value in values for each in (value if isinstance(value, tuple) else [value])]
            values = [getattr(each, part) for each in holders if each is not None]
    return values


def value_at(setup: Setup, path: str) -> Any:
    return values_at(setup, path)[0]


def changed(setup: Setup, changes: Mapping[str, Any]) -> Setup:
    """A validated copy. The changes are made together, since either alone might be refused."""
    result: Setup = _changed(setup, [(path.split("."), value) for path, value in changes.items()])
    return result


def _changed(holder: Any, changes: list[tuple[list[str], Any]]) -> Any:
    if not changes:
        return holder
    if not changes[-1][0]:
        return changes[-1][1]
    if holder is None:  # One member of a side may lack a part, such as a mount, that another has.
        return None
    if isinstance(holder, tuple):
        shared = [(path, value) for path, value in changes if not path[0].isdigit()]
        return tuple(_changed(each, shared + _under(str(n), changes)) for n, each in enumerate(holder))
    return holder.but(**{path[0]: _changed(getattr(holder, path[0]), _under(path[0], changes)) for path, _ in changes})


def _under(name: str, changes: list[tuple[list[str], Any]]) -> list[tuple[list[str], Any]]:
    return [(path[1:], value) for path, value in changes if path[0] == name]


def _leaves(
    model: Model, prefix: str = "", *, numbered: bool = False, tables: bool = False
) -> Iterator[tuple[str, Model, str]]:
    """Each number, switch and choice of words: its path, the model that holds it, and its name there."""
    for name, field in type(model).model_fields.items():
        value = getattr(model, name)
        if name in COSMETIC or name in model.idle_fields() or not (field.repr or tables):
            continue
        inner = {"": value} if isinstance(value, Model) else {}
        if isinstance(value, tuple) and value and all(isinstance(each, Model) for each in value):
            inner = {"": value[0], **{f"{n}.": each for n, each in enumerate(value) if numbered}}
        for place, each in inner.items():
            yield from _leaves(each, f"{prefix}{name}.{place}", numbered=numbered, tables=tables)
        if not inner and ({int, float, bool} & set(kinds(field.annotation)) or choices(field.annotation)):
            yield prefix + name, model, name


def _around(model: Model, name: str) -> list[Any]:
    field: FieldInfo = type(model).model_fields[name]
    if words := choices(field.annotation):
        return words
    if bool in kinds(field.annotation):
        return [False, True]
    value = getattr(model, name) or 0
    step = max(step for size, step in STEPS.items() if size <= abs(value))
    step = max([step, *[getattr(each, "multiple_of", None) or 1 for each in field.metadata]])
    values = [value + step * n for n in range(-REACH, (REACH if value else 2 * REACH) + 1)]
    return [each for each in values if value <= LARGEST_BONUS or each >= value * SMALLEST_SHARE]


def _trimmed(setup: Setup, path: str, values: list[Any]) -> list[Any]:
    """The values that the setup accepts. Limits cut numbers off at the ends, so their middle is not tried."""
    if not all(map(is_number, values)):
        return [value for value in values if _accepts(setup, path, value)]
    for end in (0, -1):
        while values and not _accepts(setup, path, values[end]):
            del values[end]
    return values


def _accepts(setup: Setup, path: str, value: object) -> bool:
    try:
        changed(setup, {path: value})
    except ChaseError:
        return False
    return True
