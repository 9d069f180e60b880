"""What the computer picks."""

from ...engine import D20, Tactic, chance_of, running
from .rules import bonuses
from .rules.attacks import save_dc
from .rules.ground import apart, in_range, leads_by, nearest, stride
from .rules.hiding import PASS_BY, Places, listeners, someone_runs, with_room
from .rules.maneuvers import BLOCK_RANGE, CLOSE_RANGE
from .rules.movement import CORNERED, MOMENTUM, OUTPACING
from .rules.obstacles import SHOULDER, cannot_move, damage_needed, heavy
from .rules.riding import major_collision
from .rules.turns import cannot_block, cannot_box_in, cannot_hide, cannot_knock_down
from .setup import FEET_PER_POINT, MOUNTED
from .state import RUN, SCORE, EvasionState, Hurdle, Racer

LIKELY = 0.6
OUTCLASSED_BY = 40
"""Feet a round. A pursuer this much faster will close the gap in spite of the bonus for outpacing."""
POOR_FACE = 10
SMASH_WORTH = 0.7
"""An evader marks smashing down, since it opens the way for the pursuers too."""
LEAST_SMASH_WORTH = 0.01
"""Damage adds up, so even a charge that cannot break through at once beats a hopeless jump."""
NEARLY_SURE_SAVE = 0.9
"""An evader who saves this often is better attacked than grabbed."""
ROUNDS_TO_REPAY_A_REST = 3
LONG_MOVE = 1.5
"""A good roll's ground, as a multiple of an average one's."""
DISCOURAGED_AFTER = 5
"""The rounds for which pursuers keep after evaders whom none of them can hit."""
WORN_OUT_AFTER = 80
"""The rounds for which they keep after anyone."""


def estimate(dc: int, bonus: dict[str, int]) -> float:
    """A d20 check's chance, leaving out passing modifiers. Sampling cannot afford to try the rules every way."""
    return chance_of(dc - sum(bonus.values()))


def hit_chance(chase: EvasionState, who: Racer, target: Racer) -> float:
    return estimate(target.sheet.ac, bonuses.combat(chase, who))


def maneuver(chase: EvasionState, who: Racer, rival: Racer) -> str:
    return (evade if who.side == "quarry" else pursue)(chase, who, rival, abs(who.position - rival.position))


def evade(chase: EvasionState, who: Racer, rival: Racer, gap: int) -> str:
    if who.out_of_sight and can_outrun(chase, who, rival):
        return RUN
    if who.exhausted and worth_resting(chase, who, rival, gap):
        return "rest"
    if who.out_of_sight and not cannot_hide(chase, who):
        outclassed = who.exhausted or who.cornered or stride(chase, rival) - stride(chase, who) >= OUTCLASSED_BY
        return "hide" if outclassed else RUN
    if who.cornered and not cannot_knock_down(chase, who, rival):
        return "knockdown"
    if chase.hurdles and barrier_ahead(chase, who):
        return RUN
    if gap <= CLOSE_RANGE:
        return "swerve"
    if gap <= BLOCK_RANGE and not cannot_block(chase, who, rival):
        return "block"
    return "attack" if gap <= who.sheet.weapon.range and worth_a_shot(chase, who, rival) else RUN


def pursue(chase: EvasionState, who: Racer, rival: Racer, gap: int) -> str:
    if chase.round >= DISCOURAGED_AFTER and loses_heart(chase):
        return "give up"
    if rival.hiding:
        return "rest" if who.exhausted and chase.setup.house_rules else RUN
    if who.exhausted and worth_resting(chase, who, rival, gap):
        return "rest"
    if chase.hurdles and barrier_ahead(chase, who):
        return RUN
    if gap <= who.sheet.weapon.range and worth_a_shot(chase, who, rival):
        return "attack"
    # One winner of the two is enough, and the evader cannot shake off both at once.
    if gap <= CLOSE_RANGE and not cannot_box_in(chase, who, rival):
        nimbler = sum(bonuses.boxing(chase, who).values()) >= sum(bonuses.boxing(chase, rival).values())
        return "box in" if nimbler else RUN
    return RUN


def loses_heart(chase: EvasionState) -> bool:
    """Whether the pursuers would rather go home. The rules give them no other way out of a chase they cannot win."""
    if chase.finish is not None:
        return False
    best_attack = max(who.sheet.attack for who in running(chase.chasing))
    worst_ac = min(who.sheet.ac for who in running(chase.fleeing))
    return D20.sides + best_attack < worst_ac or chase.round >= WORN_OUT_AFTER


