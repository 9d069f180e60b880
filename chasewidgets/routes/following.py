"""Following a route: this round's card, and the way on from a zone."""

from collections.abc import Iterator, Sequence

from ..engine import Decision, Dice, Option, Table, running
from ..engine.words import mid_sentence
from .cards import Card
from .meeting import prospects
from .state import AnyRouteState, AnyTraveler
from .system import AnySystem
from .zones import Route, Zone

RULE = "route.zone"
LOOK_AT = 4
"""The cards of each branch that the computer weighs at a fork."""


def enter(system: AnySystem, state: AnyRouteState, place: int) -> None:
    state.zones_entered += (place,)
    state.zone_round, state.drawn = 0, _already_met(state)
    if terrain := state.setup.terrains_on_route[place]:
        system.set_terrain(state, terrain)


def _already_met(state: AnyRouteState) -> tuple[int, ...]:
    """The places in this zone's deck of the cards that it, or a zone before it, has as its own."""
    *earlier, zone = [state.setup.zones[place] for place in state.zones_entered]
    if not zone.pile:
        return ()
    met = {card.name for each in earlier for card in each.cards[: each.rounds]} | {card.name for card in zone.cards}
    return tuple([place for place, card in enumerate(zone.pile) if card.name in met])


def end_round(system: AnySystem, state: AnyRouteState, table: Table) -> None:
    played_in = state.zone
    if state.next_route:
        change_route(system, state, table)
    if played_in and state.zone and state.zone.name == played_in.name:
        move_on(system, state, state.zone, table)
    if state.next_route:  # It was given while the chase stood at a fork.
        change_route(system, state, table)


def change_route(system: AnySystem, state: AnyRouteState, table: Table) -> None:
    """Takes up the next route: in the zone of the same name if it has one, and otherwise at its start."""
    old_zones, here = state.setup.zones, state.zone
    state.setup = state.setup.but(**Route.model_validate_json(state.next_route).field_values())
    zones = state.setup.zones
    entered = [_same_zone(old_zones, place, zones) for place in state.zones_entered]
    state.next_route, state.zones_entered = "", ()
    if here and (place := entered.pop()) is not None:
        rounds, drawn = state.zone_round, state.drawn
        state.zones_entered = tuple([each for each in entered if each is not None])
        enter(system, state, place)
        state.zone_round = rounds
        if zones[place].pile == here.pile:
            state.drawn = tuple(dict.fromkeys(drawn + state.drawn))
    elif zones:
        enter(system, state, 0)
        tell_zone(zones[0], table)


def _same_zone(old: Sequence[Zone], place: int, new: Sequence[Zone]) -> int | None:
    """The place in a new route of a zone from the old. The second of a name is matched with the second, or the last."""
    name = old[place].name
    namesakes = [other for other, zone in enumerate(new) if zone.name == name]
    earlier = sum(zone.name == name for zone in old[:place])
    return namesakes[min(earlier, len(namesakes) - 1)] if namesakes else None


def tell_zone(zone: Zone, table: Table) -> None:
    table.tell(
        None, RULE, "The chase enters {name}.{aloud}", name=mid_sentence(zone.name), aloud=zone.text and f" {zone.text}"
    )


def next_card(state: AnyRouteState, zone: Zone, table: Table) -> Card | None:
    """The zone's own cards come first, and then its deck, which is shuffled again when it runs out."""
    if state.zone_round < len(zone.cards):
        return zone.cards[state.zone_round]
    if not zone.pile:
        return None
    if len(state.drawn) >= len(zone.pile):
        state.drawn = ()
    left = [place for place in range(len(zone.pile)) if place not in state.drawn]
    pick = table.roll(None, "route.deck", "draw from the deck", Dice(1, len(left))) if len(left) > 1 else 1
    state.drawn += (left[pick - 1],)
    return zone.pile[left[pick - 1]]


def move_on(system: AnySystem, state: AnyRouteState, zone: Zone, table: Table) -> None:
    """Counts a round in the zone, and leaves it if that was its last."""
    exits = state.setup.exits[state.zones_entered[-1]]
    if exits or state.zone_round < max(len(zone.cards), 1):  # Once nothing more can change, states may stay equal.
        state.zone_round += 1
    if not exits or state.zone_round < zone.rounds:
        return
    runners = running(state.fleeing) or state.fleeing
    leader = next((who for who in runners if who.sheet.chooses == "person"), runners[0])
    name = table.choose(leader, FORK, exits) if len(exits) > 1 else None
    place = next(each for each in exits if name in (None, state.setup.zones[each].name))
    enter(system, state, place)
    tell_zone(state.setup.zones[place], table)


def _branches(state: AnyRouteState, who: AnyTraveler, exits: tuple[int, ...]) -> Iterator[Option]:
    for place in exits:
        zone = state.setup.zones[place]
        yield Option(zone.name, zone.name, zone.text)


FORK = Decision("fork", "route.fork", "Which way now?", _branches)


def best_branch(state: AnyRouteState, who: AnyTraveler, exits: tuple[int, ...]) -> str:
    """The branch whose cards suit the fleeing side best, compared with the pursuit."""

    fleeing, chasing = running(state.fleeing), running(state.chasing)

    def mean_prospect(team: list[AnyTraveler], card: Card) -> float:
        return sum([max(prospects(state, each, card)) for each in team]) / len(team) if team else 0.0

    def edge(zone: Zone) -> float:
        cards = (*zone.cards[: zone.rounds], *zone.pile)[:LOOK_AT]
        edges = [mean_prospect(fleeing, card) - mean_prospect(chasing, card) for card in cards]
        return sum(edges) / len(edges) if edges else 0.0

    branches: list[Zone] = [state.setup.zones[place] for place in exits]
    return max(branches, key=edge).name
