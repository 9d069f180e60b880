"""The capture sequence, which a gap of 0 opens."""

from collections.abc import Iterator
from functools import partial

from ....engine import D10, D20, Decision, Option, Table, chance_that, running
from ..setup import MOUNTED
from ..state import CAUGHT, EvasionState, Racer
from .attacks import attack, doubled, floors, hits
from .bonuses import combat
from .maneuvers import give_up, in_position, surround, wins


def capture(chase: EvasionState, evader: Racer, pursuers: list[Racer], table: Table) -> None:
    for who in (evader, *pursuers):
        who.hidden = False
    table.tell(None, "evasion.capture", "{pursuers:is/are} upon {evader}.", pursuers=pursuers, evader=evader)
    holders = []
    waiting = list(pursuers)
    while waiting and not evader.fate:
        who = waiting.pop(0)
        if seize(chase, who, evader, waiting, table, attacks=1, rule="evasion.capture"):
            holders.append(who)
    pursuers = running(pursuers)
    if evader.fate or not pursuers:
        return

    faster = capture_initiative(evader, pursuers, table)
    for who in faster:
        if who in holders:
            caught(evader, who, table)
            return
    close_in(chase, evader, faster, table)
    if evader.fate:
        return
    if holders := running(holders):
        struggle(chase, evader, holders, table)
    elif slower := [who for who in pursuers if who not in faster]:
        break_away(chase, evader, slower, table)


def seize(
    chase: EvasionState, who: Racer, evader: Racer, waiting: list[Racer], table: Table, *, attacks: int, rule: str
) -> bool:
    """One pursuer's action, and whether it leaves the evader held. Boxing in uses up the next of `waiting` too."""
    table.take_overrides()
    if who.fate or evader.fate:
        return False
    helpers = waiting[:1]
    action = table.choose(who, SEIZE, evader, helpers)
    if action == "grab":
        return any(rushing_grab(chase, who, evader, table) for _ in range(doubled(who, 1)))
    if action == "box in":
        del waiting[:1]
        surround(chase, [who, *helpers], evader, table)
    elif action == "hold back":
        table.tell(who, rule, "{who} holds back.")
    else:
        for _ in range(doubled(who, attacks)):
            attack(chase, who, evader, rule, table, at_mount=action == "disable")
    return False


def rushing_grab(chase: EvasionState, who: Racer, evader: Racer, table: Table) -> bool:
    rule = "evasion.rushing-grab"
    if not floors(chase, who, evader, table):
        table.tell(who, rule, "{who} grabs at {evader}, but gets no hold.", evader=evader)
        return False
    who.stopped = True
    evader.stopped = not evader.prone
    table.tell(who, rule, "{who} drags {evader} to the ground.", evader=evader)
    return True


def capture_initiative(evader: Racer, pursuers: list[Racer], table: Table) -> list[Racer]:
    """The pursuers who act before the evader."""
    rule = "evasion.capture-initiative"
    to_beat = table.roll(evader, rule, "initiative", D20, initiative=evader.sheet.initiative)
    faster = []
    for who in pursuers:
        parts = {"initiative": who.sheet.initiative, "pursuer's edge": table.roll(who, rule, "pursuer's edge", D10)}
        ahead_by = table.roll(who, rule, "initiative", D20, **parts) - to_beat
        if ahead_by == 0:
            ahead_by = who.sheet.initiative - evader.sheet.initiative
        while ahead_by == 0:
            tie_break = table.roll(evader, rule, "initiative tie-break", D20)
            ahead_by = table.roll(who, rule, "initiative tie-break", D20) - tie_break
        if ahead_by > 0:
            faster.append(who)
    if faster:
        table.tell(faster[0], rule, "{faster:is/are} quicker than {evader}.", faster=faster, evader=evader)
    else:
        table.tell(evader, rule, "{who} is quicker than {pursuers}.", pursuers=pursuers)
    return faster


