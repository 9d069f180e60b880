"""The Game master panel and the figures' cards. Most buttons are one `override`."""

import re
from contextlib import suppress
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct

from ...engine import overrides
from ...engine.errors import MAX_NAME, MAX_PARTICIPANTS, MAX_TEXT, ChaseError
from ...engine.setup import Side
from ...engine.state import RUNNING, AnyParticipant, Outcome
from ...engine.words import whole
from .. import requests
from ..channel import handles
from ..form_reading import in_form_words
from ..forms import Choice, FormField, Values, box, label_of
from ..messages import Command, Message
from ..preparing import casting
from .panel import Panel, Said, reading


class GetSettings(Command, frozen=True):
    who: str | None


class Setting(Struct):
    field: FormField
    value: Any


class Settings(Message, frozen=True):
    """What can be changed about one participant, or with no `who` about the chase."""

    who: str | None
    settings: list[Setting]
    names: list[str]
    sides: list[Choice]
    endings: list[str]
    keys: list[str]


class ChangeSetting(Command, frozen=True):
    who: str | None
    name: str
    value: Any


class AddModifier(Command, frozen=True):
    who: str
    modifier: str
    amount: str
    lasts: int | Literal["next roll"] | None


class BringIn(Command, frozen=True):
    """A newcomer with the side and numbers of `who`."""

    who: str
    newcomer: str


class BringInFromRoster(Command, frozen=True):
    rows: Annotated[list[Values], Meta(min_length=1, max_length=MAX_PARTICIPANTS)]
    side: Side
    hidden: bool


class TakeOut(Command, frozen=True):
    who: str


class AddNote(Command, frozen=True):
    note: str


class EndChase(Command, frozen=True):
    ending: str


class Reopen(Command, frozen=True):
    pass


class GoBack(Command, frozen=True):
    round: str
    branch: bool = False
    """Whether to open a copy from there, and leave this chase as it is."""


class ShowPlayers(Command, frozen=True):
    side: str


class GameMasterPanel(Panel):
    title = "Game master"

    @handles
    def settings(self, command: GetSettings) -> Settings:
        state = self.game.state
        who = None
        with suppress(ChaseError):  # Undo may have taken them away.
            who = state.named(command.who) if command.who else None
        return Settings(
            who=who.name if who else None,
            settings=self._settings(who),
            names=[each.name for each in state.people],
            sides=self.sides(),
            endings=[ending.value for ending in Outcome],
            keys=self.draft_keys(),
        )

    @handles
    def change(self, command: ChangeSetting) -> Said:
        who = None if command.who is None else self.game.state.named(command.who)
        fields = [setting.field for setting in self._settings(who)]
        try:
            return self._override(command.who, **{command.name: command.value})
        except ChaseError as error:
            cause = re.sub(rf"^{re.escape(command.name)}:? ", "", str(error), flags=re.IGNORECASE)
            refusal = ChaseError(str(error), (command.name,), cause)
            raise in_form_words(refusal, fields, {}, owner=command.who or "") from None

    @handles
    def add_modifier(self, command: AddModifier) -> Said:
        with reading("modifier"):
            _check_length("Modifier", command.modifier, "a name", MAX_NAME)
        with reading("amount"):
            overrides.modifier_worth("Amount", command.amount)
        return self._override(command.who, modifier=command.modifier, amount=command.amount, rounds=command.lasts)

    @handles
    def bring_in(self, command: BringIn) -> Said:
        model = self.game.state.named(command.who)
        with reading("newcomer"):
            name = command.newcomer.strip() or model.name
            _check_length("Newcomer", name, "a name", MAX_NAME)
        model = self.game.state.host(model)
        return self._override(None, add=model.sheet.but(name=name), side=model.side, hidden=model.hidden)

    @handles
    def bring_in_from_roster(self, command: BringInFromRoster) -> Said:
        kind = casting.sheet_type(self.game.ruleset, command.side)
        sheets = [casting.member(kind, row) for row in command.rows]
        self.controller.keep_for_recovery()
        return Said(requests.bring_in(self.game, sheets, command.side, hidden=command.hidden))

    @handles
    def take_out(self, command: TakeOut) -> Said:
        return self._override(command.who, remove=True)

    @handles
    def add_note(self, command: AddNote) -> Said:
        with reading("note"):
            _check_length("Note", command.note, "some words", MAX_TEXT)
            return self._override(None, note=command.note)

    @handles
    def end(self, command: EndChase) -> Said:
        return self._override(None, end=command.ending)

    @handles
    def reopen(self, _: Reopen) -> Said:
        return self._override(None, reopen=True)

    @handles
    def go_back(self, command: GoBack) -> Said:
        with reading("round"):
            round = whole("End of round", command.round, 0, self.game.state.round)
        moment = f"the end of round {round}" if round else "the start"
        if command.branch:
            self.controller.open_below(self.controller.branch(round), f"A branch from {moment}")
            return Said(f"A branch from {moment} is open below.")
        self.controller.keep_for_recovery()
        self.game.rewind(round)
        return Said(f"Back at {moment}. Undo brings the later rounds back.")

    @handles
    def show_players(self, command: ShowPlayers) -> Said:
        self.controller.open_below(self.controller.player_view(command.side), "Player view")
        return Said("Open below. Use its Own window or Full screen: a new view of this cell would show everything.")

    def _override(self, who: str | None, /, **changes: Any) -> Said:
        self.controller.keep_for_recovery()
        return Said(self.controller.override(who, changes))

    def _standing(self, who: AnyParticipant | None) -> list[Setting]:
        ruleset, state = self.game.ruleset, self.game.state
        lead = FormField(name="lead", label="Lead", kind="number", unit=ruleset.unit)
        lead.help = "The gap between them and the other side." if who else "The gap between the two sides."
        found = [Setting(lead, ruleset.lead(state, who))]
        if who:
            statuses = [Choice(each, each) for each in ruleset.statuses(who)]
            status = FormField(name="status", label="Status", kind="choice", choices=statuses)
            status.help = "Whether they are still in the chase."
            found.append(Setting(status, who.fate or RUNNING))
        return found

    def _settings(self, who: AnyParticipant | None) -> list[Setting]:
        ruleset, state = self.game.ruleset, self.game.state
        found = [] if who and state.host(who) is not who else self._standing(who)
        fixed = who.sheet if who else state.setup
        for name, (owner, annotation) in overrides.settings(ruleset, state, who).items():
            if owner in ("sheet", "setup"):
                described = type(fixed).model_fields[name]
                found.append(Setting(box(name, described.rebuild_annotation(), described), getattr(fixed, name)))
            else:
                found.append(Setting(_state_box(name, annotation, fixed), getattr(who or state, name)))
        return found


def _state_box(name: str, annotation: Any, fixed: Any) -> FormField:
    """A field of the state is described by its `Meta`, and otherwise labelled as the field that it starts from."""
    field = box(name, annotation)
    field.label = label_of(name, type(fixed).model_fields.get(name))
    for part in (annotation, *get_args(annotation)):
        for meta in [each for each in get_args(part) if isinstance(each, Meta)]:
            field.label = meta.title or field.label
            field.help = meta.description or field.help
    return field


def _check_length(label: str, text: str, wanted: str, most: int) -> None:
    if not 0 < len(text.strip()) <= most:
        raise ChaseError(f"{label} needs {wanted}, of {most:,} characters at most.")
