"""Recovery files: a saved chase on the first line, then one line for each action, so that a click stays cheap."""

import os
import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from platformdirs import user_data_path

from ..engine.errors import ChaseError
from ..engine.game import Game
from ..engine.journal import Change, Origin
from ..engine.words import counted
from . import files, saved

SUFFIX = ".chaselog"


def folder() -> Path:
    return Path(os.environ.get("CHASEWIDGETS_DATA") or user_data_path("chasewidgets", appauthor=False)) / "recovery"


class Recorder:
    """Keeps one game's recovery file up to date. A reset starts a new file, and leaves the old one."""

    def __init__(self, game: Game, resumed: str | None = None) -> None:
        self.game, self._resumed, self._first_origin = game, resumed, game.origin
        self.problem: str | None = None
        self._path: Path | None = None
        self._origin: Origin | None = None

    def record(self, change: Change) -> None:
        game = self.game
        try:
            if self._path and change.origin is self._origin:
                rounds = saved.written_rounds(change.rounds, game.before(change.keep).state.setup)
                line = {"keep": change.keep, "rounds": rounds, "open_round": change.entries}
                self._append(self._path, os.O_APPEND, line)
            elif game.started:
                self._begin()
            self.problem = None
        except OSError as error:
            # The file may now end in half a line, so the next action starts a whole new one.
            self._path = None
            self.problem = f"This chase is not being kept for recovery: {error.strerror}. Use Save to download it."

    def _begin(self) -> None:
        folder().mkdir(parents=True, exist_ok=True, mode=0o700)
        path = folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(4)}{SUFFIX}"
        try:
            self._append(path, os.O_CREAT | os.O_EXCL, {"chase": saved.document(self.game)})
        except OSError:
            path.unlink(missing_ok=True)
            raise
        self._path, self._origin = path, self.game.origin

    def _append(self, path: Path, flags: int, line: dict[str, Any]) -> None:
        game, state = self.game, self.game.state
        names = ", ".join(who.name for who in state.everyone[:3])
        progress = (
            f"{game.outcome} after {counted(state.round, 'round')}" if game.outcome else f"in round {state.round + 1}"
        )
        status = f"{state.setup.title or 'Untitled'} ({names}): {game.ruleset.title.lower()}, {progress}"
        continues = self._resumed if game.origin is self._first_origin else None
        with open(path, "ab", opener=lambda name, _: os.open(name, os.O_WRONLY | _BINARY | flags, 0o600)) as file:
            file.write(msgspec.json.encode({**line, "status": status, "continues": continues}) + b"\n")


_BINARY = getattr(os, "O_BINARY", 0)


class Recoverable(Struct, frozen=True):
    """A chase that can be resumed with `load(path)`."""

    path: Path
    played: datetime
    status: str


def recent(count: int = 12) -> list[Recoverable]:
    """The chases that were played last, newest first. A file that a newer one continues is left out."""
    found, continued = list[Recoverable](), set[str]()
    with suppress(OSError):
        for played, path in sorted(((p.stat().st_mtime, p) for p in folder().glob(f"*{SUFFIX}")), reverse=True):
            if len(found) == count:
                break
            with suppress(ChaseError, LookupError, TypeError):
                last = saved.parse(_lines(files.read(path))[-1])
                if path.name not in continued:
                    found.append(Recoverable(path, datetime.fromtimestamp(played), str(last["status"])))
                continued.add(last["continues"])
    return found


def parse(content: bytes) -> Any:
    """A recovery file, as the saved file that it adds up to."""
    try:
        first, *changes = map(saved.parse, _lines(content))
        chase = first["chase"]
        for change in changes:
            chase["rounds"][change["keep"] :] = change["rounds"]
            chase["open_round"] = change["open_round"]
    except (ValueError, LookupError, TypeError) as error:
        raise ChaseError(f"The recovery file is damaged: {error}") from None
    return chase


def _lines(content: bytes) -> list[bytes]:
    *lines, last = content.split(b"\n")
    with suppress(ChaseError):  # What follows the last newline may be an action that was still being written.
        saved.parse(last)
        lines.append(last)
    return [line for line in lines if line.strip()]
