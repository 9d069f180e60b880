"""A round of the percentile chase."""

from operator import attrgetter

from ....engine import D100, Table, running
from ....engine.table import bare_margin
from ..state import STREAK, Contender, PercentileState
from .decisions import ACTION, COMPASS, HEADING, QUARRY
from .results import escape_failure, escape_success, pursuit_failure, pursuit_success, turn_result
from .targets import ATTEMPT, FULL_RUN, PERFECT_SUCCESS, SWITCH, TURN, can_run, face_needed, roll_attempt, survey

by_turn = attrgetter("turn")


def initiative_bonus(who: Contender) -> dict[str, int]:
    return {"initiative": who.sheet.initiative}


def roll_initiative(chase: PercentileState, table: Table) -> None:
    if chase.setup.rollers != "both":
        return
    everyone = running(chase.everyone)
    first, *rest = everyone
    margins = [0, *table.opposed(first, rest, "percentile.initiative", "initiative", initiative_bonus, bare_margin)]
    # Evaders are listed first, so a full tie goes to them.
    ranks = sorted([(margins[n], -who.sheet.initiative, n) for n, who in enumerate(everyone)])
    order = [everyone[n] for _, _, n in ranks]
    for turn, who in enumerate(order):
        who.turn = turn
        who.rolled = None
    table.tell(None, "percentile.initiative", "In order of turns: {order}.", order=order)


def play_round(chase: PercentileState, table: Table) -> str | None:
    """Gives the rule that last put someone out, if one did."""
    rollers = chase.setup.rollers
    if rollers == "both":
        order = chase.fleeing + chase.chasing
    elif rollers == "pursuers":
        order = chase.chasing
    else:
        order = chase.fleeing
        for pursuer in running(chase.chasing):
            keep_a_quarry(chase, pursuer, table)

    held: set[int | None] = set()  # The evaders against whom a pursuer has passed a roll.
    last_rule = None
    for who in sorted(order, key=by_turn):
        action = choose_action(chase, who, table) if in_play(chase, who) else None
        if action is None:
            who.rolled = who.pace = None
            continue
        attacks = 0 if action == FULL_RUN or who.fallen or who.actions_owed else 1
        result = roll_attempt(chase, who, action, survey(chase), table)
        if result:
            held.add(who.quarry)
        if not who.fate and (who.quarry is None or not chase.fleeing[who.quarry].fate):
            last_rule = follow_roll(chase, who, action, result, attacks, table) or last_rule

    if rollers == "pursuers":
        for place, evader in enumerate(chase.fleeing):
            if evader.fate is None and place not in held and running(chase.chasing):
                last_rule = escape_success(chase, evader, table, rolled=False) or last_rule
    return last_rule


def in_play(chase: PercentileState, who: Contender) -> bool:
    """Whether they and a rival are both still running. A stunt can change that at any prompt."""
    if who.fate is None:
        for rival in chase.rivals(who):
            if rival.fate is None:
                return True
    return False


def follow_roll(
    chase: PercentileState, who: Contender, action: str, result: int, attacks: int, table: Table
) -> str | None:
    if action == TURN:
        return turn_result(chase, who, bool(result), table)
    if who.side == "quarry":
        return escape_success(chase, who, table) if result else escape_failure(chase, who, table)
    if result:
        return pursuit_success(chase, who, attacks * 2 if result == PERFECT_SUCCESS else attacks, table)
    return pursuit_failure(chase, who, table)


def keep_a_quarry(chase: PercentileState, pursuer: Contender, table: Table) -> None:
    if pursuer.quarry is None or chase.fleeing[pursuer.quarry].fate is not None:
        pick_quarry(chase, pursuer, table)


def other_quarries(chase: PercentileState, pursuer: Contender) -> dict[str, int]:
    return {who.name: n for n, who in enumerate(chase.fleeing) if who.fate is None and n != pursuer.quarry}


def pick_quarry(chase: PercentileState, pursuer: Contender, table: Table) -> None:
    if len(other_quarries(chase, pursuer)) > 1:
        table.take_overrides()
    places = other_quarries(chase, pursuer)
    if pursuer.fate or not places:
        return
    name = table.choose(pursuer, QUARRY) if len(places) > 1 else next(iter(places))
    if pursuer.quarry is not None:
        pursuer.successes = 0
        pursuer.streak = min(pursuer.streak, 0)
    pursuer.quarry = places[name]
    table.tell(pursuer, "percentile.several", "{who} goes after {quarry}.", quarry=chase.fleeing[pursuer.quarry])


def choose_action(chase: PercentileState, who: Contender, table: Table) -> str | None:
    """Gives nothing if a stunt has meanwhile left them with no turn to take."""
    before = who.quarry
    if who.side == "pursuit":
        keep_a_quarry(chase, who, table)
    table.take_overrides()
    if who.side == "pursuit":  # A stunt may have brought their quarry down.
        keep_a_quarry(chase, who, table)
    if not in_play(chase, who):
        return None
    # With one legal action the roll is question enough, unless it is a foregone one that will not be asked for.
    if who.streak == -STREAK and not can_run(chase, who) and 1 < face_needed(chase, who, ATTEMPT) <= D100.sides:
        action = ATTEMPT
    else:
        may_switch = who.side == "pursuit" and who.quarry == before and len(running(chase.fleeing)) > 1
        action = table.choose(who, ACTION, may_switch)
    if action == SWITCH:
        pick_quarry(chase, who, table)
        action = table.choose(who, ACTION, False)
    if who.side == "quarry" and chase.setup.headings:
        owed = who.actions_owed
        set_heading(who, action, table)
        if action == FULL_RUN and who.actions_owed > owed:
            return ATTEMPT
    return action


def set_heading(evader: Contender, action: str, table: Table) -> None:
    chosen = table.choose(evader, HEADING, action == TURN)
    if chosen != evader.heading:
        evader.heading = next(heading for heading in COMPASS if heading == chosen)
        table.explain(evader, "percentile.direction", "{who} heads {heading}.", heading=chosen)
