"""A round of the stance chase."""

from collections.abc import Iterator
from operator import attrgetter

from ...engine import AWAY, D100, Decision, Option, Table, running
from ...engine.table import bare_margin
from .attacks import ATTACK, armor_bonus, attack_at_range, attack_in_passing
from .setup import EVASIVE_ARMOR, MINIMUM_RUN, PARRYING_ARMOR
from .state import Mover, Stance, StanceState

RUN, STOP_SHORT, PARRY, MOVE = "run", "stop-short", "parry", "move"
SPENT = "spent"
"""In place of a choice, for someone whose action has gone on a stunt or been lost: a move, and no attack."""
LOST = "lost sight"
STANCES: dict[str, Stance] = {RUN: "evasive", STOP_SHORT: "evasive", PARRY: "parrying", MOVE: "none", SPENT: "none"}
AGAINST = "[, while {pursuer} covers {theirs} ft: the gap is {gap} ft]."
MOVES: dict[Stance, tuple[str, str]] = {
    "evasive": ("stance.distance", "{who} runs {feet} ft" + AGAINST),
    "parrying": ("stance.parry", "{who} stands and parries" + AGAINST),
    "none": ("stance.no-stance", "{who} takes no stance and moves {feet} ft" + AGAINST),
}
"""The rule and the line for an evader's round, by their stance."""
SIDELINE = 20
"""How many feet off either end of the field someone is kept once they are out of the chase."""

by_position = attrgetter("position")


def within_limits(feet: int, room: int | None) -> int:
    """The stance covers at least 20 ft, and cannot turn a corner."""
    feet = max(feet, MINIMUM_RUN)
    return feet if room is None or feet <= room else max(room, MINIMUM_RUN)


def stances(chase: StanceState, who: Mover) -> Iterator[Option]:
    sheet, room = who.sheet, chase.room(who)
    bonus = who.speed + sheet.stance_skill + sum([each.amount for each in who.pending("stance.distance")])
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
    refusal = None if chase.setup.house_rules or cramped else "It is a house rule, and house rules are off."
    hint = f"No stance: {who.speed} ft, and one attack."
    yield Option(MOVE, "Move and attack", hint, refusal, rule="stance.no-stance")


STANCE = Decision("stance", "stance.uses", "Which stance this round?", stances)


def play_round(chase: StanceState, table: Table) -> str | None:
    """Gives the rule that put the last evader out, if one did."""
    field = running(chase.everyone)
    choices = []
    for who in field:
        choice = choose_stance(who, table)
        choices.append(choice)
        who.stance = STANCES[choice]

    if choices.count(RUN) == len(field) and all_run_freely(chase, field):
        run_together(field, table)
    else:
        # Nobody moves until all have rolled, so that the track never shows half a round's gap.
        moves = [feet_covered(chase, who, choice, table) for who, choice in zip(field, choices, strict=True)]
        for who, feet in zip(field, moves, strict=True):
            who.pace = feet
            who.position += feet
    evaders, pursuers = running(chase.fleeing), running(chase.chasing)
    if not evaders or not pursuers:  # A stunt has brought someone down, and the rest of their side is away.
        return None
    keep_only_the_gaps(chase, evaders + pursuers)

    hindmost, foremost = min(evaders, key=by_position), max(pursuers, key=by_position)
    tell_moves(evaders, pursuers, foremost, table)
    if MOVE in choices:
        for who, choice in zip(field, choices, strict=True):
            if choice == MOVE:
                attack_at_range(chase, who, table)
        evaders, pursuers = running(evaders), running(pursuers)
        if not evaders or not pursuers:
            return ATTACK
        hindmost, foremost = min(evaders, key=by_position), max(pursuers, key=by_position)
    if hindmost.position <= foremost.position:
        evaders = reach_touch_range(evaders, pursuers, table)
        if not evaders:
            return "stance.catch"
        pursuers = running(pursuers)
    return lose_sight(chase, evaders, pursuers, foremost, table)


def choose_stance(who: Mover, table: Table) -> str:
    if not who.actions_owed:
        table.take_overrides()  # A stunt that they try now is this round's action.
    if who.actions_owed:
        who.actions_owed -= 1
        return SPENT
    return SPENT if who.fate else table.choose(who, STANCE)


def movement_bonus(who: Mover) -> dict[str, int]:
    return {"speed": who.speed, "stance skill": who.sheet.stance_skill}


def all_run_freely(chase: StanceState, field: list[Mover]) -> bool:
    """Whether everyone will go exactly as far as they roll, whatever the dice show."""
    for who in field:
        sheet = who.sheet
        if who.fate or who.modifiers or sheet.room is not None or who.speed + sheet.stance_skill + 1 < MINIMUM_RUN:
            return False
    return chase.straight is None


def run_together(field: list[Mover], table: Table) -> None:
    """When no limit can bite, only the differences between the rolls move the gaps."""
    first, *rest = field
    losses = table.opposed(first, rest, "stance.distance", "feet of movement", movement_bonus, bare_margin, D100)
    for n, who in enumerate(rest):
        who.position -= losses[n]
        who.pace = None
    first.pace = None