def next_move(chase: EvasionState, who: Racer) -> int:
    """The feet that someone can expect to cover this round, after a fall or a natural 20 for example."""
    points = who.pending_total(SCORE) + MOMENTUM * who.stopped + CORNERED * who.cornered
    if who.side == "quarry" and who.out_of_sight:
        points += OUTPACING
    return max(stride(chase, who) + points * FEET_PER_POINT // (2 if who.exhausted else 1), 0)


def can_outrun(chase: EvasionState, who: Racer, rival: Racer) -> bool:
    """Whether an average round of running would end the chase."""
    gap = who.position + next_move(chase, who) - rival.position - next_move(chase, rival)
    return leads_by(chase, who, gap, "outrun")


def worth_resting(chase: EvasionState, who: Racer, rival: Racer, gap: int) -> bool:
    """Half speed loses in the long run, so they rest unless this round is likely to settle the chase."""
    if not chase.setup.house_rules:  # As printed, no rest cures exhaustion.
        return False
    if chase.finish is not None:
        return chase.finish - who.position > ROUNDS_TO_REPAY_A_REST * stride(chase, who)
    if who.side == "quarry":
        return gap > next_move(chase, rival)
    out_of_reach = gap + next_move(chase, rival) > next_move(chase, who)
    return out_of_reach or hit_chance(chase, who, rival) == 0


def barrier_ahead(chase: EvasionState, who: Racer) -> bool:
    """Whether the round's maneuver may be needed to get past something that shuts the way."""
    return any(
        0 <= each.at - who.position <= LONG_MOVE * stride(chase, who)
        and chase.obstacle(each).barrier
        and not each.moved
        for each in chase.hurdles
    )


def worth_a_shot(chase: EvasionState, who: Racer, rival: Racer) -> bool:
    """An attack costs 50 ft, so it is for those with speed to spare."""
    if not who.sheet.weapon.range or stride(chase, who) - stride(chase, rival) < OUTCLASSED_BY:
        return False
    aim = bonuses.wielding(chase, who, who.sheet.weapon)
    return estimate(rival.sheet.ac, aim) >= LIKELY and rival in in_range(chase, who)


def target(chase: EvasionState, who: Racer, targets: list[Racer]) -> str:
    return min(targets, key=lambda each: apart(who, each)).name


def obstacle(chase: EvasionState, who: Racer, hurdle: Hurdle) -> str:
    thing = chase.obstacle(hurdle)
    if who.travel in MOUNTED:
        clear = ride_chance(chase, who, thing.dc - bonuses.CLEARING)
    else:
        clear = estimate(thing.dc, bonuses.leaping(chase, who))
    if not thing.barrier:
        return "clear" if clear >= LIKELY else "round"
    ways = {"clear": clear}
    if not cannot_move(who, thing):
        ways["move"] = estimate(thing.strength_dc, bonuses.strength(chase, who)) if heavy(who, thing) else 1
    if thing.hp is not None:
        worth = SMASH_WORTH if who.side == "quarry" else 1
        ways["smash"] = max(worth * smash_chance(chase, who, hurdle), LEAST_SMASH_WORTH)
    return max(ways, key=lambda way: ways[way])


def ride_chance(chase: EvasionState, who: Racer, usual_dc: int) -> float:
    return estimate(usual_dc + chase.setup.ride_dc_rise, bonuses.riding(chase, who))


def smash_chance(chase: EvasionState, who: Racer, hurdle: Hurdle) -> float:
    needed = damage_needed(chase, hurdle)
    if who.travel in MOUNTED:
        return ride_chance(chase, who, chase.setup.ride_dc) * chance_of(needed, major_collision(chase))
    lands = estimate(chase.obstacle(hurdle).ac, bonuses.combat(chase, who))
    return lands * chance_of(needed - who.sheet.strength_bonus, SHOULDER)


def seize(chase: EvasionState, who: Racer, evader: Racer, helpers: list[Racer]) -> str:
    if estimate(sum(save_dc(who).values()), bonuses.reflex(chase, evader)) < NEARLY_SURE_SAVE:
        return "grab"
    return "disable" if evader.travel in MOUNTED else "attack"


def break_away(chase: EvasionState, who: Racer, pursuer: Racer) -> str:
    return RUN


def hidden(chase: EvasionState, who: Racer) -> str:
    if who.passed_over:
        # Pursuers with someone else to chase will soon be out of earshot.
        return "still" if someone_runs(chase) and listeners(chase, who) else "sneak"
    if who.out_of_sight and can_outrun(chase, who, nearest(chase, who)):
        return RUN
    poor = who.stealth - sum(bonuses.hiding(chase, who).values()) <= POOR_FACE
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
