"""The board: the one anywidget that changes on every click, with one message."""

from threading import RLock
from typing import Any

from ..engine.game import Game
from ..engine.journal import Change
from ..engine.viewer import GM_VIEW, Viewer
from ..engine.words import whole
from ..reports.pages import crib_sheet
from . import frames
from .view import Frame, Message, View


class PlayerView(Frame):
    """What `player_view` gives."""


class Board(View):
    """Shows a game to one viewer. By itself it takes no orders, which makes it the player view."""

    game: Game | None = None

    def __init__(self, game: Game, lock: RLock, viewer: Viewer = GM_VIEW, mode: str = "watch") -> None:
        super().__init__("board")
        self.game, self.lock, self.viewer, self.mode = game, lock, viewer, mode
        self.watched = False
        """Whether any view has asked for frames. Until one has, play from Python pays nothing for them."""
        game.on_change.append(self.changed)

    def extras(self) -> dict[str, Any]:
        """What a subclass adds to each head."""
        return {}

    def changed(self, change: Change) -> None:
        self.paint(change.keep)

    def paint(self, keep: int, *, depth: int = frames.WINDOW, to: object = None) -> None:
        """Sends the present moment, with the rounds from `keep` on, but at most `depth` of them."""
        if self.watched and (game := self.game):
            pages = frames.pages(game, max(keep, len(game.rounds) - depth), self.viewer)
            head = frames.head(game, self.viewer) | self.extras()
            self.post("frame", keep=keep, pages=pages, head=head, to=to)

    def on_hello_sent(self, message: Message) -> None:
        """A new view, or a reloaded page."""
        assert self.game
        ruleset, view = self.game.ruleset, message.get("view")
        with self.lock:
            self.watched = True
            self.post("intro", mode=self.mode, to=view, **frames.intro(ruleset))
            self.paint(0, to=view)

    def on_more_sent(self, message: Message) -> None:
        with self.lock:
            self.paint(0, depth=whole("depth", message.get("depth"), 0, 10**6), to=message.get("view"))

    def on_crib_sent(self, message: Message) -> None:
        assert self.game
        name = f"{self.game.ruleset.name}-crib-sheet.html"
        self.post("download", name=name, text=crib_sheet(self.game.ruleset), to=message.get("view"))

    def close(self) -> None:
        if self.game and self.changed in self.game.on_change:
            self.game.on_change.remove(self.changed)
        self.game = None
        super().close()
