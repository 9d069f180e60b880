"""What the track draws. A ruleset describes it; the front end knows no rule."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from ..art import Prop, Scenery

Meaning = Literal["catch", "escape"]


class Meter(Struct, frozen=True):
    """A small bar beside a token, such as HP. Only their own side's player view has it."""

    label: str
    value: int
    full: int

    def __post_init__(self) -> None:
        """A bar is never less than empty, however far below 0 the rules count."""
        force_setattr(self, "value", max(self.value, 0))


class Token(Struct, frozen=True):
    """One participant's place on the track. Each has a lane of their own."""

    name: str
    at: float
    caption: str = ""
    """A few public words, such as `40 ft behind`."""
    meter: Meter | None = None
    companions: tuple["Token", ...] = ()
    """Those who travel with them, in the same lane."""


class Mark(Struct, frozen=True):
    """Something on the track: a prop, a `line` across it, or a `zone` from `at` to `to`."""

    kind: Prop | Literal["line", "zone"]
    at: float
    label: str = ""
    to: float | None = None
    lane: str | None = None
    """The name of the one participant in whose lane it stands."""
    means: Meaning | None = None
    """What getting there brings. The track colors it, and points to it when it is beyond either end."""


class Scene(Struct, frozen=True, kw_only=True):
    """The track from `low` to `high`, in the ruleset's unit of lead. Players see all of it but the meters."""

    scenery: Scenery
    low: float
    high: float
    tokens: tuple[Token, ...]
    marks: tuple[Mark, ...] = ()
    facts: tuple[str, ...] = ()
    """A few words each for the heading, such as `Close terrain` and `60 MPH`."""
    coming: tuple[Scenery, str] | None = None
    """The scenery that is on its way, and a label for it."""
    ruler: bool = False
    """Whether positions mean something by themselves, so that the track numbers them."""
