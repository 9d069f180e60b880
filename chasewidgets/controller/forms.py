"""A model as a form: its fields for the page to draw, and what was typed into them as a model again."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from types import NoneType
from typing import Any, Literal, TypeVar

from msgspec import Struct
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from ..engine.annotations import choices, holds_several, kinds, unit_of
from ..engine.errors import MAX_NAME, MAX_PARTICIPANTS, ChaseError
from ..engine.model import Model, model_in
from ..engine.setup import Setup, Sheet
from ..engine.words import as_typed

ModelT = TypeVar("ModelT", bound=Model)
Values = dict[str, Any]
"""A model's fields as plain data. From the page, a number is still the text that was typed."""
Path = tuple[str | int, ...]
Kind = Literal["text", "paragraph", "number", "switch", "choice", "color", "portrait", "group", "list"]

INITIALS = {"hp", "dc", "ac", "gm", "mph"}
SYMBOLS = {"ft", "mph", "hp", "lb", "%"}
"""The units that have no plural."""


class Choice(Struct, frozen=True, omit_defaults=True):
    value: str
    label: str
    group: str = ""
    """The heading that it is listed under, if any."""


class FormField(Struct, kw_only=True):
    """One box of a form, or a group or list of them."""

    name: str
    label: str
    kind: Kind
    help: str = ""
    basic: bool = True
    """Whether it is shown before Advanced, or a row's details, are opened."""
    default: Any = None
    optional: bool = False
    """Whether an empty box means none. Otherwise it means the default."""
    unit: str = ""
    choices: Sequence[Choice] = ()
    fields: Sequence["FormField"] = ()
    """Those of a group, or of each row of a list."""
    presets: dict[str, Values] = {}
    most: int | None = None
    """The rows that a list may have."""


def label_of(name: str, field: FieldInfo | None = None) -> str:
    """A field's `title`, or else its name in words."""
    if field and field.title:
        return field.title
    label = " ".join(word.upper() if word in INITIALS else word for word in name.split("_"))
    return label[:1].upper() + label[1:]


def box(name: str, annotation: Any, field: FieldInfo | None = None) -> FormField:
    """The box for one plain value. A model's `field` adds its title and help."""
    allowed = set(kinds(annotation))
    optional = NoneType in allowed
    words = [True, False] if bool in allowed else choices(annotation)
    kind: Kind = "text"
    if name == "color":
        kind = "color"
    elif name == "portrait":
        kind = "portrait"
    elif allowed == {bool}:
        kind = "switch"
    elif allowed & {int, float}:
        kind = "number"
    elif words and str not in allowed:
        kind = "choice"
    elif field and (max_length(field) or 0) > MAX_NAME:
        kind = "paragraph"
    label = label_of(name, field)
    return FormField(
        name=name,
        label=label,
        kind=kind,
        help=" ".join(field.description.split()) if field and field.description else "",
        optional=optional,
        unit=_unit(annotation, label),
        choices=[Choice(str(word).lower() if bool in allowed else str(word), worded(word)) for word in words],
    )


def _unit(annotation: Any, label: str) -> str:
    """What to write after a label, unless the label says it already."""
    unit = unit_of(annotation)
    if unit is None or unit.name in label.lower():
        return ""
    return unit.name if unit.name in SYMBOLS else f"{unit.name.removesuffix('s')}s"


def worded(value: object) -> str:
    """A plain value, as a form says it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return as_typed(value) or "none"


@cache
def describe(model: type[Model], fleeing: bool = False) -> list[FormField]:
    """A model's fields, the basic ones first. Rule tables and lists of plain values are left to Python."""
    left_out = model.pursuit_only if fleeing and issubclass(model, Sheet) else ()
    basic = _basic(model)
    own_first = sorted(model.model_fields, key=lambda name: name in _common(model))
    return [
        _describe_field(model, name, name in basic)
        for name in dict.fromkeys((*basic, *own_first))
        if _is_shown(model.model_fields[name]) and name not in left_out
    ]


def _common(model: type[Model]) -> Collection[str]:
    """The fields that every setup has, or every sheet."""
    return next((base.model_fields for base in (Setup, Sheet) if issubclass(model, base)), ())


def _basic(model: type[Model]) -> tuple[str, ...]:
    """A model that names no basic fields shows all of its own plain ones."""
    plain = [name for name, field in model.model_fields.items() if not model_in(field.annotation)]
    own = model.basic or [name for name in plain if name not in _common(model)]
    if issubclass(model, Setup):
        return (*model.sides, *own, "scenery", "title", "story")
    return ("name", "figure", *own) if issubclass(model, Sheet) else tuple(own)


