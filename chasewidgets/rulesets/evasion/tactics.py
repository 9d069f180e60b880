"""What the computer picks."""

from ...engine import Tactic
from .attacks import floor_chance, hit_chance
from .ground import apart, in_range, lead_needed, stride
from .hiding import PASS_BY, Places, listeners, someone_runs, stealth, with_room
from .maneuvers import BLOCK_RANGE, CLOSE_RANGE, boxing_save
from .obstacles import cannot_move, clear_chance, move_chance, smash_chance
from .setup import MOUNTED
from .state import RUN, EvasionState, Hurdle, Racer
from .turns import cannot_block, cannot_box_in, cannot_hide, edge

LIKELY = 0.6
OUTCLASSED_BY = 40
"""Feet a round. A pursuer this much faster will close the gap in spite of the bonus for outpacing."""
POOR_FACE = 8


def maneuver(chase: EvasionState, who: Racer, rival: Racer) -> str:
    return (evade if who.side == "quarry" else pursue)(chase, who, rival, abs(who.position - rival.position))


def evade(chase: EvasionState, who: Racer, rival: Racer, gap: int) -> str:
    if who.out_of_sight and not cannot_hide(chase, who):
        outclassed = who.exhausted or who.cornered or stride(chase, rival) - stride(chase, who) >= OUTCLASSED_BY
        return "hide" if outclassed else RUN
    if who.cornered and gap <= stride(chase, who):
        return "knockdown"
    if who.exhausted and chase.finish is None and gap > 1.5 * stride(chase, rival):
        return "rest"
    if chase.hurdles and barrier_ahead(chase, who):
        return RUN
    if gap <= CLOSE_RANGE:
        return "swerve"
    if gap <= BLOCK_RANGE and not cannot_block(chase, who, rival):
        return "block"
    return "attack" if gap <= who.sheet.weapon.range and worth_a_shot(chase, who, rival) else RUN


def pursue(chase: EvasionState, who: Racer, rival: Racer, gap: int) -> str:
    if rival.hidden:
        return "rest" if who.exhausted else RUN
    if who.exhausted and not rival.exhausted and chase.finish is None:
        can_spare = sum(lead_needed(chase, rival, "outpace").values()) - gap
        if can_spare > stride(chase, rival):
            return "rest"
    if chase.hurdles and barrier_ahead(chase, who):
        return RUN
    if gap <= who.sheet.weapon.range and worth_a_shot(chase, who, rival):
        return "attack"
    # One winner of the two is enough, and the evader cannot shake off both at once.
    if gap <= CLOSE_RANGE and not cannot_box_in(chase, who, rival):
        return "box in" if edge(boxing_save(chase, who), boxing_save(chase, rival)) >= 0 else RUN
    return RUN


def barrier_ahead(chase: EvasionState, who: Racer) -> bool:
    """Whether the round's maneuver may be needed to get past something that shuts the way."""
    return any(
        0 <= each.at - who.position < 1.5 * stride(chase, who) + 1 and chase.obstacle(each).barrier and not each.moved
        for each in chase.hurdles
    )


def worth_a_shot(chase: EvasionState, who: Racer, rival: Racer) -> bool:
    """An attack costs 50 ft, so it is for those with speed to spare."""
    if not who.sheet.weapon.range or stride(chase, who) - stride(chase, rival) < OUTCLASSED_BY:
        return False
    return hit_chance(chase, who, rival) >= LIKELY and rival in in_range(chase, who)


def target(chase: EvasionState, who: Racer, targets: list[Racer]) -> str:
    return min(targets, key=lambda each: apart(who, each)).name


def obstacle(chase: EvasionState, who: Racer, hurdle: Hurdle) -> str:
    thing = chase.obstacle(hurdle)
    clear = clear_chance(chase, who, thing)
    if not thing.barrier:
        return "clear" if clear >= LIKELY else "round"
    ways = {"clear": clear}
    if not cannot_move(who, thing):
        ways["move"] = move_chance(chase, who, thing)
    if thing.hp is not None:
        # Damage adds up, so even a charge that cannot break through at once beats a hopeless jump.
        ways["smash"] = max(smash_chance(chase, who, hurdle), 0.01)
    return max(ways, key=ways.__getitem__)


def seize(chase: EvasionState, who: Racer, evader: Racer, helped: bool) -> str:
    if floor_chance(chase, who, evader, who.sheet.training.rushing_grab) > 0.1 * hit_chance(chase, who, evader):
        return "grab"
    return "disable" if evader.travel in MOUNTED else "attack"


def break_away(chase: EvasionState, who: Racer, pursuer: Racer) -> str:
    return RUN


def hidden(chase: EvasionState, who: Racer) -> str:
    if who.passed_over:
        # Pursuers with someone else to chase will soon be out of earshot.
        return "still" if someone_runs(chase) else "sneak"
    poor = who.stealth - sum(stealth(chase, who).values()) <= POOR_FACE
    return "reroll" if poor and not listeners(chase, who) else "still"


def hiding_place(chase: EvasionState, who: Racer, places: Places) -> dict[str, float]:
    roomy = with_room(chase, places)
    return {str(n + 1): 1.0 for n in [n for n in roomy if n not in places] or roomy}


def search(chase: EvasionState, who: Racer, guesses: tuple[str, ...]) -> str | dict[str, float]:
    places = [str(n + 1) for n in range(len(chase.setup.hiding_places))]
    untried = [place for place in places if place not in guesses]
    if not untried and someone_runs(chase):
        return PASS_BY
    return dict.fromkeys(untried or places, 1.0)


TACTICS: dict[str, Tactic] = {
    "maneuver": maneuver,
    "target": target,
    "obstacle": obstacle,
    "seize": seize,
    "break away": break_away,
    "hidden": hidden,
    "hiding place": hiding_place,
    "search": search,
}
