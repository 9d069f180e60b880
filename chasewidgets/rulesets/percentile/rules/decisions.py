"""The choices that a percentile chase puts, and which of them are legal."""

from collections.abc import Iterator
from typing import get_args

from ....engine import D100, Decision, Option, chance_that, counted, running
from ..state import STREAK, Contender, Heading, PercentileState
from .targets import ATTEMPT, FULL_RUN, SWITCH, TURN, face_needed, roll_attempt, survey

COMPASS: tuple[Heading, ...] = get_args(Heading)
DEGREES_A_POINT = 45
FREE_TURN = 45


def degrees_between(one: Heading, other: Heading) -> int:
    points = abs(COMPASS.index(one) - COMPASS.index(other))
    return DEGREES_A_POINT * min(points, len(COMPASS) - points)


def actions(chase: PercentileState, who: Contender, may_switch: bool) -> Iterator[Option]:
    evading, swing = who.side == "quarry", chase.setup.targets.swing

    def option(action: str, label: str, effect: str, refusal: str | None, rule: str) -> Option:
        needed = face_needed(chase, who, action)
        needs = "Cannot fail" if needed <= 1 else "Cannot succeed" if needed > D100.sides else f"Needs {needed} or more"
        return Option(action, label, f"{needs}. {effect}".strip(), refusal, rule=f"percentile.{rule}")

    no_run = "Getting up takes the round's action." if who.fallen else None
    if who.actions_owed:
        no_run = "The round's action is spent."
    if not chase.room_to_run:
        no_run = "The ground does not allow it."
    last_chance = "After two failures in a row, it is now or never." if who.streak == -STREAK else None
    swings = f"No tally; next target −{swing}, or +{swing} on a failure."
    if evading:
        yield option(ATTEMPT, "Evade", "" if who.actions_owed else "Keeps your action free.", None, "escape")
        yield option(FULL_RUN, "Full run", "Takes the whole round.", no_run, "full-run")
        yield option(TURN, "Double back", swings, last_chance, "double-back")
    else:
        reward = "No attack while getting up." if who.fallen else "A success earns an attack."
        if who.actions_owed:
            reward = "No attack: the round's action is spent."
        yield option(ATTEMPT, "Pursue", reward, None, "capture")
        yield option(FULL_RUN, "Full run", "Gives up the attack.", no_run, "full-run")
        yield option(TURN, "Backtrack", swings, last_chance, "backtrack")
        if may_switch:
            hint = "Go after someone else, from a tally of 0."
            yield Option(SWITCH, "Switch quarry", hint, last_chance, rule="percentile.several")


def action_chance(action: str, chase: PercentileState, who: Contender, may_switch: bool) -> float | None:
    return None if action == SWITCH else chance_that(roll_attempt, chase, who, action, survey(chase))


def ask_action(chase: PercentileState, who: Contender, may_switch: bool) -> str:
    quarry = chase.quarry_of(who)
    return f"How do you go after {quarry.name}?" if quarry else "How do you try to get away?"


def quarries(chase: PercentileState, who: Contender) -> Iterator[Option]:
    for evader in running(chase.fleeing):
        if evader is not chase.quarry_of(who):
            followers = counted(len(chase.pursuers_of(evader)), "pursuer")
            yield Option(
                evader.name, evader.name, f"Has {evader.successes} of {chase.needed(evader)}, and {followers}."
            )


def headings(chase: PercentileState, who: Contender, doubling_back: bool) -> Iterator[Option]:
    for heading in COMPASS:
        degrees = degrees_between(who.heading or heading, heading)
        hint = f"A turn of {degrees} degrees." if degrees else "Straight on." if who.heading else ""
        too_sharp = degrees > FREE_TURN and not doubling_back
        refusal = f"Turning more than {FREE_TURN} degrees means doubling back." if too_sharp else None
        yield Option(heading, heading.capitalize(), hint, refusal, rule="percentile.turn" if degrees else None)


ACTION = Decision("action", "percentile.successes", ask_action, actions, chance=action_chance)
QUARRY = Decision("quarry", "percentile.several", "Whom do you go after?", quarries)
HEADING = Decision("heading", "percentile.direction", "Which way do you run?", headings)
