"""Where everyone stands: the terrain underfoot, the nearest rival, and the leads that matter."""

from operator import attrgetter

from ....engine import running
from ..setup import FEET_PER_POINT, MOUNTED, TERRAINS, TerrainName
from ..state import EvasionState, Racer
from .bonuses import movement

MOUNT_DISTANCE = 100
AVERAGE_FACE = 10

POSITION = attrgetter("position")
TERRAIN_LABELS = {name: f"{name} terrain" for name in TERRAINS}


def aloft(chase: EvasionState, who: Racer) -> bool:
    return who.travel == "flight" and not chase.setup.roofed


def underfoot(chase: EvasionState, who: Racer) -> TerrainName:
    """The terrain that counts for someone. The sky is open, whatever lies below."""
    return "open" if who.travel == "flight" and not chase.setup.roofed else who.terrain


def terrain_shift(chase: EvasionState, who: Racer, steps: int) -> int:
    """What terrain this many steps more open adds to someone's score."""
    place = min(max(TERRAINS.index(who.terrain) - steps, 0), len(TERRAINS) - 1)
    return chase.setup.rows[TERRAINS[place]].movement - chase.setup.rows[who.terrain].movement


def stretch_entered(chase: EvasionState, start: int, end: int) -> tuple[TerrainName | None, int]:
    """The terrain of the last stretch that a move enters, if any, and where that stretch starts."""
    entered, boundary = None, start
    for stretch in chase.setup.stretches:
        if boundary < stretch.at <= end:
            entered, boundary = stretch.terrain, stretch.at
    return entered, boundary


def lead_needed(chase: EvasionState, evader: Racer, goal: str) -> dict[str, int]:
    """The lead that it takes to `outpace` or to `outrun`, by its parts."""
    terrain = underfoot(chase, evader)
    return {
        "escape distance": chase.setup.escape_distance,
        TERRAIN_LABELS[terrain]: getattr(chase.setup.rows[terrain], goal),
        evader.travel: MOUNT_DISTANCE if evader.travel in MOUNTED else 0,
    }


def leads_by(chase: EvasionState, evader: Racer, gap: int, goal: str) -> bool:
    """Whether a gap is enough to `outpace` or to `outrun`. In a race, none is."""
    if gap < chase.setup.least_lead or chase.finish is not None:
        return False
    return gap >= sum(lead_needed(chase, evader, goal).values())


def foremost(pursuers: list[Racer]) -> Racer:
    """The leading pursuer who is still in the chase, if any is."""
    first = pursuers[0]
    for who in pursuers:
        if who.fate is None and (who.position > first.position or first.fate):
            first = who
    return first


def hindmost(evaders: list[Racer]) -> Racer:
    """The evader whom the pursuers will come to first. They run past one whom they have passed over."""
    if len(evaders) == 1:
        return evaders[0]
    sought = [who for who in evaders if who.fate is None and not who.passed_over]
    return min(sought or running(evaders) or evaders, key=POSITION)


def hindmost_in_view(evaders: list[Racer]) -> Racer:
    """The evader whom the pursuers follow. It is a hider only if all are hiding, or it would give one away."""
    if len(evaders) == 1:
        return evaders[0]
    seen = [who for who in evaders if who.fate is None and not who.hiding]
    return min(seen, key=POSITION) if seen else hindmost(evaders)


def at_end_of_trail(chase: EvasionState, who: Racer) -> bool:
    """Whether this is a pursuer who has come to where someone hides, and so spends the round searching."""
    if who.side == "quarry":
        return False
    rear = hindmost(chase.fleeing)
    return rear.hiding and 0 <= who.position - rear.position <= chase.setup.earshot


def nearest(chase: EvasionState, who: Racer) -> Racer:
    """Someone's nearest rival."""
    rivals = chase.rivals(who)
    if chase.finish is not None:
        return min(running(rivals) or rivals, key=lambda rival: apart(who, rival))
    return foremost(rivals) if who.side == "quarry" else hindmost_in_view(rivals)


def apart(one: Racer, other: Racer) -> int:
    return abs(one.position - other.position)


def within(feet: int, who: Racer, others: list[Racer]) -> list[Racer]:
    """Those of `others` still in the chase who are this near to `who`."""
    return [other for other in others if other.fate is None and abs(other.position - who.position) <= feet]


def in_range(chase: EvasionState, who: Racer) -> list[Racer]:
    """The rivals whom someone can both see and reach with their weapon."""
    return [
        rival
        for rival in within(who.sheet.weapon.range, who, chase.rivals(who))
        if not rival.hidden
        and not leads_by(chase, who if who.side == "quarry" else rival, apart(who, rival), "outpace")
    ]


def stride(chase: EvasionState, who: Racer) -> int:
    """The feet that someone covers in an average round, which is their movement range."""
    score = AVERAGE_FACE + sum(movement(chase, who).values())
    score += chase.setup.rows[underfoot(chase, who)].movement
    return feet_for(who, score)


def feet_for(who: Racer, score: int) -> int:
    if score < 0:
        return 0
    return (score // 2 if who.exhausted else score) * FEET_PER_POINT
