"""What follows from a roll. Each function tells it, and gives the rule that put someone out, if one did."""

from ....engine import Table, anyone_left, running
from ...d100 import DOWN, attack, can_be_rolled
from ..state import STREAK, Contender, PercentileState

LOST = "lost the trail"
ATTACKS = {0: "", 1: ", and may attack once", 2: ", and may attack twice"}
ATTACK = "percentile.attack"
EVADER_LOSING, PURSUER_LOSING = "percentile.bearing-down-penalty", "percentile.out-of-sight-penalty"


def extend_streak(who: Contender, result: int) -> bool:
    """Adds a success (1) or a failure (−1) to a streak, and says whether that has just made two in a row."""
    if who.streak == STREAK * result:
        return False
    who.streak = who.streak + result if who.streak * result > 0 else result
    return who.streak == STREAK * result


def escape_success(chase: PercentileState, evader: Contender, table: Table, *, rolled: bool = True) -> str | None:
    needed = chase.setup.to_escape
    evader.successes += 1
    if evader.successes >= needed:
        get_away(chase, evader, table)
        return "percentile.escape"
    if not rolled:
        rule, text = "percentile.one-side", "{who} slips ahead: {tally} of {needed} to escape."
    elif extend_streak(evader, 1):
        rule, text = "percentile.lose-sight", "{who} pulls away again, out of sight: {tally} of {needed} to escape."
    else:
        rule, text = "percentile.successes", "{who} pulls away: {tally} of {needed} to escape."
    table.tell(evader, rule, text, tally=evader.successes, needed=needed)
    return None


def get_away(chase: PercentileState, evader: Contender, table: Table) -> None:
    evader.fate = "escaped"
    bonus = chase.setup.tracking_bonus
    table.explain(evader, "percentile.trackable", "{who} can still be tracked, at {bonus:+}.", bonus=bonus)
    table.tell(evader, "percentile.escape", "{who} shakes off the pursuit.")


def escape_failure(chase: PercentileState, evader: Contender, table: Table) -> str | None:
    fails = "falls" if evader.fallen else "fails to pull away"
    third_in_a_row = evader.streak == -STREAK
    if extend_streak(evader, -1):
        text = "{who} {fails}. That is two failures in a row, and a third means capture."
        table.tell(evader, EVADER_LOSING, text, fails=fails)
    else:
        table.tell(evader, "percentile.evade-fail", "{who} {fails}.", fails=fails)
    if out := score_for_pursuers(chase, evader, table):
        return out
    if third_in_a_row and not evader.fate:
        evader.fate = "caught"
        table.tell(evader, EVADER_LOSING, "After a third failure in a row, {who} is run down.")
        return EVADER_LOSING
    return None


def score_for_pursuers(chase: PercentileState, evader: Contender, table: Table) -> str | None:
    """Pursuers who have no dice of their own gain on every roll that their quarry fails."""
    if chase.setup.rollers == "evaders":
        for pursuer in chase.pursuers_of(evader):
            if pursuer.fate or evader.fate:  # A stunt can come in the middle of an earlier pursuer's attack.
                continue
            if out := pursuit_success(chase, pursuer, 1, table, rolled=False):
                return out
    return None


def pursuit_success(
    chase: PercentileState, pursuer: Contender, attacks: int, table: Table, *, rolled: bool = True
) -> str | None:
    quarry = chase.fleeing[pursuer.quarry or 0]
    if not attacks or not can_be_rolled(pursuer, quarry):
        return gain_on(chase, pursuer, quarry, attacks, rolled, table)
    out = gain_on(chase, pursuer, quarry, 0, rolled, table)
    for _ in range(attacks):
        if not pursuer.fate and quarry.fate != DOWN:
            attack(pursuer, quarry, pursuer.sheet.weapons[0], ATTACK, table)
    return ATTACK if quarry.fate == DOWN else out


def gain_on(
    chase: PercentileState, pursuer: Contender, quarry: Contender, attacks: int, rolled: bool, table: Table
) -> str | None:
    """Adds a success to a pursuer's tally, and announces any attacks that are left to the table."""
    needed = chase.setup.to_capture
    pursuer.successes += 1
    if pursuer.successes >= needed:
        quarry.fate = "caught"
        text = "{who} captures {quarry}{attack}."
        table.tell(pursuer, "percentile.capture", text, quarry=quarry, attack=ATTACKS[attacks])
        return "percentile.capture"
    text = "{who} gains on [{quarry}|the quarry]{attack}: {tally} of {needed} to capture."
    if not rolled:
        rule = "percentile.one-side"
    elif extend_streak(pursuer, 1):
        rule = "percentile.bearing-down"
        text = "{who} gains again, bearing down on [{quarry}|the quarry]{attack}: {tally} of {needed} to capture."
    else:
        rule = "percentile.pursue-success" if attacks else "percentile.successes"
    table.tell(pursuer, rule, text, quarry=quarry, attack=ATTACKS[attacks], tally=pursuer.successes, needed=needed)
    return None


def pursuit_failure(chase: PercentileState, pursuer: Contender, table: Table) -> str | None:
    quarry = chase.fleeing[pursuer.quarry or 0]
    if pursuer.streak == -STREAK:
        pursuer.fate = LOST
        text = "After a third failure in a row, {who} loses [{quarry}|the quarry] and drops out."
        table.tell(pursuer, PURSUER_LOSING, text, quarry=quarry)
        if not anyone_left(chase.chasing):
            for evader in running(chase.fleeing):
                get_away(chase, evader, table)
        return PURSUER_LOSING
    if extend_streak(pursuer, -1):
        rule, text = PURSUER_LOSING, "{who} {fails} again, loses sight of [{quarry}|the quarry], and has one try left."
    else:
        rule, text = "percentile.pursuit-move", "{who} {fails} to gain on [{quarry}|the quarry]."
    table.tell(pursuer, rule, text, quarry=quarry, fails="falls and fails" if pursuer.fallen else "fails")
    return None


def turn_result(chase: PercentileState, who: Contender, passed: bool, table: Table) -> str | None:
    """Doubling back or backtracking swings the next target, and scores nothing."""
    swing, quarry = chase.setup.targets.swing, chase.quarry_of(who)
    who.swing = -swing if passed else swing
    last_try = chase.setup.house_rules and count_the_turn(who, quarry, passed, table)
    if quarry:
        rule, move = "percentile.backtrack", "backtracks" if passed else "tries to backtrack and loses ground"
    else:
        rule, move = "percentile.double-back", "doubles back" if passed else "tries to double back and loses ground"
    warning = " That is two failures in a row, with one try left." if last_try else ""
    text = "{who} {move}: {swing:+} on the next target.{warning}"
    table.tell(who, rule, text, move=move, swing=who.swing, warning=warning)
    return None if passed or quarry else score_for_pursuers(chase, who, table)


def count_the_turn(who: Contender, quarry: Contender | None, passed: bool, table: Table) -> bool:
    """Our house rule for turns. Says whether it has just made two failures in a row."""
    if not passed:
        # If a failed turn spared the streak, each side would stall for ever and let the other risk the next failure.
        return extend_streak(who, -1)
    who.streak = max(who.streak, 0)
    if quarry and quarry.swing < 0:
        quarry.swing = 0
        table.explain(
            who, "percentile.turns-count", "That cancels what {quarry} gained by doubling back.", quarry=quarry
        )
    return False
