"""What the panels have in common."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from ...engine.errors import ChaseError
from ...engine.setup import SIDES, Setup
from ..controller import Controller, Feature
from ..forms import Choice, label_of
from ..messages import Message


class Said(Message, frozen=True):
    """What a button did."""

    text: str


class UnderWay(Message, frozen=True):
    """Nothing was started, because it would replace a chase that is not over. Ask, and send again with `replace`."""

    round: int


class Panel(Feature):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._first_setup = controller.setup

    def draft_keys(self) -> list[str]:
        """What the browser keeps this chase's drafts under.

        A new kernel knows the chase by one of them: by its present cast if it is resumed, and by its first if its
        cell is run again.
        """
        return [f"{self.game.ruleset.name}-{_cast(setup):x}" for setup in (self.controller.setup, self._first_setup)]

    def sides(self) -> list[Choice]:
        setup = self.controller.setup
        fields = type(setup).model_fields
        return [Choice(side, label_of(name, fields[name])) for side, name in zip(SIDES, setup.sides, strict=True)]

    def start(self, setup: Setup, *, replace: bool) -> Said | UnderWay:
        if self.game.started and not self.game.outcome and not replace:
            return UnderWay(self.game.state.round + 1)
        self.controller.start(setup)
        return Said("Started. Undo brings back the chase that was there.")


def _cast(setup: Setup) -> int:
    names = [sheet.name for side in SIDES for sheet in setup.sheets(side)]
    return zlib.crc32(ascii([setup.title, names]).encode())


@contextmanager
def reading(box: str) -> Iterator[None]:
    """A refusal within marks this box."""
    try:
        yield
    except ChaseError as error:
        raise ChaseError(str(error), (box,)) from None
