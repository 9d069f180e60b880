"""The one choice of a stance round, and which of its options are legal."""

from collections.abc import Iterator

from ...engine import D100, Decision, Option
from .setup import EVASIVE_ARMOR, MINIMUM_RUN, PARRYING_ARMOR, Mover, StanceState

RUN, STOP_SHORT, PARRY, MOVE = "run", "stop-short", "parry", "move"


def within_limits(feet: int, room: int | None) -> int:
    """The stance covers at least 20 ft, and cannot turn a corner."""
    feet = max(feet, MINIMUM_RUN)
    return feet if room is None or feet <= room else max(room, MINIMUM_RUN)


def stances(chase: StanceState, who: Mover) -> Iterator[Option]:
    sheet, room = who.sheet, chase.room(who)
    bonus = sheet.speed + sheet.skill + sum([each.amount for each in who.pending("stance.distance")])
    least, most = within_limits(bonus + 1, room), within_limits(bonus + D100.sides, room)
    cramped = None
    if room is not None and room < MINIMUM_RUN:
        cramped = f"It needs {MINIMUM_RUN} ft of straight room, and there is {room} ft."
    reach = f"{least} ft" if least == most else f"{least} to {most} ft"
    hint = f"{reach} in a straight line, with +{EVASIVE_ARMOR} armor at range."
    yield Option(RUN, "Evasive stance", hint, cramped, rule="stance.cost")
    if most > MINIMUM_RUN:
        hint = f"The same stance, but after the roll say how far: {MINIMUM_RUN} ft or more."
        yield Option(STOP_SHORT, "Stop short", hint, rule="stance.minimum")
    yield Option(PARRY, "Parrying stance", f"Stand still, with +{PARRYING_ARMOR} armor.", rule="stance.parry")
    yield Option(MOVE, "Move and attack", f"No stance: {sheet.speed} ft, and one attack.", rule="stance.no-stance")


STANCE = Decision("stance", "stance.uses", "Which stance this round?", stances)
