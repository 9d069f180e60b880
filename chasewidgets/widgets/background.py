"""Long work in slices on the kernel's event loop, so that a click never waits for more than one slice.

A thread would slow every click through the GIL, and `sleep(0)` between slices would starve them.
"""

import asyncio
from collections.abc import Callable, Generator
from contextlib import suppress

from .view import guarded

PAUSE = 0.001
Work = Generator[None, None, None]


class Background:
    """Runs one job at a time. Starting another drops the first."""

    def __init__(self, report: Callable[[str], object]) -> None:
        self._report = report
        self._work: Work | None = None
        self._loop: asyncio.AbstractEventLoop | None = None

    def adopt_loop(self) -> None:
        """Call this from a widget callback: cells may run on another thread, with another loop."""
        with suppress(RuntimeError):
            self._loop = asyncio.get_running_loop()

    def start(self, work: Work, delay: float = 0) -> None:
        """Does nothing without a kernel."""
        if self._loop and not self._loop.is_closed():
            self._work = work
            self._loop.call_soon_threadsafe(self._loop.call_later, delay, self._slice, work)

    def stop(self) -> None:
        self._work = None

    def _slice(self, work: Work) -> None:
        if work is not self._work:
            work.close()
            return

        def advance() -> None:
            if next(work, StopIteration) is not StopIteration:
                asyncio.get_running_loop().call_later(PAUSE, self._slice, work)

        guarded(advance, self._report)