def feet_covered(chase: StanceState, who: Mover, choice: str, table: Table) -> int:
    if who.fate:
        return 0
    if choice == PARRY:
        table.explain(who, "stance.parry", "{who} stands and parries, with {armor:+} armor.", armor=PARRYING_ARMOR)
        return 0
    if choice in (MOVE, SPENT):
        return max(0, table.total(who, "stance.no-stance", "feet of movement", speed=who.speed))
    feet = evasive_run(chase, who, table)
    if choice == STOP_SHORT and feet > MINIMUM_RUN:
        return table.number(who, "stance.minimum", "feet to run before stopping", MINIMUM_RUN, feet, feet)
    return feet


def evasive_run(chase: StanceState, who: Mover, table: Table) -> int:
    rule = "stance.distance"
    bonus = sum(movement_bonus(who).values()) + sum([each.amount for each in who.pending(rule)])
    room = chase.room(who)
    least = within_limits(bonus + 1, room)
    if least == within_limits(bonus + D100.sides, room):
        who.spend(rule)
        limit = "stance.straight" if bonus >= least - 1 else "stance.minimum"
        table.explain(who, limit, "{who} need not roll: any d100 would come to {feet} ft.", feet=least)
        return least
    table.take_overrides()
    rolled = table.contest(who, rule, "feet of movement", D100, **movement_bonus(who))
    feet = within_limits(rolled, chase.room(who))
    if feet > rolled:
        table.explain(who, "stance.minimum", "The stance carries {who} at least {feet} ft.", feet=feet)
    elif feet < rolled:
        table.explain(who, "stance.straight", "{who} cannot turn, and the straight ends after {feet} ft.", feet=feet)
    return feet


def keep_only_the_gaps(chase: StanceState, field: list[Mover]) -> None:
    rear = min(field, key=by_position).position
    for who in field:
        who.position -= rear
    if len(field) < len(chase.fleeing) + len(chase.chasing):
        sight = max(running(chase.chasing), key=by_position).position + chase.setup.escape_gap
        front = max(sight, max(field, key=by_position).position)
        for who in chase.everyone:
            if who.fate not in (None, AWAY):
                who.position = front + SIDELINE if who.fate == "escaped" else -SIDELINE
                who.pace = who.rolled = None


def reach_touch_range(evaders: list[Mover], pursuers: list[Mover], table: Table) -> list[Mover]:
    """Catches every evader whom a pursuer has reached, and gives those who are left."""
    captor = max(pursuers, key=by_position)
    reached = sorted([who for who in evaders if who.position <= captor.position], key=by_position)
    for pursuer in pursuers:
        if pursuer.sheet.spare_attacks:
            attack_in_passing(pursuer, reached, table)
    for evader in running(reached):
        evader.fate = "caught"
        armor = armor_bonus(evader, table, touching=True)
        text = "[{captor}|Someone] reaches {who}, who has {armor} in the fight."
        table.tell(evader, "stance.catch", text, captor=captor, armor=armor)
    if len(reached) == len(evaders):  # With nobody left to run after, the pursuers pull up at the last one.
        for pursuer in pursuers:
            pursuer.position = min(pursuer.position, reached[-1].position)
    return running(evaders)


def lose_sight(
    chase: StanceState, evaders: list[Mover], pursuers: list[Mover], foremost: Mover, table: Table
) -> str | None:
    if AWAY in [who.fate for who in chase.fleeing + chase.chasing]:
        return None
    sight = chase.setup.escape_gap
    nearest = None  # The place of the hindmost evader who is still in sight.
    for evader in evaders:
        if evader.position - foremost.position >= sight:
            evader.fate = "escaped"
            tell_escape(evader, pursuers, table)
        elif nearest is None or evader.position < nearest:
            nearest = evader.position
    if nearest is None:
        return "stance.escape"
    for pursuer in pursuers:
        if nearest - pursuer.position >= sight:
            pursuer.fate = LOST
            if pursuer.sheet.tracker:
                table.explain(pursuer, "stance.escape", "{who} can still follow the trail.", "pursuit")
            table.tell(pursuer, "stance.escape", "{who} is too far back to see anyone, and drops out.")
    return None


def tell_moves(evaders: list[Mover], pursuers: list[Mover], foremost: Mover, table: Table) -> None:
    if len(evaders) > 1:  # Everyone's rolls fold beneath this line, and not beneath the first evader's.
        most = max([who.covered() or 0 for who in evaders + pursuers])
        best = [who for who in evaders + pursuers if (who.covered() or 0) == most]
        table.tell(None, "stance.gap", "[{best:covers/cover}|Someone covers] the most ground.", best=best)
    for evader in evaders:
        rule, text = MOVES[evader.stance]
        gap = max(0, evader.position - foremost.position)
        table.tell(evader, rule, text, feet=evader.covered(), pursuer=foremost, theirs=foremost.covered(), gap=gap)


def tell_escape(evader: Mover, pursuers: list[Mover], table: Table) -> None:
    trackers = [who for who in pursuers if who.sheet.tracker]
    text = "Only tracking is left, for {trackers}." if trackers else "No pursuer can track."
    table.explain(None, "stance.escape", text, "pursuit", trackers=trackers)
    table.tell(evader, "stance.escape", "{who} is out of sight.")
