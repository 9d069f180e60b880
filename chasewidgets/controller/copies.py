"""What the game master's browser needs to keep its own copy of a chase and of the shelf.

On Binder the kernel's files go when it does. The page asks shortly after something has happened, and only for what it
lacks, so a click costs nothing more and an idle kernel hears nothing.
"""

import sys
from contextlib import suppress

from msgspec import Struct

from ..engine.errors import ChaseError
from ..storage import recovery, shelf, shelved
from .channel import handles
from .controller import Feature
from .messages import PIECE_BYTES, Command, Message

WANTED = sys.platform != "emscripten"
"""In JupyterLite, the files themselves are in the browser."""


class GetCopy(Command, frozen=True):
    """Says how much the page has: `size` bytes of this recovery file, and the shelf as it was at `stamp`."""

    file: str
    size: int
    stamp: str


class CopiedChase(Struct):
    file: str
    status: str
    continues: list[str]
    start: int
    size: int


class Copy(Message, frozen=True):
    folder: str
    """Tells this kernel's data folder from that of an earlier session."""
    stamp: str
    shelf_keys: list[str] | None
    """Given if the shelf has changed."""
    chase: CopiedChase | None = None
    content: bytes = b""
    """The next piece of the recovery file."""


class CopyShelf(Command, frozen=True):
    keys: list[str]


class ShelfCopy(Message, frozen=True):
    files: dict[str, str]
    """By key, for as many as fit in one message. The text is empty if the file cannot be read."""


class CopyCommands:
    def recorder(self) -> recovery.Recorder | None:
        return None

    @handles
    def copy(self, command: GetCopy) -> Copy:
        folder, stamp = recovery.folder_id(), shelf.stamp()
        keys = None if stamp == command.stamp else shelf.keys()
        recorder = self.recorder()
        if not recorder or not recorder.path:
            return Copy(folder, stamp, keys)
        start = command.size if command.file == recorder.path.name else 0
        chase = CopiedChase(recorder.path.name, recorder.status, recorder.continues, start, recorder.size)
        return Copy(folder, stamp, keys, chase, recorder.read(start, PIECE_BYTES))

    @handles
    def copy_shelf(self, command: CopyShelf) -> ShelfCopy:
        texts, size = {}, 0
        for key in command.keys:
            texts[key] = ""
            with suppress(ChaseError):
                texts[key] = shelved.dumps(shelf.read(key)).decode()
            size += len(texts[key])
            if size > PIECE_BYTES:
                break
        return ShelfCopy(texts)


class Copies(CopyCommands, Feature):
    """The same commands, on a chase's board."""

    def recorder(self) -> recovery.Recorder | None:
        return self.controller.recorder
