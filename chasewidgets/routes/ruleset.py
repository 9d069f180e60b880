"""The base of a ruleset that has routes, cards and stunts."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic

from msgspec.structs import replace

from ..engine import AWAY, ChaseError, Mark, Participant, Rule, Scene, Setup, Table, running
from ..engine.errors import shown
from ..engine.state import AnyState
from ..engine.table import Who
from . import effects, following, meeting, stunts
from .cards import Card, unpacked
from .state import RouteState, Traveler, TravelerT
from .system import RouteStateT, System
from .texts import RULES
from .zones import Route, RouteSetup

CARD_AHEAD = 0.1
"""How far ahead of the runners a card is drawn, as a share of the track."""


class RouteRuleset(System[RouteStateT, TravelerT], Generic[RouteStateT, TravelerT]):
    """Its setup is a `RouteSetup`, its state a `RouteState`, and its participants are `Traveler`s.

    With no zones and no stunts, it plays exactly as its own `play_round` does.
    """

    state_type: ClassVar[type[AnyState]] = RouteState
    participant_type: ClassVar[type[Participant[Any]]] = Traveler

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        _check_parts(cls)
        ours = (meeting.WAY, following.FORK)
        if taken := [each.name for each in cls.decisions if each.name in ("way", "fork") and each not in ours]:
            raise ChaseError(f"{cls.__name__}: routes have a decision named {taken[0]!r}. Give yours another name.")
        cls.decisions = (*[each for each in cls.decisions if each not in ours], *ours)
        cls.tactics = {"way": meeting.best_way, "fork": following.best_branch, **cls.tactics}

    def put_card(self, state: RouteStateT, table: Table, card: Card, runners: Sequence[TravelerT]) -> None:
        meeting.meet(self, table, card, runners)

    def check_saved(self, state: RouteStateT) -> None:
        """A ruleset with checks of its own calls this too."""
        zones = state.setup.zones
        if bool(zones) != bool(state.zones_entered) or any(place >= len(zones) for place in state.zones_entered):
            raise ChaseError("its place on the route does not match the setup's zones.")
        if state.zone and any(place >= len(state.zone.pile) for place in state.drawn):
            raise ChaseError("it has drawn a card that its deck lacks.")
        try:
            if state.card:
                unpacked(state.card)
            if state.next_route:
                state.setup.but(**Route.model_validate_json(state.next_route).field_values())
        except ValueError:
            raise ChaseError("its card in play or its next route cannot be read.") from None

    # What follows is the engine's own use of the above.

    def all_rules(self) -> Mapping[str, Rule]:
        return {**self.rules, **RULES, **super().all_rules()}

    def has_choices(self, setup: Any) -> bool:
        return bool(setup.zones) or any(each not in (meeting.WAY, following.FORK) for each in self.decisions)

    def choices_follow(self, state: RouteStateT) -> bool:
        return bool(state.card or state.next_route) or self.has_choices(state.setup)

    def few_states_follow(self, state: RouteStateT) -> bool:
        has_cards = any(zone.cards or zone.deck for zone in state.setup.zones)
        return not has_cards and not state.next_route and self.enumerable(state)

    def full_scene(self, state: RouteStateT) -> Scene:
        scene = self.scene(state)
        if state.card and not state.outcome and type(self).put_card is RouteRuleset.put_card:
            in_view = [who.name for who in state.everyone if who.seat in state.card_faces and not who.hidden]
            scene = _with_card(scene, unpacked(state.card), in_view) if in_view else scene
        return replace(scene, scenery=state.zone_scenery) if state.zone_scenery else scene

    def start(self, setup: Setup) -> RouteStateT:
        state = super().start(setup)
        if state.setup.zones:
            following.enter(self, state, 0)
        return state

    def advance(self, state: RouteStateT, table: Table) -> None:
        zone = state.zone
        if not state.begun:
            if zone:
                following.tell_zone(zone, table)
            super().advance(state, table)
            if state.next_route:
                following.change_route(self, state, table)
            return
        if zone and (card := following.next_card(state, zone, table)):
            self.put_card(state, table, card, running(state.everyone))
            self.settle(state, table, meeting.RULE)
        if state.outcome is None and state.has_both_sides():
            self.play_round(state, table)
        if state.outcome is None and (zone or state.next_route):
            following.end_round(self, state, table)
        self.end_round(state)
        state.card, state.card_faces = "", ()
        for who in state.fleeing + state.chasing:
            if who.effects and state.outcome is None:
                effects.end_round(self, state, table, who)

    def act(self, table: Table, who: Who, action: str, value: Any) -> bool:
        """`stunt`, `card` and `route` are overrides, so the game master can call one at any moment."""
        if action not in ("stunt", "card", "route"):
            return super().act(table, who, action, value)
        state: RouteStateT = table.state  # type: ignore[assignment]
        if not isinstance(value, Mapping) or not isinstance(value.get(action), Mapping):
            raise ChaseError(f"{action}: give one by its name, or its fields; got {shown(value)}.")
        if state.outcome:
            raise ChaseError("The chase is over. Reopen it first.")
        if action == "route":
            route = Route(**value["route"])
            state.setup.but(**route.field_values())  # Refuses a terrain that these rules lack.
            state.next_route = route.model_dump_json(exclude_defaults=True)
            table.note("The route changes when this round ends.")
            return True
        targets = [_in_the_chase(state, state.named(name)) for name in value.get("targets") or ()]
        if action == "card":
            self.put_card(state, table, Card(**value["card"]), targets or running(state.everyone))
        else:
            user, stunt = _in_the_chase(state, who), stunts.Stunt(**value["stunt"])
            if not value.get("free"):
                self.pay_for_stunt(state, table, user)
            stunts.perform(self, table, user, stunt, targets or stunts.usual_targets(self, table, user, stunt))
        self.settle(state, table, f"route.{action}")
        return True


def _check_parts(ruleset: type) -> None:
    for part, base in (("setup_type", RouteSetup), ("state_type", RouteState), ("participant_type", Traveler)):
        if not issubclass(getattr(ruleset, part, base), base):
            raise ChaseError(f"{ruleset.__name__}: a RouteRuleset's {part} must subclass routes.{base.__name__}.")


def _with_card(scene: Scene, card: Card, runners: list[str]) -> Scene:
    """Marks a card a little ahead of the runners. Rules with obstacles of their own mark it as one of those."""
    front = max([token.at for token in scene.tokens if token.name in runners], default=scene.low)
    at = front + (scene.high - scene.low) * CARD_AHEAD
    return replace(scene, high=max(scene.high, at), marks=(*scene.marks, Mark(card.prop, at, card.name)))


def _in_the_chase(state: AnyState, who: Participant[Any] | None) -> Any:
    if who is None:
        raise ChaseError("Say who tries the stunt: give their name first.")
    if fate := state.host(who).fate:
        raise ChaseError(f"{who.name} is {'away' if fate == AWAY else f'out of the chase ({fate})'}.")
    return who