def _describe_field(model: type[Model], name: str, basic: bool) -> FormField:
    field = model.model_fields[name]
    described = box(name, field.rebuild_annotation(), field)
    described.basic = basic
    if not field.is_required():
        described.default = to_jsonable_python(field.get_default(call_default_factory=True))
    if inner := model_in(field.annotation):
        sides = _sides(model)
        several = holds_several(field.annotation)
        described.kind = "list" if several or name in sides else "group"
        described.fields = describe(inner, fleeing=name in sides[:1])
        described.presets = {
            title: preset.model_dump(mode="json", exclude_unset=True) for title, preset in inner.presets.items()
        }
        if name in sides:
            described.most = MAX_PARTICIPANTS if several else 1
        else:
            described.most = max_length(field)
    return described


def _is_shown(field: FieldInfo) -> bool:
    return field.repr and (model_in(field.annotation) is not None or not holds_several(field.annotation))


def _sides(model: type[Model]) -> tuple[str, ...]:
    return model.sides if issubclass(model, Setup) else ()


def max_length(field: FieldInfo) -> int | None:
    return next((each.max_length for each in field.metadata if hasattr(each, "max_length")), None)


def values_of(model: Model) -> Values:
    """What a form starts with. A side is always a list, even where the rules have room for one."""
    values = model.model_dump(mode="json", include={field.name for field in describe(type(model))})
    for side in _sides(type(model)):
        values[side] = values[side] if isinstance(values[side], list) else [values[side]]
    return values


def read(model: type[ModelT], typed: Values, base: ModelT | None = None) -> ModelT:
    """What was typed, as a model. `base` gives the fields that the form leaves out.

    A refusal has the path of the box at fault, and calls it by its label and its owner's name.
    """
    fields = describe(model)
    on_form = {field.name for field in fields}
    kept = {name: value for name, value in base.field_values().items() if name not in on_form} if base else {}
    given = without_blanks(fields, typed)
    for side in _sides(model):
        if not holds_several(model.model_fields[side].annotation) and len(given.get(side, ())) == 1:
            given[side] = given[side][0]
    try:
        return model(**{**kept, **given})
    except ChaseError as error:
        raise in_form_words(error, fields, typed) from None


def read_rows(model: type[ModelT], rows: Sequence[Values]) -> list[ModelT]:
    """Each row as a model. A refusal names the row, and its path starts with the row's number."""
    found = []
    for index, row in enumerate(rows):
        try:
            found.append(read(model, row))
        except ChaseError as error:
            owner = str(row.get("name") or "").strip() or f"Row {index + 1}"
            raise ChaseError(f"{owner}: {error}", (index, *error.path), error.cause) from None
    return found


def without_blanks(fields: Sequence[FormField], typed: Values) -> Values:
    values = dict(typed)
    for field in fields:
        value = values.get(field.name)
        if isinstance(value, list) and field.kind == "list":
            values[field.name] = [without_blanks(field.fields, row) for row in value]
        elif isinstance(value, Mapping) and field.kind == "group":
            values[field.name] = without_blanks(field.fields, dict(value))
        elif isinstance(value, str) and not value.strip():
            if field.optional:
                values[field.name] = None
            elif field.kind not in ("text", "paragraph") or field.default != "":
                del values[field.name]
    return values


def in_form_words(error: ChaseError, fields: Sequence[FormField], typed: Values, owner: str = "") -> ChaseError:
    """`pursuers[2]: speed: should be…` as `Bell: Speed should be…`."""
    path: Path = ()
    places = [owner] if owner else []
    steps = list(error.path)
    labels = {field.name: field.label for field in fields}
    while steps and (field := next((each for each in fields if each.name == steps[0]), None)):
        path += (steps.pop(0),)
        places.append(field.label)
        inside = typed.get(field.name)
        if field.kind == "list" and steps and inside:
            index = int(steps.pop(0)) if isinstance(steps[0], int) else 0
            path += (index,)
            inside = inside[index]
            places[-1] = str(inside.get("name") or "").strip() or f"{field.label}, row {index + 1}"
        fields, typed = field.fields, inside if isinstance(inside, dict) else {}
        labels |= {each.name: each.label for each in fields}
    if not path:
        return error
    *owners, label = places
    # Only words that stand alone are field names: what the person typed is quoted.
    cause = re.sub(r"(?<= )[a-z]+(_[a-z]+)+(?=[ .,])", lambda name: labels.get(name[0], name[0]), error.cause)
    return box_error(owners, label, cause, path)


def box_error(owners: Sequence[str], label: str, cause: str, path: Path) -> ChaseError:
    """A refusal that calls a box by its label, after the names of the rows that it is in."""
    sentence = f"{label} {cause}" if re.match("(should|must|is|needs) ", cause) else f"{label}: {cause}"
    return ChaseError(f"{', '.join(owners)}: {sentence}" if owners else sentence, path, cause)
