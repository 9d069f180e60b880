"""The opening of a vehicle chase, its seven-step round, and how it ends."""

from msgspec import Struct

from ....engine import D20, LEFT, Dice, Outcome, Phrase, Table, in_sight, phrase, running
from ....engine.ruleset import ENDINGS, FREE
from ....engine.state import anyone_left
from ....routes.system import AnySystem
from ..state import CRASHED, DESTROYED, DISABLED, SHAKEN_OFF, WRECKED, Ride, VehicleState
from . import convoy
from .action_dice import Move, spend_action_dice
from .cards import meet_cards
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


BOTH_WRECKED = Ending(Outcome.WRECKED, "vehicle.end", phrase("Both sides are wrecked, and neither wins."))


def speed_by_terrain(chase: VehicleState) -> int:
    return max([who.top_speed for who in chase.everyone]) * chase.ground.start_percent // 100


def begin(chase: VehicleState, table: Table) -> None:
    setup, prey = chase.setup, chase.prey
    if setup.lead is None:
        starter = who_starts(chase, table) if setup.starter == "initiative" else setup.starter
        parts = {f"{starter} started it": HEAD_START[starter]}
        lead = table.roll(None, f"vehicle.lead-{starter}-start", "first lead", LEAD_DICE, **parts)
        for who in chase.everyone:
            who.gap = 0 if who is prey else lead
    lead = chase.lead_of(prey)
    ahead = phrase("{lead:length} ({feet} ft)", lead=lead, feet=lead * setup.length)
    nearest = min(chase.chasing, key=lambda who: who.gap)
    text = "{prey:starts/start}[ {ahead}] ahead."
    table.tell(prey, "vehicle.lead-unit", text, prey=chase.fleeing, ahead=in_sight(ahead, nearest))
    rule = f"vehicle.{chase.terrain}-speed" if setup.speed is None else "vehicle.speed"
    table.tell(
        None, rule, "The chase begins in {terrain} terrain at {mph} MPH.", terrain=chase.terrain, mph=chase.speed
    )


def who_starts(chase: VehicleState, table: Table) -> str:
    rule = "vehicle.lead-initiative"
    prey, predator = (
        max(running(team), key=lambda who: who.sheet.initiative) for team in (chase.fleeing, chase.chasing)
    )
    while True:
        flees = table.roll(prey, rule, "initiative", D20, initiative=prey.sheet.initiative)
        hunts = table.roll(predator, rule, "initiative", D20, initiative=predator.sheet.initiative)
        if flees != hunts:
            table.tell(prey if flees > hunts else predator, rule, "{who} moves first.")
            return "prey" if flees > hunts else "predator"
        table.explain(None, rule, "A tie: both roll again.")


def play_round(system: AnySystem, chase: VehicleState, table: Table) -> None:
    chase.surge = 0
    chase.swapped = False
    chase.obstacle = None
    rides = stop_those_who_cannot_drive(chase, table)
    if not rides:
        return

    table.step(CHOOSE)
    if len(chase.fleeing) == 1:
        finished = contest(chase, choose_maneuvers(chase, rides, table), table)
        racing = [] if finished and decisive(finished, len(rides) - 1) else rides
    else:
        finished = contest_of_several(chase, table)
        decided = convoy.fates_by_finisher(chase, finished)
        racing = [who for who in rides if who not in decided] if len(decided) < len(running(chase.fleeing)) else []

    if racing and chase.both_sides_moving:
        if chase.cards:
            table.step(OBSTACLES)
            meet_cards(system, chase, racing, table)
        elif chase.setup.obstacles:
            table.step(OBSTACLES)
            obstacle(chase, racing, table)
        if not chase.setup.peaceful or chase.boarded or chase.improvised or touching(chase):
            table.step(ACTIONS)
            other_actions(system, chase, table)
    else:
        chase.cards = ()

    table.step(CRASHES)
    checked = crash_checks(chase, rides, table)
    end_round(chase, rides, finished, checked, table)


def contest(chase: VehicleState, moves: list[Move], table: Table) -> list[Win]:
    """Steps 2 to 4. Gives the wins of finishing maneuvers."""
    flight, hunts = moves[0], moves[1:]
    table.step(CHECK)
    maneuver_checks(chase, moves, table)
    table.step(ACTION_DICE)
    spend_action_dice(chase, flight, hunts, table)
    table.step(RESOLVE)
    change_speed(chase, moves, table)
    return resolve(chase, flight, hunts, table)


