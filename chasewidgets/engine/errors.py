"""The one error that users see, and the limits past which they see it."""

from collections.abc import Iterable
from difflib import get_close_matches

MAX_PARTICIPANTS = 100
MAX_ROUNDS = 5_000
MAX_DICE = 200
MAX_SAMPLES = 10_000_000
MAX_NAME = 120
MAX_TEXT = 2_000
MAX_FILE_BYTES = 300_000_000
MAX_CHASE_BYTES = 260_000_000
"""Play stops here, which leaves room in a file for the last round and for the layout."""


class ChaseError(ValueError):
    """A refused setup, answer or file. A refusal changes nothing."""

    def __init__(self, message: str, path: tuple[str | int, ...] = (), cause: str = "") -> None:
        super().__init__(message)
        self.path = path
        """The field at fault, if there is one: `("pursuers", 2, "speed")`."""
        self.cause = cause or message
        """The message without that path."""


def field_error(field: str, cause: str) -> ChaseError:
    """The error for one field, whose box a form then marks."""
    return ChaseError(f"{field}: {cause}", (field,), cause)


def shown(value: object) -> str:
    """A user's value, short enough to quote in a message."""
    try:
        text = repr(value)
    except ValueError:  # Python refuses to print a number of thousands of digits.
        return "a huge number"
    return text if len(text) <= 60 else f"{text[:57]}..."


def unknown(what: str, value: object, allowed: Iterable[str]) -> ChaseError:
    """The error for a word that is not one of `allowed`, with the nearest that is."""
    words = list(allowed)
    near = get_close_matches(value[:MAX_NAME], words, n=1) if isinstance(value, str) else []
    hint = f" Did you mean {near[0]!r}?" if near else ""
    return ChaseError(f"Unknown {what} {shown(value)}.{hint} Allowed: {', '.join(words) or 'none'}.")
