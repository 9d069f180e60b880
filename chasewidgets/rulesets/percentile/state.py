"""What changes as a percentile chase is run."""

from typing import Annotated, Literal

from msgspec import Meta

from ...engine import running
from ...routes import RouteState
from ..d100 import Fighter
from .setup import MAX_SUCCESSES, PercentileSetup, Runner

STREAK = 2
"""The results in a row that bring a modifier. No rule looks further back, so streaks are capped here."""
Heading = Literal["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"]


class Contender(Fighter[Runner], kw_only=True):
    """A runner's tally and streak. Their `pace` is their latest target, for the chart."""

    successes: Annotated[int, Meta(ge=0, le=MAX_SUCCESSES)] = 0
    streak: Annotated[int, Meta(ge=-STREAK, le=STREAK)] = 0
    """Successes in a row, or failures in a row if below 0."""
    swing: Annotated[int, Meta(ge=-200, le=200)] = 0
    """What doubling back or backtracking adds to their next target."""
    fallen: bool = False
    heading: Heading | None = None
    quarry: int | None = None
    """The place among the evaders of the one whom a pursuer's tally is against."""
    turn: int = 0
    """Their place in the order of turns."""

    @property
    def attempt_rule(self) -> str:
        """The rule of their roll for a success."""
        return "percentile.escape" if self.side == "quarry" else "percentile.capture"


class PercentileState(RouteState[PercentileSetup, Contender], kw_only=True):
    terrain: str = "open"
    """What the route has last set."""

    @property
    def room_to_run(self) -> bool:
        return self.setup.full_run and self.terrain != "tight"

    def has_dice(self, who: Contender) -> bool:
        return self.setup.rollers in ("both", "evaders" if who.side == "quarry" else "pursuers")

    def quarry_of(self, pursuer: Contender) -> Contender | None:
        if pursuer.quarry is None:
            return None
        if len(self.fleeing) == len(self.setup.evaders):
            return self.fleeing[pursuer.quarry]
        # A player's view of the state leaves out whoever is hidden.
        name = self.setup.evaders[pursuer.quarry].name
        return next((who for who in self.fleeing if who.name == name), None)

    def pursuers_of(self, evader: Contender) -> list[Contender]:
        return [who for who in self.chasing if who.fate is None and self.quarry_of(who) is evader]

    def needed(self, who: Contender) -> int:
        return self.setup.to_escape if who.side == "quarry" else self.setup.to_capture

    def progress(self, who: Contender) -> int:
        """How far along someone is. That is their tally, unless a capture or an escape has overtaken it."""
        if who.side == "quarry":
            if who.fate == "escaped":
                return self.setup.to_escape
            return self.setup.to_capture if who.fate == "caught" else who.successes
        quarry = self.quarry_of(who)
        if quarry is None or quarry.fate is None or who.fate:
            return who.successes
        if running(self.fleeing):  # They will start again after someone else.
            return 0
        best = max(each.successes for each in self.pursuers_of(quarry))
        is_captor = quarry.fate == "caught" and who.successes == best
        return self.setup.to_capture if is_captor else who.successes
