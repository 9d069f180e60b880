"""What a board shows of routes: the zones, the card in play, and the effects that are running."""

from typing import Literal

from msgspec import Struct

from ..engine.state import AnyParticipant, AnyState, Modifier
from ..engine.viewer import Viewer
from ..engine.words import signed
from ..routes import RouteState, Traveler
from ..routes.cards import unpacked
from ..routes.state import AnyRouteState, Timed

When = Literal["passed", "present", "ahead"]


class ShownZone(Struct, omit_defaults=True):
    name: str
    scenery: str | None
    rounds: int | None = None
    """The rounds that are left in it, if it ends and the viewer may know."""
    text: str = ""
    """Words to read aloud, in the zone's first round."""


class Leg(Struct):
    """A step along the route: one zone, or the branches of a fork that is yet to be chosen."""

    when: When
    zones: list[ShownZone]


class ShownWay(Struct):
    skill: str
    does: str
    dc: int | None
    """Only the game master is told."""


class CardInPlay(Struct):
    name: str
    text: str
    prop: str
    ways: list[ShownWay]
    facing: list[str]
    """Those whose way it is in."""


class ShownEffect(Struct):
    """A timed effect or a modifier."""

    name: str
    kind: Literal["modifier", "speed", "skip obstacles", "away"]
    worth: str
    """Such as `+2` or `+30 ft`."""
    good: bool
    rounds: int | None
    """The rounds left, counting this one. With none, it lasts until it is spent or ended."""


def route(state: AnyState, viewer: Viewer) -> list[Leg] | None:
    """Players know the zones that they have been in, and a fork's branches once they stand at it."""
    if not isinstance(state, RouteState) or not state.zone:
        return None
    *passed, present = state.zones_entered
    zones, exits = state.setup.zones, state.setup.exits
    legs = [Leg("passed", [ShownZone(zones[place].name, zones[place].scenery)]) for place in passed]
    left = state.zone.rounds - state.zone_round
    aloud = "" if state.zone_round else state.zone.text
    rounds = left if viewer.gm and exits[present] else None
    legs.append(Leg("present", [ShownZone(state.zone.name, state.zone_scenery, rounds, aloud)]))
    if viewer.gm:
        return legs + _ahead(state)
    if left <= 0 and len(exits[present]) > 1:
        legs.append(Leg("ahead", [ShownZone(zones[place].name, zones[place].scenery) for place in exits[present]]))
    return legs


def _ahead(state: AnyRouteState) -> list[Leg]:
    """Each zone that can still be reached, after every zone that leads to it."""
    zones, exits = state.setup.zones, state.setup.exits
    steps = {state.zones_entered[-1]: 0}
    for place in range(len(zones)):
        for onward in exits[place] if place in steps else ():
            steps[onward] = max(steps.get(onward, 0), steps[place] + 1)
    legs = [Leg("ahead", []) for _ in range(max(steps.values()))]
    for place, step in sorted(steps.items())[1:]:
        zone = zones[place]
        legs[step - 1].zones.append(ShownZone(zone.name, zone.scenery, zone.rounds if exits[place] else None))
    return legs


def card_in_play(state: AnyState, viewer: Viewer) -> CardInPlay | None:
    if not isinstance(state, RouteState) or not state.card or state.outcome:
        return None
    everyone = viewer.as_known(state, state).everyone
    facing = [who.name for who in everyone if who.seat in state.card_faces and viewer.sees(who)]
    card, harder = unpacked(state.card), state.setup.difficulty
    ways = [ShownWay(way.title, way.does, way.dc + harder if viewer.gm else None) for way in card.ways]
    return CardInPlay(card.name, card.text, card.prop, ways, facing) if facing else None


def effects_on(who: AnyParticipant, viewer: Viewer) -> list[ShownEffect]:
    """Players see what the story has told them of, which leaves out the game master's own modifiers."""
    timed = who.effects if isinstance(who, Traveler) else ()
    if who.fate:
        return [_timed(each) for each in timed if each.kind == who.fate]
    return [*map(_timed, timed), *[_modifier(each) for each in who.modifiers if viewer.gm or each.told]]


def _timed(effect: Timed) -> ShownEffect:
    worth = f"{signed(effect.amount)} ft" if effect.kind == "speed" else ""
    return ShownEffect(effect.name, effect.kind, worth, effect.kind != "speed" or effect.amount > 0, effect.rounds)


def _modifier(modifier: Modifier) -> ShownEffect:
    return ShownEffect(modifier.name, "modifier", modifier.worth, modifier.amount + modifier.edge > 0, modifier.rounds)
