"""The capture sequence, which a gap of 0 opens."""

from collections.abc import Iterator

from ....engine import D10, D20, Decision, Option, Table, chance_to_beat, running
from ..setup import MOUNTED
from ..state import CAUGHT, EvasionState, Racer
from .attacks import attack, doubled, floor_chance, floors, hit_chance
from .ground import hindrance
from .maneuvers import boxing_save, give_up, margin, surround


def capture(chase: EvasionState, evader: Racer, pursuers: list[Racer], table: Table) -> None:
    if table.narrating:
        names = " and ".join(who.name for who in pursuers)
        table.tell(None, "evasion.capture", f"{names} {'is' if len(pursuers) == 1 else 'are'} upon {evader.name}.")
    holders = []
    waiting = list(pursuers)
    while waiting and not evader.fate:
        who = waiting.pop(0)
        if seize(chase, who, evader, waiting, table, attacks=1, rule="evasion.capture"):
            holders.append(who)
    if evader.fate:
        return

    faster, slower = capture_initiative(evader, pursuers, table)
    for who in faster:
        if who in holders:
            caught(evader, who, table)
            return
    close_in(chase, evader, faster, table)
    if evader.fate:
        return
    if holders:
        struggle(chase, evader, holders, table)
    elif slower:
        break_away(chase, evader, slower, table)


def break_away(chase: EvasionState, evader: Racer, slower: list[Racer], table: Table) -> None:
    response = table.choose(evader, BREAK_AWAY, slower[0])
    if response == "give up":
        give_up(chase, evader, slower[0], table)
    elif response == "fight":
        fight(chase, evader, slower, table)
    else:
        table.tell(evader, "evasion.capture-evader-wins", f"{evader.name} runs again, with no head start.")


def seize(
    chase: EvasionState, who: Racer, evader: Racer, waiting: list[Racer], table: Table, *, attacks: int, rule: str
) -> bool:
    """One pursuer's action, and whether it leaves the evader held. Boxing in uses up the next of `waiting` too."""
    action = table.choose(who, SEIZE, evader, bool(waiting))
    if action == "grab":
        return any(rushing_grab(chase, who, evader, table) for _ in doubled(who, 1))
    if action == "box in":
        surround(chase, [who, waiting.pop(0)] if waiting else [who], evader, table)
    else:
        for _ in doubled(who, attacks):
            attack(chase, who, evader, rule, table, at_mount=action == "disable")
    return False


def rushing_grab(chase: EvasionState, who: Racer, evader: Racer, table: Table) -> bool:
    rule = "evasion.rushing-grab"
    held = floors(chase, who, evader, rule, "rushing grab", who.sheet.training.rushing_grab, table)
    if held:
        who.stopped, evader.stopped = True, not evader.prone
        table.tell(who, rule, f"{who.name} drags {evader.name} to the ground.")
    elif table.narrating:
        table.tell(who, rule, f"{evader.name} slips {who.name}'s grasp.")
    return held


def capture_initiative(evader: Racer, pursuers: list[Racer], table: Table) -> tuple[list[Racer], list[Racer]]:
    """The pursuers who act before the evader, and those who act after."""
    rule, own = "evasion.capture-initiative", evader.sheet.initiative
    to_beat = table.roll(evader, rule, "initiative", D20, initiative=own)
    faster: list[Racer] = []
    slower: list[Racer] = []
    for who in pursuers:
        bonus, edge = who.sheet.initiative, table.roll(who, rule, "pursuer's edge", D10)
        ahead_by = table.roll(who, rule, "initiative", D20, initiative=bonus, **{"pursuer's edge": edge}) - to_beat
        ahead_by = ahead_by or bonus - own
        while not ahead_by:
            ahead_by = -table.roll(evader, rule, "initiative tie-break", D20)
            ahead_by += table.roll(who, rule, "initiative tie-break", D20)
        (faster if ahead_by > 0 else slower).append(who)
        if table.narrating:
            first, second = (who, evader) if ahead_by > 0 else (evader, who)
            table.tell(first, rule, f"{first.name} is quicker than {second.name}.")
    return faster, slower


def close_in(chase: EvasionState, evader: Racer, pursuers: list[Racer], table: Table) -> None:
    """These pursuers take a whole turn, with all of their attacks. A grab that works now is a capture."""
    rule = "evasion.capture-pursuer-wins"
    waiting = running(pursuers)
    while waiting and not evader.fate:
        who = waiting.pop(0)
        if seize(chase, who, evader, waiting, table, attacks=who.sheet.weapon.attacks, rule=rule):
            caught(evader, who, table)


def fight(chase: EvasionState, evader: Racer, pursuers: list[Racer], table: Table) -> None:
    for who in (evader, *pursuers):
        who.stopped = not who.prone
    for _ in doubled(evader, evader.sheet.weapon.attacks):
        target = next((who for who in pursuers if not who.fate), pursuers[0])
        attack(chase, evader, target, "evasion.capture-evader-wins", table)
    close_in(chase, evader, pursuers, table)


def combat(chase: EvasionState, who: Racer) -> dict[str, int]:
    return {"attack": who.sheet.attack, **hindrance(chase, who)}


def struggle(chase: EvasionState, evader: Racer, holders: list[Racer], table: Table) -> None:
    rule = "evasion.break-free"
    margins = table.opposed(evader, holders, rule, "combat roll", lambda each: combat(chase, each), margin)
    for holder, ahead_by in zip(holders, margins, strict=True):
        if ahead_by <= 0:
            table.tell(evader, rule, f"{evader.name} struggles, but cannot break the hold.")
            caught(evader, holder, table)
            return
    table.tell(evader, rule, f"{evader.name} wrenches free.")


def caught(evader: Racer, holder: Racer, table: Table) -> None:
    evader.fate = CAUGHT
    table.tell(holder, "evasion.end-captured", f"{holder.name} has {evader.name} pinned.")


def _seize_options(chase: EvasionState, who: Racer, evader: Racer, helped: bool) -> Iterator[Option]:
    chance = floor_chance(chase, who, evader, who.sheet.training.rushing_grab)
    yield Option("grab", "Rushing grab", "Hit, then their Reflex save.", None, chance, "evasion.rushing-grab")
    chance = hit_chance(chase, who, evader)
    yield Option("attack", "Attack", "They are down below 0 HP.", None, chance, "evasion.capture")
    if evader.travel in MOUNTED:
        yield Option("disable", f"Attack {evader.travel}", "Put them on foot.", None, chance, "evasion.capture")
    chance = chance_to_beat(sum(boxing_save(chase, who).values()) - sum(boxing_save(chase, evader).values()))
    refusal = None if helped else "no other pursuer here has an action left."
    yield Option(
        "box in", "Box in", "Uses two pursuers' actions. Losers take −10.", refusal, chance, "evasion.boxing-in"
    )


def _break_away_options(chase: EvasionState, who: Racer, pursuer: Racer) -> Iterator[Option]:
    yield Option("run", "Run again", "Be off before the slower pursuers act.", rule="evasion.no-second-head-start")
    yield Option("fight", "Fight", "Stand and attack. They then act too.", chance=hit_chance(chase, who, pursuer))
    yield Option("give up", "Give up", "Leave the chase.", rule="evasion.end-give-up")


SEIZE = Decision(
    "seize", "evasion.capture", lambda chase, who, evader, _: f"{evader.name} is in reach. What now?", _seize_options
)
BREAK_AWAY = Decision(
    "break away", "evasion.capture-evader-wins", "You have the initiative. What now?", _break_away_options
)
