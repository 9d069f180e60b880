"""What a computer pilot picks.

A pilot knows the lead, the terrain, the speed and their own sheet. They take the rival for an ordinary pilot as good
as themselves, rate each pairing of maneuvers by the chance of winning that it would leave, and mix their choices so
that no guess pays the rival. Nothing here names a maneuver, so it plays a replaced list as well.
"""

from collections.abc import Callable, Hashable
from functools import cache
from typing import TypeVar

from msgspec import Struct

from ...engine import Side, Tactic, chance_of, chance_to_beat
from ...engine.equilibrium import best_mix
from .rules.action_dice import KEEP, SPEND, Move, margin_of
from .rules.actions import WAIT, Turn
from .rules.contest import EASED_DC, MORE_OPEN, PRESS, WAIVE
from .rules.crashes import CRASH_DC, OVERSPEED_DAMAGE
from .rules.damage import DISABLED_DC, speed_dc
from .rules.people import Occupant, speed_dice
from .setup.chase import Bystander
from .setup.playbook import Maneuver, Playbook
from .setup.tables import MAX_LEAD, TerrainName, shifted
from .setup.transports import WHEEL_HP
from .state import Ride, VehicleState

USUAL_MARGIN = 7
ESCAPE_FROM_NOTHING = 0.3
WORTH_OF_A_LENGTH = 0.016
WORTH_OF_A_BONUS = 0.008
WORTH_OF_AN_HP = 0.007
WORTH_OF_A_LAST_TRICK = 0.05
WORTH_OF_A_LOST_WHEEL = -0.03
A_FEW_HP = 6
HELP_FROM_DICE = 4
RARE = 0.04
MAX_PLANS = 50_000
OTHER: dict[Side, Side] = {"quarry": "pursuit", "pursuit": "quarry"}

T = TypeVar("T")
Ids = tuple[str, ...]


class Choices(Struct, frozen=True):
    """The maneuvers that a pilot can try."""

    ids: Ids
    speeds: tuple[int, ...]
    wear_tires: bool


class View(Struct, frozen=True):
    """All that a pilot weighs up. It is rough on purpose, so that one plan serves many situations."""

    side: Side
    mine: Ids
    theirs: Ids
    straining: tuple[int, ...]
    """For each of `mine`: 1 if it takes the speed past their top speed, and -1 if it brings it back."""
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
        if not maneuver.rough:
            return worth
        mine = side == self.side
        own_risk = risk(self.needed) if maneuver.own_check else 0.0
        damage = maneuver.own_damage(mine and self.daredevil, USUAL_MARGIN)
        if maneuver.damage_to == "tires":
            if mine and self.wheel_damage + damage >= WHEEL_HP:
                own_risk, worth = risk(self.needed), worth + WORTH_OF_A_LOST_WHEEL
        elif damage := max(0, damage - (self.hardness if maneuver.damage_to == "body" else 0)):
            if mine and self.battered:
                own_risk = risk(self.needed + DISABLED_DC)
            worth -= 0 if maneuver.finishing else WORTH_OF_AN_HP * damage
        worth += WORTH_OF_AN_HP * maneuver.rival_damage / 2
        rival_risk = risk(self.needed + USUAL_MARGIN * maneuver.margin_raises_dc) * maneuver.rival_check
        rough = (1 - own_risk) * (rival_risk + (1 - rival_risk) * min(1.0, worth))
        return max(rough, (rough + worth) / 2) if maneuver.ease_at else rough

    def cost(self, maneuver: Maneuver, strain: int) -> float:
        """What a maneuver costs this pilot, win or lose."""
        damage = strain * OVERSPEED_DAMAGE * (3 if maneuver.lasting else 1) * (2 if self.battered else 1)
        return WORTH_OF_AN_HP * damage + WORTH_OF_A_LAST_TRICK * maneuver.once


@cache
def prospects(side: Side, lead: int, gained: int = 0) -> float:
    """A side's rough chance of winning after gaining some lengths."""
    lead = max(0, min(MAX_LEAD, lead + (gained if side == "quarry" else -gained)))
    escape = ESCAPE_FROM_NOTHING + WORTH_OF_A_LENGTH * lead
    return escape if side == "quarry" else 1 - escape


