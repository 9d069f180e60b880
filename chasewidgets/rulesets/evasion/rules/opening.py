"""Before round 1: initiative, any move made first, and the head start."""

from itertools import groupby
from operator import itemgetter

from ....engine import D10, D20, Modifier, Table, running
from ..setup import FEET_PER_POINT
from ..state import SCORE, EvasionState, Racer
from .bonuses import weather

ALERTNESS_DC = 20


def begin(chase: EvasionState, table: Table) -> None:
    table.step("Initiative")
    order = initiative(running(chase.everyone), "initiative", table)
    for turn, who in enumerate(order):
        who.turn = turn
    table.tell(None, "evasion.initiative", "The order of play is {order}.", order=order)
    for who in order:
        if who.sheet.pre_move:
            pre_move(who, table)
    table.step("Head start")
    head_start(chase, [who for who in order if who.side == "quarry"], table)


def initiative(runners: list[Racer], label: str, table: Table) -> list[Racer]:
    """Runners from first to last. Ties go to the higher modifier, and then to another roll."""
    ranks = []
    for who in runners:
        bonus = who.sheet.initiative
        ranks.append(((table.roll(who, "evasion.initiative", label, D20, initiative=bonus), bonus), who))
    ranks.sort(key=itemgetter(0), reverse=True)
    order: list[Racer] = []
    for _, level in groupby(ranks, itemgetter(0)):
        tied = [who for _, who in level]
        order += tied if len(tied) == 1 else initiative(tied, "initiative tie-break", table)
    return order


def pre_move(who: Racer, table: Table) -> None:
    feet = who.sheet.pre_move
    who.position += feet
    who.stopped = False
    first_round_only(who, f"{feet} ft moved first", -(feet // FEET_PER_POINT))
    table.tell(who, "evasion.pre-move", "{who} moves {feet} ft before the chase is on.", feet=feet)


def head_start(chase: EvasionState, evaders: list[Racer], table: Table) -> None:
    if chase.setup.head_start == "announced":
        table.tell(None, "evasion.head-start-obvious", "The pursuers know what is coming, so there is no head start.")
        return
    if chase.setup.head_start == "first runner" and len(evaders) > 1:
        del evaders[1:]
        table.tell(evaders[0], "evasion.head-start-who", "{who} runs first, so nobody else has a head start.")
    rule = "evasion.head-start-alertness"
    dcs = [
        table.total(who, rule, "alertness DC to notice them", base=ALERTNESS_DC, **who.sheet.chase_bonus)
        for who in evaders
    ]
    best = alertness(chase, dcs, table)
    for who, dc in zip(evaders, dcs, strict=True):
        if best >= dc:
            table.tell(who, rule, "The pursuers see {who} about to run: no head start.")
            continue
        bonus = table.roll(who, "evasion.head-start", "head start", D10)
        first_round_only(who, "head start", bonus)
        table.tell(who, "evasion.head-start", "{who} takes them by surprise: {bonus:+} in round 1.", bonus=bonus)


def alertness(chase: EvasionState, dcs: list[int], table: Table) -> int:
    """The pursuers' best alertness total. Each rolls once, and only if the roll can matter."""
    rule = "evasion.head-start-alertness"
    best = min(dcs) - 1
    for who in running(chase.chasing):
        parts = {"alertness": who.sheet.alertness, **weather(chase, who)}
        bonus = sum(parts.values()) + who.pending_total(rule)
        best = max(best, 1 + bonus)
        if in_doubt := [dc for dc in dcs if best < dc <= D20.sides + bonus]:
            best = max(best, table.check(who, rule, "alertness check", min(in_doubt), **parts).total)
    return best


def first_round_only(who: Racer, name: str, amount: int) -> None:
    who.modifiers += (Modifier(name, amount, SCORE, once=True, rounds=1),)
