"""Who is looking, and what they may know. Every view and export filters its data through a `Viewer`."""

from collections.abc import Collection, Mapping
from itertools import chain
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from .events import Event
from .phrases import Reader
from .setup import SIDES, Setup, Side, unused_name
from .state import AnyParticipant, AnyState, running
from .words import match


class _GameMaster(Reader):
    def __init__(self, names: Mapping[str, str]) -> None:
        self.names = names

    def calls(self, name: str) -> str:
        return self.names.get(name, name)


class _Players(_GameMaster):
    """Players, who know their own side's numbers and see whoever is not hidden from them."""

    def __init__(self, names: Mapping[str, str], own: Collection[str], unseen: Collection[str]) -> None:
        super().__init__(names)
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

    def names(self, now: AnyState) -> dict[str, str]:
        """What they call people now, by each other name that those people have or had."""
        names: dict[str, str] = {}
        with_other_names = [who for who in now.people if who.sheet.alias or who.former_names]
        # Those in sight are numbered first, or "Stranger 2" would give away a hidden one.
        for who in sorted(with_other_names, key=lambda who: not self.sees(now.host(who))):
            name = who.name
            if who.sheet.alias and not self.gm:
                seen = [each for each in now.people if self.sees(now.host(each))]
                openly_named = [each.name for each in seen if not each.sheet.alias]
                name = unused_name(who.sheet.alias, [*openly_named, *names.values()])
            names |= {other: name for other in (*who.former_names, who.name) if other != name}
        return names

    def as_known(self, state: AnyState, now: AnyState) -> AnyState:
        """A state of any round, with everyone named and colored as this viewer knows them `now`."""
        names = self.names(now)
        if not names and state.setup is now.setup:
            return state
        known, sheets = state.copy(), {who.seat: (who.sheet, *who.sheet.companions) for who in now.everyone}
        pairs = [zip((who, *who.companions), sheets[who.seat], strict=True) for who in known.everyone]
        for who, sheet in chain.from_iterable(pairs):
            portrait = "" if sheet.alias and not self.gm else sheet.portrait
            who.name = names.get(who.name, who.name)
            if (who.sheet.name, who.sheet.color, who.sheet.portrait) != (who.name, sheet.color, portrait):
                who.sheet = who.sheet.model_copy(update={"name": who.name, "color": sheet.color, "portrait": portrait})
        return known

    def state(self, state: AnyState) -> AnyState | None:
        """The state without those whom they cannot see. `None` if a whole side is out of their sight."""
        if all(self.sees(who) for who in state.everyone):
            return state
        fleeing, chasing = ([who for who in team if self.sees(who)] for team in (state.fleeing, state.chasing))
        return replace(state, fleeing=fleeing, chasing=chasing) if running(fleeing) and running(chasing) else None

    def events(self, events: tuple[Event, ...], now: AnyState) -> list[Event]:
        """The events of one round that they may read, as plain text, without the numbers that they may not."""
        names = self.names(now)
        if self.gm:
            return [_worded(event, _GameMaster(names)) for event in events]
        own = {name for who in now.people if self.knows(who) for name in (*who.former_names, who.name)}
        told = [each for event in events if (each := self._told(event, names, own))]
        # A gap in the numbers would show that something was left out.
        numbers = {action: number for number, action in enumerate(dict.fromkeys(event.action for event in told))}
        return [replace(event, action=numbers[event.action]) for event in told]

    def _told(self, event: Event, names: Mapping[str, str], own: set[str]) -> Event | None:
        reader = _Players(names, own, () if event.kind == "end" else event.unseen)
        mine = event.actor in own
        if event.audience not in ("all", self.side) or (event.kind == "sum" and not mine):
            return None
        text = reader.read(event.template, event.values)
        if text is None or (event.actor and not reader.sees(event.actor)):
            return None
        # A DC may be the other side's number, and a modifier may be the game master's.
        actor = event.actor and reader.calls(event.actor)
        told = Event(event.round, event.kind, event.rule, text, actor, total=event.total, passed=event.passed)
        if mine and event.faces:
            bonus = (event.total or 0) - sum(event.faces)
            told = replace(told, dice=event.dice, faces=event.faces, parts=(("modifiers", bonus),) if bonus else ())
        return replace(told, action=event.action)


def _worded(event: Event, reader: Reader) -> Event:
    text, actor = reader.read(event.template, event.values) or "", event.actor and reader.calls(event.actor)
    return replace(event, template=text, actor=actor, values={}, unseen=())


GM_VIEW = Viewer(gm=True)
