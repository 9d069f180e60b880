"""What happened, as data. The log, lessons, recaps and captions all render these."""

from typing import Literal

from msgspec import Struct, field

from .dice import Dice, Faces
from .phrases import GAME_MASTER, Value
from .setup import Side

Audience = Literal["all", "gm"] | Side
Kind = Literal["roll", "sum", "choice", "detail", "story", "end", "gm"]
HEADLINES = ("story", "end")
"""The kinds that close an action. The log shows them, with the action's other events folded beneath."""
Parts = tuple[tuple[str, int], ...]


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """One thing that happened."""

    round: int
    kind: Kind
    rule: str
    template: str = field(name="text")
    """The `text`, with places for its `values`."""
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
    values: dict[str, Value] = {}
    action: int = 0
    """Which of its round's actions it belongs to. A note of the game master's stands by itself, even within one."""

    @property
    def text(self) -> str:
        """A sentence; for a roll or a sum, the name of the number. It keeps no secret."""
        return GAME_MASTER.read(self.template, self.values) or ""

    @property
    def working(self) -> str:
        """The sum behind `total`: `13 (1d20) + 3 (speed) = 16`."""
        terms = [(str(self.dice), sum(self.faces))] if self.faces else []
        text = " ".join(
            f"{'−' if amount < 0 else '+'} {abs(amount)} ({name})" for name, amount in [*terms, *self.parts]
        )
        total = str(self.total).replace("-", "−")
        return f"{text.removeprefix('+ ')} = {total}" if text else total

    def __str__(self) -> str:
        if self.total is None:
            return self.text
        target = "" if self.dc is None else f" against {self.dc}".replace("-", "−")
        verdict = {True: ", passed", False: ", failed", None: ""}[self.passed]
        return f"{f'{self.actor}, ' if self.actor else ''}{self.text}: {self.working}{target}{verdict}"
