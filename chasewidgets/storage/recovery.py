"""Recovery files: a saved chase on the first line, then one line for each change, so that a click stays cheap."""

import errno
import os
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from io import BytesIO
from itertools import takewhile
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct
from platformdirs import user_data_path

from ..engine.errors import MAX_FILE_BYTES, ChaseError
from ..engine.game import Game
from ..engine.journal import Change, Entries, Origin
from ..engine.setup import Setup
from ..engine.words import counted
from . import files, saved

SUFFIX = ".chaselog"
DAY = 24 * 60 * 60
LABEL_BYTES = 16_000
HISTORY = 200
"""The most steps of Undo, and of Redo, that a new file takes over from before it began."""


class ChangeLine(Struct):
    """A `Change`, as it is written."""

    keep: Annotated[int, Meta(ge=0)]
    rounds: list[Raw]
    open_round: Entries
    held: dict[str, str] = {}
    by: Literal["action", "undo", "redo"] | None = None
    next_setup: saved.Document | None = None


class FirstLine(Struct):
    chase: Raw
    undo: list[ChangeLine] = []
    redo: list[ChangeLine] = []


class _Label(Struct):
    """What every line says for the list of recent chases."""

    status: str
    continues: list[str] | str | None = None

    @property
    def earlier(self) -> list[str]:
        """The names of the files that this one takes the place of."""
        return [self.continues] if isinstance(self.continues, str) else self.continues or []


def folder() -> Path:
    return Path(os.environ.get("CHASEWIDGETS_DATA") or user_data_path("chasewidgets", appauthor=False)) / "recovery"


def folder_id() -> str:
    """A random name that the data folder keeps for as long as it lasts."""
    path = folder().with_name("id")
    try:
        if not path.exists():
            folder().mkdir(parents=True, exist_ok=True, mode=0o700)
            files.write(path, secrets.token_hex(8).encode())
        return path.read_bytes().decode(errors="replace")
    except OSError as error:
        raise ChaseError(f"Cannot use {path}: {error.strerror}.") from None


class Recorder:
    """Keeps one game's recovery file up to date. A reset starts a new file, and leaves the old one."""

    def __init__(self, game: Game, resumed: str | None = None) -> None:
        self.game = game
        self.problem: str | None = None
        self.path: Path | None = None
        self.size = 0
        self._origin: Origin | None = None
        self._next_setup = game.next_setup
        """As the file has it."""
        self._redo_steps = 0
        self._earlier: list[tuple[Origin, str]] = [(game.origin, resumed)] if resumed else []
        """The name of each file so far, with the chase that it holds."""
        self.continues: list[str] = []
        self._unplayed = False
        """Whether the present file holds only a setup. If so, the next file takes its place in the recent list."""

    def start(self) -> None:
        """Writes the chase as it stands, even if nothing has been rolled. A second call does nothing."""
        if not self.path:
            self.record(None)

    def record(self, change: Change | None) -> None:
        redo_steps = len(self.game.history.redo)
        self._keep(change, "undo" if redo_steps > self._redo_steps else "redo" if redo_steps else "action")
        self._redo_steps = redo_steps

    def record_next_setup(self) -> None:
        """It goes on a line that changes nothing else, and is no step of Undo."""
        game = self.game
        if game.next_setup != self._next_setup:
            self._keep(Change(len(game.rounds), (), game.open.entries, game.origin, game.held), None)

    def _keep(self, change: Change | None, by: str | None) -> None:
        try:
            if not (change and self._append(change, by)):
                self._begin()
            self._next_setup = self.game.next_setup
            self.problem = None
        except OSError as error:
            # The file may now end in half a line, so the next action starts a whole new one.
            self.path = None
            self.problem = f"This chase is not being kept for recovery: {error.strerror}. Use Save to download it."

    def read(self, start: int, most: int) -> bytes:
        """A piece of the present file."""
        assert self.path
        try:
            with self.path.open("rb") as file:
                file.seek(start)
                return file.read(most)
        except OSError as error:
            raise ChaseError(f"Cannot read {self.path}: {error.strerror}.") from None

    @property
    def status(self) -> str:
        return _status(self.game)

    def _append(self, change: Change, by: str | None) -> bool:
        """Adds a line, unless the change belongs in a new file."""
        if not self.path or change.origin is not self._origin:
            return False
        fields = {**_written(change, self.game.before(change.keep).state.setup), "by": by}
        if self.game.next_setup is not self._next_setup:
            fields["next_setup"] = self.game.next_setup.model_dump(mode="json")
        size = self._write(self.path, os.O_APPEND, fields)
        if size > MAX_FILE_BYTES:
            os.truncate(self.path, self.size)
            return False
        self.size = size
        self._unplayed = False
        return True

    def _begin(self) -> None:
        game = self.game
        self.continues = [name for origin, name in self._earlier if origin is game.origin][-1:]
        if self._unplayed:
            self.continues.append(self._earlier[-1][1])
        history = {"undo": self._kept(game.history.undo), "redo": self._kept(game.history.redo)}
        folder().mkdir(parents=True, exist_ok=True, mode=0o700)
        path = folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(4)}{SUFFIX}"
        try:
            size = self._write(path, os.O_CREAT | os.O_EXCL, {"chase": saved.document(game), **history})
            if size > MAX_FILE_BYTES:
                size = self._write(path, os.O_TRUNC, {"chase": saved.document(game)})
            if size > MAX_FILE_BYTES:  # A chase from an older format can grow past the limit as it is opened.
                raise OSError(errno.EFBIG, "It is too large")
        except OSError:
            path.unlink(missing_ok=True)
            raise
        self.path, self.size, self._origin = path, size, game.origin
        self._earlier.append((game.origin, path.name))
        self._unplayed = not (game.started or history["undo"] or history["redo"])

    def _kept(self, steps: list[Change]) -> list[saved.Document]:
        """The nearest steps of Undo or Redo. They stop at a reset, since the chase beyond it has its own file."""
        nearest = takewhile(lambda step: step.origin is self.game.origin, reversed(steps[-HISTORY:]))
        return [_written(step, None) for step in nearest][::-1]

    def _write(self, path: Path, flags: int, fields: saved.Document) -> int:
        """Adds a line, and gives the file's size."""
        flags |= os.O_WRONLY | getattr(os, "O_BINARY", 0)
        with open(path, "ab", opener=lambda name, _: os.open(name, flags, 0o600)) as file:
            saved.write_line({**fields, "status": self.status, "continues": self.continues}, file)
            return file.tell()


