"""The capture sequence, which a gap of 0 opens."""

from collections.abc import Iterator

from ....engine import D10, D20, Decision, Option, Table, chance_to_beat
from ..setup import MOUNTED
from ..state import CAUGHT, GAVE_UP, EvasionState, Racer
from .attacks import attack, doubled, floor_chance, floors, hit_chance
from .ground import hindrance
from .maneuvers import boxing_save, margin, surround


def capture(chase: EvasionState, evader: Racer, pursuers: list[Racer], table: Table) -> None:
    if table.narrating:
        names = " and ".join(who.name for who in pursuers)
        table.tell(None, "evasion.capture", f"{names} {'is' if len(pursuers) == 1 else 'are'} upon {evader.name}.")
    holder, waiting = None, pursuers[::-1]
    while waiting and not holder and not evader.fate:
        who = waiting.pop()
        if seize(chase, who, evader, waiting, "evasion.capture", table):
            holder = who
    if evader.fate:
        return

    # Initiative follows even a grab that worked. It is then the holder's alone to win.
    faster, slower = capture_initiative(evader, [holder] if holder else pursuers, table)
    if holder and (faster or not breaks_free(chase, evader, holder, table)):
        caught(evader, holder, table)
    elif not holder and not close_in(chase, evader, faster, table) and slower:
        response = table.choose(evader, BREAK_AWAY, slower[0])
        if response == "give up":
            evader.fate = GAVE_UP
            table.tell(evader, "evasion.end-give-up", f"{evader.name} gives up.")
        elif response == "fight":
            fight(chase, evader, slower, table)
        else:
            table.tell(evader, "evasion.capture-evader-wins", f"{evader.name} runs again, with no head start.")


def seize(chase: EvasionState, who: Racer, evader: Racer, others: list[Racer], rule: str, table: Table) -> bool:
    """One pursuer's action, and whether it leaves the evader held. Boxing in takes one of `others` too."""
    action = table.choose(who, SEIZE, evader, bool(others))
    if action == "box in":
        surround(chase, [who, others.pop()] if others else [who], evader, table)
        return False
    for _ in doubled(who, 1):
        if action != "grab":
            attack(chase, who, evader, rule, table, at_mount=action == "disable")
        elif rushing_grab(chase, who, evader, table):
            return True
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


def close_in(chase: EvasionState, evader: Racer, pursuers: list[Racer], table: Table) -> bool:
    """These pursuers act again. Gives whether that is the end of the evader's chase."""
    waiting = [who for who in reversed(pursuers) if not who.fate]
    while waiting and not evader.fate:
        who = waiting.pop()
        if seize(chase, who, evader, waiting, "evasion.capture-pursuer-wins", table):
            caught(evader, who, table)
    return evader.fate is not None


def fight(chase: EvasionState, evader: Racer, pursuers: list[Racer], table: Table) -> None:
    for who in (evader, *pursuers):
        who.stopped = not who.prone
    for _ in doubled(evader, evader.sheet.weapon.attacks):
        target = next((who for who in pursuers if not who.fate), pursuers[0])
        attack(chase, evader, target, "evasion.capture-evader-wins", table)
    close_in(chase, evader, pursuers, table)


def combat(chase: EvasionState, who: Racer) -> dict[str, int]:
    return {"attack": who.sheet.attack, **hindrance(chase, who)}


def breaks_free(chase: EvasionState, evader: Racer, holder: Racer, table: Table) -> bool:
    rule = "evasion.break-free"
    [ahead_by] = table.opposed(evader, [holder], rule, "combat roll", lambda each: combat(chase, each), margin)
    if ahead_by > 0:
        table.tell(evader, rule, f"{evader.name} wrenches free.")
    else:
        table.tell(evader, rule, f"{evader.name} struggles, but cannot break the hold.")
    return ahead_by > 0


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
