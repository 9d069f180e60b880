"""The opening of a vehicle chase, its seven-step round, and how it ends."""

from msgspec import Struct

from ....engine import D20, Dice, Outcome, Phrase, Table, in_sight, phrase, running
from ..state import CRASHED, DESTROYED, DISABLED, SHAKEN_OFF, WRECKED, Ride, VehicleState
from .action_dice import spend_action_dice
from .contest import Win, change_speed, choose_maneuvers, maneuver_checks, resolve
from .crashes import crash_check, crash_checks, obstacle, overspeed, tell_whether_it_runs
from .people import find_driver
from .turns import other_actions

CHOOSE = "Choose maneuvers"
CHECK = "Maneuver checks"
ACTION_DICE = "Action dice"
RESOLVE = "Resolve"
OBSTACLES = "Obstacles"
ACTIONS = "Other actions"
CRASHES = "Crash checks"
STEPS = (CHOOSE, CHECK, ACTION_DICE, RESOLVE, OBSTACLES, ACTIONS, CRASHES)

LEAD_DICE = Dice(2, 6)
HEAD_START = {"predator": 3, "prey": 8}


class Ending(Struct, frozen=True):
    outcome: Outcome
    rule: str
    words: Phrase


def speed_by_terrain(chase: VehicleState) -> int:
    return max([who.top_speed for who in chase.everyone]) * chase.ground.start_percent // 100


def begin(chase: VehicleState, table: Table) -> None:
    setup, prey = chase.setup, chase.fleeing[0]
    if setup.lead is None:
        starter = who_starts(chase, table) if setup.starter == "initiative" else setup.starter
        parts = {f"{starter} started it": HEAD_START[starter]}
        lead = table.roll(None, f"vehicle.lead-{starter}-start", "first lead", LEAD_DICE, **parts)
        for predator in chase.chasing:
            predator.gap = lead
    lead = chase.lead_of(prey)
    ahead = phrase("{lead:length} ({feet} ft)", lead=lead, feet=lead * setup.length)
    nearest = min(chase.chasing, key=lambda who: who.gap)
    table.tell(prey, "vehicle.lead-unit", "{who} starts[ {ahead}] ahead.", ahead=in_sight(ahead, nearest))
    rule = f"vehicle.{chase.terrain}-speed" if setup.speed is None else "vehicle.speed"
    table.tell(
        None, rule, "The chase begins in {terrain} terrain at {mph} MPH.", terrain=chase.terrain, mph=chase.speed
    )


def who_starts(chase: VehicleState, table: Table) -> str:
    rule, prey = "vehicle.lead-initiative", chase.fleeing[0]
    predator = max(running(chase.chasing), key=lambda who: who.sheet.initiative)
    while True:
        flees = table.roll(prey, rule, "initiative", D20, initiative=prey.sheet.initiative)
        hunts = table.roll(predator, rule, "initiative", D20, initiative=predator.sheet.initiative)
        if flees != hunts:
            table.tell(prey if flees > hunts else predator, rule, "{who} moves first.")
            return "prey" if flees > hunts else "predator"
        table.explain(None, rule, "A tie: both roll again.")


def play_round(chase: VehicleState, table: Table) -> None:
    chase.surge = 0
    chase.swapped = False
    chase.obstacle = None
    rides = stop_those_who_cannot_drive(chase, table)
    if chase.outcome:
        return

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

    if not (finished and decisive(finished, len(hunts))) and chase.both_sides_moving:
        if chase.setup.obstacles:
            table.step(OBSTACLES)
            obstacle(chase, rides, table)
        if not chase.setup.peaceful or chase.boarded or chase.lead_of(flight.who) == 0:
            table.step(ACTIONS)
            other_actions(chase, table)

    table.step(CRASHES)
    checked = crash_checks(chase, rides, table)
    end_round(chase, rides, finished, checked, table)


def stop_those_who_cannot_drive(chase: VehicleState, table: Table) -> list[Ride]:
    """Deals with any HP that the game master has taken away between rounds. Gives those who drive on."""
    rides, stricken = [], []
    for who in chase.fleeing + chase.chasing:
        if who.fate is None:
            rides.append(who)
            if who.hp <= 0 or ((who.pilot_hp <= 0 or who.driver) and not find_driver(chase, who, table)):
                stricken.append(who)
    if not stricken:
        return rides
    table.step(CRASHES)
    crash_checks(chase, stricken, table)
    announce(take_out_losers(chase, rides, [], table), stricken, table)
    return running(rides)


