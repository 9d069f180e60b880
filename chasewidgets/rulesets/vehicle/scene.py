"""What the track shows of a vehicle chase. The prey stands at the front, and each predator its own gap behind."""

from ...engine import LEFT, Mark, Meter, Scene, Scenery, Token, counted
from .rules.people import bystanders, crew
from .setup.playbook import Maneuver
from .setup.tables import MAX_LEAD, TERRAINS
from .state import CRASHED, DESTROYED, OKAY, Ride, VehicleState

ROAD_AHEAD = 4
LANDSCAPES: tuple[tuple[Scenery, ...], ...] = (
    ("highway", "city", "alley"),
    ("plains", "forest", "mountain"),
    ("desert", "town", "market"),
)
"""Backdrops that go together, for open, close and tight terrain."""


def scene(chase: VehicleState) -> Scene:
    prey = chase.fleeing[0]
    tokens, marks = [], reach(chase)
    for who in chase.everyone:
        if who.fate == LEFT:
            continue
        at = MAX_LEAD - who.gap
        full = who.sheet.transport.hp
        tokens.append(Token(who.name, at, _caption(chase, who), Meter("HP", max(0, min(who.hp, full)), full)))
        if who.fate in (CRASHED, DESTROYED):
            marks.append(Mark("crash", at + 1, lane=who.name))
    if chase.obstacle is not None:
        marks.append(Mark("obstacle", MAX_LEAD + 2, f"DC {chase.obstacle}"))
    if passing := bystanders(chase) if prey.fate is None else []:
        label = passing[0].name if len(passing) == 1 else counted(len(passing), "bystander")
        marks.append(Mark("bystander", MAX_LEAD + ROAD_AHEAD - 0.5, label))
    return Scene(
        scenery=backdrop(chase),
        low=0,
        high=MAX_LEAD + ROAD_AHEAD,
        tokens=tuple(tokens),
        marks=tuple(marks),
        facts=(f"{chase.terrain.capitalize()} terrain", f"{chase.mph} MPH"),
    )


def _caption(chase: VehicleState, who: Ride) -> str:
    if who is chase.chasing[0] and not chase.begun and chase.setup.lead is None:
        return "lead not yet rolled"
    if who.fate:
        return ""
    # The track itself labels the nearest predator's gap.
    farther = who.side == "pursuit" and who.gap > chase.lead_of(chase.fleeing[0])
    return ", ".join(filter(None, (who.maneuver, f"{who.gap} behind" * farther)))


def backdrop(chase: VehicleState) -> Scenery:
    chosen = chase.setup.scenery
    if chosen and chase.terrain == chase.setup.terrain:
        return chosen
    if chosen is None:
        old_fashioned = chase.fleeing[0].sheet.figure in ("rider", "camel", "wagon", "coach")
        return LANDSCAPES[old_fashioned][TERRAINS.index(chase.terrain)]
    return next((each[TERRAINS.index(chase.terrain)] for each in LANDSCAPES if chosen in each), chosen)


def reach(chase: VehicleState) -> list[Mark]:
    """Where each side's finishing maneuvers come in reach. Those that need an ability would give it away."""

    def finishers(maneuvers: tuple[Maneuver, ...]) -> list[Maneuver]:
        open_to_all = [each for each in maneuvers if each.mark in (None, "daredevil")]
        return [each for each in open_to_all if each.finishing and chase.terrain in each.terrains]

    playbook, marks = chase.setup.maneuvers, []
    for label, found in (("Catch", finishers(playbook.predator)), ("Escape", finishers(playbook.prey))):
        if found:
            near, far = min(each.min_lead for each in found), max(each.max_lead for each in found)
            span = f"{far} or less" if near == 0 else f"{near} or more" if far == MAX_LEAD else f"{near} to {far}"
            marks.append(Mark("zone", MAX_LEAD - far, f"{label}: {span}", MAX_LEAD - near))
    return marks


def broken_parts(who: Ride) -> list[str]:
    words = []
    if who.wheels_lost:
        words.append(f"{counted(who.wheels_lost, who.wheel)} lost")
    if who.wheel_damage:
        words.append(f"weak {who.wheel}")
    if who.steering_penalty:
        words.append("steering damaged")
    if who.motivation_hits:
        words.append("motivation hit")
    if who.sheet.transport.weapons and not who.weapon:
        words.append("weapon broken")
    return words


def conditions(chase: VehicleState, who: Ride) -> list[str]:
    words = [] if who.condition in (OKAY, who.fate) else [who.condition]
    if not who.upright:
        words.append("overturned")
    words += broken_parts(who)
    if who.fate is None and chase.mph > who.top_speed:
        words.append("overspeed")
    if who.triggers and who.fate is None:
        words.append("owes a crash check")
    for each in crew(who):
        if each.is_pilot and not each.up:
            words.append("pilot down")
        elif not each.up:
            words.append(f"{each.name} {'fell off' if each.rider.fallen else 'is down'}")
        elif each.rider.boarded:
            words.append(f"{each.name} is with {each.rider.boarded}")
    return words
