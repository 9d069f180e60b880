"""Who is looking, and what they may know. Every view and export filters its data through a `Viewer`."""

import re
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from .events import Event
from .overrides import side_named
from .setup import SIDES, Setup, Side
from .state import AnyParticipant, AnyState, running
from .words import match


class Viewer(Struct, frozen=True):
    """The game master, the players of one side, or players who are told neither side's secrets."""

    gm: bool = False
    side: Side | None = None

    @classmethod
    def named(cls, audience: object, setup: Setup) -> Self:
        word = match("audience", audience, dict.fromkeys(("players", "gm", *SIDES, *setup.sides)))
        return cls(gm=word == "gm") if word in ("players", "gm") else cls(side=side_named(setup, word))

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
        """The events of one round that they may read, without the numbers that they may not."""
        if self.gm:
            return list(events)
        own = {who.name for who in state.everyone if self.knows(who)}
        teams = [{who.name for who in running(team) or team} - own for team in (state.fleeing, state.chasing)]
        longest_first = sorted((who.name for who in state.everyone), key=len, reverse=True)
        names, told = "|".join(map(re.escape, longest_first)), []
        for event in events:
            unseen, mine = set(event.unseen) - own, event.actor in own
            if event.audience not in ("all", self.side) or (event.kind == "sum" and not mine):
                continue
            if unseen and event.kind != "end":
                # With a whole side out of sight, even a line about themselves could give away the gap.
                blind = any(team and team <= unseen for team in teams)
                if event.actor in unseen or unseen.intersection(re.findall(names, event.text)):
                    continue
                if blind and event.audience == "all" and not (mine and event.kind in ("roll", "choice")):
                    continue
            # A DC may be the other side's number, and a modifier may be the game master's.
            faces = event.faces if mine else ()
            bonus = (event.total or 0) - sum(faces)
            parts = (("modifiers", bonus),) if faces and bonus else ()
            dice = event.dice if faces else None
            told.append(replace(event, faces=faces, dice=dice, parts=parts, dc=None, unseen=()))
        return told


GM_VIEW = Viewer(gm=True)
