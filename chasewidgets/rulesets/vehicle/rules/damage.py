"""Damage to a transport and its parts, and the four conditions that follow."""

from msgspec import Struct
from msgspec.structs import replace

from ....characters import MAX_HP
from ....engine import Phrase, Table
from ..setup.transports import MAX_MOTIVATION_HITS, WHEEL_HP
from ..state import (
    CONDITIONS,
    CRASHED,
    CRIPPLED,
    CRIPPLED_HANDLING,
    DESTROYED,
    DISABLED,
    WHEELS_THAT_COUNT,
    Ride,
    Trigger,
    VehicleState,
    condition,
)
from .people import jump_clear, speed_dice

CRIPPLED_DC = 5
DISABLED_DC = 10
BAIL_DC = 20
MPH_PER_DC_STEP = 25
DC_PER_STEP = 2


class Harm(Struct, frozen=True):
    """Damage on its way to a transport."""

    cause: Phrase
    """What did it, as the opening of a sentence."""
    parts: dict[str, int]
    soaked: bool = True
    """Whether hardness comes off it."""


def speed_dc(mph: int) -> int:
    return DC_PER_STEP * (mph // MPH_PER_DC_STEP)


def net_damage(who: Ride, rule: str, harm: Harm, hardness: int, table: Table) -> int:
    parts = {**harm.parts, "hardness": -hardness if harm.soaked else 0}
    parts["never below 0"] = max(0, -sum(parts.values()))
    return max(0, table.total(who, rule, "damage taken", **parts))


def lose_hp(who: Ride, rule: str, harm: Harm, table: Table) -> int:
    """Gives the HP lost."""
    transport = who.sheet.transport
    lost = net_damage(who, rule, harm, transport.hardness, table)
    who.hp = max(-2 * MAX_HP, who.hp - lost)
    if lost:
        text = "{cause}[: it loses {lost} HP, leaving {hp} of {full}]."
        table.tell(who, rule, text, cause=harm.cause, lost=who.private(lost), hp=who.private(who.hp), full=transport.hp)
    else:
        table.tell(who, rule, "{cause}, and does no harm.", cause=harm.cause)
    return lost


def damage_body(chase: VehicleState, who: Ride, rule: str, harm: Harm, table: Table) -> None:
    lose_hp(who, rule, harm, table)
    take_stock(chase, who, table)


def take_stock(chase: VehicleState, who: Ride, table: Table) -> None:
    """Applies a worse condition, once, on entering it."""
    before, now = condition(who.noted_hp, who.sheet.transport.hp), who.condition
    who.noted_hp = who.hp
    if CONDITIONS.index(now) <= CONDITIONS.index(before):
        return
    if who.fate or chase.outcome:
        if now == DESTROYED and who.fate in (CRASHED, DISABLED):
            who.fate = DESTROYED
        table.tell(who, f"vehicle.{now}", "{title} is {condition}.", title=who.title, condition=now)
    elif now == CRIPPLED:
        who.triggers += (Trigger(CRIPPLED, CRIPPLED_DC),)
        text = "{title} is crippled: {penalty:+} handling, and a crash check."
        table.tell(who, "vehicle.crippled", text, title=who.title, penalty=CRIPPLED_HANDLING)
    elif now == DISABLED:
        # Having been crippled is still a reason for the check, but only the worse condition's modifier counts.
        earlier = [Trigger(CRIPPLED) if each.name == CRIPPLED else each for each in who.triggers]
        who.triggers = (*earlier, Trigger(DISABLED, DISABLED_DC))
        text = "{title} is disabled, and {pilot} must fight it to a stop."
        table.tell(who, "vehicle.disabled", text, title=who.title, pilot=who.acting)
    else:
        destroyed(chase, who, table)


def destroyed(chase: VehicleState, who: Ride, table: Table) -> None:
    who.fate, who.triggers = DESTROYED, ()
    text = "{title} is killed." if who.sheet.transport.alive else "{title} flies apart."
    table.tell(who, "vehicle.destroyed", text, title=who.title)
    damage = table.roll(None, "vehicle.destroyed", "damage to the riders", speed_dice(chase))
    rule = "vehicle.destroyed-bail"
    dc = table.total(None, rule, "bail-out DC", base=BAIL_DC, **{f"{chase.mph} MPH": speed_dc(chase.mph)})
    jump_clear(chase, who, damage, dc, rule, table)


def damage_motivation(chase: VehicleState, who: Ride, harm: Harm, table: Table) -> None:
    who.motivation_hits = min(MAX_MOTIVATION_HITS, who.motivation_hits + 1)
    lose_hp(who, "vehicle.crit-motivation", replace(harm, soaked=False), table)
    if who.motivation_hits > 1:
        text = "The top speed of {title} drops[ to {mph} MPH]."
        table.tell(who, "vehicle.crit-motivation-speed", text, title=who.title, mph=who.private(who.top_speed))
    take_stock(chase, who, table)


def damage_steering(chase: VehicleState, who: Ride, harm: Harm, table: Table) -> None:
    rule = "vehicle.crit-steering"
    who.steering_damage = min(MAX_HP, who.steering_damage + lose_hp(who, rule, harm, table))
    if who.steering_penalty:
        text = "The steering of {title} is damaged[: {penalty:+} handling]."
        table.tell(who, rule, text, title=who.title, penalty=who.private(who.steering_penalty))
    take_stock(chase, who, table)


def damage_wheel(chase: VehicleState, who: Ride, harm: Harm, table: Table) -> None:
    wheel = who.wheel
    if who.wheels_lost >= min(WHEELS_THAT_COUNT, who.sheet.transport.wheels):
        text = "With no {wheel} left to lose, the steering takes it."
        table.explain(who, "vehicle.wheel-overflow", text, wheel=wheel)
        damage_steering(chase, who, harm, table)
        return
    who.wheel_damage += net_damage(who, "vehicle.crit-wheel", harm, 0, table)
    if who.wheel_damage < WHEEL_HP:
        text = "{cause}, but the {wheel} holds[, with {taken} of the {limit} damage that breaks it]."
        taken = who.private(who.wheel_damage)
        table.tell(who, "vehicle.crit-wheel", text, cause=harm.cause, wheel=wheel, taken=taken, limit=WHEEL_HP)
        return
    who.wheels_lost += 1
    who.wheel_damage = 0
    who.triggers += (Trigger(f"lost {wheel}"),)
    text = "{cause}, and a {wheel} gives way: {penalty:+} to piloting, and a crash check."
    table.tell(who, "vehicle.wheel-crash", text, cause=harm.cause, wheel=wheel, penalty=who.wheel_penalty)


def damage_weapon(who: Ride, harm: Harm, table: Table) -> None:
    weapon, rule = who.sheet.transport.weapons[0], "vehicle.crit-weapon"
    who.weapon_damage = min(weapon.hp, who.weapon_damage + net_damage(who, rule, harm, weapon.hardness, table))
    text = "{cause}, but the {weapon} still works." if who.weapon else "{cause}, and breaks the {weapon}."
    table.tell(who, rule, text, cause=harm.cause, weapon=weapon.name)
