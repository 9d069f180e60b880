"""The values to try for a field, as people type them: `6-20`, `10 to 60 by 10` or `open, close`."""

import re
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from ...engine.allowed import in_words
from ...engine.annotations import tidied
from ...engine.errors import MAX_TEXT, ChaseError, shown
from ...odds.sweeping import MAX_CELLS
from ..forms import worded

THOUSANDS = re.compile(r"(?<=\b\d),(?=\d{3}\b)|,(?=000\b)")
"""The comma in `1,500` or `20,000`, but not in `50,100`."""
RANGE = re.compile(r"(.*?\d\D*?) ?(?:[-–—…]|\.\.+|\bto\b) ?(.+?)(?: (?:by|step|in steps of) (\d{1,9}))?", re.IGNORECASE)


def read_values(text: str, label: str, field: FieldInfo) -> list[Any]:
    """Each value once, in the order typed. One that the field cannot hold is refused by name."""
    if len(text) > MAX_TEXT:
        raise ChaseError(f"The values for {label} may be {MAX_TEXT:,} characters long at most.")
    annotation = field.rebuild_annotation()
    adapter: TypeAdapter[Any] = TypeAdapter(annotation)

    def checked(typed: str | int) -> Any:
        try:
            return adapter.validate_python(tidied(label, typed, annotation))
        except (ChaseError, ValidationError):
            raise ChaseError(f"{label} should be {in_words(adapter.json_schema())}; got {shown(typed)}.") from None

    values: list[Any] = []
    for piece in re.split("[,;]", THOUSANDS.sub("", " ".join(text.split()))):
        piece = piece.strip()
        if span := RANGE.fullmatch(piece):
            values += map(checked, _spanned(piece, checked(span[1]), checked(span[2]), int(span[3] or 1)))
        elif re.fullmatch(r"\d+( \d+)+", piece):
            values += map(checked, piece.split())
        elif piece:
            values.append(checked(piece))
        if len(values) > MAX_CELLS:
            raise ChaseError(f"That is over {MAX_CELLS:,} values for {label}. Take longer steps, as in 10-500 by 10.")
    if not values:
        raise ChaseError(f"Give some values to try for {label}, such as 6-20 or 4, 8, 12.")
    return list(dict.fromkeys(values))


def _spanned(piece: str, first: object, last: object, step: int) -> range:
    if not isinstance(first, int) or not isinstance(last, int) or not step:
        raise ChaseError(f"{shown(piece)} is not a range of whole numbers, such as 6-20 or 10-60 by 10.")
    return range(min(first, last), max(first, last) + 1, step)[: MAX_CELLS + 1]


def write_values(values: list[Any]) -> str:
    """The shortest way to type them."""
    if len(values) > 3 and all(type(value) is int for value in values):
        first, last, step = values[0], values[-1], values[1] - values[0]
        if step > 0 and values == list(range(first, last + 1, step)):
            return f"{first} to {last}" if step == 1 else f"{first} to {last} by {step}"
    return ", ".join(map(worded, values))
