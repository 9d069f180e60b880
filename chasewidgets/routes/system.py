"""What each effect means in one system's own units. A ruleset overrides only what is particular to it."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from ..engine import Modifier, Phrase, Ruleset, Table, phrase
from .cards import USUAL_SETBACK, Card
from .state import AnyRouteState, Timed, TravelerT

RouteStateT = TypeVar("RouteStateT", bound=AnyRouteState)

FEET_PER_BONUS = 10
"""Where the rules have no speed, this much of it is worth 1 on a d20."""


class System(Ruleset[RouteStateT, TravelerT], Generic[RouteStateT, TravelerT]):
    """A method that gives a `Phrase` says what happened, as it would follow a name: `loses 2 points`."""

    feet_per_unit: ClassVar[int] = 1
    """The feet of an effect that make one unit of lead."""
    has_speed: ClassVar[bool] = False
    """Whether the rules add `Traveler.extra_speed` to a speed. If not, a timed speed becomes a modifier."""
    vehicles: ClassVar[bool] = False
    """Whether a route that is dealt for these rules must keep to places that vehicles can go."""
    stunt_cost: ClassVar[str] = ""
    """What `pay_for_stunt` takes, in a few words, such as `a standard action`."""

    def set_terrain(self, state: RouteStateT, terrain: str) -> None:
        """Puts the chase in one of the setup's `terrain_words`, as it starts or enters a zone."""

    def put_card(self, state: RouteStateT, table: Table, card: Card, runners: Sequence[TravelerT]) -> None:
        """Puts a card in front of some runners. Rules with obstacles of their own make it one of those."""
        raise NotImplementedError

    def gain_ground(self, state: RouteStateT, table: Table, who: TravelerT, feet: int) -> Phrase:
        """Moves someone on, or back with `feet` under 0."""
        units = max(1, round(abs(feet) / self.feet_per_unit))
        units = self.move_ground(state, who, units if feet > 0 else -units)
        if not units:
            return phrase("has no ground to gain" if feet > 0 else "has no ground to lose")
        ground = self.describe_lead(state, units)
        return phrase("gains {ground}" if feet > 0 else "loses {ground}", ground=ground)

    def move_ground(self, state: RouteStateT, who: TravelerT, units: int) -> int:
        """Shifts someone, but never past the rival whom they are nearest. Gives how far they went."""
        if (units > 0) == (who.side == "pursuit"):
            room = self.lead(state, who) - max(self.lead_range[0], 0)
        else:
            room = self.lead_range[1] - self.lead(state, who)
        moved = min(abs(units), max(0, room))
        self.shift(state, who, moved if units > 0 else -moved)
        return moved

    def lose_action(self, state: RouteStateT, table: Table, who: TravelerT) -> Phrase:
        """Where there are no actions to lose, it costs ground."""
        return self.gain_ground(state, table, who, -USUAL_SETBACK)

    def harm(self, state: RouteStateT, table: Table, who: TravelerT, damage: int) -> Phrase:
        """Where there are no hit points, it is only announced. Set a fate here, and the chase is settled after."""
        return phrase("takes {damage} damage", damage=damage)

    def give_modifier(self, who: TravelerT, name: str, amount: int, rounds: int) -> None:
        """`amount` is in points on a d20. It replaces any modifier of the same name."""
        others = [each for each in who.modifiers if each.name != name]
        who.modifiers = (*others, Modifier(name, amount, rounds=rounds, told=True))

    def give_speed(self, who: TravelerT, name: str, feet: int, rounds: int) -> None:
        if self.has_speed:
            start_effect(who, Timed(name, "speed", rounds, feet))
        else:
            points = max(1, round(abs(feet) / FEET_PER_BONUS))
            self.give_modifier(who, f"{name} (speed)", points if feet > 0 else -points, rounds)

    def has_moved(self, state: RouteStateT, table: Table, who: TravelerT) -> bool:
        """Whether this round is over for someone, so that a stunt's rounds are counted from the next."""
        return table.has_rolled(who, "")

    def pay_for_stunt(self, state: RouteStateT, table: Table, who: TravelerT) -> None:
        """Takes what an action costs in these rules: from this round if they can still pay, or else from the next."""


def start_effect(who: TravelerT, effect: Timed) -> None:
    """Starts a timed effect, in place of any of the same name and kind."""
    others = [each for each in who.effects if (each.name, each.kind) != (effect.name, effect.kind)]
    who.effects = (*others, effect)


AnySystem = System[Any, Any]
