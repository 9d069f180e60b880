"""What a field's type annotation allows, and typed text read as that type."""

from collections.abc import Collection
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from .errors import ChaseError
from .words import Unit, match, number_in, plain, yes_or_no


def kinds(annotation: Any) -> tuple[Any, ...]:
    """The plain types that an annotation allows: `Annotated[int, ...] | None` gives `int` and `NoneType`."""
    if get_origin(annotation) is Annotated:
        return kinds(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return tuple(kind for option in get_args(annotation) for kind in kinds(option))
    return (annotation,)


def choices(annotation: Any) -> list[Any]:
    """The values that a `Literal` annotation allows."""
    return [value for kind in kinds(annotation) if get_origin(kind) is Literal for value in get_args(kind)]


def holds_several(annotation: Any) -> bool:
    return any(get_origin(kind) is tuple for kind in kinds(annotation))


def unit_of(annotation: Any) -> Unit | None:
    """The `Unit` that a number is annotated with."""
    if isinstance(annotation, Unit):
        return annotation
    return next(filter(None, map(unit_of, get_args(annotation))), None)


def tidied(name: str, value: object, annotation: Any) -> object:
    """A value as its field spells it: `Closed` is `close`, and `30 ft` is 30. Refuses `True` for a number."""
    allowed = kinds(annotation)
    numeric = int in allowed or float in allowed
    if isinstance(value, bool) and numeric:
        raise ChaseError(f"should be a number, not {value}.")
    if not isinstance(value, str) or str in allowed:
        return value
    options = choices(annotation)
    words = [word for word in options if isinstance(word, str)]
    if NoneType in allowed and value.strip().casefold() in ("", "none") and "none" not in words:
        return None
    if bool in allowed:
        return yes_or_no(value)
    if numeric or len(words) < len(options):
        number = number_in(value, unit_of(annotation))
        if number is not None:
            return number
    return word_meant(name, value, words) if words else value


def word_meant(name: str, value: str, words: Collection[str]) -> str:
    """The word that was meant, whatever its ending."""
    if value in words:  # A sheet is checked again at each replay of a change to it, so this must be quick.
        return value
    typed = plain(value)
    inflected = [word for word in words if typed in (plain(word) + ending for ending in ("d", "ed", "s"))]
    return match(name, inflected[0] if inflected and typed not in map(plain, words) else value, words)
