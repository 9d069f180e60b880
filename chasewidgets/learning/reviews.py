"""Stepping through a chase that has been played."""

from bisect import bisect_right

from msgspec import Struct

from ..engine.errors import ChaseError
from ..engine.events import HEADLINES, Event
from ..engine.game import Game
from ..engine.viewer import GM_VIEW
from .replay import Choice, NewRule, Spot, choice_at, choice_spots, game_at, journal, new_rules, replays


class Stop(Struct):
    """What happened since the stop before."""

    number: int
    of: int
    story: list[str]
    rules: list[NewRule]
    has_choice: bool
    """Whether a judgment is to come."""


class Review:
    """It stops at the start of each round, before each choice, and at the end."""

    def __init__(self, game: Game) -> None:
        if not game.started:
            raise ChaseError("Nothing has been played yet, so there is nothing to review.")
        self.whole = game = game.fork()
        last = len(game.rounds)
        spots = {Spot(last, len(game.open.entries))}
        self._retold = set[int]()
        """The rounds that no longer play as they were told."""
        for index in range(0 if journal(game, 0) else 1, last + 1):
            spots.add(Spot(index))
            if replays(game, index):
                spots.update(choice_spots(game, index))
            else:
                self._retold.add(index)
        self.spots = sorted(spots)
        self.go(0)

    def go(self, index: int) -> None:
        self.index = min(max(index, 0), len(self.spots) - 1)
        self.game = game_at(self.whole, self.spots[self.index])
        self.choice: Choice | None = None
        """The choice that this stop follows from."""
        if self.index and (earlier := self.spots[self.index - 1]).round not in self._retold:
            self.choice = choice_at(self.whole, earlier)

    def go_past(self, spot: Spot) -> None:
        """Goes to the stop that shows what came of a roll or a choice."""
        self.go(bisect_right(self.spots, spot))

    def stop(self) -> Stop:
        known: set[str] = set()
        told = 0
        if self.index:
            before = game_at(self.whole, self.spots[self.index - 1])
            earlier = self._events(before)
            known = {each.rule for each in (*earlier, before.prompt) if each}
            told = len(earlier)
        events = GM_VIEW.events(tuple(self._events(self.game)[told:]), self.game.state)
        story = [event.text for event in events if event.kind in (*HEADLINES, "gm")]
        rules = new_rules(events, self.game.prompt, known)
        return Stop(self.index + 1, len(self.spots), story, rules, self.choice is not None)

    def _events(self, game: Game) -> list[Event]:
        opened = () if len(game.rounds) in self._retold else game.open.events
        return [*(event for played in game.rounds for event in played.events), *opened]
