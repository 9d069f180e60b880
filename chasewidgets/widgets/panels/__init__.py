"""The forms under the board. Each is built when it is first opened."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

import ipywidgets as w

from .game_master import GameMasterPanel
from .save import SavePanel
from .setup import SetupPanel
from .tuning import TuningPanel

if TYPE_CHECKING:
    from ..chase import Chase

PanelMaker = Callable[["Chase"], w.Widget]
STANDARD: Mapping[str, PanelMaker] = {
    "Setup": SetupPanel,
    "Game master": GameMasterPanel,
    "Tune": TuningPanel,
    "Save": SavePanel,
}


class Panels(w.VBox):
    """Shows one panel or none. A panel that is put away keeps what was typed into it."""

    def __init__(self, chase: Chase) -> None:
        super().__init__()
        self.chase, self.titles = chase, tuple(chase.panel_makers)
        self.showing: str | None = None
        self.built: dict[str, w.Widget] = {}

    def show(self, title: object) -> None:
        self.showing = title if isinstance(title, str) and title in self.titles else None
        if self.showing and self.showing not in self.built:
            self.built[self.showing] = self.chase.panel_makers[self.showing](self.chase).add_class("cw-panel")
            self.children = tuple(self.built.values())
        for name, panel in self.built.items():
            panel.layout.display = None if name == self.showing else "none"
