"""The game master's form. Each button is one call of `override`, `rewind`, `fork` or `player_view`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

import ipywidgets as w

from ...engine import overrides
from ...engine.errors import ChaseError
from ...engine.setup import SIDES
from ...engine.state import LEFT, Outcome
from ...engine.words import as_typed
from ..controls import Status, dropdown, fill, heading, row, text_box
from ..forms import Field, label_of

if TYPE_CHECKING:
    from ..chase import Chase

WHOLE_CHASE = "The chase"
DURATIONS = [("the next roll", "next roll"), ("this round", 1), *((f"{n} rounds", n) for n in (2, 3, 5, 10))]


class GameMasterPanel(w.VBox):
    def __init__(self, chase: Chase) -> None:
        self.chase, self.status, self.below, self.watching = chase, Status(), w.VBox(), w.VBox()
        button = self.status.button
        self.who, self.what, self.input = dropdown("Who", []), dropdown("Change", []), w.HBox()
        roll = text_box("Their last roll", placeholder="14")
        name, amount = text_box("Modifier", placeholder="Haste"), text_box("Amount", placeholder="+2")
        lasts = dropdown("For", [*DURATIONS, ("the whole chase", None)])
        self.newcomer, note = text_box("Newcomer like them"), text_box("Note", wide=True)
        ending, back = dropdown("Ending", [each.value for each in Outcome]), text_box("End of round", "0")
        sides = [(label_of(field), side) for field, side in zip(chase.setup.sides, SIDES, strict=True)]
        side = dropdown("The players are", [("Neither side", "players"), *sides])

        def add_modifier() -> str:
            return self._override(modifier=name.value, amount=amount.value, rounds=lasts.value)

        def branch() -> None:
            self.below.children = (chase.fork(back.value), *self.below.children)

        take_out = button("Take out", lambda: self._override(remove=True))
        reopen = button("Reopen", lambda: self._override(reopen=True))
        watch = button("Show player view", lambda: self._show_players(side.value))
        lines = [
            [
                (self.who, self.what, self.input, button("Change", self._change)),
                (roll, button("Change roll", lambda: self._override(roll=roll.value))),
            ],
            [
                (name, amount, lasts, button("Add modifier", add_modifier)),
                (self.newcomer, button("Bring in", self._bring_in), take_out),
            ],
            [
                (note, button("Add note", lambda: self._override(note=note.value))),
                (ending, button("End chase", lambda: self._override(end=ending.value)), reopen),
            ],
            [(back, button("Go back", lambda: self._go_back(back.value)), button("Branch", branch)), (side, watch)],
        ]
        rows = [row(*(row(*group) for group in line)).add_class("cw-spaced") for line in lines]
        about = [heading("Someone, or the whole chase"), *rows[:2], heading("The story"), *rows[2:]]
        super().__init__([self.status, *about, self.watching, self.below])
        self.status.say("Each change is logged, and Undo takes it back.")
        self.who.observe(lambda _: self._list_fields(), "value")
        self.what.observe(lambda _: self._offer_input(), "value")
        self._list_people()
        chase.game.on_change.append(self._follow)

    @property
    def _name(self) -> str | None:
        name: str | None = self.who.value
        return name

    def _follow(self, _: object) -> None:
        """Keeps the names and the value on offer up to date, unless something else has been typed there."""
        self._list_people()
        if str(self.field.value) == str(self.offered) or self.field.widget.value == as_typed(self.offered):
            known = self._fields().get(self.what.value)
            if known and known[1] != self.offered:
                self._offer_input()

    def _list_people(self) -> None:
        names = [who.name for who in self.chase.game.state.everyone]
        options = ((WHOLE_CHASE, None), *((name, name) for name in names))
        if options != self.who.options:
            chosen = self._name
            self.who.options = options
            self.who.index = 1 + names.index(chosen) if chosen in names else 0
            self._list_fields()

    def _fields(self) -> dict[str, tuple[Any, Any]]:
        """Each field that can be changed, with its type and present value."""
        ruleset, state = self.chase.ruleset, self.chase.game.state
        who = None if self._name is None else state.named(self._name)
        holders = {"participant": who, "sheet": who and who.sheet, "state": state, "setup": state.setup}
        fields: dict[str, tuple[Any, Any]] = {"lead": (int, ruleset.lead(state, who))}
        if who:
            statuses = (overrides.RUNNING, *ruleset.fates, LEFT)
            fields["status"] = (Literal.__getitem__(statuses), who.fate or overrides.RUNNING)
        for name, (owner, annotation) in overrides.settings(ruleset, state, who).items():
            fields[name] = (annotation, getattr(holders[owner], name))
        return fields

    def _list_fields(self) -> None:
        chosen, names = self.what.value, list(self._fields())
        self.what.options = [(label_of(name), name) for name in names]
        self.what.value = chosen if chosen in names else "lead"
        self._offer_input()

    def _offer_input(self) -> None:
        if known := self._fields().get(self.what.value):
            self.field: Field = Field("to", *known)
            self.offered: object = known[1]
            fill(self.input, self.field.widget)

    def _override(self, **changes: Any) -> str:
        with self.chase.lock:
            self.chase.keep_for_recovery()
            self.chase.override(self._name, **changes)
            events = self.chase.game.latest_events
        return next((event.text for event in reversed(events) if event.kind == "gm"), "Done.")

    def _change(self) -> str:
        said = self._override(**{self.what.value: self.field.value})
        self._offer_input()
        return said

    def _bring_in(self) -> str:
        if self._name is None:
            raise ChaseError("Under Who, pick someone for the newcomer to take their side and numbers from.")
        model = self.chase.game.state.named(self._name)
        return self._override(add=model.sheet.but(name=self.newcomer.value.strip() or model.name), side=model.side)

    def _go_back(self, round: int) -> str:
        self.chase.keep_for_recovery()
        self.chase.rewind(round)
        return "Undo brings the later rounds back."

    def _show_players(self, side: str) -> str:
        fill(self.watching, self.chase.player_view(side))
        return "Use the view's Own window or Full screen button. A new view of this cell would show everything."
