"""What happened, as data. The log, lessons, recaps and captions all render these."""

from typing import Literal

from msgspec import Struct

from .dice import Dice, Faces
from .setup import Side

Audience = Literal["all", "gm"] | Side
Kind = Literal["roll", "sum", "choice", "story", "end", "gm"]
Parts = tuple[tuple[str, int], ...]


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """One line of the log."""

    round: int
    kind: Kind
    rule: str
    text: str
    """A sentence; for a roll or a sum, the name of the number."""
    actor: str | None = None
    dice: Dice | None = None
    faces: Faces = ()
    parts: Parts = ()
    """Each modifier or term, with its name."""
    total: int | None = None
    dc: int | None = None
    passed: bool | None = None
    audience: Audience = "all"
    """Whose player view may show it."""
    unseen: tuple[str, ...] = ()
    """Who was hidden when it happened."""

    @property
    def working(self) -> str:
        """The sum behind `total`: `13 (1d20) + 3 (speed) = 16`."""
        terms = [(str(self.dice), sum(self.faces))] if self.faces else []
        text = " ".join(
            f"{'−' if amount < 0 else '+'} {abs(amount)} ({name})" for name, amount in [*terms, *self.parts]
        )
        return f"{text.removeprefix('+ ')} = {self.total}" if text else str(self.total)

    def __str__(self) -> str:
        if self.total is None:
            return self.text
        target = "" if self.dc is None else f" against {self.dc}"
        verdict = {True: ", passed", False: ", failed", None: ""}[self.passed]
        return f"{f'{self.actor}, ' if self.actor else ''}{self.text}: {self.working}{target}{verdict}"
