"""Repairs after a chase. Each roll is an entry in the chase's journal, and changes the transport's own HP."""

from collections.abc import Mapping

from msgspec.structs import replace

from ....engine import D6, D20, LEFT, ChaseError, Dice, Phrase, Table, counted, phrase
from ....engine.table import Who
from ..setup.repairs import Mechanic, RepairSetup
from ..setup.transports import Damage
from ..state import DESTROYED, Ride, VehicleState
from .action_dice import CRITICAL_FACE, FUMBLE_FACE

REPAIR = "repair"
"""The verb of a repair's journal entries, whose value has `RepairSetup`'s fields and the `faces` of one roll."""
OWN_DAYS_TO_VALUE = 50
HIRED_DAYS_TO_VALUE = 25
"""The days of repair that cost as much as the transport did."""


def money(amount: float) -> str:
    return f"{amount:,.2f}".removesuffix(".00")


def broken_parts(who: Ride) -> list[str]:
    words = []
    if who.wheels_lost:
        words.append(f"{counted(who.wheels_lost, who.wheel)} lost")
    if who.wheel_damage:
        words.append(f"weak {who.wheel}")
    if who.steering_penalty:
        words.append("steering damaged")
    if who.motivation_hits:
        words.append("motivation hit")
    if who.sheet.transport.weapons and not who.weapon:
        words.append("weapon broken")
    return words


def why_no_repairs(chase: VehicleState, who: Ride) -> str | None:
    if chase.outcome is None:
        return "The chase is still under way. Repairs take days, so finish it or end it first."
    if who.fate == LEFT:
        return f"{who.name} has left the chase."
    if who.repairs.ruined:
        return f"{who.title} is beyond repair."
    if who.condition == DESTROYED:
        return f"{who.title} is destroyed, and beyond repair."
    if damage_to(who) == Damage() and not who.repairs.owed:
        return f"{who.title} needs no repair."
    return None


def damage_to(who: Ride) -> Damage:
    transport = who.sheet.transport
    return Damage(
        hp_lost=max(0, transport.hp - who.hp),
        wheels_lost=min(who.wheels_lost, transport.wheels),
        wheel_damage=who.wheel_damage,
        steering_damage=who.steering_damage,
        motivation_hits=who.motivation_hits,
        weapon_damage=who.weapon_damage,
    )


def set_parts(who: Ride, damage: Damage) -> None:
    who.wheels_lost = damage.wheels_lost
    who.wheel_damage = damage.wheel_damage
    who.steering_damage = damage.steering_damage
    who.motivation_hits = damage.motivation_hits
    who.weapon_damage = damage.weapon_damage


def dice_wanted(who: Ride) -> Dice:
    return who.repairs.owed or D20


def repair(table: Table, who: Who, entry: object) -> None:
    """Takes the next roll of a transport's repairs."""
    chase = table.state
    if not (isinstance(chase, VehicleState) and isinstance(who, Ride) and isinstance(entry, Mapping)):
        raise ChaseError("repair: use workshop(name), or the Repairs tab.")
    job = RepairSetup(**{name: value for name, value in entry.items() if name != "faces"})
    if refusal := why_no_repairs(chase, who):
        raise ChaseError(refusal)
    if not job.mechanic.equipped:
        raise ChaseError(f"{job.mechanic.name} cannot work without the parts and tools.")
    dice, work = dice_wanted(who), who.repairs
    rolled = sum(dice.read(entry.get("faces")))
    who.repairs = replace(work, dice_rolled=work.dice_rolled + dice.count, owed=None, fumbled=False)
    if work.owed is None:
        repair_check(who, job, rolled, table)
    elif work.fumbled:
        lose_maximum(chase, who, job.mechanic, rolled, table)
    else:
        table.explain(who, "vehicle.repair", "HP restored: {hp} ({dice})", who.side, hp=rolled, dice=str(dice))
        mend(who, job.mechanic, rolled, table)


