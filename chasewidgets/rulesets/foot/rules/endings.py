"""The ways out of a foot chase. With one quarry, their fate ends it. A party's ends once a side has nobody left."""

from typing import Any

from ....engine import AWAY, Outcome, Table, anyone_left, running
from ..state import FootState, Racer, gap, nearest
from .targets import is_out_of_sight

DOWN, GAVE_UP, SHAKEN_OFF = "down", "gave up", "shaken off"


def goes_on(chase: FootState) -> bool:
    return chase.outcome is None and chase.has_both_sides()


def leave(who: Racer, fate: str) -> None:
    who.fate = fate
    who.actions = 0
    who.obstacles = ()
    who.lost_sight = False


def meet_fate(chase: FootState, runner: Racer, table: Table, fate: Outcome, rule: str, text: str, **more: Any) -> None:
    """A runner is caught or escapes. `text` calls them `{runner}`."""
    leave(runner, fate.value)
    runner.hidden = False
    if chase.is_party:
        table.tell(runner, rule, text, runner=runner, **more)
    else:
        table.end(fate, rule, text, runner=runner, **more)


def drop_out(chase: FootState, pursuer: Racer, table: Table, fate: str, rule: str, text: str, **more: Any) -> None:
    """A hidden pursuer stays hidden, so that the quarry cannot tell whether they still follow."""
    leave(pursuer, fate)
    table.tell(pursuer, rule, text, **more)
    if not chase.is_party and not anyone_left(chase.chasing):
        meet_fate(chase, chase.fleeing[0], table, Outcome.ESCAPED, rule, "{runner} gets away.")


def collapse(chase: FootState, who: Racer, table: Table) -> None:
    if who.side == "quarry":
        meet_fate(chase, who, table, Outcome.CAUGHT, "foot.damage", "{runner} is brought down by wounds, and caught.")
    else:
        drop_out(chase, who, table, DOWN, "foot.damage", "{who} is brought down by wounds.")


def turn_and_fight(chase: FootState, runner: Racer, table: Table) -> None:
    text = "{runner} stops and turns to face the pursuit."
    meet_fate(chase, runner, table, Outcome.CAUGHT, "foot.turn-and-fight", text)


def give_up(chase: FootState, pursuer: Racer, table: Table) -> None:
    drop_out(chase, pursuer, table, GAVE_UP, "foot.give-up", "{who} gives up the chase.")


def end_the_round(chase: FootState, table: Table) -> None:
    if escape_lead := chase.setup.shake_off_lead:
        shake_off(chase, table, escape_lead)
    for pursuer in chase.chasing:
        if pursuer.lost_sight:
            lose_the_trail(chase, table)
            break
    if chase.is_party:
        slip_away(chase, table)
    last_round = chase.setup.last_round
    if last_round and chase.round + 1 >= last_round and chase.outcome is None:
        for runner in chase.fleeing:
            if runner.fate in (None, AWAY):
                meet_fate(chase, runner, table, Outcome.ESCAPED, "foot.safety", "{runner} reaches safety.")


def shake_off(chase: FootState, table: Table, escape_lead: int) -> None:
    for pursuer in chase.chasing:
        if pursuer.fate is None and chase.outcome is None:
            runner = nearest(pursuer, chase.fleeing)
            if runner and (lead := gap(runner, pursuer)) >= escape_lead:
                text = "{who} [falls {lead} ft behind {runner}, and ]is shaken off."
                drop_out(chase, pursuer, table, SHAKEN_OFF, "foot.escape-lead", text, lead=lead, runner=runner)


def lose_the_trail(chase: FootState, table: Table) -> None:
    """Those who searched in vain follow whoever can see their quarry. A runner whom nobody can see is gone."""
    pursuers = running(chase.chasing)
    for runner in running(chase.fleeing):
        if goes_on(chase) and all(is_out_of_sight(chase, pursuer, runner) for pursuer in pursuers):
            meet_fate(chase, runner, table, Outcome.ESCAPED, "foot.search", "{runner} stays hidden, and slips away.")
    for pursuer in pursuers:
        if pursuer.lost_sight and goes_on(chase) and not chase.quarry_of(pursuer).fate:
            table.tell(pursuer, "foot.several-pursuers", "A shout puts {who} back on the trail.")
        pursuer.lost_sight = False


def slip_away(chase: FootState, table: Table) -> None:
    """Lets go each of a party whom no pursuer is placed to follow."""
    pursuers, escape_lead = running(chase.chasing), chase.setup.shake_off_lead
    for runner in running(chase.fleeing) if pursuers else []:
        if runner.hidden and not chase.opponents(runner):
            text = "{runner} stays hidden while the pursuit goes after the others, and slips away."
        elif all(pursuer.position > runner.position for pursuer in pursuers):
            text = "The pursuit has gone past {runner}, who slips away."
        elif escape_lead and all(gap(runner, pursuer) >= escape_lead for pursuer in pursuers):
            text = "{runner} leaves the pursuit far behind, and gets away."
        else:
            continue
        meet_fate(chase, runner, table, Outcome.ESCAPED, "foot.slipping-away", text)
