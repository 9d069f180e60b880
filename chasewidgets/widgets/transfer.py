"""Download and Open buttons, for hosts such as Binder that keep no files."""

from collections.abc import Callable, Mapping

import traitlets

from ..engine.errors import MAX_FILE_BYTES
from ..engine.words import match
from ..storage.files import check_size
from .view import Message, View

Download = Callable[[], tuple[str, str]]
"""Gives a file's name and text."""


class Transfer(View):
    """An opened file comes in pieces, because Jupyter drops the connection on a message over 10 MB."""

    labels: "traitlets.List[str]" = traitlets.List().tag(sync=True)
    limit = traitlets.Int(help="The largest file that can be opened. With 0 there is no Open button.").tag(sync=True)

    def __init__(self, downloads: Mapping[str, Download], opener: Callable[[bytes, str], object] | None = None) -> None:
        super().__init__("transfer", labels=list(downloads), limit=MAX_FILE_BYTES if opener else 0)
        self._downloads, self._opener = downloads, opener
        self._received = bytearray()

    def on_fetch_sent(self, message: Message) -> None:
        name, text = self._downloads[match("download", message.get("label"), self._downloads)]()
        self.post("download", name=name, text=text, to=message.get("view"))

    def on_piece_sent(self, message: Message) -> None:
        check_size(message["size"])
        self._received[message["start"] :] = b"".join(message["buffers"])
        if self._opener and len(self._received) >= message["size"]:
            content, self._received = bytes(self._received), bytearray()
            self._opener(content, str(message["name"]))
