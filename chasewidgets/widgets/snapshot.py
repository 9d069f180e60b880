"""A board's last moment, kept in a trait: a saved or exported notebook has its widgets' traits, but no messages."""

from collections.abc import Callable

from IPython.core.getipython import get_ipython

from ..controller.background import Work
from ..controller.board import Board
from ..controller.story import script_json

AFTER_CLICK = 1.0
"""Seconds from a click to its snapshot, which leaves the click time to paint."""


class Snapshots:
    """Takes one when a cell has changed the board, however often it did, and a little after a click."""

    def __init__(self, board: Board, keep: Callable[[str], None]) -> None:
        self._board, self._keep = board, keep
        self._stale = False
        board.on_refresh.append(self._changed)
        if shell := get_ipython():
            shell.events.register("post_run_cell", self._take)
            board.on_close.append(lambda: shell.events.unregister("post_run_cell", self._take))
        self._changed()

    def _changed(self) -> None:
        if not self._stale:
            self._stale = True
            self._board.jobs.start("snapshot", self._take_later(), AFTER_CLICK)

    def _take_later(self) -> Work:
        self._take()
        yield

    def _take(self, _cell: object = None) -> None:
        with self._board.lock:
            if self._stale:
                self._stale = False
                self._keep(script_json(self._board.snapshot()))
