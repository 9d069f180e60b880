"""Maneuvers in words. Hints and rule texts are made from the data, so they cannot disagree with it."""

from ....engine import Side, counted
from ....engine.words import signed
from ..setup.maneuvers import ROLES, STANDARD
from ..setup.playbook import Maneuver, Playbook
from ..setup.tables import MAX_LEAD, TERRAINS

MARKS = {
    "daredevil": "Daredevil",
    "daredevil only": "Daredevil only",
    "impossible": "needs the ability of that name",
}


def hint(playbook: Playbook, side: Side, maneuver: Maneuver, daredevil: bool) -> str:
    """What a maneuver does, in a line."""
    words = gains(side, maneuver)
    if maneuver.own_check or maneuver.rival_check:
        words.append(_checks(maneuver))
    if damage := maneuver.own_damage(daredevil, 0):
        words.append(f"costs {damage} {'tire ' if maneuver.damage_to == 'tires' else ''}damage")
    if maneuver.forfeit:
        words.append(f"risks {counted(maneuver.forfeit, 'length')}")
    if maneuver.speed:
        words.append(f"{signed(maneuver.speed)} MPH{' from now on' if maneuver.lasting else ''}")
    line = ", ".join(words) or "no effect"
    rivals = [each for each in playbook.rivals(side) if _can_meet(maneuver, each)]
    best = max(rivals, key=lambda rival: playbook.edge(side, maneuver, rival), default=None)
    edge = playbook.edge(side, maneuver, best) if best else 0
    pairing = f" {signed(edge)} against {best.name}." if best and edge > 0 else ""
    return f"{line[0].upper()}{line[1:]}.{pairing}"


def description(side: Side, maneuver: Maneuver) -> str:
    """The whole of a maneuver, for its rule text."""
    terms = [*_terms(maneuver, MARKS), *_speed(maneuver)]
    opening = f"{maneuver.intent.rstrip('.')} ({'; '.join(terms)})." if terms else maneuver.intent
    return " ".join([opening, *_results(side, maneuver)])


def pairings_table() -> list[tuple[str, ...]]:
    """What each pair of maneuvers adds to the predator's check."""
    rows = [("Pairings: add to the predator's check", *[flight.name for flight in STANDARD.prey])]
    for hunt in STANDARD.predator:
        edges = [STANDARD.edge("pursuit", hunt, flight) for flight in STANDARD.prey]
        rows.append((hunt.name, *[signed(edge) if edge else "0" for edge in edges]))
    return rows


def maneuver_cards() -> list[list[str]]:
    return [_card(side, each) for side, maneuvers in STANDARD.by_id.items() for each in maneuvers.values()]


def _card(side: Side, maneuver: Maneuver) -> list[str]:
    """A maneuver as a card, which a pilot lays face down to choose it."""
    marks = {**MARKS, "daredevil": f"a Daredevil has {signed(STANDARD.daredevil_bonus)}"}
    lines = [maneuver.name, f"{ROLES[side].title()}{' (our house rule)' if maneuver.house else ''}"]
    if terms := "; ".join([*_terms(maneuver, marks), *_speed(maneuver)]):
        lines.append(f"{terms[0].upper()}{terms[1:]}.")
    return [*lines, *_results(side, maneuver)]


def _speed(maneuver: Maneuver) -> list[str]:
    how_long = "from now on" if maneuver.lasting else "this round"
    return [f"{signed(maneuver.speed)} MPH {how_long}"] if maneuver.speed else []


def _results(side: Side, maneuver: Maneuver) -> list[str]:
    sentences = [f"On a win: {'; '.join(_wins(side, maneuver))}."]
    if maneuver.forfeit:
        sentences.append(f"On a loss: give away {counted(maneuver.forfeit, 'more length')}.")
    return sentences


def _terms(maneuver: Maneuver, marks: dict[str, str]) -> list[str]:
    terms = [marks[maneuver.mark]] if maneuver.mark else []
    if maneuver.once:
        terms.append("once a chase")
    if maneuver.min_lead:
        terms.append(f"lead {maneuver.min_lead} or more")
    if maneuver.max_lead < MAX_LEAD:
        terms.append(f"lead {maneuver.max_lead} or less")
    if maneuver.min_speed:
        terms.append(f"{maneuver.min_speed} MPH or more")
    if len(maneuver.terrains) < len(TERRAINS):
        terms.append(f"{' or '.join(maneuver.terrains)} terrain")
    return terms


def _wins(side: Side, maneuver: Maneuver) -> list[str]:
    wins = gains(side, maneuver)
    if maneuver.damage:
        where = {"body": "", "engine": " that hardness does not stop", "tires": " to a tire"}[maneuver.damage_to]
        less = "less the margin" if maneuver.daredevil_less_margin else maneuver.daredevil_damage
        wins.append(f"take {maneuver.damage} damage{where}{'' if less is None else f' (a Daredevil: {less})'}")
    if maneuver.own_check or maneuver.rival_check:
        wins.append(_checks(maneuver))
    if maneuver.margin_raises_dc:
        wins.append("the margin is added to the rival's DC")
    if maneuver.collides:
        wins.append("if you fail yours, you hit the rival")
    if maneuver.crash_at:
        wins.append(f"at a margin of {maneuver.crash_at} the rival also crashes")
    if maneuver.swap_at:
        wins.append(f"at a margin of {maneuver.swap_at} you may swap roles for the round")
    if maneuver.ease_at:
        wins.append(
            f"at a margin of {maneuver.ease_at}, or on a critical, you may waive the checks, "
            "or take 5 off both DCs and shift the terrain one step"
        )
    return wins


def _can_meet(own: Maneuver, rival: Maneuver) -> bool:
    ordinary = rival.mark in (None, "daredevil")
    return ordinary and max(own.min_lead, rival.min_lead) <= min(own.max_lead, rival.max_lead)


def gains(side: Side, maneuver: Maneuver) -> list[str]:
    words = []
    if maneuver.finishing:
        words.append("escape" if side == "quarry" else "catch the prey")
    rate = maneuver.gain_per_margin
    by_margin = {0: "", 0.5: "half the margin", 1: "the margin"}.get(rate, f"{rate:g} × the margin")
    if by_margin:
        words.append(f"gain {maneuver.gain} + {by_margin}" if maneuver.gain else f"gain {by_margin}")
    elif maneuver.gain:
        words.append(f"gain {counted(maneuver.gain, 'length')}")
    if maneuver.next_check:
        words.append(f"{signed(maneuver.next_check)} on the next maneuver check")
    if maneuver.tighten:
        words.append("the terrain gets tighter" if maneuver.tighten > 0 else "the terrain opens up")
    if maneuver.rival_damage:
        words.append(f"deal {maneuver.rival_damage} damage")
    return words


def _checks(maneuver: Maneuver) -> str:
    if maneuver.own_check and maneuver.rival_check:
        return "both make crash checks"
    return "you make a crash check" if maneuver.own_check else "the rival makes a crash check"
