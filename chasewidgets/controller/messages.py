"""What crosses between Python and the page. `scripts/make_protocol.py` writes their TypeScript types."""

import re
from typing import Any, Self

from msgspec import Struct

from ..odds import Odds

PIECE_BYTES = 1_000_000
"""A long file goes to the page in pieces of this size."""


def _tag(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Command(Struct, frozen=True, tag=_tag):
    """What a view asks for. `class CatchUp(Command)` is sent as `link.send("catch_up")`."""


class Message(Struct, frozen=True, tag=_tag):
    """What a view is told. `class Download(Message)` is heard by `link.on("download", ...)`.

    In either direction, a field `content: bytes` travels as the message's buffer.
    """


class Hello(Command, frozen=True):
    """A new view, or a reloaded page."""


class CatchUp(Command, frozen=True):
    """A view has missed a message, and needs the present state again."""


class Check(Command, frozen=True):
    """Asks for an empty reply, from which a view can tell whether it has missed a message."""


class Done(Message, frozen=True):
    """The reply to a command that has no other."""


class Error(Message, frozen=True, omit_defaults=True):
    text: str
    path: tuple[str | int, ...] = ()
    """The box of a form that is at fault."""


class OddsMessage(Message, frozen=True):
    """What an escape meter shows."""

    escaped: float
    split: float
    error: float
    exact: bool
    mean_rounds: float
    assumes: str

    @classmethod
    def of(cls, odds: Odds, *others: Any) -> Self:
        return cls(odds.escaped, odds.split, odds.error, odds.exact, odds.mean_rounds, odds.assumes, *others)


class Download(Message, frozen=True):
    """A file for the browser to save."""

    name: str
    text: str
