"""The launcher: pick a ruleset and a scenario, or resume a chase."""

from typing import Any

import ipywidgets as w
import traitlets

from .. import rulesets
from ..engine.words import match
from ..storage import recovery
from .chase import Chase
from .controls import Status, fill, row
from .loading import chase_class, from_content, load
from .transfer import Transfer
from .view import Frame, Message, View, dispose


class Menu(View):
    def __init__(self, launcher: "Launcher") -> None:
        super().__init__("menu")
        self.launcher = launcher

    def on_hello_sent(self, message: Message) -> None:
        recent = [
            {"file": each.path.name, "when": f"{each.played:%d %b %H:%M}", "status": each.status}
            for each in recovery.recent()
        ]
        self.post("menu", rulesets=[_card(name) for name in rulesets.NAMES], recent=recent, to=message.get("view"))

    def on_start_sent(self, message: Message) -> None:
        self.launcher.start(message["ruleset"], message["scenario"])

    def on_lesson_sent(self, message: Message) -> None:
        self.launcher.display(chase_class(message["ruleset"]).lesson(message["lesson"]))

    def on_resume_sent(self, message: Message) -> None:
        known = {each.path.name: each.path for each in recovery.recent(100)}
        self.launcher.display(load(known[match("chase", message["file"], known)]))


class Launcher(Frame):
    """The way in to every ruleset. `chase` is the one being played."""

    chase = traitlets.Instance(Chase, allow_none=True, read_only=True)

    def __init__(self) -> None:
        self.menu, self.status, self.stage = Menu(self), Status(), w.VBox()
        self.opener = Transfer({}, lambda content, name: self.display(from_content(content, name)))
        self.to_menu = self.status.button("All chases", lambda: self._show(menu=True))
        self.to_stage = self.status.button("Back to where I was", lambda: self._show(menu=False))
        self.footer = row(self.to_menu, self.to_stage, self.opener, self.status)
        super().__init__()
        self._show(menu=True)

    def start(self, ruleset: str, scenario: str) -> Chase:
        chase = chase_class(ruleset).scenario(scenario)
        self.display(chase)
        return chase

    def display(self, widget: Frame) -> None:
        """Shows a chase or a lesson. The chase that it replaces can be resumed from the menu."""
        if isinstance(widget, Chase):
            widget.keep_for_recovery()
        fill(self.stage, widget)
        self.set_trait("chase", widget if isinstance(widget, Chase) else None)
        self._show(menu=False)

    def close(self) -> None:
        if self.comm is not None:
            dispose(self.menu)
            dispose(self.stage)
            super().close()

    def _show(self, menu: bool) -> None:
        self.children = (self.menu if menu else self.stage, self.footer)
        self.to_menu.layout.display = "none" if menu else None
        self.opener.layout.display = None if menu else "none"
        self.to_stage.layout.display = None if menu and self.stage.children else "none"


def _card(name: str) -> dict[str, Any]:
    ruleset = rulesets.named(name)
    scenarios = [
        {
            "name": key,
            "title": setup.title or key,
            "story": setup.story,
            "scenery": ruleset.scene(ruleset.start(setup)).scenery,
            "figures": [setup.sheets("pursuit")[0].figure, setup.sheets("quarry")[0].figure],
        }
        for key, setup in ruleset.scenarios.items()
    ]
    lessons = [{"name": key, "title": lesson.title} for key, lesson in ruleset.lessons.items()]
    return {"name": name, "title": ruleset.title, "blurb": ruleset.blurb, "scenarios": scenarios, "lessons": lessons}
