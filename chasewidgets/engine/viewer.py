"""Who is looking, and what they may know. Every view and export filters its data through a `Viewer`."""

from collections.abc import Collection
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from .events import Event
from .phrases import Reader
from .setup import SIDES, Setup, Side
from .state import AnyParticipant, AnyState, running
from .words import match


class _Players(Reader):
    """Players, who know their own side's numbers and see whoever is not hidden from them."""

    def __init__(self, own: Collection[str], unseen: Collection[str]) -> None:
        self.own, self.unseen = own, unseen

    def knows(self, owner: str | None) -> bool:
        return owner in self.own

    def sees(self, name: str) -> bool:
        return name in self.own or name not in self.unseen


class Viewer(Struct, frozen=True):
    """The game master, the players of one side, or players who are told neither side's secrets."""

    gm: bool = False
    side: Side | None = None

    @classmethod
    def named(cls, audience: object, setup: Setup) -> Self:
        word = match("audience", audience, dict.fromkeys(("players", "gm", *SIDES, *setup.sides)))
        return cls(gm=word == "gm") if word in ("players", "gm") else cls(side=setup.side_named(word))

    def knows(self, who: AnyParticipant) -> bool:
        """Whether they may see this participant's own numbers."""
        return self.gm or who.side == self.side

    def sees(self, who: AnyParticipant) -> bool:
        return self.knows(who) or not who.hidden

    def state(self, state: AnyState) -> AnyState | None:
        """The state without those whom they cannot see. `None` if a whole side is out of their sight."""
        if all(self.sees(who) for who in state.everyone):
            return state
        fleeing, chasing = ([who for who in team if self.sees(who)] for team in (state.fleeing, state.chasing))
        return replace(state, fleeing=fleeing, chasing=chasing) if running(fleeing) and running(chasing) else None

    def events(self, events: tuple[Event, ...], state: AnyState) -> list[Event]:
        """The events of one round that they may read, as plain text, without the numbers that they may not."""
        if self.gm:
            return [replace(event, template=event.text, values={}, unseen=()) for event in events]
        own = {who.name for who in state.everyone if self.knows(who)}
        told = [each for event in events if (each := self._told(event, own))]
        # A gap in the numbers would show that something was left out.
        numbers = {action: number for number, action in enumerate(dict.fromkeys(event.action for event in told))}
        return [replace(event, action=numbers[event.action]) for event in told]

    def _told(self, event: Event, own: set[str]) -> Event | None:
        reader = _Players(own, () if event.kind == "end" else event.unseen)
        mine = event.actor in own
        if event.audience not in ("all", self.side) or (event.kind == "sum" and not mine):
            return None
        text = reader.read(event.template, event.values)
        if text is None or (event.actor and not reader.sees(event.actor)):
            return None
        # A DC may be the other side's number, and a modifier may be the game master's.
        told = Event(event.round, event.kind, event.rule, text, event.actor, total=event.total, passed=event.passed)
        if mine and event.faces:
            bonus = (event.total or 0) - sum(event.faces)
            told = replace(told, dice=event.dice, faces=event.faces, parts=(("modifiers", bonus),) if bonus else ())
        return replace(told, action=event.action)


GM_VIEW = Viewer(gm=True)
