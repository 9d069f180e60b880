"""A model as a form: its fields for the page to draw, and their values."""

from collections.abc import Collection, Sequence
from functools import cache
from types import NoneType
from typing import Any, Literal

from msgspec import Struct
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from ..engine.annotations import choices, holds_several, kinds, unit_of
from ..engine.errors import MAX_NAME, MAX_PARTICIPANTS
from ..engine.model import Model, model_in
from ..engine.setup import Setup, Sheet
from ..engine.words import as_typed

Values = dict[str, Any]
"""A model's fields as plain data. From the page, a number is still the text that was typed."""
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
        sides = sides_of(model)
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


def sides_of(model: type[Model]) -> tuple[str, ...]:
    return model.sides if issubclass(model, Setup) else ()


def max_length(field: FieldInfo) -> int | None:
    return next((each.max_length for each in field.metadata if hasattr(each, "max_length")), None)


def values_of(model: Model) -> Values:
    """What a form starts with. A side is always a list, even where the rules have room for one."""
    values = model.model_dump(mode="json", include={field.name for field in describe(type(model))})
    for side in sides_of(type(model)):
        values[side] = values[side] if isinstance(values[side], list) else [values[side]]
    return values
