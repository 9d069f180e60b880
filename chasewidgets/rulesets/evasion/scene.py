"""What the track shows of a movement-score chase."""

from ...engine import Mark, Meter, Scene, Scenery, Token, running
from ...routes.cards import unpacked
from .rules.ground import aloft, foremost, hindmost, hindmost_in_view, lead_needed, leads_by, stride
from .setup import MOUNTED, TerrainName
from .state import EvasionState, Racer

SCENERY: dict[TerrainName, Scenery] = {
    "open": "plains",
    "uncluttered": "forest",
    "cluttered": "town",
    "congested": "market",
    "obstructed": "alley",
}
MARGIN = 10


def scene(chase: EvasionState) -> Scene:
    setup = chase.setup
    front = foremost(chase.chasing)
    rear = hindmost(chase.fleeing)
    runners = running(chase.everyone) if chase.outcome is None else [front, rear, *running(chase.everyone)]
    places = [who.position for who in runners or chase.everyone]
    low, high = min(places) - MARGIN, max(places) + max(stride(chase, rear), MARGIN)

    marks = []
    if chase.finish is not None:
        marks.append(Mark("goal", chase.finish, "Finish"))
    elif chase.outcome is None and not rear.hiding:
        marks.append(Mark("line", rear.position, "Catch", means="catch"))
        for goal in ("outpace", "outrun"):
            lead = sum(lead_needed(chase, rear, goal).values())
            marks.append(Mark("line", front.position + lead, f"{goal.capitalize()} {lead} ft", means="escape"))
    if marks:
        low, high = min(low, int(marks[-1].at)), max(high, int(marks[-1].at))
    for hurdle in chase.hurdles:
        if not hurdle.moved:
            obstacle = chase.obstacle(hurdle)
            marks.append(Mark("barrier" if obstacle.barrier else "obstacle", hurdle.at, obstacle.name.capitalize()))
    marks += [Mark("signpost", each.at, each.terrain.capitalize()) for each in setup.stretches]
    marks += [Mark("line", who.position, "Trail ends") for who in running(chase.fleeing) if who.hiding]
    for who in running(chase.everyone) if chase.outcome is None else ():
        if who.cards:
            card = unpacked(who.cards[0])
            marks.append(Mark(card.prop, who.position + MARGIN, card.name, lane=who.name))
    if chase.wreckage is not None:
        marks.append(Mark("crash", chase.wreckage, "Wreckage"))

    flying = all(aloft(chase, who) for who in chase.everyone)
    return Scene(
        scenery=setup.scenery or ("sky" if flying else SCENERY[chase.terrain]),
        low=low,
        high=high,
        tokens=tuple([token(chase, who, front, rear) for who in chase.everyone]),
        marks=tuple([mark for mark in marks if low <= mark.at <= high]),
        facts=facts(chase, flying, max(places)),
        ruler=chase.finish is not None,
    )


def token(chase: EvasionState, who: Racer, front: Racer, rear: Racer) -> Token:
    if who.fate or who.hidden or (chase.outcome and chase.finish is None):
        caption = ""
    elif chase.finish is not None:
        caption = f"{chase.finish - who.position} ft to go" if who.position < chase.finish else "over the line"
    elif who.side == "pursuit" and rear.hiding:
        caption = "searching" if who.position >= rear.position else ""
    elif who.position == front.position or (who.position == rear.position and chase.begun):
        caption = ""  # Their gap is labelled under the track.
    else:
        gap = who.position - front.position if who.side == "quarry" else rear.position - who.position
        caption = f"{gap} ft {'ahead' if who.side == 'quarry' else 'behind'}" if gap > 0 else "in reach"
    return Token(who.name, who.position, caption, wounds(who))


def wounds(who: Racer) -> Meter | None:
    """Most chases draw no blood, so hit points show only once some are lost."""
    if who.hp < who.sheet.full_hp:
        return Meter("HP", who.hp, who.sheet.full_hp)
    if who.travel in MOUNTED and who.mount_hp < who.sheet.mount_hp:
        return Meter(f"{who.travel.capitalize()} HP", who.mount_hp, max(who.sheet.mount_hp, 1))
    return None


def facts(chase: EvasionState, flying: bool, furthest: int) -> tuple[str, ...]:
    setup = chase.setup
    ahead = sorted((each for each in setup.stretches if each.at > furthest), key=lambda each: each.at)
    shown = {
        "Race": chase.finish is not None,
        "Open sky" if flying else f"{chase.terrain.capitalize()} terrain": True,
        **{f"{each.terrain.capitalize()} in {each.at - furthest} ft": not flying for each in ahead[:1]},
        "Standing start": chase.round == 0 and not setup.moving,
        f"{setup.paths} paths": setup.paths > 1,
        "Poor visibility": setup.murk > 0,
        f"{setup.weather.capitalize()} weather": setup.weather != "fair",
    }
    return tuple([fact for fact, holds in shown.items() if holds])


def conditions(chase: EvasionState, who: Racer) -> list[str]:
    if who.fate:
        return []
    evading = who.side == "quarry"
    evader = who if evading else hindmost_in_view(chase.fleeing)
    pursuer = foremost(chase.chasing) if evading else who
    gap = evader.position - pursuer.position
    both_seen = not evader.hidden and not pursuer.hidden
    clear = both_seen and not evader.fate and leads_by(chase, evader, gap, "outpace")
    shown = {
        "prone": who.prone,
        "standing start": who.stopped and chase.round > 0 and not evader.hiding and not chase.outcome,
        "cornered": who.cornered and evading,
        "exhausted": who.exhausted,
        "passed over" if who.passed_over else "hiding": who.hiding,
        "outpacing" if evading else "outpaced": clear,
        "on foot": who.travel == "foot" and who.sheet.travel != "foot",
    }
    return [word for word, holds in shown.items() if holds]
