"""Reading what people type: words in any case or spacing, and numbers with their signs and units."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from numbers import Real

from .errors import ChaseError, shown, unknown

SYNONYMS = {"human": "person", "player": "person", "auto": "computer"}
TRUTHS = {
    **dict.fromkeys(("yes", "y", "true", "on", "1"), True),
    **dict.fromkeys(("no", "n", "false", "off", "0"), False),
}
SPELLINGS = {"feet": "ft", "foot": "ft", "'": "ft", "’": "ft", "\N{PRIME}": "ft", "percent": "%"}
MINUS = str.maketrans(dict.fromkeys("−–—", "-"))
NUMBER = re.compile(r"([-+]?) ?(\d{1,3}(?:,\d{3}){1,5}|\d{1,30})(\.\d{1,30})? ?([^\d\s.,]*)\.?")


@dataclass(frozen=True)
class Unit:
    """What a number counts, and so what may be typed after it: `Annotated[int, Unit("ft")]`."""

    name: str

    def fits(self, typed: str) -> bool:
        word = typed.casefold()
        return SPELLINGS.get(word, word).removesuffix("s") == self.name.casefold().removesuffix("s")


FEET = Unit("ft")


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


def yes_or_no(value: object) -> bool:
    if isinstance(value, str | int) and value in (0, 1):
        return bool(value)
    if isinstance(value, str) and plain(value) in TRUTHS:
        return TRUTHS[plain(value)]
    raise ChaseError(f"should be yes or no; got {shown(value)}.")


def number_in(text: str, unit: Unit | None = None) -> int | float | None:
    """The number in `+5`, `−1`, `1,000` or `30 ft`. `None` if there is none, or if it is in another unit."""
    found = NUMBER.fullmatch(" ".join(text.translate(MINUS).split()))
    if not found:
        return None
    sign, digits, fraction, typed_unit = found.groups()
    if typed_unit and not (unit and unit.fits(typed_unit)):
        return None
    number = sign + digits.replace(",", "")
    return float(number + fraction) if fraction else int(number)


def whole(what: str, value: object, low: int, high: int, unit: Unit | None = None) -> int:
    """`value` as a whole number from `low` to `high`."""
    number = number_in(value, unit) if isinstance(value, str) else value
    if isinstance(number, Real) and not isinstance(number, bool):
        size: float = number  # type: ignore[assignment]
        if low <= size <= high and size == int(size):
            return int(size)
    limits = f"from {low:,} to {high:,} {unit.name if unit else ''}".strip()
    raise ChaseError(f"{what} must be a whole number {limits}, not {shown(value)}.")


def as_typed(value: object) -> str:
    """A value as a person would type it."""
    return ", ".join(map(str, value)) if isinstance(value, tuple) else "" if value is None else str(value)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def listed(words: Sequence[str]) -> str:
    """`Ivy`, `Ivy and Pip`, `Ivy, Pip and Bo`."""
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)


def mid_sentence(name: str) -> str:
    """`A toppled cart` is `a toppled cart`. Any other capital may belong to a proper name, and stays."""
    first, space, rest = name.partition(" ")
    return first.lower() + space + rest if first in ("A", "An", "The") else name


def counted(count: float, noun: str, plural: str = "") -> str:
    """`1 point`, `2 points`."""
    word = noun if abs(count) == 1 else plural or f"{noun}s"
    return f"{count:g}".replace("-", "−") + f" {word}"
