"""What a computer pilot picks.

A pilot knows the lead, the terrain, the speed and their own sheet. They take the rival for an ordinary pilot as good
as themselves, rate each pairing of maneuvers by the chance of winning that it would leave, and mix their choices so
that no guess pays the rival. Nothing here names a maneuver, so it plays a replaced list as well.
"""

from operator import mul

from msgspec import Struct

from ...engine import Side, Tactic, chance_of, chance_to_beat
from .action_dice import KEEP, SPEND, Move, margin_of
from .actions import WAIT, Turn
from .contest import EASED_DC, MORE_OPEN, PRESS, WAIVE
from .crashes import CRASH_DC, OVERSPEED_DAMAGE
from .damage import speed_dc
from .people import Character, speed_dice
from .playbook import Maneuver
from .setup import Bystander
from .state import Ride, VehicleState
from .tables import MAX_LEAD, TerrainName, shifted
from .transports import WHEEL_HP

USUAL_MARGIN = 7
WORTH_OF_A_LENGTH = 0.026
WORTH_OF_A_BONUS = 0.012
WORTH_OF_AN_HP = 0.006
WORTH_OF_A_LAST_TRICK = 0.08
HELP_FROM_DICE = 4
LEARNING_ROUNDS = 30
RARE = 0.04
MAX_PLANS = 20_000


class View(Struct, frozen=True):
    """What a pilot weighs up, apart from the list of maneuvers."""

    chase: VehicleState
    who: Ride
    lead: int

    def prospects(self, side: Side, gained: int) -> float:
        """A side's rough chance of winning after gaining some lengths."""
        lead = max(0, min(MAX_LEAD, self.lead + (gained if side == "quarry" else -gained)))
        escape = 0.15 + WORTH_OF_A_LENGTH * lead
        return escape if side == "quarry" else 1 - escape

    def risk(self, terrain: TerrainName, mph: int, dc: int = 0) -> float:
        """The chance of failing a crash check, for this pilot or one like them."""
        who = self.who
        bonus = who.sheet.skill + who.handling + who.wheel_penalty + (HELP_FROM_DICE if who.dice_left else 0)
        ground = getattr(self.chase.setup.terrains, terrain)
        return 1 - chance_of(CRASH_DC + ground.crash_dc + speed_dc(max(0, mph)) + dc - bonus)

    def after_winning(self, side: Side, maneuver: Maneuver, forfeit: int) -> float:
        """A side's chance of winning the chase once its maneuver has won."""
        chase, who, mine = self.chase, self.who, side == self.who.side
        gained = maneuver.gain + int(USUAL_MARGIN * maneuver.gain_per_margin) + forfeit
        worth = 1.0 if maneuver.finishing else self.prospects(side, gained) + WORTH_OF_A_BONUS * maneuver.next_check
        if not maneuver.rough:
            return worth
        mph, transport = chase.speed + maneuver.speed, who.sheet.transport
        risk = self.risk(chase.terrain, mph)
        own_risk = risk if maneuver.own_check else 0.0
        damage = maneuver.own_damage(mine and who.sheet.daredevil, USUAL_MARGIN)
        if maneuver.damage_to == "tires":
            if mine and who.wheel_damage + damage >= WHEEL_HP:
                own_risk, worth = risk, worth - 4 * WORTH_OF_A_BONUS
        elif damage := max(0, damage - (transport.hardness if maneuver.damage_to == "body" else 0)):
            if mine and _battered(who):
                own_risk = max(own_risk, self.risk(chase.terrain, mph, 10))
            worth -= 0 if maneuver.finishing else WORTH_OF_AN_HP * damage
        worth += WORTH_OF_AN_HP * maneuver.rival_damage / 2
        rival_risk = self.risk(chase.terrain, mph, USUAL_MARGIN * maneuver.margin_raises_dc) * maneuver.rival_check
        rough = (1 - own_risk) * (rival_risk + (1 - rival_risk) * min(1.0, worth))
        return max(rough, (rough + worth) / 2) if maneuver.ease_at else rough

    def cost(self, maneuver: Maneuver) -> float:
        """What a maneuver costs this pilot, win or lose."""
        speed, top_speed = self.chase.speed, self.who.top_speed
        strain = (speed + maneuver.speed > top_speed) - (speed > top_speed)
        damage = strain * OVERSPEED_DAMAGE * (3 if maneuver.lasting else 1) * (2 if _battered(self.who) else 1)
        return WORTH_OF_AN_HP * damage + WORTH_OF_A_LAST_TRICK * maneuver.once


