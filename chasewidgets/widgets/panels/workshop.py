"""The vehicle chase's repairs, a day at a time, and the chase that follows them."""

from __future__ import annotations

from html import escape
from itertools import groupby
from typing import TYPE_CHECKING, cast

import ipywidgets as w

from ...engine.errors import ChaseError
from ...engine.state import LEFT
from ...engine.words import counted
from ...rulesets.vehicle import Mechanic, Workshop, as_left
from ...rulesets.vehicle.rules.repairs import money
from ...rulesets.vehicle.scene import broken_parts
from ...rulesets.vehicle.state import Ride
from ..controls import Status, dropdown, row, text_box
from ..forms import Field

if TYPE_CHECKING:
    from ..chase import Chase
    from ..chases.vehicle import VehicleChase

MECHANIC = ("name", "skill", "hired", "equipped")
LOG = "max-height:150px;overflow:auto;display:flex;flex-direction:column-reverse"
"""Reversed, so that it stays scrolled to the latest day."""


class WorkshopPanel(w.VBox):
    def __init__(self, chase: Chase) -> None:
        self.chase, self.status, self.report = cast("VehicleChase", chase), Status(), w.HTML()
        self.jobs: dict[str, Workshop] = {}
        """The jobs that have begun, by pilot."""
        self.transport = dropdown("Transport", []).add_class("cw-wide")
        self.mechanic = {
            name: Field(name, field.annotation, field.default, field.description)
            for name in MECHANIC
            for field in [Mechanic.model_fields[name]]
        }
        self.mechanic["name"].widget.description = "Who repairs it"
        self.dice = text_box("Your dice", hint="Type the faces or their total, and press Enter.")
        self.dice.on_msg(lambda _, message, __: self._submitted(message))
        button = self.status.button
        self.work = [
            button("Use these dice", self._answer),
            button("Work a day", lambda: self._job().work_day(), primary=True),
            button("Work to the end", lambda: self._job().finish()),
        ]
        self.undo = button("Take back", self._undo)
        rematch = button("Start a new chase", self._rematch)
        for each in (*self.work, self.undo):
            each.on_click(self._show)
        fields = row(self.transport, *(each.widget for each in self.mechanic.values()))
        super().__init__([fields, row(self.dice, *self.work, self.undo, rematch), self.status, self.report])
        self.transport.observe(self._turn, "value")
        chase.game.on_change.append(self._follow)
        self._follow()

    @property
    def _ride(self) -> Ride:
        return self.chase.state.named(self.transport.value)

    def _follow(self, _: object = None) -> None:
        """Lists the transports, and drops any job whose transport the chase has changed."""
        state = self.chase.state
        rides = {who.name: who for who in state.everyone if who.fate != LEFT}
        self.jobs = {
            name: job
            for name, job in self.jobs.items()
            if name in rides and job.setup.owner.transport == as_left(state, name).transport
        }
        options = tuple((who.title, name) for name, who in rides.items())
        if options != self.transport.options:
            self.transport.options = options
            self.transport.value = min(rides.values(), key=lambda who: who.hp / who.sheet.transport.hp).name
        self._turn()

    def _turn(self, _: object = None) -> None:
        if job := self.jobs.get(self.transport.value):
            for name, field in self.mechanic.items():
                value = getattr(job.setup.mechanic, name)
                field.widget.value = value if isinstance(value, bool) else str(value)
        self.status.say("")
        self._show()

    def _job(self) -> Workshop:
        """The chosen transport's job. Until its first roll, it follows the form."""
        name = self.transport.value
        if name not in self.jobs or not self.jobs[name].events:
            mechanic = Mechanic(**{key: field.value for key, field in self.mechanic.items()})
            self.jobs[name] = self.chase.workshop(name, mechanic=mechanic)
        return self.jobs[name]

    def _submitted(self, message: dict[str, object]) -> None:
        if message.get("event") == "submit":
            self.status.attempt(self._answer)
            self._show()

    def _answer(self) -> None:
        self._job().answer(self.dice.value)
        self.dice.value = ""

    def _undo(self) -> None:
        self._job().undo()

    def _rematch(self) -> None:
        with self.chase.lock:
            if self.chase.game.started and not self.chase.outcome:
                raise ChaseError("This chase is still under way. Finish it, or end it in the Game master tab.")
            setup = self.chase.rematch_setup(*self.jobs.values())
            self.jobs.clear()
            self.chase.game.restart(setup)
        self.chase.panels.show(None)
        self.chase.board.refresh()

    def _show(self, _: object = None) -> None:
        if self.transport.value is None:
            return
        job = self.jobs.get(self.transport.value)
        job = job if job and job.events else None
        prompt = job.prompt if job else None
        self.dice.description = f"{prompt.dice}: {prompt.text}" if prompt else "1d20: repair check"
        for widget in (self.dice, *self.work):
            widget.disabled = bool(job and job.done)
        for field in self.mechanic.values():
            field.widget.disabled = job is not None
        self.undo.disabled = job is None
        self.report.value = f"<p><b>{escape(self._summary(job))}</b></p>{_log(job) if job else ''}"

    def _summary(self, job: Workshop | None) -> str:
        ride = self._ride
        hp, full = (job.hp, job.max_hp) if job else (ride.hp, ride.sheet.transport.hp)
        parts = [] if job and job.done else broken_parts(ride)
        shape = "beyond repair" if job and job.ruined else ", ".join([f"{hp} of {full} HP", *parts])
        bill = f" {counted(job.days, 'day')} of work, costing {money(job.cost)}." if job and job.days else ""
        return f"{ride.title}: {shape}.{bill}"


def _log(job: Workshop) -> str:
    days = [
        f'<p class="cw-heading">Day {day}</p>' + "".join(f"<p>{escape(str(event))}</p>" for event in events)
        for day, events in groupby(job.events, key=lambda event: event.round)
    ]
    return f'<div role="log" tabindex="0" style="{LOG}"><div>{"".join(days)}</div></div>'
