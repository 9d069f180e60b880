"""Long work in slices on the kernel's event loop, so that a click never waits for more than one slice.

A thread would slow every click through the GIL, and `sleep(0)` between slices would starve them.
"""

import asyncio
import logging
from collections.abc import Callable, Generator
from contextlib import suppress

from ..engine.errors import ChaseError

PAUSE = 0.001
Work = Generator[None, None, None]
"""Yields every few milliseconds, wherever it could be paused or dropped."""


def explained(error: Exception) -> str:
    """What to tell the user. An exception in a callback would appear in no cell."""
    if isinstance(error, ChaseError):
        return str(error)
    logging.getLogger("chasewidgets").error("A widget's callback failed", exc_info=error)
    return f"Something went wrong: {type(error).__name__}: {error}"


class Background:
    """Runs one job under each name. Starting another of that name drops the first."""

    def __init__(self, report: Callable[[str], object]) -> None:
        self._report = report
        self._jobs: dict[str, Work] = {}
        self._loop: asyncio.AbstractEventLoop | None = None

    @property
    def available(self) -> bool:
        """Whether there is an event loop to run on. With no kernel there is none, and jobs are not run."""
        return self._loop is not None and not self._loop.is_closed()

    def adopt_loop(self) -> None:
        """Takes the loop that commands arrive on. Cells may run on another thread, with another loop."""
        with suppress(RuntimeError):
            self._loop = asyncio.get_running_loop()

    def start(self, name: str, work: Work, delay: float = 0) -> None:
        if self._loop and self.available:
            self._jobs[name] = work
            self._loop.call_soon_threadsafe(self._loop.call_later, delay, self._slice, name, work)

    def stop(self, name: str) -> None:
        self._jobs.pop(name, None)

    def stop_all(self) -> None:
        self._jobs.clear()

    def _slice(self, name: str, work: Work) -> None:
        if self._jobs.get(name) is not work:
            work.close()
            return
        try:
            next(work)
        except StopIteration:
            return
        except Exception as error:
            self._report(explained(error))
            return
        asyncio.get_running_loop().call_later(PAUSE, self._slice, name, work)