def _written(change: Change, setup_before: Setup | None) -> saved.Document:
    rounds = saved.written_rounds(change.rounds, setup_before)
    return {"keep": change.keep, "rounds": rounds, "open_round": change.entries, "held": change.held}


def _status(game: Game) -> str:
    state = game.state
    names = ", ".join(who.name for who in state.everyone[:3])
    progress = f"in round {state.round + 1}"
    if game.outcome:
        progress = f"{game.outcome} after {counted(state.round, 'round')}"
    return f"{state.setup.title or 'Untitled'} ({names}): {game.ruleset.title.lower()}, {progress}"


def lines(content: bytes) -> Iterator[bytes]:
    """The lines of a recovery file, without a last one that was still being written."""
    for line in BytesIO(content):
        if not line.endswith(b"\n"):
            try:
                msgspec.json.decode(line, type=Raw)
            except (ValueError, RecursionError):
                return
        if not line.isspace():
            yield line


class Recoverable(Struct, frozen=True):
    """A chase that can be resumed with `load(path)`."""

    path: Path
    played: datetime
    status: str


def recent(count: int = 12) -> list[Recoverable]:
    """The chases that were played last, newest first. A file that another continues is left out.

    It stays if it was played on afterwards, as it is when the chase was resumed while its notebook was still open.
    """
    found, continued = list[Recoverable](), dict[str, datetime]()
    for played, path in sorted(_dated_files(), reverse=True):
        if len(found) == count:
            break
        with suppress(ChaseError, ValueError, RecursionError):
            label = _label(path)
            found.append(Recoverable(path, datetime.fromtimestamp(played), label.status))
            continued = dict.fromkeys(label.earlier, found[-1].played) | continued
            found = [each for each in found if each.played > continued.get(each.path.name, datetime.min)]
    return found


def is_over(status: str) -> bool:
    return re.search(r" after [\d,]+ rounds?$", status) is not None


def clear_finished() -> int:
    """Deletes the files of chases that ended over a day ago, and says how many chases that was."""
    cleared, replaced = 0, set[str]()
    for played, path in sorted(_dated_files(), reverse=True):
        with suppress(ChaseError, ValueError, RecursionError, OSError):
            label = _label(path)
            if played < time.time() - DAY and (path.name in replaced or is_over(label.status)):
                path.unlink()
                cleared += path.name not in replaced
                replaced.update(label.earlier)  # Left alone, they would be listed again as unfinished.
    return cleared


def _label(path: Path) -> _Label:
    """A line ends with its label, so only a file whose last line was cut short is read whole."""
    _, key, rest = files.read(path, last=LABEL_BYTES).rpartition(b',"status": ')
    with suppress(ValueError):
        return msgspec.json.decode(b"{" + key[1:] + rest, type=_Label)
    *_, last = lines(files.read(path))
    return msgspec.json.decode(last, type=_Label)


def _dated_files() -> Iterator[tuple[float, Path]]:
    with suppress(OSError):
        for path in folder().glob(f"*{SUFFIX}"):
            with suppress(OSError):
                yield path.stat().st_mtime, path