def face_needed(chase: VehicleState, who: Ride, terrain: TerrainName) -> int:
    """The face that would pass a plain crash check, for this pilot or one like them."""
    bonus = who.sheet.skill + who.handling + who.wheel_penalty + (HELP_FROM_DICE if who.dice_left else 0)
    return CRASH_DC + chase.setup.grounds[terrain].crash_dc + speed_dc(chase.mph) - bonus


@cache
def risk(needed: int) -> float:
    return 1 - chance_of(needed)


def maneuver(chase: VehicleState, who: Ride) -> dict[str, float]:
    sheet, playbook, lead = who.sheet, chase.setup.maneuvers, chase.lead_of(who)
    full, plans = sheet.transport.hp, playbook.plans
    battered = 2 * (who.hp - A_FEW_HP) < full
    situation = (
        who.side, lead, chase.terrain, chase.speed, chase.ground.crash_dc, sheet.profile, who.used, who.dice_left > 0,
        battered, 2 * who.hp < full, who.wheels_lost, who.wheel_damage, who.steering_damage, who.motivation_hits,
    )  # fmt: skip
    plan: dict[str, float] | None = plans.get(situation)
    if plan is None:
        if len(plans) >= MAX_PLANS:
            plans.clear()
        plan = plans[situation] = _kept(_plan, playbook, _view(chase, who, lead, battered))
    return plan


def _kept(work: Callable[..., T], playbook: Playbook, *about: Hashable) -> T:
    """`work(playbook, *about)`, done once. A playbook is too slow to hash for `functools.cache`."""
    plans, key = playbook.plans, (work, about)
    result: T | None = plans.get(key)
    if result is None:
        result = plans[key] = work(playbook, *about)
    return result


def _view(chase: VehicleState, who: Ride, lead: int, battered: bool) -> View:
    playbook, sheet, speed, top_speed = chase.setup.maneuvers, who.sheet, chase.speed, who.top_speed
    where = lead, chase.terrain, min(speed, playbook.ample_speed)
    mine = _kept(_choices, playbook, who.side, where, sheet.daredevil, sheet.impossible, who.used)
    theirs = _kept(_choices, playbook, OTHER[who.side], where, False, False, ())
    return View(
        side=who.side,
        mine=mine.ids,
        theirs=theirs.ids,
        straining=tuple([(speed + change > top_speed) - (speed > top_speed) for change in mine.speeds]),
        lead=1 if lead <= 2 else 5 * round(lead / 5),
        needed=3 * round(max(-6, min(21, face_needed(chase, who, chase.terrain))) / 3),
        daredevil=sheet.daredevil,
        hardness=sheet.transport.hardness,
        battered=battered,
        wheel_damage=who.wheel_damage if mine.wear_tires else 0,
    )


def _choices(
    playbook: Playbook, side: Side, where: tuple[int, TerrainName, int], daredevil: bool, impossible: bool, used: Ids
) -> Choices:
    unused = [each for each in playbook.by_id[side].values() if each.id not in used]
    legal = [each for each in unused if not each.barred(*where, daredevil, impossible)]
    ids, speeds = tuple([each.id for each in legal]), tuple([each.speed for each in legal])
    return Choices(ids, speeds, any(each.damage_to == "tires" for each in legal))


def _chances(playbook: Playbook, side: Side, name: str, daredevil: bool) -> dict[str, tuple[float, float]]:
    """A maneuver's chances of winning and of losing the check, against each of the rival's."""
    own = playbook.by_id[side][name]
    bonus = playbook.daredevil_bonus if own.mark == "daredevil" and daredevil else 0
    edges = {rival.id: playbook.edge(side, own, rival) + bonus for rival in playbook.rivals(side)}
    return {rival: (chance_to_beat(edge), chance_to_beat(-edge)) for rival, edge in edges.items()}


