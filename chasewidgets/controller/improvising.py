"""The Stunt and Play a card buttons."""

from typing import Any

from ..engine.errors import ChaseError
from ..engine.ruleset import AnyRuleset
from ..engine.state import running
from ..routes import Card, RouteRuleset, Stunt
from ..routes.presets import STUNTS
from ..storage import shelf
from . import requests
from .channel import handles
from .controller import Feature
from .forms import Values
from .messages import Command, Message
from .route_forms import read_typed


class GetImprovising(Command, frozen=True):
    pass


class Improvising(Message, frozen=True):
    performers: list[str]
    """Those who can try a stunt."""
    cost: str
    """What a stunt takes under these rules, if anything."""


class TryStunt(Command, frozen=True):
    who: str
    stunt: Values
    targets: list[str]
    """With none, it is aimed as the stunt says."""
    free: bool = False


class PlayCard(Command, frozen=True):
    card: Values
    targets: list[str]
    """With none, everyone."""


class Improvise(Feature):
    @classmethod
    def applies_to(cls, ruleset: AnyRuleset) -> bool:
        return isinstance(ruleset, RouteRuleset)

    @handles
    def who_can(self, _: GetImprovising) -> Improvising:
        ruleset = self.game.ruleset
        assert isinstance(ruleset, RouteRuleset)
        people = [each for who in running(self.game.state.everyone) for each in (who, *who.companions)]
        return Improvising([who.name for who in running(people)], ruleset.stunt_cost)

    @handles
    def try_stunt(self, command: TryStunt) -> None:
        stunt = read_typed(Stunt, command.stunt)
        self._play(command.who, {"stunt": stunt, "target": command.targets, "free": command.free})
        if stunt.name not in [each.name for each in STUNTS.values()]:
            self._keep(stunt)

    @handles
    def play_card(self, command: PlayCard) -> None:
        self._play(None, {"card": read_typed(Card, command.card), "target": command.targets})

    def _play(self, who: str | None, changes: dict[str, Any]) -> None:
        """If it interrupts a person's turn, the computer makes its own saves and checks, and play comes back."""
        self.controller.keep_for_recovery()
        requests.override(self.game, who, changes, carry_on=self.game.waits_at(self.game.prompt))

    def _keep(self, stunt: Stunt) -> None:
        try:
            shelf.keep(stunt)
        except ChaseError as error:
            self.controller.notice = f"{stunt.name} was played, but not kept. {error}"
            self.controller.refresh()