def contest_of_several(chase: VehicleState, table: Table) -> list[Win]:
    """Steps 1 to 4, with those who are further ahead."""
    convoy.turn_to_the_nearest(chase, table)
    ahead, predators = [who for who in running(chase.fleeing) if who.ahead], running(chase.chasing)
    moves = choose_maneuvers(chase, [chase.prey, *predators, *ahead], table)
    flight = moves[0]
    hunts = moves[1 : 1 + len(predators)]
    flights = moves[1 + len(predators) :]
    table.step(CHECK)
    maneuver_checks(chase, moves, table)
    table.step(ACTION_DICE)
    spend_action_dice(chase, flight, hunts, table)
    convoy.spend_dice_ahead(chase, flights, hunts, table)
    table.step(RESOLVE)
    change_speed(chase, moves, table)
    pacemaker = convoy.pacemaker(hunts)
    return resolve(chase, flight, hunts, table) + convoy.resolve_ahead(chase, flights, pacemaker, table)


def touching(chase: VehicleState) -> bool:
    for prey in chase.fleeing:  # noqa: SIM110, since a loop takes half the time of `any`.
        if chase.lead_of(prey) == 0:
            return True
    return False


def stop_those_who_cannot_drive(chase: VehicleState, table: Table) -> list[Ride]:
    """Deals with any HP that the game master has taken away between rounds. Gives those who drive on, if any."""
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
    return running(rides) if not chase.outcome and running(chase.fleeing) and running(chase.chasing) else []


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
                crash_check(chase, who, rides, table)
    announce(ending or take_out_losers(chase, still_in, [], table), rides, table)


def take_out_losers(chase: VehicleState, rides: list[Ride], finished: list[Win], table: Table) -> Ending | None:
    """Gives a fate to each of `rides` whose chase is over, and the ending if that leaves a side with nobody."""
    for who in rides:
        if who.hp <= 0 and who.fate is None:
            who.fate, who.triggers = DISABLED, ()
    standing = [win for win in finished if win.winner.who.fate not in WRECKED]
    if len(chase.fleeing) > 1:
        convoy.take_out(chase, rides, standing, table)
        return by_fates(chase)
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
    if not wins or anyone_left(chase.chasing):
        return None
    prey.fate = "escaped"
    chase.finisher = wins[0].winner.maneuver.name
    words = phrase("{maneuver} ends it: {prey} gets away.", maneuver=chase.finisher, prey=prey)
    return Ending(Outcome.ESCAPED, rule, words)


def by_wrecks(chase: VehicleState) -> Ending | None:
    prey, rule = chase.fleeing[0], "vehicle.end"
    followed = anyone_left(chase.chasing)
    if prey.fate and followed:
        text = "With the {transport} {fate}, {prey} is caught."
        words = phrase(text, transport=prey.sheet.transport.name, fate=prey.fate, prey=prey)
        return Ending(Outcome.CAUGHT, rule, words)
    if prey.fate:
        return BOTH_WRECKED
    if followed:
        return None
    prey.fate = "escaped"
    return Ending(Outcome.ESCAPED, rule, phrase("With nobody left to follow, {prey} gets away.", prey=prey))


def by_fates(chase: VehicleState) -> Ending | None:
    """The end of a chase in which several have fled."""
    if anyone_left(chase.fleeing) and anyone_left(chase.chasing):
        return None
    free = [who for who in chase.fleeing if who.fate in FREE]
    caught = [who for who in chase.fleeing if who not in free and who.fate != LEFT]
    for who in free:
        who.fate = "escaped"
    if not (free or anyone_left(chase.chasing) or any(who.fate == "caught" for who in caught)):
        chase.outcome = Outcome.WRECKED
        return BOTH_WRECKED
    chase.outcome = Outcome.SPLIT if free and caught else Outcome.ESCAPED if free else Outcome.CAUGHT
    return Ending(chase.outcome, convoy.RULE, phrase(ENDINGS[chase.outcome], free=free, caught=caught))


def announce(ending: Ending | None, rides: list[Ride], table: Table) -> None:
    """Whether a wreck runs is told last, once it has taken all of the round's damage."""
    for who in rides:
        if who.fate == CRASHED:
            tell_whether_it_runs(who, table)
    if ending:
        table.end(ending.outcome, ending.rule, ending.words.template, **ending.words.values)
