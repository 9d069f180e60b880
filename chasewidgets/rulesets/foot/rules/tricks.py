"""Wits in place of speed: hiding, spotting and shortcuts."""

from ....engine import D20, Table, running
from ..state import REACH, FootState, Racer
from .movement import OBSTACLE_FIRST, advance, standing, why_no_move

SHORTCUT_FEET = 5
SHORTCUT_STEP = 5
ONCE_A_TURN = "Only once a turn."
SPENT = "This turn's standard action is spent."


def why_no_standard_action(who: Racer) -> str | None:
    if who.acted:
        return SPENT
    return OBSTACLE_FIRST if len(who.obstacles) >= who.actions else None


def take_standard_action(who: Racer) -> None:
    who.actions -= 1
    who.acted = True


def take_free_action(who: Racer, name: str) -> None:
    """A repeat, which only the game master can allow, costs a move action, so that every turn ends."""
    if name in who.tried:
        who.actions -= 1
    who.tried += (name,)


def why_no_trick(chase: FootState, who: Racer, *, free: bool = False) -> str | None:
    if not chase.ground.tricks:
        return f"Nothing to work with in {chase.terrain} terrain."
    return None if free else why_no_standard_action(who)


def why_no_hiding(chase: FootState, who: Racer) -> str | None:
    if refusal := why_no_trick(chase, who):
        return refusal
    if who.hidden:
        return "Already hidden."
    pursuer = chase.nearest_seen() if who.side == "quarry" else who
    return "Too near: the other side is within reach." if pursuer and chase.gap(pursuer) <= REACH else None


def bluff_and_hide(chase: FootState, who: Racer, table: Table) -> None:
    take_standard_action(who)
    sheet, terrain, rivals = who.sheet, chase.ground.hide_modifier, running(chase.rivals(who))
    bluff = table.check(who, "foot.bluff", "bluff check", None, bluff=sheet.bluff, terrain=terrain).total
    fooled = [
        rival
        for rival in rivals
        if not table.passes(
            rival, "foot.bluff", "sense motive check", bluff, D20, sense_motive=rival.sheet.sense_motive
        )
    ]
    if not fooled:
        table.tell(who, "foot.bluff", f"{who.name} tries a feint, and fools nobody.")
        return
    who.hide_total = table.check(who, "foot.hide", "hide check", None, hide=sheet.hide, terrain=terrain).total
    blind = [rival for rival in fooled if not spots(rival, who, table, "foot.hide")]
    if not blind:
        table.tell(who, "foot.hide", f"{who.name}'s feint works, but the dive for cover is seen.")
    elif who.side == "pursuit":
        table.tell(who, "foot.pursuit-hide", f"{who.name} drops out of {blind[0].name}'s sight.")
    else:
        for pursuer in blind:
            pursuer.lost_sight = True
            if table.narrating:
                table.tell(pursuer, "foot.hide", f"{pursuer.name} falls for a feint, and loses sight of {who.name}.")
    who.hidden = len(blind) == len(rivals)


def spots(who: Racer, hider: Racer, table: Table, rule: str) -> bool:
    return table.passes(who, rule, "spot check", hider.hide_total, D20, spot=who.sheet.spot)


def search(chase: FootState, pursuer: Racer, table: Table) -> None:
    quarry = chase.fleeing[0]
    if spots(pursuer, quarry, table, "foot.search"):
        pursuer.lost_sight = quarry.hidden = False
        pursuer.actions -= 1
        table.tell(pursuer, "foot.search", f"{pursuer.name} spends a move action searching, and finds {quarry.name}.")
    else:
        pursuer.lost_sight, pursuer.actions = True, 0
        table.tell(pursuer, "foot.search", f"{pursuer.name} spends the turn searching in vain.")


def hidden_pursuers(chase: FootState) -> list[Racer]:
    return [who for who in chase.chasing if who.hidden]


def why_no_spotting(chase: FootState, quarry: Racer) -> str | None:
    return why_no_move(quarry) if hidden_pursuers(chase) else "No pursuer is hiding."


def spot(chase: FootState, quarry: Racer, table: Table) -> None:
    quarry.actions -= 1
    total = table.check(quarry, "foot.spot", "spot check", None, spot=quarry.sheet.spot).total
    found = [who for who in hidden_pursuers(chase) if total >= who.hide_total]
    for pursuer in found:
        pursuer.hidden = False
        where = "out of the chase" if pursuer.fate else f"{chase.gap(pursuer)} ft behind"
        table.tell(quarry, "foot.spot", f"{quarry.name} spots {pursuer.name}, {where}.")
    if not found:
        table.tell(quarry, "foot.spot", f"{quarry.name} looks back, and spots nobody who is hiding.")


def why_no_shortcut(chase: FootState, who: Racer) -> str | None:
    if "shortcut" in who.tried:
        return ONCE_A_TURN
    return why_no_trick(chase, who, free=chase.setup.free_lay_of_the_land)


def lay_of_the_land(chase: FootState, who: Racer, table: Table) -> None:
    if chase.setup.free_lay_of_the_land:
        take_free_action(who, "shortcut")
    else:
        take_standard_action(who)
    rule, quarry, total = "foot.lay-of-the-land", chase.fleeing[0], _knows_the_area(who, table)
    for rival in running(chase.rivals(who)):
        margin = total - _knows_the_area(rival, table)
        if not margin:
            table.tell(rival, rule, f"{rival.name} knows the way as well as {who.name} does, so nobody gains.")
            continue
        winner, pursuer = who if margin > 0 else rival, rival if who is quarry else who
        extra = {f"margin of {abs(margin)}": SHORTCUT_FEET * (abs(margin) // SHORTCUT_STEP)}
        feet = table.total(None, rule, "shortcut", winning=SHORTCUT_FEET, **extra)
        # Each pursuer has a lead of their own, so it is the pursuer who is moved, whoever wins.
        if winner is quarry:
            pursuer.position -= feet
            text = f"{quarry.name} knows a better way: {pursuer.name} loses {feet} ft"
        else:
            text = f"{pursuer.name} knows a better way, gains {advance(chase, pursuer, feet)} ft"
        if table.narrating:
            table.tell(pursuer, rule, f"{text}{standing(chase, pursuer)}.")


def _knows_the_area(who: Racer, table: Table) -> int:
    bonus = who.sheet.area_knowledge
    return table.check(who, "foot.lay-of-the-land", "area knowledge check", None, area_knowledge=bonus).total
