"""Downloading a chase or its story, and opening a saved one."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

import ipywidgets as w

from ...engine.game import Game
from ...engine.setup import SIDES
from ...engine.viewer import Viewer
from ...reports import recap
from ...storage import saved
from ..controls import dropdown, heading, row
from ..forms import label_of
from ..transfer import Transfer

if TYPE_CHECKING:
    from ..chase import Chase


class SavePanel(w.VBox):
    def __init__(self, chase: Chase) -> None:
        self.chase, self.opened = chase, w.VBox()
        sides = [(f"Players ({label_of(field).lower()})", s) for field, s in zip(chase.setup.sides, SIDES, strict=True)]
        self.audience = dropdown("The story, for", [("Players", "players"), *sides, ("Game master", "gm")])
        stories = {
            "Download Markdown": lambda: self._story(recap.markdown, ".md"),
            "Download web page": lambda: self._story(recap.html, ".html"),
        }
        buttons = row(Transfer({"Download": self._saved}, self._open), row(self.audience, Transfer(stories)))
        super().__init__([buttons.add_class("cw-spaced"), self.opened])

    def _name(self, suffix: str) -> str:
        title = re.sub(r"\W+", "-", self.chase.game.state.setup.title.lower()).strip("-")[:40]
        return f"{title or self.chase.ruleset.name}-round-{self.chase.round}{suffix}"

    def _saved(self) -> tuple[str, str]:
        with self.chase.lock:
            return self._name(".json"), saved.dumps(self.chase.game).decode()

    def _story(self, write: Callable[[Game, Viewer], str], suffix: str) -> tuple[str, str]:
        with self.chase.lock:
            text = write(self.chase.game, Viewer.named(self.audience.value, self.chase.setup))
        return self._name(f"-{self.audience.value}{suffix}"), text

    def _open(self, content: bytes, name: str) -> None:
        from ..loading import from_content

        chase = from_content(content, name)
        self.opened.children = (heading(f"{name}, opened beside the chase above"), chase, *self.opened.children)
