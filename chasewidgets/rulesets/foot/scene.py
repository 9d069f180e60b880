"""What the track draws of a foot chase."""

from ...engine import Mark, Meter, Scene, Scenery, Token, counted, running
from ...routes.cards import unpacked
from .setup import Terrain
from .state import REACH, FootState, Obstacle, Racer

LEAST_SPAN = 80
ROOM_AHEAD = 20
MOST_OBSTACLES_DRAWN = 3


def backdrop(chase: FootState, terrain: Terrain) -> Scenery:
    setup = chase.setup
    usual: Scenery = getattr(setup.backdrops, terrain)
    return (setup.scenery or usual) if terrain == setup.terrain else usual


def conditions(chase: FootState, who: Racer) -> list[str]:
    shape = {
        "prone": who.prone,
        "scrambling": who.scrambling and not (who.fate or chase.outcome),
        "winded": who.winded,
        "tiring": not who.winded and who.rounds_run >= who.sheet.constitution,
        "hidden": who.hidden,
        "lost sight": who.lost_sight,
    }
    return [word for word, applies in shape.items() if applies]


def caption(chase: FootState, who: Racer) -> str:
    """The track itself labels the gap to the front of the pursuit."""
    if who.side == "quarry" or who.fate or chase.outcome:
        return ""
    if len(chase.fleeing) > 1 or chase.fleeing[0].fate:
        return next((f"after {runner.name}" for runner in running(chase.fleeing) if runner.seat == who.target), "")
    lead = chase.lead_over(who)
    if lead <= REACH:
        return "within reach"
    front = max(pursuer.position for pursuer in running(chase.chasing))
    return "" if who.position == front else f"{lead} ft behind"


def token(who: Racer, words: str) -> Token:
    full = max(who.sheet.full_hp, who.hp)
    if who.hp < full:
        return Token(who.name, who.position, words, Meter("HP", who.hp, full))
    score = who.sheet.constitution
    breath = Meter("Endurance", 0 if who.winded else score - who.rounds_run, score)
    return Token(who.name, who.position, words, breath if breath.value < score else None)


def obstacle_mark(obstacle: Obstacle, at: float, who: Racer) -> Mark:
    if obstacle.card:
        card = unpacked(obstacle.card)
        return Mark(card.prop, at, card.name, lane=who.name)
    label = f"{obstacle.skill.title()} {obstacle.dc}"
    return Mark("barrier" if obstacle.skill == "climb" else "obstacle", at, label, lane=who.name)


def obstacle_marks(chase: FootState, who: Racer) -> list[Mark]:
    """Obstacles have no place of their own, so they are spaced out over the ground ahead."""
    shown = who.obstacles[:MOST_OBSTACLES_DRAWN]
    room = max(chase.lead_over(who), REACH) if who.side == "pursuit" else ROOM_AHEAD
    return [
        obstacle_mark(obstacle, who.position + room * place / (len(shown) + 1), who)
        for place, obstacle in enumerate(shown, 1)
    ]


def scene(chase: FootState) -> Scene:
    runners, in_it = running(chase.fleeing), running(chase.everyone)
    marks = []
    last = min([runner.position for runner in runners or chase.fleeing])
    under_way = chase.outcome is None and bool(runners)
    if under_way:
        marks += [mark for who in in_it for mark in obstacle_marks(chase, who)]
        marks.append(Mark("zone", last - REACH, "Reach", last, means="catch"))
    places = [who.position for who in (chase.everyone if chase.outcome or not in_it else in_it)]
    high = max(places) + ROOM_AHEAD
    low = min(*places, high - LEAST_SPAN)
    facts = [f"{chase.terrain.title()} terrain"]
    if escape_lead := chase.setup.shake_off_lead:
        facts.append(f"Escape at {escape_lead} ft")
        if under_way and last - escape_lead >= low - ROOM_AHEAD:
            low = min(low, last - escape_lead)
        if under_way:
            marks.append(Mark("line", last - escape_lead, f"Shaken off at {escape_lead} ft", means="escape"))
    if (last_round := chase.setup.last_round) and chase.outcome is None:
        facts.append(f"Safe in {counted(max(1, last_round - chase.round), 'round')}")
    coming = None
    if chase.outcome is None and (terrain := chase.next_terrain):
        coming = backdrop(chase, terrain), f"{terrain.title()} terrain in {counted(max(chase.countdown, 1), 'round')}"
    return Scene(
        scenery=backdrop(chase, chase.terrain),
        low=low,
        high=high,
        tokens=tuple(token(who, caption(chase, who)) for who in chase.everyone),
        marks=tuple(marks),
        facts=tuple(facts),
        coming=coming,
    )
