"""Reading what people type: words in any case or spacing, and whole numbers."""

import re
from collections.abc import Iterable
from numbers import Real

from .errors import ChaseError, shown, unknown

SYNONYMS = {"closed": "close", "human": "person", "player": "person", "auto": "computer"}


def plain(word: str) -> str:
    """A word with its case, spacing and punctuation taken out: `Push_It!` is `push it`."""
    return " ".join(re.sub(r"[-_]", " ", re.sub(r"['’!]", "", word.casefold())).split())


def match(what: str, value: object, allowed: Iterable[str]) -> str:
    """The one of `allowed` that a person meant by `value`."""
    words = list(allowed)
    if isinstance(value, str):
        if value in words:
            return words[words.index(value)]
        for spelling in (plain(value), SYNONYMS.get(plain(value))):
            found = [word for word in words if plain(word) == spelling]
            if len(found) > 1:
                raise ChaseError(f"The {what} {shown(value)} could mean {' or '.join(found)}: spell it exactly.")
            if found:
                return found[0]
    raise unknown(what, value, words)


def whole(what: str, value: object, low: int, high: int) -> int:
    """`value` as a whole number from `low` to `high`."""
    number = value
    if isinstance(value, str) and re.fullmatch(r"\s*[-+−]?\d{1,30}\s*", value):
        number = int(value.replace("−", "-"))
    if isinstance(number, Real) and not isinstance(number, bool):
        size: float = number  # type: ignore[assignment]
        if low <= size <= high and size == int(size):
            return int(size)
    raise ChaseError(f"{what} must be a whole number from {low:,} to {high:,}, not {shown(value)}.")


def as_typed(value: object) -> str:
    """A value as a person would type it."""
    return ", ".join(map(str, value)) if isinstance(value, tuple) else "" if value is None else str(value)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(count: float, noun: str) -> str:
    """`1 point`, `2 points`."""
    return f"{count:g} {noun}" if abs(count) == 1 else f"{count:g} {noun}s"
