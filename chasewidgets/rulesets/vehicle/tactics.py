"""What a computer pilot picks.

A pilot knows the lead, the terrain, the speed, their own sheet and what the rival drives. They take the rival for an
ordinary pilot as good as themselves, rate each pairing of maneuvers by the chance of winning that it would leave, and
mix their choices so that no guess pays the rival. Nothing here names a maneuver, so it plays a replaced list as well.
"""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from typing import TypeVar

from msgspec import Struct

from ...engine import Side, Tactic, chance_of, chance_to_beat
from ...engine.equilibrium import best_mix
from ...routes import Card
from ...routes.meeting import prospects as ways_worth
from .rules.action_dice import KEEP, SPEND, Move, margin_of
from .rules.actions import NEAREST, Action, Turn
from .rules.attacks import called, with_weapon
from .rules.cards import Takers, open_to
from .rules.contest import EASED_DC, MORE_OPEN, PRESS, WAIVE, sets_the_speed
from .rules.crashes import CRASH_DC, OVERSPEED_DAMAGE
from .rules.crew import ASSIST, NAVIGATE, PATCH_UP, SABOTAGE, SPOT, skill_for
from .rules.damage import DISABLED_DC, speed_dc
from .rules.options import WAIT
from .rules.people import Occupant, speed_dice
from .setup.chase import Bystander
from .setup.playbook import Maneuver, Playbook
from .setup.tables import MAX_LEAD, TerrainName, shifted
from .setup.transports import WHEEL_HP
from .state import Passenger, Ride, VehicleState

# A worth is a change in the chance of winning the chase.
ESCAPE_FROM_NOTHING = 0.3
"""The prey's chance at a lead of 0."""
WORTH_OF_A_LENGTH = 0.016
WORTH_OF_A_BONUS = 0.008
WORTH_OF_AN_HP = 0.007
WORTH_OF_A_RIVALS_HP = WORTH_OF_AN_HP / 2
WORTH_OF_ALL_HP = 0.8
"""For overspeed, which takes a larger share of a horse than of a coach."""
WORTH_OF_A_LAST_TRICK = 0.05
WORTH_OF_A_LOST_WHEEL = -0.03

USUAL_MARGIN = 7
ROUNDS_THAT_SPEED_LASTS = 3
RIVALS_BURST = 10
RIVALS_STRAIN_COUNTS = 0.7
"""Less than their own, since speed also makes every crash likelier and worse."""
BATTERED_CARE = 2
"""How many times as much a nearly crippled transport's HP count."""
A_FEW_HP = 6
HELP_FROM_DICE = 4
RARE = 0.04
"""A maneuver with less than this share of the mix is left out."""
LEAD_STEP = 5
FACE_STEP = 3
"""A pilot rounds the lead, and the face that a crash check needs, to these steps."""
MAX_PLANS = 50_000

HOPE_IN_DICE = 0.7
"""The share of their dice's top faces that a pilot counts on, to win with a finishing maneuver."""
SAFE_MARGIN = 5
"""A lead over a rival's total that their action dice are unlikely to close."""
RISK_WORTH_A_DIE = 0.1
RAM_WORTH_DEALING = 14
HP_SHARE_AFTER_A_RAM = 0.75

# How much a rider wants each kind of action. The highest wins.
ATTACK_A_PILOT = 4.0
ATTACK_A_RIDER = 3.0
BOARD = 2.0
FIRE_MOUNTED = 1.5
SHOOT = 1.0
RAM = 0.5
ATTACK_A_BYSTANDER = 0.1
LESS_PER_LENGTH = 0.01
CALLED_SHOT = 4.0
JOBS = {NAVIGATE.id: 1.6, SPOT.id: 1.2, ASSIST.id: 1.0, PATCH_UP.id: 1.0, SABOTAGE.id: 1.6}
"""These, and a called shot, count for as much as their chance of success."""

OTHER: dict[Side, Side] = {"quarry": "pursuit", "pursuit": "quarry"}

T = TypeVar("T")
Ids = tuple[str, ...]
Speeds = tuple[tuple[int, bool], ...]
"""Changes of speed, each with whether it lasts."""
Limits = tuple[int, float]
"""A top speed, and the HP that overspeed comes off."""


class Choices(Struct, frozen=True):
    """The maneuvers that a pilot can try."""

    ids: Ids
    wear_tires: bool