def _battered(who: Ride) -> bool:
    """Whether a few more points of damage could cripple or disable their transport."""
    return 2 * (who.hp - 6) < who.sheet.transport.hp


def maneuver(chase: VehicleState, who: Ride) -> dict[str, float]:
    setup, sheet, lead = chase.setup, who.sheet, chase.lead_of(who)
    transport, plans = sheet.transport, setup.maneuvers.plans
    situation = (
        who.side, lead, chase.terrain, chase.speed, chase.ground.crash_dc, who.used, who.dice_left > 0,
        sheet.daredevil, sheet.impossible, sheet.skill + who.handling, who.wheels_lost, who.wheel_damage,
        who.top_speed, transport.hardness, _battered(who),
    )  # fmt: skip
    plan = plans.get(situation)
    if plan is None:
        if len(plans) >= MAX_PLANS:
            plans.clear()
        plan = plans[situation] = _plan(View(chase, who, lead))
    return plan


def _plan(view: View) -> dict[str, float]:
    chase, who = view.chase, view.who
    playbook, sheet, side = chase.setup.maneuvers, who.sheet, who.side
    other: Side = "pursuit" if side == "quarry" else "quarry"
    where = (view.lead, chase.terrain, chase.speed)
    mine = [
        each
        for each in playbook.by_id[side].values()
        if each.id not in who.used and not each.barred(*where, sheet.daredevil, sheet.impossible)
    ]
    theirs = [each for each in playbook.rivals(side) if not each.barred(*where, False, False)]
    wins = {(own.id, f): view.after_winning(side, own, f) for own in mine for f in {each.forfeit for each in theirs}}
    losses = {(it.id, f): view.after_winning(other, it, f) for it in theirs for f in {each.forfeit for each in mine}}
    level, payoffs = view.prospects(side, 0), []
    for own in mine:
        cost, row = view.cost(own), []
        for rival in theirs:
            edge = playbook.edge(side, own, rival)
            edge += playbook.daredevil_bonus if own.mark == "daredevil" and sheet.daredevil else 0
            gain = chance_to_beat(edge) * (wins[own.id, rival.forfeit] - level)
            row.append(gain + chance_to_beat(-edge) * (1 - losses[rival.id, own.forfeit] - level) - cost)
        payoffs.append(row)
    weights = _mix(payoffs)
    floor = min(RARE, max(weights))
    return {own.id: weight for own, weight in zip(mine, weights, strict=True) if weight >= floor}


def _mix(payoffs: list[list[float]]) -> list[float]:
    """Roughly the row player's best mixed strategy in a zero-sum game, by regret matching."""
    columns = [[-payoff for payoff in column] for column in zip(*payoffs, strict=True)]
    mine, theirs = [1 / len(payoffs)] * len(payoffs), [1 / len(columns)] * len(columns)
    my_regrets, their_regrets, average = [0.0] * len(mine), [0.0] * len(theirs), [0.0] * len(mine)
    for weight in range(1, LEARNING_ROUNDS + 1):
        mine, my_regrets = _respond(payoffs, mine, theirs, my_regrets)
        theirs, their_regrets = _respond(columns, theirs, mine, their_regrets)
        average = [total + weight * share for total, share in zip(average, mine, strict=True)]
    whole = sum(average)
    return [total / whole for total in average]


def _respond(
    payoffs: list[list[float]], own: list[float], rival: list[float], regrets: list[float]
) -> tuple[list[float], list[float]]:
    values = [sum(map(mul, row, rival)) for row in payoffs]
    expected = sum(map(mul, values, own))
    regrets = [max(0.0, regret + value - expected) for regret, value in zip(regrets, values, strict=True)]
    total = sum(regrets)
    return [regret / total for regret in regrets] if total else own, regrets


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
    return SPEND if View(chase, who, 0).risk(chase.terrain, chase.speed) >= 0.1 else KEEP


def crash_die(chase: VehicleState, who: Ride, short: int) -> str:
    return SPEND


def lure(chase: VehicleState, who: Ride, margin: int) -> str:
    view = View(chase, who, chase.lead_of(who))
    level = view.prospects(who.side, 0)

    def worth(terrain: TerrainName, eased: int) -> float:
        rival_risk = view.risk(terrain, chase.mph, eased + margin)
        return (1 - view.risk(terrain, chase.mph, eased)) * (rival_risk + (1 - rival_risk) * level)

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
        elif isinstance(target, Character):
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
