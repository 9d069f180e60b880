"""Downloading a chase or its story, and opening a saved one."""

import re
from typing import Literal

from ...engine.viewer import Viewer
from ...storage import saved
from .. import story
from ..channel import handles
from ..forms import Choice
from ..loading import OpenFile, opened
from ..messages import Command, Download, Message
from .panel import Panel


class GetAudiences(Command, frozen=True):
    pass


class Audiences(Message, frozen=True):
    choices: list[Choice]


class DownloadChase(Command, frozen=True):
    pass


class DownloadStory(Command, frozen=True):
    audience: str
    format: Literal["md", "html"]


class SavePanel(Panel):
    title = "Save"

    @handles
    def audiences(self, _: GetAudiences) -> Audiences:
        sides = [Choice(side.value, f"Players ({side.label.lower()})") for side in self.sides()]
        return Audiences([Choice("players", "Players"), *sides, Choice("gm", "Game master")])

    @handles
    def download_chase(self, _: DownloadChase) -> Download:
        return Download(self._name(".json"), saved.dumps(self.game).decode())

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
