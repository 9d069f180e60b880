"""The opening of a vehicle chase, its seven-step round, and how it ends."""

from ....engine import D20, Dice, Outcome, Table, running
from ..setup.chase import VehicleSetup
from ..state import DESTROYED, DISABLED, SHAKEN_OFF, Ride, Trigger, VehicleState
from ..texts.wording import lengths
from .action_dice import Move, spend_action_dice
from .actions import other_actions
from .contest import change_speed, choose_maneuvers, maneuver_checks, resolve
from .crashes import crash_check, obstacle, overspeed
from .damage import take_stock

STEPS = ("Choose maneuvers", "Maneuver checks", "Action dice", "Resolve", "Obstacles", "Other actions", "Crash checks")
CHOOSE, CHECK, ACTION_DICE, RESOLVE, OBSTACLES, ACTIONS, CRASHES = STEPS
LEAD_DICE = Dice(2, 6)
HEAD_START = {"predator": 3, "prey": 8}


def starting_speed(setup: VehicleSetup, rides: list[Ride]) -> int:
    if setup.speed is not None:
        return setup.speed
    return max(who.top_speed for who in rides) * setup.grounds[setup.terrain].start_percent // 100


def begin(chase: VehicleState, table: Table) -> None:
    setup = chase.setup
    if setup.lead is None:
        starter = who_starts(chase, table) if setup.starter == "initiative" else setup.starter
        parts = {f"{starter} started it": HEAD_START[starter]}
        lead = table.roll(None, f"vehicle.lead-{starter}-start", "first lead", LEAD_DICE, **parts)
        for predator in chase.chasing:
            predator.gap = lead
    if table.narrating:
        prey = chase.fleeing[0]
        table.tell(prey, "vehicle.lead-unit", f"{prey.name} starts {lengths(chase, chase.lead_of(prey))} ahead.")
        ground = setup.grounds[setup.terrain]
        fastest = max(who.top_speed for who in chase.everyone)
        by_rule = chase.speed == fastest * ground.start_percent // 100
        why = f", {ground.start_percent}% of the highest top speed" if by_rule else ""
        rule = f"vehicle.{setup.terrain}-speed" if by_rule else "vehicle.speed"
        table.tell(None, rule, f"The chase begins in {chase.terrain} terrain at {chase.speed} MPH{why}.")


def who_starts(chase: VehicleState, table: Table) -> str:
    rule, prey = "vehicle.lead-initiative", chase.fleeing[0]
    predator = max(running(chase.chasing), key=lambda who: who.sheet.initiative)
    while True:
        flees = table.roll(prey, rule, "initiative", D20, initiative=prey.sheet.initiative)
        hunts = table.roll(predator, rule, "initiative", D20, initiative=predator.sheet.initiative)
        if flees != hunts:
            table.tell(None, rule, f"{(prey if flees > hunts else predator).name} moves first.")
            return "prey" if flees > hunts else "predator"
        table.tell(None, rule, "A tie: both roll again.")


def play_round(chase: VehicleState, table: Table) -> None:
    rides = [who for who in chase.fleeing + chase.chasing if who.fate is None]
    prey, chase.obstacle = rides[0], None

    table.step(CHOOSE)
    moves = choose_maneuvers(chase, rides, table)
    flight, hunts = moves[0], moves[1:]
    table.step(CHECK)
    maneuver_checks(chase, moves, table)
    table.step(ACTION_DICE)
    spend_action_dice(chase, flight, hunts, table)
    table.step(RESOLVE)
    change_speed(chase, moves, table)
    finished = resolve(chase, flight, hunts, table)

    if not (finished and decisive(finished, hunts)) and prey.hp > 0:
        if chase.setup.obstacles:
            table.step(OBSTACLES)
            obstacle(chase, rides, table)
        if not chase.setup.peaceful or chase.boarded or chase.lead_of(prey) == 0:
            table.step(ACTIONS)
            other_actions(chase, table)

    table.step(CRASHES)
    checked = []
    for who in rides:
        if who.hp != who.noted_hp:
            take_stock(chase, who, table)
        if who.pilot_hp <= 0 and who.fate is None:
            who.triggers += (Trigger("pilot down", certain=True),)
            table.tell(who, "vehicle.pilot-down", f"Nobody is in control of {who.title}.")
        if who.triggers and who.fate is None:
            crash_check(chase, who, table)
            checked.append(who.seat)

    mph, someone_is_out = chase.mph, False
    for who in rides:
        who.pace = mph
        if mph > who.top_speed and who.fate != DESTROYED:
            overspeed(chase, who, table)
            if who.hp <= 0 and who.fate is None and who.seat not in checked and who.triggers:
                crash_check(chase, who, table)
        if who.hp <= 0 or who.fate:
            who.fate, who.triggers, someone_is_out = who.fate or DISABLED, (), True
    chase.surge, chase.swapped = 0, False
    if finished or someone_is_out:
        conclude(chase, rides, finished, table)


def decisive(finished: list[tuple[Move, Move]], hunts: list[Move]) -> bool:
    """Whether finishing maneuvers have caught the prey or lost every predator, which leaves only the crash checks."""
    return len(finished) == len(hunts) or any(winner.who.side == "pursuit" for winner, _ in finished)


def conclude(chase: VehicleState, rides: list[Ride], finished: list[tuple[Move, Move]], table: Table) -> None:
    """Takes out whoever has lost. A finishing maneuver counts only if its winner got through the round."""
    prey, predators, finisher, rule = rides[0], rides[1:], None, "vehicle.maneuver-finishing"
    for winner, _ in finished:
        if winner.who.fate is None and winner.who is not prey:
            prey.fate, chase.finisher = prey.fate or "caught", winner.maneuver.name
            table.end(Outcome.CAUGHT, rule, f"{winner.who.name}'s {chase.finisher} ends it: {prey.name} is caught.")
            return
    for winner, loser in finished:
        if winner.who is prey and prey.fate is None:
            loser.who.fate, finisher = loser.who.fate or SHAKEN_OFF, winner.maneuver.name
            if len(chase.chasing) > 1:
                table.tell(prey, "vehicle.several-predators", f"{prey.name} loses {loser.who.name}.")

    if prey.fate and running(predators):
        table.end(
            Outcome.CAUGHT, "vehicle.end", f"With the {prey.sheet.transport.name} {prey.fate}, {prey.name} is caught."
        )
    elif prey.fate:
        table.end(Outcome.WRECKED, "vehicle.end", "Both sides are wrecked, and neither wins.")
    elif running(predators):
        for who in predators:
            if who.fate not in (None, SHAKEN_OFF):
                table.tell(who, "vehicle.several-predators", f"{who.name} is out of the chase.")
    elif finisher:
        prey.fate, chase.finisher = "escaped", finisher
        table.end(Outcome.ESCAPED, rule, f"{prey.name}'s {finisher} ends it: {prey.name} gets away.")
    else:
        prey.fate = "escaped"
        table.end(Outcome.ESCAPED, "vehicle.end", f"With nobody left to follow, {prey.name} gets away.")
