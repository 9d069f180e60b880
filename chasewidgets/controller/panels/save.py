"""Downloading a chase or its story, and opening a saved one."""

import re
import secrets
from typing import Literal

from ...engine.errors import ChaseError
from ...engine.viewer import Viewer
from ...storage import saved
from .. import story
from ..channel import handles
from ..forms import Choice
from ..loading import OpenFile, opened
from ..messages import PIECE_BYTES, Command, Download, Message
from .panel import Panel


class GetAudiences(Command, frozen=True):
    pass


class Audiences(Message, frozen=True):
    choices: list[Choice]


class DownloadChase(Command, frozen=True):
    """Asks for the first piece. Sent whole, a long chase would be copied several times over on its way."""


class DownloadMore(Command, frozen=True):
    ticket: str
    start: int


class ChasePiece(Message, frozen=True):
    name: str
    ticket: str
    """Names this download, so that two views cannot mix theirs."""
    more: bool
    content: bytes


class DownloadStory(Command, frozen=True):
    audience: str
    format: Literal["md", "html"]


class SavePanel(Panel):
    title = "Save"
    _ticket = ""
    _file = b""
    """The download that is under way."""

    @handles
    def audiences(self, _: GetAudiences) -> Audiences:
        sides = [Choice(side.value, f"Players ({side.label.lower()})") for side in self.sides()]
        return Audiences([Choice("players", "Players"), *sides, Choice("gm", "Game master")])

    @handles
    def download_chase(self, _: DownloadChase) -> ChasePiece:
        self._ticket, self._file = secrets.token_hex(4), b""
        self._file = saved.dumps(self.game)
        return self.download_more(DownloadMore(self._ticket, 0))

    @handles
    def download_more(self, command: DownloadMore) -> ChasePiece:
        if command.ticket != self._ticket or not self._file:
            raise ChaseError("Another download of this chase has taken this one's place. Try again.")
        end = command.start + PIECE_BYTES
        piece = ChasePiece(self._name(".json"), self._ticket, end < len(self._file), self._file[command.start : end])
        if not piece.more:
            self._file = b""
        return piece

    @handles
    def download_story(self, command: DownloadStory) -> Download:
        text = story.FORMATS[command.format](self.game, Viewer.named(command.audience, self.controller.setup))
        return Download(self._name(f"-{command.audience}.{command.format}"), text)

    @handles
    def open(self, command: OpenFile) -> None:
        self.controller.open_below(opened(command.content, command.name, self.controller.another), command.name)

    def _name(self, suffix: str) -> str:
        state = self.game.state
        title = re.sub(r"\W+", "-", state.setup.title.lower()).strip("-")[:40]
        return f"{title or self.game.ruleset.name}-round-{state.round}{suffix}"