class Situation(Struct, frozen=True):
    """All that a pilot weighs up. It is rough on purpose, so that one plan serves many situations."""

    side: Side
    mine: Ids
    theirs: Ids
    speed_costs: tuple[float, ...]
    """What each of the playbook's `speed_changes` would cost them in overspeed, less what it would cost the rival."""
    lead: int
    needed: int
    """The face that would pass a plain crash check."""
    daredevil: bool
    hardness: int
    battered: bool
    wheel_damage: int

    def after_winning(self, side: Side, maneuver: Maneuver, forfeit: int) -> float:
        """A side's chance of winning the chase once its maneuver has won."""
        gained = maneuver.gain + int(USUAL_MARGIN * maneuver.gain_per_margin) + forfeit
        worth = prospects(side, self.lead, gained) + WORTH_OF_A_BONUS * maneuver.next_check
        worth = 1.0 if maneuver.finishing else worth
        if not maneuver.dangerous:
            return worth
        mine = side == self.side
        own_risk = risk(self.needed) if maneuver.own_check else 0.0
        damage = maneuver.own_damage(mine and self.daredevil, USUAL_MARGIN)
        if maneuver.damage_to == "tires":
            if mine and self.wheel_damage + damage >= WHEEL_HP:
                own_risk = risk(self.needed)
                worth += WORTH_OF_A_LOST_WHEEL
        elif damage := max(0, damage - (self.hardness if maneuver.damage_to == "body" else 0)):
            if mine and self.battered:
                own_risk = risk(self.needed + DISABLED_DC)
            worth -= 0 if maneuver.finishing else WORTH_OF_AN_HP * damage
        worth += WORTH_OF_A_RIVALS_HP * maneuver.rival_damage
        raised = USUAL_MARGIN if maneuver.margin_raises_dc else 0
        rival_risk = risk(self.needed + raised) if maneuver.rival_check else 0.0
        with_checks = after_crash_checks(min(1.0, worth), own_risk, rival_risk)
        if maneuver.ease_at:  # About half of its wins are wide enough to waive the checks.
            return max(with_checks, (with_checks + worth) / 2)
        return with_checks


def after_crash_checks(chance: float, own_risk: float, rival_risk: float) -> float:
    """A chance of winning, with each side's risk of crashing first taken into account."""
    return (1 - own_risk) * (rival_risk + (1 - rival_risk) * chance)


@cache
def prospects(side: Side, lead: int, gained: int = 0) -> float:
    """A side's rough chance of winning after gaining some lengths."""
    lead = max(0, min(MAX_LEAD, lead + (gained if side == "quarry" else -gained)))
    escape = ESCAPE_FROM_NOTHING + WORTH_OF_A_LENGTH * lead
    return escape if side == "quarry" else 1 - escape


def face_needed(chase: VehicleState, who: Ride, terrain: TerrainName) -> int:
    """The face that would pass a plain crash check, for this pilot or one like them."""
    bonus = who.pilot.skill + who.handling + who.wheel_penalty + (HELP_FROM_DICE if who.dice_left else 0)
    return CRASH_DC + chase.setup.grounds[terrain].crash_dc + speed_dc(chase.mph) - bonus


@cache
def risk(needed: int) -> float:
    return 1 - chance_of(needed)


def maneuver(chase: VehicleState, who: Ride) -> dict[str, float]:
    setup = chase.setup
    pilot = who.pilot
    lead = chase.lead_of(who)
    playbook, full = setup.playbook, pilot.transport.hp
    battered = 2 * (who.hp - A_FEW_HP) < full
    # Everything that `_situation` reads, which is quicker to gather than to work a situation out from.
    key = (
        who.side, lead, chase.terrain, chase.speed, setup.profile, pilot.profile, who.used, who.dice_left > 0,
        battered, 2 * who.hp < full, who.wheels_lost, who.wheel_damage, who.steering_damage, who.motivation_hits,
    )  # fmt: skip
    plans = playbook.plans
    plan: dict[str, float] | None = plans.get(key)
    if plan is None:
        if len(plans) >= MAX_PLANS:
            plans.clear()
        plan = plans[key] = _kept(_plan, playbook, _situation(chase, who, lead, battered))
    return plan


def _kept(work: Callable[..., T], playbook: Playbook, *about: Hashable) -> T:
    """`work(playbook, *about)`, done once. A playbook is too slow to hash for `functools.cache`."""
    plans, key = playbook.plans, (work, about)
    result: T | None = plans.get(key)
    if result is None:
        result = plans[key] = work(playbook, *about)
    return result


def _situation(chase: VehicleState, who: Ride, lead: int, battered: bool) -> Situation:
    playbook, sheet = chase.setup.playbook, who.pilot
    where = lead, chase.terrain, min(chase.speed, playbook.ample_speed)
    mine = _kept(_choices, playbook, who.side, where, sheet.daredevil, sheet.impossible, who.used)
    theirs = _kept(_choices, playbook, OTHER[who.side], where, False, False, ())
    own_hp = sheet.transport.hp / (BATTERED_CARE if battered else 1)
    limits = (who.top_speed, own_hp), chase.setup.slowest_rival[who.side]
    # A d20 makes no difference between needs far below 1, or above 20.
    needed = max(-6, min(21, face_needed(chase, who, chase.terrain)))
    return Situation(
        side=who.side,
        mine=mine.ids,
        theirs=theirs.ids,
        speed_costs=_speed_costs(chase.speed, playbook.speed_changes, *limits),
        lead=max(1, LEAD_STEP * round(lead / LEAD_STEP)),
        needed=FACE_STEP * round(needed / FACE_STEP),
        daredevil=sheet.daredevil,
        hardness=sheet.transport.hardness,
        battered=battered,
        wheel_damage=who.wheel_damage if mine.wear_tires else 0,
    )


