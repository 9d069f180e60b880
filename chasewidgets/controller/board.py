"""A game as one viewer sees it. By itself a board takes no orders, which makes it the player view."""

from collections.abc import Callable
from threading import RLock
from time import monotonic
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from ..engine.game import Game
from ..engine.viewer import Viewer
from ..reports.pages import crib_sheet
from . import asking, frames
from .background import Work
from .channel import Channel, handles
from .frames import Frame, Head, Intro, Mode, Snapshot
from .messages import CatchUp, Command, Download, Hello

WINDOW = 20
"""Rounds that a view draws unless it asks for more, so that a click costs the same however long the chase is."""
FRAMES_PER_SECOND = 200
"""For all boards together. Jupyter drops a kernel's messages past 1,000 a second, and nobody clicks this fast."""
HELD_FOR = 0.05
"""Seconds until a frame that was over that rate is sent."""


class More(Command, frozen=True):
    """Asks for the latest `depth` rounds."""

    depth: Annotated[int, Meta(ge=0)]


class Crib(Command, frozen=True):
    """Asks for the crib sheet."""


class Allowance:
    """Permits something `rate` times at once, and from then on `rate` times a second."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._left = float(rate)
        self._checked = monotonic()

    def spend(self) -> bool:
        now = monotonic()
        self._left = min(self._left + (now - self._checked) * self._rate, self._rate)
        self._checked = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


_frames = Allowance(FRAMES_PER_SECOND)


class Board(Channel):
    mode: Mode = "watch"

    def __init__(self, game: Game, viewer: Viewer, lock: "RLock | None" = None) -> None:
        super().__init__(lock)
        self.game = game
        self.viewer = viewer
        self.watched = False
        """Whether any view has asked for frames. Until one has, play from Python pays nothing for them."""
        self.on_refresh: list[Callable[[], None]] = []
        """Called at each change, watched or not."""
        self._unsent: int | None = None
        """The first round that has changed since the last frame."""
        self.last_kept = 0
        """The rounds that the last frame let its views keep."""
        self._looks = self._present_looks()

    def head(self) -> Head:
        head = frames.head(self.game, self.viewer)
        if self.mode == "watch":
            head.asked = asking.asked(self.game, self.viewer)
        return head

    def snapshot(self) -> Snapshot:
        """The present moment and the latest rounds. The rules' texts would only swell a saved notebook."""
        return Snapshot(replace(frames.intro(self.game.ruleset, "watch"), rules=[]), self._frame(0))

    def refresh(self, since: int | None = None) -> None:
        """Sends the present moment, and the rounds from `since` on. Very quick changes are sent as one."""
        with self.lock:
            for listener in self.on_refresh:
                listener()
            if not self.watched:
                return
            self._unsent = min(each for each in (since, self._unsent, len(self.game.rounds)) if each is not None)
            if not self.jobs.available or _frames.spend():
                self._send_unsent()
            else:
                self.jobs.start("frame", self._send_later(), HELD_FOR)

    def close(self) -> None:
        self.watched = False
        self.on_refresh.clear()
        super().close()

    def _send_unsent(self) -> None:
        with self.lock:
            if (keep := self._unsent) is not None:
                self._unsent, looks, self._looks = None, self._looks, self._present_looks()
                self.last_kept = keep if looks == self._looks else 0
                self.emit(self._frame(self.last_kept))

    def _present_looks(self) -> object:
        """What earlier rounds are drawn with too, so that they are sent again when it changes."""
        state = self.game.state
        return self.viewer.names(state), [who.sheet.color for who in state.everyone if who.sheet.color]

    def _send_later(self) -> Work:
        self._send_unsent()
        yield

    def _frame(self, keep: int, depth: int = WINDOW) -> Frame:
        if keep == 1 and not self.viewer.gm:  # Hiding someone before the first roll takes them out of round 0.
            keep = 0
        since = max(keep, len(self.game.rounds) - depth)
        return Frame(keep, frames.pages(self.game, since, self.viewer), self.head())

    @handles
    def _hello(self, _: Hello) -> tuple[Intro, Frame]:
        self.watched = True
        self._looks = self._present_looks()
        return frames.intro(self.game.ruleset, self.mode), self._frame(0)

    @handles
    def _catch_up(self, _: CatchUp) -> Frame:
        return self._frame(0)

    @handles
    def _more(self, command: More) -> Frame:
        return self._frame(0, command.depth)

    @handles
    def _crib(self, _: Crib) -> Download:
        ruleset = self.game.ruleset
        return Download(f"{ruleset.name}-crib-sheet.html", crib_sheet(ruleset))
