"""A round of the stance chase."""

from collections.abc import Iterator
from operator import attrgetter

from ...engine import D100, Decision, Option, Table, running
from .setup import EVASIVE_ARMOR, MINIMUM_RUN, PARRYING_ARMOR
from .state import Mover, Stance, StanceState

RUN, STOP_SHORT, PARRY, MOVE = "run", "stop-short", "parry", "move"
LOST = "lost sight"
STANCES: dict[str, Stance] = {RUN: "evasive", STOP_SHORT: "evasive", PARRY: "parrying", MOVE: "none"}
SIDELINE = 20
"""How many feet off either end of the field someone is kept once they are out of the chase."""

by_position = attrgetter("position")


def within_limits(feet: int, room: int | None) -> int:
    """The stance covers at least 20 ft, and cannot turn a corner."""
    feet = max(feet, MINIMUM_RUN)
    return feet if room is None or feet <= room else max(room, MINIMUM_RUN)


def stances(chase: StanceState, who: Mover) -> Iterator[Option]:
    sheet, room = who.sheet, chase.room(who)
    bonus = sheet.speed + sheet.skill + sum([each.amount for each in who.pending("stance.distance")])
    least, most = within_limits(bonus + 1, room), within_limits(bonus + D100.sides, room)
    cramped = None
    if room is not None and room < MINIMUM_RUN:
        cramped = f"It needs {MINIMUM_RUN} ft of straight room, and there is {room} ft."
    reach = f"{least} ft" if least == most else f"{least} to {most} ft"
    hint = f"{reach} in a straight line, with +{EVASIVE_ARMOR} armor at range."
    yield Option(RUN, "Evasive stance", hint, cramped, rule="stance.cost")
    if most > MINIMUM_RUN:
        hint = f"The same stance, but after the roll say how far: {MINIMUM_RUN} ft or more."
        yield Option(STOP_SHORT, "Stop short", hint, rule="stance.minimum")
    yield Option(PARRY, "Parrying stance", f"Stand still, with +{PARRYING_ARMOR} armor.", rule="stance.parry")
    yield Option(MOVE, "Move and attack", f"No stance: {sheet.speed} ft, and one attack.", rule="stance.no-stance")


STANCE = Decision("stance", "stance.uses", "Which stance this round?", stances)


def play_round(chase: StanceState, table: Table) -> str | None:
    """Gives the rule that put the last evader out, if one did."""
    evaders, pursuers = running(chase.fleeing), running(chase.chasing)
    field = evaders + pursuers
    choices, all_run_freely = [], True
    for who in field:
        choice = table.choose(who, STANCE)
        choices.append(choice)
        who.stance = STANCES[choice]
        all_run_freely = all_run_freely and choice == RUN and runs_freely(chase, who)

    if all_run_freely:
        run_together(field, table)
    else:
        # Nobody moves until all have rolled, so that the track never shows half a round's gap.
        moves = [feet_covered(chase, who, choice, table) for who, choice in zip(field, choices, strict=True)]
        for who, feet in zip(field, moves, strict=True):
            who.pace = feet
            who.position += feet
            if table.narrating:
                tell_move(who, table)
    keep_only_the_gaps(chase, field)

    hindmost, foremost = min(evaders, key=by_position), max(pursuers, key=by_position)
    if table.narrating:
        tell_gaps(evaders, foremost, table)
        for who, choice in zip(field, choices, strict=True):
            if choice == MOVE:
                attack_at_range(who, foremost if who.side == "quarry" else hindmost, table)
    if hindmost.position <= foremost.position:
        evaders = reach_touch_range(evaders, pursuers, table)
        if not evaders:
            return "stance.catch"
    return lose_sight(chase, evaders, pursuers, foremost, table)


def movement_bonus(who: Mover) -> dict[str, int]:
    return {"speed": who.sheet.speed, "stance skill": who.sheet.skill}


def runs_freely(chase: StanceState, who: Mover) -> bool:
    """Whether they will go exactly as far as they roll, whatever the die shows."""
    sheet = who.sheet
    return sheet.speed + sheet.skill + 1 >= MINIMUM_RUN and not who.modifiers and chase.room(who) is None


def feet_lost(margin: int) -> int:
    return margin


def run_together(field: list[Mover], table: Table) -> None:
    """When no limit can bite, only the differences between the rolls move the gaps."""
    first, *rest = field
    losses = table.opposed(first, rest, "stance.distance", "feet of movement", movement_bonus, feet_lost, D100)
    for n, who in enumerate(rest):
        who.position -= losses[n]
    if table.narrating:
        for who in field:
            who.pace = who.rolled
            tell_move(who, table)


def feet_covered(chase: StanceState, who: Mover, choice: str, table: Table) -> int:
    if choice == PARRY:
        return 0
    if choice == MOVE:
        return max(0, table.total(who, "stance.no-stance", "feet of movement", speed=who.sheet.speed))
    feet = evasive_run(chase, who, table)
    if choice == STOP_SHORT and feet > MINIMUM_RUN:
        return table.number(who, "stance.minimum", "feet to run before stopping", MINIMUM_RUN, feet, feet)
    return feet


