"""The ways out of a foot chase."""

from ....engine import Outcome, Table, running
from ..state import FootState, Racer

DOWN, GAVE_UP, SHAKEN_OFF = "down", "gave up", "shaken off"


def catch(chase: FootState, table: Table, rule: str, text: str) -> None:
    _finish(chase, table, Outcome.CAUGHT, rule, text)


def escape(chase: FootState, table: Table, rule: str, text: str) -> None:
    _finish(chase, table, Outcome.ESCAPED, rule, text)


def _finish(chase: FootState, table: Table, outcome: Outcome, rule: str, text: str) -> None:
    chase.fleeing[0].fate = outcome.value
    for who in chase.everyone:
        who.hidden = False
    table.end(outcome, rule, text)


def drop_out(chase: FootState, pursuer: Racer, table: Table, fate: str, rule: str, text: str) -> None:
    """A hidden pursuer stays hidden, so that the quarry cannot tell whether they still follow."""
    pursuer.fate, pursuer.actions, pursuer.obstacles, pursuer.lost_sight = fate, 0, (), False
    table.tell(pursuer, rule, text)
    if not any(who.fate is None for who in chase.chasing):
        escape(chase, table, rule, f"{chase.fleeing[0].name} gets away.")


def collapse(chase: FootState, who: Racer, table: Table) -> None:
    if who.side == "quarry":
        catch(chase, table, "foot.damage", f"{who.name} is brought down by wounds, and caught.")
    else:
        drop_out(chase, who, table, DOWN, "foot.damage", f"{who.name} is brought down by wounds.")


def turn_and_fight(chase: FootState, quarry: Racer, table: Table) -> None:
    catch(chase, table, "foot.turn-and-fight", f"{quarry.name} stops and turns to face the pursuit.")


def give_up(chase: FootState, pursuer: Racer, table: Table) -> None:
    drop_out(chase, pursuer, table, GAVE_UP, "foot.give-up", f"{pursuer.name} gives up the chase.")


def lose_the_trail(chase: FootState, table: Table) -> None:
    """Those who searched in vain follow whoever can see the quarry. If nobody can, it is gone."""
    quarry, pursuers = chase.fleeing[0], running(chase.chasing)
    lost = [who for who in pursuers if who.lost_sight]
    if len(lost) == len(pursuers):
        escape(chase, table, "foot.search", f"{quarry.name} stays hidden, and slips away.")
    for pursuer in lost:
        pursuer.lost_sight = False
        if chase.outcome is None:
            table.tell(pursuer, "foot.several-pursuers", f"A shout puts {pursuer.name} back on the trail.")


def shake_off(chase: FootState, table: Table, escape_lead: int) -> None:
    for pursuer in chase.chasing:
        if pursuer.fate is None and chase.gap(pursuer) >= escape_lead:
            text = f"{pursuer.name} is {chase.gap(pursuer)} ft behind, and is shaken off."
            drop_out(chase, pursuer, table, SHAKEN_OFF, "foot.escape-lead", text)