@lru_cache(maxsize=1024)
def _speed_costs(speed: int, changes: Speeds, own: Limits, rival: Limits) -> tuple[float, ...]:
    costs = []
    for change, lasting in changes:
        # A lasting rise leaves the rival less to add to it.
        feared = change + RIVALS_BURST if lasting and change > 0 else change
        strain = _strain(speed, feared, *own) - RIVALS_STRAIN_COUNTS * _strain(speed, change, *rival)
        costs.append(WORTH_OF_ALL_HP * strain * (ROUNDS_THAT_SPEED_LASTS if lasting else 1))
    return tuple(costs)


def _strain(speed: int, change: int, top_speed: int, hp: float) -> float:
    """The share of a transport's HP that a change of speed costs it each round. Negative if it ends an overspeed."""
    too_fast_before, too_fast_after = speed > top_speed, speed + change > top_speed
    if too_fast_before == too_fast_after:
        return 0.0
    return OVERSPEED_DAMAGE / hp if too_fast_after else -OVERSPEED_DAMAGE / hp


def _choices(
    playbook: Playbook, side: Side, where: tuple[int, TerrainName, int], daredevil: bool, impossible: bool, used: Ids
) -> Choices:
    unused = [each for each in playbook.by_id[side].values() if each.id not in used]
    legal = [each for each in unused if not each.barred(*where, daredevil, impossible)]
    return Choices(tuple([each.id for each in legal]), any(each.damage_to == "tires" for each in legal))


def _chances(playbook: Playbook, side: Side, name: str, daredevil: bool) -> dict[str, tuple[float, float]]:
    """A maneuver's chances of winning and of losing the check, against each of the rival's."""
    own = playbook.by_id[side][name]
    bonus = playbook.daredevil_bonus if own.mark == "daredevil" and daredevil else 0
    edges = {rival.id: playbook.edge(side, own, rival) + bonus for rival in playbook.rivals(side)}
    return {rival: (chance_to_beat(edge), chance_to_beat(-edge)) for rival, edge in edges.items()}


def _plan(playbook: Playbook, situation: Situation) -> dict[str, float]:
    side = situation.side
    other = OTHER[situation.side]
    level = prospects(situation.side, situation.lead)
    mine = [playbook.by_id[side][each] for each in situation.mine]
    theirs = [playbook.by_id[other][each] for each in situation.theirs]
    # What a win or a loss is worth depends on the loser's maneuver only through its forfeit.
    replies = {
        forfeit: [(it.id, it.forfeit, 1 - situation.after_winning(other, it, forfeit) - level) for it in theirs]
        for forfeit in {each.forfeit for each in mine}
    }
    forfeits = {each.forfeit for each in theirs}
    payoffs = []
    speed_costs = dict(zip(playbook.speed_changes, situation.speed_costs, strict=True))
    speed_matters = any(situation.speed_costs)
    for own in mine:
        chances = _kept(_chances, playbook, side, own.id, situation.daredevil)
        cost = WORTH_OF_A_LAST_TRICK if own.once else 0
        row = []
        gains = {forfeit: situation.after_winning(side, own, forfeit) - level for forfeit in forfeits}
        for rival, forfeit, loss in replies[own.forfeit]:
            to_win, to_lose = chances[rival]
            row.append(to_win * gains[forfeit] + to_lose * loss - cost)
        if speed_matters:
            for column, reply in enumerate(theirs):
                if cause := sets_the_speed([own, reply]):
                    row[column] -= speed_costs[cause.speed, cause.lasting]
        payoffs.append(row)
    shares = sorted(zip(best_mix(payoffs), situation.mine, strict=True), reverse=True)
    rare = min(RARE, shares[0][0])
    return {name: share for share, name in shares if share >= rare}


def action_die(chase: VehicleState, who: Ride, move: Move, rival: Move) -> str:
    """Dice go on finishing maneuvers, and on near misses while one is left over for a crash check."""
    needed = 1 + rival.total - move.total
    if needed <= 0 or move.critical != rival.critical:
        return KEEP
    sides = who.sheet.action_die
    if rival.maneuver.finishing:
        needed_to_tie = needed - 1
        return SPEND if needed_to_tie <= sides * who.dice_left else KEEP
    if move.maneuver.finishing:
        return SPEND if needed <= sides * who.dice_left * HOPE_IN_DICE else KEEP
    return SPEND if who.dice_left > 1 and needed <= sides // 2 else KEEP