def evasive_run(chase: StanceState, who: Mover, table: Table) -> int:
    rule, terms = "stance.distance", movement_bonus(who)
    bonus = sum(terms.values()) + sum([each.amount for each in who.pending(rule)])
    least = within_limits(bonus + 1, chase.room(who))
    if least == within_limits(bonus + D100.sides, chase.room(who)):
        who.spend(rule)
        limit = "stance.straight" if bonus >= least - 1 else "stance.minimum"
        table.tell(who, limit, f"{who.name} need not roll: any d100 would come to {least} ft.")
        return least
    rolled = table.contest(who, rule, "feet of movement", D100, **terms)
    feet = within_limits(rolled, chase.room(who))
    if feet > rolled:
        table.tell(who, "stance.minimum", f"The stance carries {who.name} at least {MINIMUM_RUN} ft.")
    elif feet < rolled:
        table.tell(who, "stance.straight", f"{who.name} cannot turn, and the straight ends after {feet} ft.")
    return feet


def keep_only_the_gaps(chase: StanceState, field: list[Mover]) -> None:
    rear = min(field, key=by_position).position
    for who in field:
        who.position -= rear
    if len(field) < len(chase.fleeing) + len(chase.chasing):
        sight = max(running(chase.chasing), key=by_position).position + chase.setup.escape_gap
        front = max(sight, max(field, key=by_position).position)
        for who in chase.everyone:
            if who.fate is not None:
                who.position = front + SIDELINE if who.fate == "escaped" else -SIDELINE
                who.pace = None


def armor_terms(who: Mover, *, touching: bool) -> dict[str, int]:
    if who.stance == "evasive":
        return {"evasive stance": EVASIVE_ARMOR, "touch range": -EVASIVE_ARMOR if touching else 0}
    return {"parrying stance": PARRYING_ARMOR} if who.stance == "parrying" else {}


def armor_bonus(who: Mover, table: Table, *, touching: bool) -> str:
    """Itemises the bonus that a stance gives, and words it."""
    terms = armor_terms(who, touching=touching)
    if terms:
        table.total(None, "stance.armor", f"Armor bonus for {who.name}", **terms)
    return f"+{bonus} armor" if (bonus := sum(terms.values())) else "no armor bonus"


def attack_at_range(who: Mover, enemy: Mover, table: Table) -> None:
    gap = enemy.position - who.position if who.side == "pursuit" else who.position - enemy.position
    armor = armor_bonus(enemy, table, touching=gap <= 0)
    reach = f"from {gap} ft" if gap > 0 else "at touch range"
    table.tell(who, "stance.no-stance", f"{who.name} may attack {enemy.name} {reach}, against {armor}.")


def reach_touch_range(evaders: list[Mover], pursuers: list[Mover], table: Table) -> list[Mover]:
    """Catches every evader whom a pursuer has reached, and gives those who are left."""
    captor = max(pursuers, key=by_position)
    reached = sorted([who for who in evaders if who.position <= captor.position], key=by_position)
    if table.narrating:
        for pursuer in pursuers:
            passed = [who for who in reached if who.position <= pursuer.position and who.stance == "evasive"]
            for evader in passed[: pursuer.sheet.spare_attacks]:
                text = f"{pursuer.name} comes up behind {evader.name}, and may attack once in passing."
                table.tell(pursuer, "stance.pass-attack", text)
    for evader in reached:
        evader.fate = "caught"
        if table.narrating:
            armor = armor_bonus(evader, table, touching=True)
            table.tell(captor, "stance.catch", f"{captor.name} reaches {evader.name}, who has {armor} in the fight.")
    if len(reached) == len(evaders):  # With nobody left to run after, the pursuers pull up at the last one.
        for pursuer in pursuers:
            pursuer.position = min(pursuer.position, reached[-1].position)
    return running(evaders)


def lose_sight(
    chase: StanceState, evaders: list[Mover], pursuers: list[Mover], foremost: Mover, table: Table
) -> str | None:
    sight, nearest = chase.setup.escape_gap, None
    for evader in evaders:
        if evader.position - foremost.position >= sight:
            evader.fate = "escaped"
            if table.narrating:
                tell_escape(evader, pursuers, table)
        elif nearest is None or evader.position < nearest:
            nearest = evader.position
    if nearest is None:
        return "stance.escape"
    for pursuer in pursuers:
        if nearest - pursuer.position >= sight:
            pursuer.fate = LOST
            table.tell(pursuer, "stance.escape", f"{pursuer.name} is too far back to see anyone, and drops out.")
            if pursuer.sheet.tracker:
                table.tell(pursuer, "stance.escape", f"{pursuer.name} can still follow the trail.", "pursuit")
    return None


def tell_move(who: Mover, table: Table) -> None:
    if who.stance == "evasive":
        table.tell(who, "stance.distance", f"{who.name} runs {who.pace} ft.")
    elif who.stance == "parrying":
        table.tell(who, "stance.parry", f"{who.name} stands and parries, with +{PARRYING_ARMOR} armor.")
    else:
        table.tell(who, "stance.no-stance", f"{who.name} takes no stance, and moves {who.pace} ft.")


def tell_gaps(evaders: list[Mover], foremost: Mover, table: Table) -> None:
    for evader in evaders:
        if (gap := evader.position - foremost.position) > 0:
            table.tell(evader, "stance.gap", f"{evader.name} is {gap} ft ahead of {foremost.name}.")


def tell_escape(evader: Mover, pursuers: list[Mover], table: Table) -> None:
    trackers = " and ".join(who.name for who in pursuers if who.sheet.tracker)
    trail = f"Only tracking is left, for {trackers}." if trackers else "No pursuer can track."
    table.tell(evader, "stance.escape", f"{evader.name} is out of sight.")
    table.tell(None, "stance.escape", trail, "pursuit")