def close_in(chase: EvasionState, evader: Racer, pursuers: list[Racer], table: Table) -> None:
    """These pursuers take a whole turn, with all of their attacks. A grab that works now is a capture."""
    rule = "evasion.capture-pursuer-wins"
    waiting = running(pursuers)
    while waiting and not evader.fate:
        who = waiting.pop(0)
        if seize(chase, who, evader, waiting, table, attacks=who.sheet.hand_weapon.attacks, rule=rule):
            caught(evader, who, table)


def break_away(chase: EvasionState, evader: Racer, slower: list[Racer], table: Table) -> None:
    response = table.choose(evader, BREAK_AWAY, slower[0])
    if response == "give up":
        give_up(chase, evader, slower[0], table)
    elif response == "fight":
        fight(chase, evader, slower, table)
    else:
        table.tell(evader, "evasion.capture-evader-wins", "{who} runs again, with no head start.")


def fight(chase: EvasionState, evader: Racer, pursuers: list[Racer], table: Table) -> None:
    for who in (evader, *pursuers):
        who.stopped = not who.prone
    for _ in range(doubled(evader, evader.sheet.hand_weapon.attacks)):
        if standing := running(pursuers):
            attack(chase, evader, standing[0], "evasion.capture-evader-wins", table)
    close_in(chase, evader, pursuers, table)


def struggle(chase: EvasionState, evader: Racer, holders: list[Racer], table: Table) -> None:
    rule = "evasion.break-free"
    results = table.opposed(evader, holders, rule, "combat roll", partial(combat, chase), wins)
    if all(results):
        table.tell(evader, rule, "{who} wrenches free.")
    else:
        table.tell(evader, rule, "{who} struggles, but cannot break the hold.")
        caught(evader, holders[results.index(False)], table)


def caught(evader: Racer, holder: Racer, table: Table) -> None:
    if evader.fate or holder.fate:  # A stunt has felled one of them meanwhile.
        return
    evader.fate = CAUGHT
    table.tell(holder, "evasion.end-captured", "{who} has {evader} pinned.", evader=evader)


def _seize_question(chase: EvasionState, who: Racer, evader: Racer, helpers: list[Racer]) -> str:
    return f"{evader.name} is in reach. What now?"


def _seize_options(chase: EvasionState, who: Racer, evader: Racer, helpers: list[Racer]) -> Iterator[Option]:
    yield Option("grab", "Rushing grab", "Hit, then their Reflex save.", rule="evasion.rushing-grab")
    yield Option("attack", "Attack", "Deal damage. Below 0 HP, they go down.")
    if evader.travel in MOUNTED:
        yield Option("disable", f"Attack {evader.travel}", "Put them on foot.")
    refusal = None if helpers else "no other pursuer here has an action left."
    yield Option("box in", "Box in", "Uses two pursuers' actions. Losers take −10.", refusal, rule="evasion.boxing-in")
    yield Option("hold back", "Hold back", "Leave them alone.")


def _seize_chance(option: str, chase: EvasionState, who: Racer, evader: Racer, helpers: list[Racer]) -> float | None:
    match option:
        case "grab":
            return chance_that(floors, chase, who, evader)
        case "attack" | "disable":
            return chance_that(hits, chase, who, evader, "evasion.capture")
        case "box in":
            return chance_that(in_position, chase, [who, *helpers], evader)
    return None


def _break_away_options(chase: EvasionState, who: Racer, pursuer: Racer) -> Iterator[Option]:
    yield Option("run", "Run again", "Be off before the slower pursuers act.", rule="evasion.no-second-head-start")
    yield Option("fight", "Fight", "Stand and attack. They then act too.")
    yield Option("give up", "Give up", "Leave the chase.", rule="evasion.end-give-up")


def _break_away_chance(option: str, chase: EvasionState, who: Racer, pursuer: Racer) -> float | None:
    return chance_that(hits, chase, who, pursuer, BREAK_AWAY.rule) if option == "fight" else None


SEIZE = Decision("seize", "evasion.capture", _seize_question, _seize_options, chance=_seize_chance)
BREAK_AWAY = Decision(
    "break away",
    "evasion.capture-evader-wins",
    "You have the initiative. What now?",
    _break_away_options,
    chance=_break_away_chance,
)