def critical(chase: VehicleState, who: Ride, move: Move, rival: Move) -> str:
    safe = SAFE_MARGIN if move.maneuver.finishing or rival.maneuver.finishing else 0
    return SPEND if margin_of(move, rival) <= safe else KEEP


def fumble(chase: VehicleState, who: Ride, rival: Ride) -> str:
    return SPEND if risk(face_needed(chase, who, chase.terrain)) >= RISK_WORTH_A_DIE else KEEP


def crash_die(chase: VehicleState, who: Ride, short: int) -> str:
    return SPEND


def lure(chase: VehicleState, who: Ride, margin: int) -> str:
    level = prospects(who.side, chase.lead_of(who))

    def worth(terrain: TerrainName, eased: int) -> float:
        needed = face_needed(chase, who, terrain) + eased
        return after_crash_checks(level, risk(needed), risk(needed + margin))

    choices = {WAIVE: level, PRESS: worth(chase.terrain, 0)}
    if chase.terrain != "open" and not chase.zones_entered:
        choices[MORE_OPEN] = worth(shifted(chase.terrain, -1), EASED_DC)
    return max(choices, key=choices.__getitem__)


def swap(chase: VehicleState, who: Ride) -> str:
    return "swap" if who.side == "quarry" else "stay"


def action(chase: VehicleState, who: Ride | Passenger, turn: Turn) -> str:
    """Riders fight boarders, board if they are made for it, and shoot. Nobody harms a peaceful bystander."""
    choice, best = WAIT, 0.0
    for name, each in turn.actions.items():
        if not each.refusal and (appeal := _appeal(chase, turn.ride, turn.actor, each)) > best:
            choice, best = name, appeal
    return choice


def _appeal(chase: VehicleState, who: Ride, actor: Occupant, action: Action) -> float:
    target = action.target
    if action.kind in ("crew", "called shot", "move about"):
        return _crew_appeal(chase, who, actor, action) if chase.setup.crew_tactics else 0
    if target is None or action.kind == "jump to":
        return BOARD if _made_to_board(chase, actor) else 0
    if isinstance(target, Occupant):
        if not isinstance(target.person, Bystander):
            return ATTACK_A_PILOT if target.is_pilot else ATTACK_A_RIDER
        own_side = "prey" if who.side == "quarry" else "predators"
        return ATTACK_A_BYSTANDER if target.person.attacks in (own_side, "anyone") and not actor.is_pilot else 0
    if action.kind == "ram":
        return RAM if _ram_pays(chase, who) else 0
    fires_alone = action.kind == "fire" and len(who.crew) == 1
    if actor.is_pilot and not fires_alone:
        return 0
    return (FIRE_MOUNTED if action.kind == "fire" else SHOOT) - LESS_PER_LENGTH * (
        target.gap if target.side == "pursuit" else 0
    )


def _crew_appeal(chase: VehicleState, ride: Ride, actor: Occupant, action: Action) -> float:
    if job := action.job:
        return JOBS[job.id] * (1 - risk(job.dc - skill_for(job, ride, actor.person)[1]))
    if isinstance(action.target, Ride):
        pilot, shot = action.target.pilot, called(with_weapon(chase, actor, action.weapon))
        return CALLED_SHOT * chance_of(pilot.transport.defense + pilot.dex_modifier - sum(shot.parts.values()))
    return 0


def taker(chase: VehicleState, ride: Ride, card: Card, able: Takers) -> str:
    return max(able, key=lambda name: max(ways_worth(chase, able[name], open_to(ride, able[name], card))))


def _made_to_board(chase: VehicleState, actor: Occupant) -> bool:
    person = actor.person
    only_melee = bool(person.weapons) and not any(each.range for each in person.weapons)
    likely_to_land = chance_of(chase.setup.jump_dc - person.jump) >= 0.5
    return only_melee and likely_to_land and actor.rider.boarded is None


def _ram_pays(chase: VehicleState, who: Ride) -> bool:
    transport, dice = who.sheet.transport, speed_dice(chase)
    damage = dice.count * (dice.sides + 1) / 2
    left = who.hp - damage + transport.hardness
    return damage >= RAM_WORTH_DEALING and left >= HP_SHARE_AFTER_A_RAM * transport.hp


TACTICS: dict[str, Tactic] = {
    "maneuver": maneuver,
    "action die": action_die,
    "critical": critical,
    "fumble": fumble,
    "crash die": crash_die,
    "lure": lure,
    "swap": swap,
    "action": action,
    "aim": lambda chase, who, target: "wheels",
    "taker": taker,
    "bystander's target": lambda chase, who, targets: NEAREST,
}
