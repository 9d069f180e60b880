"""What the track shows of a vehicle chase. The prey stands at the front, and each predator its own gap behind."""

from ...engine import LEFT, Mark, Meter, Scene, Scenery, Token, counted
from ...engine.scene import Meaning
from ...routes.cards import unpacked
from .rules.people import Occupant, bystanders, crew, occupant
from .rules.repairs import broken_parts
from .setup.playbook import Maneuver
from .setup.tables import MAX_LEAD, TERRAINS
from .state import OKAY, Passenger, Ride, VehicleState

ROAD_AHEAD = 4
ROADS: tuple[Scenery, ...] = ("highway", "city", "alley")
COUNTRY: tuple[Scenery, ...] = ("plains", "forest", "mountain")
FRONTIER: tuple[Scenery, ...] = ("desert", "town", "market")
NIGHT: tuple[Scenery, ...] = ("night highway", "night city", "alley")
LANDSCAPES = (ROADS, COUNTRY, FRONTIER, NIGHT)
"""Backdrops that go together, for open, close and tight terrain."""


def scene(chase: VehicleState) -> Scene:
    prey = chase.prey
    tokens, marks = [], reach(chase)
    for who in chase.everyone:
        if who.fate == LEFT:
            continue
        at = MAX_LEAD + who.gap - chase.nearest_gap if who.ahead else MAX_LEAD - who.gap
        meter = Meter("HP", who.hp, who.sheet.transport.hp)
        aboard = [Token(each.name, at, meter=Meter("HP", each.hp, each.sheet.full_hp)) for each in who.companions]
        tokens.append(Token(who.name, at, _caption(chase, who), meter, tuple(aboard)))
    front = max([MAX_LEAD, *[token.at for token in tokens]])
    if not chase.outcome and (packed := chase.card or (chase.cards and chase.cards[0].packed)):
        card = unpacked(packed)
        marks.append(Mark(card.prop, front + 2, card.name))
    if chase.obstacle is not None:
        marks.append(Mark("obstacle", front + 2, f"DC {chase.obstacle}"))
    if passing := bystanders(chase) if prey.fate is None else []:
        label = passing[0].name if len(passing) == 1 else counted(len(passing), "bystander")
        marks.append(Mark("bystander", front + ROAD_AHEAD - 0.5, label))
    return Scene(
        scenery=backdrop(chase),
        low=0,
        high=front + ROAD_AHEAD,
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
    words = [who.maneuver] if who.maneuver else []
    if who.side == "pursuit" and who.gap > chase.nearest_gap:
        words.append(f"{who.gap} behind")
    elif who.ahead:
        words.append(f"{who.gap} ahead")
    return ", ".join(words)


def backdrop(chase: VehicleState) -> Scenery:
    chosen = chase.setup.scenery
    if chosen and chase.terrain == chase.setup.terrain:
        return chosen
    if chosen is None:
        old_fashioned = chase.fleeing[0].sheet.figure in ("rider", "camel", "wagon", "coach")
        return (COUNTRY if old_fashioned else ROADS)[TERRAINS.index(chase.terrain)]
    return next((each[TERRAINS.index(chase.terrain)] for each in LANDSCAPES if chosen in each), chosen)


def reach(chase: VehicleState) -> list[Mark]:
    """Where each side's finishing maneuvers come in reach. Those that need an ability would give it away."""

    def finishers(maneuvers: tuple[Maneuver, ...]) -> list[Maneuver]:
        open_to_all = [each for each in maneuvers if each.mark in (None, "daredevil")]
        return [each for each in open_to_all if each.finishing and chase.terrain in each.terrains]

    playbook, marks = chase.setup.playbook, []
    sides: dict[Meaning, tuple[Maneuver, ...]] = {"catch": playbook.predator, "escape": playbook.prey}
    for ending, maneuvers in sides.items():
        if found := finishers(maneuvers):
            near, far = min(each.min_lead for each in found), max(each.max_lead for each in found)
            span = f"{far} or less" if near == 0 else f"{near} or more" if far == MAX_LEAD else f"{near} to {far}"
            marks.append(Mark("zone", MAX_LEAD - far, f"{ending.title()}: {span}", MAX_LEAD - near, means=ending))
    return marks


def conditions(chase: VehicleState, who: Ride | Passenger) -> list[str]:
    if isinstance(who, Passenger):
        return _whereabouts(chase, occupant(chase, who))
    words = [] if who.condition in (OKAY, who.fate) else [who.condition]
    if who.repairs.ruined:
        words.append("beyond repair")
    if not who.upright:
        words.append("overturned")
    words += broken_parts(who)
    if who.fate is None and not chase.outcome and chase.mph > who.top_speed:
        words.append("overspeed")
    if who.triggers and who.fate is None and not chase.outcome:
        words.append("owes a crash check")
    if not crew(who)[0].up:
        words.append("pilot down")
    elif who.crew[0].readied:
        words.append("ready")
    return words


def _whereabouts(chase: VehicleState, passenger: Occupant) -> list[str]:
    rider = passenger.rider
    if not passenger.up:
        return ["fell off" if rider.fallen else "down"]
    words = [f"with {host.name}" for host in chase.everyone if host.seat == rider.boarded]
    doing = {"at the wheel": passenger.is_pilot, "outside": rider.outside, "ready": rider.readied}
    return words + [word for word, holds in doing.items() if holds]
