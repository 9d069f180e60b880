"""Sweeping setup fields, and finding the setup nearest a wish."""

from __future__ import annotations

import re
from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING, Any

import ipywidgets as w

from ... import odds
from ...engine.errors import ChaseError
from ...engine.setup import Setup
from ...engine.words import whole
from ..background import Background, Work
from ..chart_view import show
from ..controls import Status, dropdown, fill, row, text_box

if TYPE_CHECKING:
    from ..chase import Chase

PROGRESS_INTERVAL = 0.3


class Axis:
    """A field to vary, and the values to try."""

    def __init__(self, label: str, ranges: dict[str, Any], status: Status, first: str | None) -> None:
        self.ranges = ranges
        self.field = dropdown(label, [("nothing", None), *((path, path) for path in ranges)]).add_class("cw-wide")
        self.values = text_box("Over", wide=True)
        status.watch(self.field, self._suggest)
        self.field.value = first

    def _suggest(self) -> None:
        self.values.value = ", ".join(map(str, self.ranges.get(self.field.value, ())))

    def chosen(self) -> dict[str, list[Any]]:
        words = [word.strip() for word in self.values.value.split(",") if word.strip()]
        values = [int(word) if re.fullmatch(r"[-+]?\d{1,9}", word) else word for word in words]
        return {self.field.value: values} if self.field.value else {}


class TuningPanel(w.VBox):
    job: Background | None = None

    def __init__(self, chase: Chase) -> None:
        self.chase, self.status, self.result = chase, Status(), w.VBox()
        self.job, button = Background(self.status.complain), self.status.button
        ranges = dict(odds.tunable(chase.setup))
        first, second = [*ranges, None, None][:2]
        self.axes = [Axis("Vary", ranges, self.status, first), Axis("And", ranges, self.status, second)]
        self.escape, self.rounds = text_box("Wish: % to escape", "40"), text_box("In about (rounds)", "6", "any")
        self.progress = w.FloatProgress(max=1, layout={"display": "none"})
        actions = row(
            button("Chart the odds", self._sweep),
            row(self.escape, self.rounds, button("Find the nearest", self._tune, primary=True)),
            row(button("Stop", self._stop), self.progress),
        )
        axes = row(*(row(axis.field, axis.values) for axis in self.axes))
        super().__init__([axes.add_class("cw-spaced"), actions.add_class("cw-spaced"), self.status, self.result])

    def close(self) -> None:
        if self.job:
            self.job.stop()
        super().close()

    def _arguments(self) -> tuple[Any, Setup, dict[str, list[Any]]]:
        first, second = (axis.chosen() for axis in self.axes)
        if first.keys() & second.keys():
            raise ChaseError("Pick two different fields, or nothing for the second.")
        return self.chase.ruleset, self.chase.setup, first | second

    def _sweep(self) -> str:
        return self._run(odds.sweep(*self._arguments(), tactics=self.chase.game.tactics), self._show_sweep)

    def _tune(self) -> str:
        escape = whole("The chance to escape", self.escape.value.replace("%", ""), 0, 100) / 100
        rounds = whole("The number of rounds", self.rounds.value, 1, 100) if self.rounds.value.strip() else None
        job = odds.tune(*self._arguments(), escape=escape, rounds=rounds, tactics=self.chase.game.tactics)
        return self._run(job, self._show_tuning)

    def _run(self, job: Any, finish: Callable[[Any], str]) -> str:
        def work() -> Work:
            latest, pushed = None, monotonic()
            for value in job:
                latest = value or latest
                if latest and monotonic() - pushed > PROGRESS_INTERVAL:
                    self.progress.value, pushed = latest.done / latest.total, monotonic()
                yield None
            self.progress.layout.display = "none"
            self.status.say(finish(latest))

        assert self.job
        self.progress.value, self.progress.layout.display = 0, None
        self.job.adopt_loop()
        self.job.start(work())
        return "Working. You can play on meanwhile."

    def _stop(self) -> str:
        assert self.job
        self.job.stop()
        self.progress.layout.display = "none"
        return "Stopped."

    def _show_sweep(self, sweep: odds.Sweep) -> str:
        fill(self.result, show(sweep))
        error = max(each["error"] for each in sweep.rows)
        return f"From the start, with automatic tactics: {f'sampled, within {error:.0%}' if error else 'exact'}."

    def _show_tuning(self, tuning: odds.Tuning) -> str:
        fill(self.result, self.status.button("Start that chase", lambda: self._start(tuning.setup), primary=True))
        changes = " and ".join(f"{path} {value}" for path, value in tuning.changes.items()) or "the setup as it is"
        found = tuning.odds
        return f"Nearest: {changes}. That gives {found.escaped:.0%} to escape, in {found.mean_rounds:.1f} rounds."

    def _start(self, setup: Setup) -> str:
        with self.chase.lock:
            self.chase.game.restart(setup)
        return "Started. Undo brings back the chase that was there."
