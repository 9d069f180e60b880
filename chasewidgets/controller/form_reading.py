"""What was typed into a form as a model again, or a refusal that points at the box."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from ..engine.annotations import holds_several
from ..engine.errors import ChaseError
from ..engine.model import Model
from .forms import FormField, Values, describe, sides_of

ModelT = TypeVar("ModelT", bound=Model)
Path = tuple[str | int, ...]


def read(model: type[ModelT], typed: Values, base: ModelT | None = None) -> ModelT:
    """What was typed, as a model. `base` gives the fields that the form leaves out.

    A refusal has the path of the box at fault, and calls it by its label and its owner's name.
    """
    fields = describe(model)
    on_form = {field.name for field in fields}
    kept = {name: value for name, value in base.field_values().items() if name not in on_form} if base else {}
    given = without_blanks(fields, typed)
    for side in sides_of(model):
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
