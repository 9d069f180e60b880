"""The setup form, so that a chase starts with no code."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING, Any

import ipywidgets as w

from ...engine.setup import Setup
from ...reports.code import as_python
from ..controls import Status, dropdown, fill, row
from ..forms import ModelForm

if TYPE_CHECKING:
    from ..chase import Chase


class SetupPanel(w.VBox):
    def __init__(self, chase: Chase) -> None:
        self.chase, self.status, self.holder, self.code = chase, Status(), w.VBox(), w.HTML()
        scenarios = [(setup.title or name, name) for name, setup in chase.ruleset.scenarios.items()]
        self.scenario = dropdown("Fill in from a scenario", scenarios, value=None).add_class("cw-wide")
        self.status.watch(self.scenario, lambda: self._fill(chase.ruleset.scenarios[self.scenario.value]))
        self.confirm = self.status.button("Put it aside and start", self._restart, primary=True)
        start = self.status.button("Start this chase", self._start, primary=True)
        buttons = row(self.scenario, start, self.confirm, self.status.button("Copy as Python", self._show_code))
        super().__init__([buttons, self.status, self.code, self.holder])
        self._fill(chase.setup)
        chase.observe(lambda change: self._follow(change["old"], change["new"]), "setup")

    def _follow(self, old: Setup, new: Setup) -> None:
        """Takes up the fields that have changed elsewhere, and keeps what was typed into the others."""
        changed = {name: value for name, value in new.given().items() if value != getattr(old, name)}
        self._fill(self.form.value | changed)

    def _fill(self, values: Setup | dict[str, Any]) -> None:
        self.form: ModelForm = ModelForm(self.chase.ruleset.setup_type, values)
        self.confirm.layout.display, self.code.value = "none", ""
        fill(self.holder, self.form.widget)

    def _typed(self) -> Setup:
        return self.chase.ruleset.setup_type(**self.form.value)

    def _start(self) -> str | None:
        self._typed()
        if self.chase.game.started and not self.chase.outcome:
            self.confirm.layout.display = None
            return f"A chase is under way, in round {self.chase.round + 1}. Undo would bring it back."
        self._restart()
        return None

    def _restart(self) -> None:
        with self.chase.lock:
            self.chase.game.restart(self._typed())
        self.confirm.layout.display = "none"
        self.chase.panels.show(None)
        self.chase.board.refresh()

    def _show_code(self) -> str:
        code = as_python(type(self.chase).__name__, self._typed())
        self.code.value = f'<pre class="cw-code" tabindex="0">{escape(code)}</pre>'
        return "Click the code to select it, and paste it into a cell."
