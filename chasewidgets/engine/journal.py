"""The record of a chase: the answers and overrides of each round, and the changes that undo reverses."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, json
from msgspec.structs import replace

from .dice import Faces
from .errors import ChaseError, shown
from .events import Event
from .model import Model
from .prompts import Prompt, Value
from .setup import Setup
from .state import AnyState


class Answer(Struct, frozen=True, omit_defaults=True, tag="answer", gc=False):
    """The answer to one prompt, and which prompt that was."""

    rule: str
    actor: str
    value: Value
    allowed: bool = False
    """The game master allowed an option that the rules refuse."""
    was: Faces | None = None
    """The faces before the game master changed them."""
    every_time: bool = False
    """The person will make this choice from now on without being asked."""
    total: int | None = None
    """A called total: the dice and the roller's own bonus together. `value` is then empty, unless a face was named."""
    dropped: int | None = None
    """The roll that did not count, with advantage or disadvantage."""

    @property
    def said(self) -> Faces:
        """A roll as it was given: its total if that was called, and otherwise its faces."""
        assert isinstance(self.value, tuple)
        return self.value if self.total is None else (self.total,)


class Override(Struct, frozen=True, omit_defaults=True, tag="override"):
    """One of the game master's changes. `action` is a field to set, or a verb such as `note`."""

    action: str
    who: str | None = None
    value: Any = None


Entry = Answer | Override
Entries = tuple[Entry, ...]


class Round(Struct, frozen=True):
    """A round as it was played, so far or to its end. Round 0 holds the opening rolls."""

    entries: Entries
    events: tuple[Event, ...]
    state: AnyState
    dice: int
    """Dice rolled since the chase began."""
    prompt: Prompt | None = None
    """What an open round is waiting for."""
    size: int = 0
    """The bytes that the chase takes to write down, up to and including this round."""


def measured(played: Round, size_before: int, setup_before: Setup) -> Round:
    """The round with its `size`. It refuses one that cannot be written down, so nothing unsavable is ever played."""
    setup = played.state.setup
    try:
        size = len(_ENCODER.encode((played.entries, played.events, played.state)))
    except UnicodeEncodeError:
        raise ChaseError("That text has half of a character in it, so it could not be saved.") from None
    if setup is not setup_before:
        size += len(setup.model_dump_json())
    return replace(played, size=size_before + size)


def _skip_models(value: object) -> None:
    """The setup and its sheets are measured apart, and only when they change."""
    if not isinstance(value, Model):
        raise ChaseError(f"{shown(value)} could not be saved: give a plain number or text.")


_ENCODER = json.Encoder(enc_hook=_skip_models)


class Origin(Struct, frozen=True):
    """What a chase started from."""

    setup: Any
    seed: int


class Change(Struct, frozen=True):
    """Keep the first `keep` finished rounds, add `rounds`, and open the next with `entries`."""

    keep: int
    rounds: tuple[Round, ...]
    entries: Entries
    origin: Origin
    held: Mapping[str, str] = {}
    """The answers from rows that then wait for their prompts."""


class History(Struct):
    """The changes that Undo and Redo would make, each with its next one last."""

    undo: list[Change] = []
    redo: list[Change] = []