def _plan(playbook: Playbook, view: View) -> dict[str, float]:
    side, other, level = view.side, OTHER[view.side], prospects(view.side, view.lead)
    mine = [playbook.by_id[side][each] for each in view.mine]
    theirs = [playbook.by_id[other][each] for each in view.theirs]
    # What a win or a loss is worth depends on the loser's maneuver only through its forfeit.
    replies = {
        forfeit: [(it.id, it.forfeit, 1 - view.after_winning(other, it, forfeit) - level) for it in theirs]
        for forfeit in {each.forfeit for each in mine}
    }
    forfeits, payoffs = {each.forfeit for each in theirs}, []
    for own, strain in zip(mine, view.straining, strict=True):
        chances, cost, row = _kept(_chances, playbook, side, own.id, view.daredevil), view.cost(own, strain), []
        gains = {forfeit: view.after_winning(side, own, forfeit) - level for forfeit in forfeits}
        for rival, forfeit, loss in replies[own.forfeit]:
            to_win, to_lose = chances[rival]
            row.append(to_win * gains[forfeit] + to_lose * loss - cost)
        payoffs.append(row)
    shares = sorted(zip(best_mix(payoffs), view.mine, strict=True), reverse=True)
    rare = min(RARE, shares[0][0])
    return {name: share for share, name in shares if share >= rare}


def action_die(chase: VehicleState, who: Ride, move: Move, rival: Move) -> str:
    """Dice go on finishing maneuvers, and on near misses while one is left over for a crash check."""
    needed = 1 - margin_of(move, rival)
    if needed <= 0:
        return KEEP
    sides = who.sheet.action_die
    if rival.maneuver.finishing:
        return SPEND if needed - 1 <= sides * who.dice_left else KEEP
    if move.maneuver.finishing:
        return SPEND if needed <= sides * who.dice_left * 0.7 else KEEP
    return SPEND if who.dice_left > 1 and needed <= sides // 2 else KEEP


def critical(chase: VehicleState, who: Ride, move: Move, rival: Move) -> str:
    safe = 5 if move.maneuver.finishing or rival.maneuver.finishing else 0
    return SPEND if margin_of(move, rival) <= safe else KEEP


def fumble(chase: VehicleState, who: Ride, rival: Ride) -> str:
    return SPEND if risk(face_needed(chase, who, chase.terrain)) >= 0.1 else KEEP


def crash_die(chase: VehicleState, who: Ride, short: int) -> str:
    return SPEND


def lure(chase: VehicleState, who: Ride, margin: int) -> str:
    level = prospects(who.side, chase.lead_of(who))

    def worth(terrain: TerrainName, eased: int) -> float:
        needed = face_needed(chase, who, terrain) + eased
        return (1 - risk(needed)) * (1 - (1 - risk(needed + margin)) * (1 - level))

    choices = {WAIVE: level, PRESS: worth(chase.terrain, 0)}
    if chase.terrain != "open":
        choices[MORE_OPEN] = worth(shifted(chase.terrain, -1), EASED_DC)
    return max(choices, key=choices.__getitem__)


def swap(chase: VehicleState, who: Ride) -> str:
    return "swap" if who.side == "quarry" else "stay"


def action(chase: VehicleState, who: Ride, turn: Turn) -> str:
    """Riders fight boarders, board if they are made for it, and shoot. Nobody harms a peaceful bystander."""
    actor, setup = turn.actor, chase.setup
    person, best, choice = actor.person, 0.0, WAIT
    boarder = all(each.melee for each in person.weapons) and bool(person.weapons) and not actor.rider.boarded
    boarder &= chance_of(setup.jump_dc - person.jump) >= 0.5
    for name, each in turn.actions.items():
        target, worth = each.target, 0.0
        if each.refusal:
            continue
        if each.kind in ("climb out", "jump to"):
            worth = 2.0 * boarder
        elif isinstance(target, Occupant):
            hostile = "prey" if who.side == "quarry" else "predators"
            if isinstance(target.person, Bystander):
                worth = 0.1 * (target.person.attacks == hostile and not actor.is_pilot)
            else:
                worth = 4.0 if target.is_pilot else 3.0
        elif each.kind == "ram":
            transport, damage = who.sheet.transport, 3.5 * speed_dice(chase).count
            worth = 0.5 * (damage >= 14 and 4 * (who.hp - damage + transport.hardness) >= 3 * transport.hp)
        elif target is not None and (not actor.is_pilot or (each.kind == "fire" and len(who.crew) == 1)):
            worth = (1.5 if each.kind == "fire" else 1.0) - target.gap / 100
        if worth > best:
            best, choice = worth, name
    return choice


TACTICS: dict[str, Tactic] = {
    "maneuver": maneuver,
    "action die": action_die,
    "critical": critical,
    "fumble": fumble,
    "crash die": crash_die,
    "lure": lure,
    "swap": swap,
    "action": action,
}
