"""The Route tab."""

from ...engine.journal import Change
from ...engine.model import as_values
from ...engine.ruleset import AnyRuleset
from ...engine.setup import Setup
from ...routes import RouteRuleset, RouteSetup, RouteState
from ...routes.zones import Route
from ..channel import handles
from ..controller import Controller
from ..forms import Values
from ..messages import Command, Message
from ..preparing.fairness import made_fair, weigh
from ..route_forms import read_typed
from ..route_kit import Dealing, dealing_for
from .panel import Panel, Said, UnderWay


class GetRoute(Command, frozen=True):
    pass


class RouteInUse(Message, frozen=True):
    values: Values
    """Its `zones` and `difficulty`."""
    terrains: list[str]
    """The words for terrain that these rules take."""
    dealing: Dealing
    under_way: bool
    keys: list[str]


class WeighRoute(Command, frozen=True):
    """The odds of the chase from its start follow, as `Fairness` with this ticket."""

    values: Values
    ticket: str


class StartOnRoute(Command, frozen=True):
    values: Values
    replace: bool = False


class ChangeRoute(Command, frozen=True):
    """Gives the route to the chase that is under way."""

    values: Values


class RoutePanel(Panel):
    title = "Route"

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._followed: Route | None = None
        """Once this tab has changed a route in play: that route, as it was when Reset was last given it."""
        route = self._in_play()
        if _route_of(self.game.origin.setup) != route == _route_of(controller.setup):  # It did, before it was saved.
            self._keep_for_reset()

    @classmethod
    def applies_to(cls, ruleset: AnyRuleset) -> bool:
        return isinstance(ruleset, RouteRuleset)

    @handles
    def route(self, _: GetRoute) -> RouteInUse:
        game, state, route = self.game, self.game.state, self._in_play()
        values = {"zones": [as_values(zone) for zone in route.zones], "difficulty": route.difficulty}
        terrains = list(state.setup.terrain_words)
        return RouteInUse(
            values, terrains, dealing_for(game.ruleset), game.started and not game.outcome, self.draft_keys()
        )

    @handles
    def weigh(self, command: WeighRoute) -> None:
        self.controller.jobs.stop("fairness")
        ruleset = self.game.ruleset
        weigh(self.controller, command.ticket, ruleset, made_fair(ruleset, self._read(command.values), None), None)

    @handles
    def start_on_route(self, command: StartOnRoute) -> Said | UnderWay:
        return self.start(self._read(command.values), replace=command.replace)

    @handles
    def change(self, command: ChangeRoute) -> Said:
        setup = self._read(command.values)
        self.controller.keep_for_recovery()
        said = self.controller.override(None, {"zones": setup.zones, "difficulty": setup.difficulty})
        self._keep_for_reset()
        return Said(said)

    def changed(self, change: Change) -> None:
        """Undo takes a route back from Reset too."""
        if self._followed and self._followed != self._in_play():
            self._keep_for_reset()

    def _keep_for_reset(self) -> None:
        self._followed = route = self._in_play()
        self.controller.keep_for_reset(route.field_values())

    def _in_play(self) -> Route:
        state = self.game.state
        assert isinstance(state, RouteState)
        if state.next_route:
            return Route.model_validate_json(state.next_route)
        return _route_of(state.setup)

    def _read(self, values: Values) -> RouteSetup:
        setup = self.controller.setup
        assert isinstance(setup, RouteSetup)
        return read_typed(type(setup), values, setup)


def _route_of(setup: Setup) -> Route:
    assert isinstance(setup, RouteSetup)
    return Route.model_construct(zones=setup.zones, difficulty=setup.difficulty)
