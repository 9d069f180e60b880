"""Wits in place of speed: hiding, spotting and shortcuts."""

from ....engine import D20, Table, running
from ..state import REACH, FootState, Racer, gap
from .actions import (
    ONCE_A_TURN,
    take_free_action,
    take_standard_action,
    why_no_move,
    why_no_opponent,
    why_no_trick,
)
from .movement import close_in, drop_back

SHORTCUT_FEET = 5
SHORTCUT_STEP = 5


def why_no_hiding(chase: FootState, who: Racer) -> str | None:
    if refusal := why_no_trick(chase, who):
        return refusal
    if who.hidden:
        return "Already hidden."
    rival = chase.nearest_seen(who)
    return "Too near: the other side is within reach." if rival and gap(who, rival) <= REACH else None


def bluff_and_hide(chase: FootState, who: Racer, table: Table) -> None:
    take_standard_action(who)
    rivals = running(chase.rivals(who))
    total = feint(chase, who, table)
    fooled = [rival for rival in rivals if not sees_through(rival, total, table)]
    if not fooled:
        table.tell(who, "foot.bluff", "{who} tries a feint, and fools nobody.")
        return
    dive_for_cover(chase, who, table)
    blind = [rival for rival in fooled if not spots(rival, who, table, "foot.hide")]
    if not blind:
        table.tell(who, "foot.hide", "{who}'s feint works, but the dive for cover is seen.")
        return
    rule = "foot.hide" if who.side == "quarry" else "foot.pursuit-hide"
    table.tell(who, rule, "{who} feints and dives for cover[, and {blind:loses/lose} sight of them].", blind=blind)
    who.hidden = len(blind) == len(rivals)
    if who.side == "quarry":
        for pursuer in chase.opponents(who):
            pursuer.lost_sight |= pursuer in blind


def feint(chase: FootState, who: Racer, table: Table) -> int:
    terrain = chase.ground.hide_modifier
    return table.check(who, "foot.bluff", "bluff check", None, bluff=who.sheet.bluff, terrain=terrain).total


def sees_through(who: Racer, bluff: int, table: Table) -> bool:
    return table.passes(who, "foot.bluff", "sense motive check", bluff, D20, sense_motive=who.sheet.sense_motive)


def dive_for_cover(chase: FootState, who: Racer, table: Table) -> None:
    terrain = chase.ground.hide_modifier
    who.hide_total = table.check(who, "foot.hide", "hide check", None, hide=who.sheet.hide, terrain=terrain).total


def spots(who: Racer, hider: Racer, table: Table, rule: str) -> bool:
    return table.passes(who, rule, "spot check", hider.hide_total, D20, spot=who.sheet.spot)


def search(chase: FootState, pursuer: Racer, table: Table) -> None:
    quarry = chase.quarry_of(pursuer)
    if spots(pursuer, quarry, table, "foot.search"):
        pursuer.lost_sight = quarry.hidden = False
        pursuer.actions -= 1
        table.tell(pursuer, "foot.search", "{who} spends a move action searching, and finds {quarry}.", quarry=quarry)
    else:
        pursuer.lost_sight = True
        pursuer.actions = 0
        table.tell(pursuer, "foot.search", "{who} spends the turn searching in vain.")


def hidden_pursuers(chase: FootState) -> list[Racer]:
    return [who for who in chase.chasing if who.hidden]


def why_no_spotting(chase: FootState, runner: Racer) -> str | None:
    return why_no_move(runner) if hidden_pursuers(chase) else "No pursuer is hiding."


def spot(chase: FootState, runner: Racer, table: Table) -> bool:
    """Whether they spot anyone."""
    runner.actions -= 1
    total = table.check(runner, "foot.spot", "spot check", None, spot=runner.sheet.spot).total
    found = [who for who in hidden_pursuers(chase) if total >= who.hide_total]
    for pursuer in found:
        pursuer.hidden = False
        text = "{who} spots {pursuer}, out of the chase." if pursuer.fate else "{who} spots {pursuer}, {lead} ft away."
        table.tell(runner, "foot.spot", text, pursuer=pursuer, lead=gap(runner, pursuer))
    if not found:
        table.tell(runner, "foot.spot", "{who} looks back, and spots nobody who is hiding.")
    return bool(found)


def why_no_shortcut(chase: FootState, who: Racer) -> str | None:
    if "shortcut" in who.tried:
        return ONCE_A_TURN
    return why_no_trick(chase, who, free=chase.setup.free_lay_of_the_land) or why_no_opponent(chase, who)


def lay_of_the_land(chase: FootState, who: Racer, table: Table) -> None:
    if chase.setup.free_lay_of_the_land:
        take_free_action(who, "shortcut")
    else:
        take_standard_action(who)
    rule, rivals = "foot.lay-of-the-land", chase.opponents(who)
    for rival, gain in zip(rivals, compare_knowledge(who, rivals, table), strict=True):
        if not gain:
            table.tell(who, rule, "{who} knows the way no better than {rival}, so nobody gains.", rival=rival)
            continue
        winner, loser = (who, rival) if gain > 0 else (rival, who)
        feet = table.total(None, rule, "shortcut", winning=SHORTCUT_FEET, margin=abs(gain) - SHORTCUT_FEET)
        # Each pursuer has a lead of their own, so it is the pursuer who is moved, whoever wins.
        if winner.side == "pursuit":
            feet = close_in(winner, loser, feet)
        else:
            drop_back(loser, winner, feet)
        table.tell(winner, rule, "{who} knows a better way, and gains {feet} ft on {loser}.", feet=feet, loser=loser)


def compare_knowledge(who: Racer, rivals: list[Racer], table: Table) -> list[int]:
    """The feet that `who` gains on each rival, or loses."""
    label = "area knowledge check"
    return list(table.opposed(who, rivals, "foot.lay-of-the-land", label, _area_knowledge, _shortcut_feet))


def _area_knowledge(who: Racer) -> dict[str, int]:
    return {"area_knowledge": who.sheet.area_knowledge}


def _shortcut_feet(margin: int) -> int:
    feet = SHORTCUT_FEET * (1 + abs(margin) // SHORTCUT_STEP)
    return 0 if not margin else feet if margin > 0 else -feet
