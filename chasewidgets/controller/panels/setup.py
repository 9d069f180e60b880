"""The setup form, so that a chase starts with no code."""

from ...engine.setup import Setup
from ...engine.words import match
from ...reports.code import as_python
from ...storage import shelf, shelved
from ..channel import handles
from ..form_reading import read
from ..forms import Choice, FormField, Values, describe, values_of
from ..loading import ruleset_named
from ..messages import Command, Message
from ..preparing import casting
from ..preparing.fairness import Level, made_fair, weigh
from .panel import Panel, Said, UnderWay


class GetSetupForm(Command, frozen=True):
    pass


class SetupForm(Message, frozen=True):
    fields: list[FormField]
    scenarios: list[Choice]


class GetSetup(Command, frozen=True):
    """The values of a scenario, or with none of this chase."""

    scenario: str | None = None


class SetupValues(Message, frozen=True):
    values: Values
    keys: list[str]


class TypedSetup(Command, frozen=True):
    values: Values
    scenario: str | None
    """What the form was filled in from, if not from this chase. The rule tables come from there."""


class StartSetup(TypedSetup, frozen=True):
    replace: bool = False


class GetPython(TypedSetup, frozen=True):
    pass


class WeighSetup(TypedSetup, frozen=True):
    """The odds follow, as `Fairness` with this ticket. A `level` sets the scene first."""

    ticket: str
    level: Level | None = None


class KeepSetup(TypedSetup, frozen=True):
    pass


class SetupPanel(Panel):
    title = "Setup"

    @handles
    def form(self, _: GetSetupForm) -> SetupForm:
        ruleset = self.game.ruleset
        scenarios = [Choice(name, setup.title or name) for name, setup in ruleset.scenarios.items()]
        return SetupForm(describe(ruleset.setup_type), scenarios)

    @handles
    def values(self, command: GetSetup) -> SetupValues:
        return SetupValues(values_of(self._source(command.scenario)), self.draft_keys())

    @handles
    def start_typed(self, command: StartSetup) -> Said | UnderWay:
        return self.start(self._read(command), replace=command.replace)

    @handles
    def python(self, command: GetPython) -> Said:
        return Said(as_python(self.controller.class_name, self._read(command)))

    @handles
    def weigh(self, command: WeighSetup) -> None:
        self.controller.jobs.stop("fairness")
        ruleset, level = self.game.ruleset, command.level
        weigh(self.controller, command.ticket, ruleset, made_fair(ruleset, self._read(command), level), level)

    @handles
    def keep(self, command: KeepSetup) -> Said:
        setup = self._read(command)
        file = shelved.shelved(setup, casting.name_of(setup), self.game.ruleset.name)
        return Said(f"Kept on the launcher's shelf, as {shelf.add(file, ruleset_named).name}.")

    def _source(self, scenario: str | None) -> Setup:
        scenarios = self.game.ruleset.scenarios
        return self.controller.setup if scenario is None else scenarios[match("scenario", scenario, scenarios)]

    def _read(self, typed: TypedSetup) -> Setup:
        return read(self.game.ruleset.setup_type, typed.values, self._source(typed.scenario))