def decisive(finished: list[Win], predators: int) -> bool:
    """Whether finishing maneuvers have caught the prey or lost every predator, which leaves only the crash checks."""
    return len(finished) == predators or any(win.winner.who.side == "pursuit" for win in finished)


def end_round(chase: VehicleState, rides: list[Ride], finished: list[Win], checked: list[Ride], table: Table) -> None:
    """Overspeed comes last, so it cannot change a result that the seven steps have given."""
    mph = chase.mph
    for who in rides:
        if who.fate or who.hp <= 0 or mph > who.top_speed:
            break
    else:
        if not finished:
            return

    ending = take_out_losers(chase, rides, finished, table)
    still_in = running(rides)
    for who in rides:
        if mph > who.top_speed and who.fate != DESTROYED:
            overspeed(chase, who, table)
            if who.hp <= 0 and who.triggers and who.fate is None and not ending and who not in checked:
                crash_check(chase, who, table)
    announce(ending or take_out_losers(chase, still_in, [], table), rides, table)


def take_out_losers(chase: VehicleState, rides: list[Ride], finished: list[Win], table: Table) -> Ending | None:
    """Gives a fate to each of `rides` whose chase is over, and the ending if that leaves a side with nobody."""
    for who in rides:
        if who.hp <= 0 and who.fate is None:
            who.fate, who.triggers = DISABLED, ()
    standing = [win for win in finished if win.winner.who.fate not in WRECKED]
    ending = by_finisher(chase, standing, table) or by_wrecks(chase)
    if ending:
        chase.outcome = ending.outcome
        return ending
    for who in rides:
        if who.fate not in (None, SHAKEN_OFF):
            table.tell(who, "vehicle.several-predators", "{who} is out of the chase.")
    return None


def by_finisher(chase: VehicleState, wins: list[Win], table: Table) -> Ending | None:
    prey, rule = chase.fleeing[0], "vehicle.maneuver-finishing"
    for win in wins:
        if win.winner.who is not prey:
            prey.fate = prey.fate or "caught"
            chase.finisher = win.winner.maneuver.name
            text = "{pilot}'s {maneuver} ends it: {prey} is caught."
            words = phrase(text, pilot=win.winner.who.acting, maneuver=chase.finisher, prey=prey)
            return Ending(Outcome.CAUGHT, rule, words)
    for win in wins:
        predator = win.loser.who
        predator.fate = predator.fate or SHAKEN_OFF
        if len(chase.chasing) > 1:
            table.tell(prey, "vehicle.several-predators", "{who} loses {predator}.", predator=predator)
    if not wins or running(chase.chasing):
        return None
    prey.fate = "escaped"
    chase.finisher = wins[0].winner.maneuver.name
    words = phrase("{maneuver} ends it: {prey} gets away.", maneuver=chase.finisher, prey=prey)
    return Ending(Outcome.ESCAPED, rule, words)


def by_wrecks(chase: VehicleState) -> Ending | None:
    prey, rule = chase.fleeing[0], "vehicle.end"
    followed = bool(running(chase.chasing))
    if prey.fate and followed:
        text = "With the {transport} {fate}, {prey} is caught."
        words = phrase(text, transport=prey.sheet.transport.name, fate=prey.fate, prey=prey)
        return Ending(Outcome.CAUGHT, rule, words)
    if prey.fate:
        return Ending(Outcome.WRECKED, rule, phrase("Both sides are wrecked, and neither wins."))
    if followed:
        return None
    prey.fate = "escaped"
    return Ending(Outcome.ESCAPED, rule, phrase("With nobody left to follow, {prey} gets away.", prey=prey))


def announce(ending: Ending | None, rides: list[Ride], table: Table) -> None:
    """Whether a wreck runs is told last, once it has taken all of the round's damage."""
    for who in rides:
        if who.fate == CRASHED:
            tell_whether_it_runs(who, table)
    if ending:
        table.end(ending.outcome, ending.rule, ending.words.template, **ending.words.values)
