"""How a movement-score chase ends."""

from ....engine import AWAY, LEFT, Outcome, Table, anyone_left, in_sight, running
from ..state import DOWN, ESCAPED, GAVE_UP, HALTED, EvasionState, Racer
from .bonuses import combat
from .ground import lead_needed, leads_by

RULE_BY_FATE = {
    DOWN: "evasion.end-disabled",
    HALTED: "evasion.end-unable",
    GAVE_UP: "evasion.end-give-up",
    ESCAPED: "evasion.end-outrun",
}


def compare_gap(chase: EvasionState, who: Racer, pursuer: Racer, table: Table) -> None:
    """Measures an evader's lead over the nearest pursuer, which may be enough to outrun them."""
    gap = who.position - pursuer.position
    if gap <= 0:
        return
    if who.hiding:
        table.tell(who, "evasion.hide", "{who} lies hidden, {gap} ft ahead of {pursuer}.", gap=gap, pursuer=pursuer)
    elif not leads_by(chase, who, gap, "outpace"):
        table.tell(who, "evasion.compare", "{who} leads {pursuer} by {gap} ft.", gap=gap, pursuer=pursuer)
    elif not leads_by(chase, who, gap, "outrun"):
        table.total(None, "evasion.outpace", "Lead needed to outpace", **lead_needed(chase, who, "outpace"))
        table.tell(who, "evasion.outpace", "{who} is out of sight[, {gap} ft ahead].", gap=in_sight(gap, pursuer))
    else:
        who.fate = ESCAPED
        who.escaped_by = gap
        table.total(None, "evasion.outrun", "Lead needed to outrun", **lead_needed(chase, who, "outrun"))
        text = "{who} is [{gap} ft ]clear, turns off unseen and is gone."
        table.tell(who, "evasion.outrun", text, gap=in_sight(gap, pursuer))


def standstill(chase: EvasionState, evaders_moved: bool, pursuers_moved: bool, table: Table) -> None:
    """A side that keeps failing to gain ground is unable or unwilling to go on."""
    chase.evaders_still = 0 if evaders_moved else chase.evaders_still + 1
    chase.pursuers_still = 0 if pursuers_moved else chase.pursuers_still + 1
    patience = chase.setup.patience
    if chase.pursuers_still >= patience or chase.evaders_still >= patience:
        side, team = ("pursuers", chase.chasing) if chase.pursuers_still >= patience else ("evaders", chase.fleeing)
        for who in running(team):
            who.fate = HALTED
        text = "The {side} have gained no ground for {rounds} rounds."
        table.tell(None, "evasion.end-unable", text, side=side, rounds=patience)


def race(chase: EvasionState, finish: int, table: Table) -> None:
    rule = "evasion.race"
    runners = running(chase.everyone)
    furthest = max([who.position for who in runners])
    leaders = [who for who in runners if who.position == furthest]
    if furthest < finish:
        table.tell(
            None, rule, "{leaders:is/are} in front, with {feet} ft to go.", leaders=leaders, feet=finish - furthest
        )
        return
    text = "{winner} wins the race, and has a free try at the prize."
    while leaders[0].side != leaders[-1].side:
        table.tell(None, rule, "{leaders} are level, and fight for it.", leaders=leaders)
        totals = [table.check(who, rule, "combat roll", None, **combat(chase, who)).total for who in leaders]
        leaders = [who for who, total in zip(leaders, totals, strict=True) if total == max(totals)]
        text = "{winner} wins the tussle, and acts first."
    winner = leaders[0]
    outcome = Outcome.ESCAPED if winner.side == "quarry" else Outcome.OUTRACED
    for who in chase.fleeing:
        if who.fate in (None, AWAY):
            who.fate = outcome.value
    table.end(outcome, rule, text, winner=winner)


def ending(chase: EvasionState) -> str:
    """The rule under which a side with nobody left in the chase has gone."""
    team = chase.chasing if anyone_left(chase.fleeing) else chase.fleeing
    fates = {who.fate for who in team} - {LEFT}
    if len(fates) > 1:
        return "evasion.own-fate"
    if fates == {ESCAPED} and any(who.maneuver == "sneak" for who in team):
        return "evasion.sneak-away"
    return next((rule for fate, rule in RULE_BY_FATE.items() if fate in fates), "evasion.end-captured")
