"""How a movement-score chase ends."""

from ....engine import LEFT, Outcome, Table, running
from ..state import DOWN, ESCAPED, GAVE_UP, HALTED, EvasionState, Racer
from .capture import combat
from .ground import lead_needed, leads_by

RULE_BY_FATE = {
    DOWN: "evasion.end-disabled",
    HALTED: "evasion.end-unable",
    GAVE_UP: "evasion.end-give-up",
    ESCAPED: "evasion.end-outrun",
}


def outrun(chase: EvasionState, who: Racer, pursuer: Racer, table: Table) -> None:
    gap = who.position - pursuer.position
    if not who.hidden and leads_by(chase, who, gap, "outrun"):
        who.fate = ESCAPED
        who.escaped_by = gap
        if table.narrating:
            table.total(None, "evasion.outrun", "Lead needed to outrun", **lead_needed(chase, who, "outrun"))
            table.tell(who, "evasion.outrun", f"{who.name} is {gap} ft clear, turns off unseen and is gone.")
    elif table.narrating and not who.hidden:
        tell_gap(chase, who, pursuer, table)


def tell_gap(chase: EvasionState, who: Racer, pursuer: Racer, table: Table) -> None:
    gap = who.position - pursuer.position
    if not leads_by(chase, who, gap, "outpace"):
        if gap > 0:
            table.tell(who, "evasion.compare", f"{who.name} leads {pursuer.name} by {gap} ft.")
        return
    if not who.out_of_sight:
        table.total(None, "evasion.outpace", "Lead needed to outpace", **lead_needed(chase, who, "outpace"))
    table.tell(who, "evasion.outpace", f"{who.name} leads by {gap} ft, and is out of sight.")


def standstill(chase: EvasionState, evaders_moved: bool, pursuers_moved: bool, table: Table) -> None:
    """A side that keeps failing to gain ground is unable or unwilling to go on."""
    chase.evaders_still = 0 if evaders_moved else chase.evaders_still + 1
    chase.pursuers_still = 0 if pursuers_moved else chase.pursuers_still + 1
    patience = chase.setup.patience
    if chase.pursuers_still >= patience or chase.evaders_still >= patience:
        side, team = ("pursuers", chase.chasing) if chase.pursuers_still >= patience else ("evaders", chase.fleeing)
        for who in running(team):
            who.fate = HALTED
        table.tell(None, "evasion.end-unable", f"The {side} have gained no ground for {patience} rounds.")


def race(chase: EvasionState, finish: int, table: Table) -> None:
    rule, runners = "evasion.race", running(chase.everyone)
    furthest = max([who.position for who in runners])
    leaders = [who for who in runners if who.position == furthest]
    if furthest < finish:
        if table.narrating:
            names = " and ".join(who.name for who in leaders)
            table.tell(None, rule, f"In front: {names}, with {finish - furthest} ft to go.")
        return
    prize = "wins the race, and has a free try at the prize"
    while leaders[0].side != leaders[-1].side:
        table.tell(None, rule, f"{' and '.join(who.name for who in leaders)} are level, and fight for it.")
        totals = [table.check(who, rule, "combat roll", None, **combat(chase, who)).total for who in leaders]
        best = max(totals)
        leaders = [who for who, total in zip(leaders, totals, strict=True) if total == best]
        prize = "wins the tussle, and acts first"
    winner = leaders[0]
    outcome = Outcome.ESCAPED if winner.side == "quarry" else Outcome.OUTRACED
    for who in running(chase.fleeing):
        who.fate = outcome.value
    table.end(outcome, rule, f"{winner.name} {prize}.")


def ending(chase: EvasionState) -> str:
    """The rule under which a side with nobody left in the chase has gone."""
    team = chase.chasing if running(chase.fleeing) else chase.fleeing
    fates = {who.fate for who in team} - {LEFT}
    if len(fates) > 1:
        return "evasion.own-fate"
    if fates == {ESCAPED} and any(who.maneuver == "sneak" for who in team):
        return "evasion.sneak-away"
    return RULE_BY_FATE.get(str(next(iter(fates), None)), "evasion.end-captured")