def repair_check(who: Ride, job: RepairSetup, face: int, table: Table) -> None:
    mechanic = job.mechanic
    total = face + mechanic.skill
    text = "{name}, repair check: {face} (1d20) {sign} {skill} (skill) = {total}"
    sign, skill = "−" if mechanic.skill < 0 else "+", abs(mechanic.skill)
    table.explain(
        who, "vehicle.repair", text, who.side, name=mechanic.name, face=face, sign=sign, skill=skill, total=total
    )
    rows = [row for row in job.table if row.check <= total]
    if face == FUMBLE_FACE:
        who.repairs = replace(who.repairs, owed=D6, fumbled=True)
    elif not rows:
        news = phrase("{name} gets nowhere with {title}", name=mechanic.name, title=who.title)
        end_day(who, mechanic, "vehicle.repair", news, table)
    else:
        dice = Dice(max(rows, key=lambda row: row.check).dice, 6)
        if face == CRITICAL_FACE:
            most = dice.count * dice.sides
            text = "A natural 20 restores {hp} HP, the most that {dice} can give."
            table.explain(who, "vehicle.repair-critical", text, who.side, hp=most, dice=str(dice))
            mend(who, mechanic, most, table)
        else:
            who.repairs = replace(who.repairs, owed=dice)


def mend(who: Ride, mechanic: Mechanic, hp: int, table: Table) -> None:
    full = who.sheet.transport.hp
    who.hp = who.noted_hp = min(full, who.hp + hp)
    who.upright = True
    who.triggers = ()
    if who.hp == full:
        set_parts(who, Damage())
        news = phrase("{name} makes {title} whole again", name=mechanic.name, title=who.title)
        end_day(who, mechanic, "vehicle.repair-parts", news, table)
    else:
        text = "{name} works on {title}[, and brings it to {hp} of {full} HP]"
        news = phrase(text, name=mechanic.name, title=who.title, hp=who.private(who.hp), full=full)
        end_day(who, mechanic, "vehicle.repair", news, table)


def lose_maximum(chase: VehicleState, who: Ride, mechanic: Mechanic, lost: int, table: Table) -> None:
    table.explain(who, "vehicle.repair-fumble", "Maximum HP lost: {lost} (1d6)", who.side, lost=lost)
    full = who.sheet.transport.hp - lost
    if full < 1:
        who.hp = who.noted_hp = 0
        who.repairs = replace(who.repairs, ruined=True)
        news = phrase("{name} fumbles, and {title} is beyond repair", name=mechanic.name, title=who.title)
        end_day(who, mechanic, "vehicle.repair-ruined", news, table)
        return
    # The damage on a sheet is what it started with, which may no longer fit under the maximum.
    who.sheet = who.sheet.but(transport=who.sheet.transport.but(hp=full, damage=Damage()))
    chase.setup = chase.setup.with_sheets(who.side, tuple(each.sheet for each in chase.team(who.side)))
    who.hp = who.noted_hp = max(-full, min(who.hp, full))
    text = "{name} fumbles, and the maximum HP of {title} drop[ to {full}]"
    news = phrase(text, name=mechanic.name, title=who.title, full=who.private(full))
    end_day(who, mechanic, "vehicle.repair-fumble", news, table)


def end_day(who: Ride, mechanic: Mechanic, rule: str, news: Phrase, table: Table) -> None:
    fee = who.sheet.transport.value / (HIRED_DAYS_TO_VALUE if mechanic.hired else OWN_DAYS_TO_VALUE)
    who.repairs = work = replace(who.repairs, days=who.repairs.days + 1, cost=who.repairs.cost + fee)
    text = "The cost after {days:day} is {cost}."
    table.explain(who, "vehicle.repair-cost", text, who.side, days=work.days, cost=money(work.cost))
    table.tell(who, rule, "Repairs, day {day}: {news}.", day=work.days, news=news)
