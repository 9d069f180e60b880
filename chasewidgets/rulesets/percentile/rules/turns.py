"""A round of the percentile chase."""

from operator import attrgetter

from ....engine import D100, Table, running
from ..state import STREAK, Contender, PercentileState
from .decisions import ACTION, COMPASS, HEADING, QUARRY
from .results import escape_failure, escape_success, pursuit_failure, pursuit_success, turn_result
from .targets import ATTEMPT, FULL_RUN, PERFECT_SUCCESS, SWITCH, TURN, Pack, can_run, face_needed, roll_attempt, survey

by_turn = attrgetter("turn")


def initiative_bonus(who: Contender) -> dict[str, int]:
    return {"initiative": who.sheet.initiative}


def behind_by(margin: int) -> int:
    return margin


def roll_initiative(chase: PercentileState, table: Table) -> None:
    if chase.setup.rollers != "both":
        return
    everyone = running(chase.everyone)
    first, *rest = everyone
    margins = [0, *table.opposed(first, rest, "percentile.initiative", "initiative", initiative_bonus, behind_by)]
    # Evaders are listed first, so a full tie goes to them.
    ranks = sorted([(margins[n], -who.sheet.initiative, n) for n, who in enumerate(everyone)])
    order = [everyone[n] for _, _, n in ranks]
    for turn, who in enumerate(order):
        who.turn = turn
        who.rolled = None
    table.tell(None, "percentile.initiative", "In order of turns: {order}.", order=order)


def play_round(chase: PercentileState, table: Table) -> str | None:
    """Gives the rule that put the last evader out, if one did."""
    setup, pack = chase.setup, survey(chase)
    rollers = setup.rollers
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
        if who.fate is not None or not pack.evaders:
            who.rolled = who.pace = None
            continue
        action = choose_action(chase, who, pack, table)
        if chase.setup is not setup:  # The game master changed a sheet while a question was open.
            setup, pack = chase.setup, survey(chase)
        attacks = 0 if action == FULL_RUN or who.fallen else 1
        result = roll_attempt(chase, who, action, pack, table)
        if result:
            held.add(who.quarry)

        if action == TURN:
            out = turn_result(chase, who, bool(result), table)
        elif who.side == "quarry":
            out = escape_success(chase, who, table) if result else escape_failure(chase, who, table)
        elif result:
            out = pursuit_success(chase, who, attacks * 2 if result == PERFECT_SUCCESS else attacks, table)
        else:
            out = pursuit_failure(chase, who, table)
        if out:
            last_rule, pack = out, survey(chase)

    if rollers == "pursuers":
        for place, evader in enumerate(chase.fleeing):
            if evader.fate is None and place not in held:
                last_rule = escape_success(chase, evader, table, rolled=False) or last_rule
    return last_rule if last_rule and not running(chase.fleeing) else None


def keep_a_quarry(chase: PercentileState, pursuer: Contender, table: Table) -> None:
    if pursuer.quarry is None or chase.fleeing[pursuer.quarry].fate is not None:
        pick_quarry(chase, pursuer, table)


def pick_quarry(chase: PercentileState, pursuer: Contender, table: Table) -> None:
    places = {who.name: n for n, who in enumerate(chase.fleeing) if who.fate is None and n != pursuer.quarry}
    name = table.choose(pursuer, QUARRY) if len(places) > 1 else next(iter(places))
    if pursuer.quarry is not None:
        pursuer.successes = 0
        pursuer.streak = min(pursuer.streak, 0)
    pursuer.quarry = places[name]
    table.tell(pursuer, "percentile.several", "{who} goes after {quarry}.", quarry=chase.fleeing[pursuer.quarry])


def choose_action(chase: PercentileState, who: Contender, pack: Pack, table: Table) -> str:
    may_switch = False
    if who.side == "pursuit":
        before = who.quarry
        keep_a_quarry(chase, who, table)
        may_switch = pack.evaders > 1 and who.quarry == before
    # With one legal action the roll is question enough, unless it is a foregone one that will not be asked for.
    if who.streak == -STREAK and not can_run(chase, who) and 1 < face_needed(chase, who, ATTEMPT) <= D100.sides:
        action = ATTEMPT
    else:
        action = table.choose(who, ACTION, may_switch)
    if action == SWITCH:
        pick_quarry(chase, who, table)
        action = table.choose(who, ACTION, False)
    if who.side == "quarry" and chase.setup.headings:
        set_heading(who, action, table)
    return action


def set_heading(evader: Contender, action: str, table: Table) -> None:
    chosen = table.choose(evader, HEADING, action == TURN)
    if chosen != evader.heading:
        evader.heading = next(heading for heading in COMPASS if heading == chosen)
        table.explain(evader, "percentile.direction", "{who} heads {heading}.", heading=chosen)
