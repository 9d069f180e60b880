"""Damage to a transport and its parts, and the four conditions that follow."""

from ....engine import Table
from ....engine.words import signed
from ..setup.transports import MAX_HP, MAX_MOTIVATION_HITS, WHEEL_HP
from ..state import (
    CONDITIONS,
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

CRIPPLED_DC, DISABLED_DC = 5, 10
BAIL_DC = 20
MPH_PER_DC_STEP, DC_PER_STEP = 25, 2


def speed_dc(mph: int) -> int:
    return DC_PER_STEP * (mph // MPH_PER_DC_STEP)


def net_damage(who: Ride, rule: str, label: str, parts: dict[str, int], table: Table) -> int:
    if (net := sum(parts.values())) < 0:
        parts = {**parts, "never below 0": -net}
    return max(0, table.total(who, rule, label, **parts))


def lose_hp(who: Ride, rule: str, parts: dict[str, int], table: Table, *, soaked: bool = True) -> int:
    """Takes the sum of `parts`, less any hardness, off a transport. Gives the HP lost."""
    transport = who.sheet.transport
    parts = {**parts, "hardness": -transport.hardness} if soaked else parts
    lost = net_damage(who, rule, "damage taken", parts, table)
    who.hp = max(-2 * MAX_HP, who.hp - lost)
    if table.narrating:
        table.tell(who, rule, f"{who.title} {'takes damage' if lost else 'is unharmed'}.")
        if lost:
            table.tell(who, "vehicle.stat-hp", f"It loses {lost} HP, leaving {who.hp} of {transport.hp}.", who.side)
    return lost


def damage_body(
    chase: VehicleState, who: Ride, rule: str, parts: dict[str, int], table: Table, *, soaked: bool = True
) -> None:
    lose_hp(who, rule, parts, table, soaked=soaked)
    take_stock(chase, who, table)


def take_stock(chase: VehicleState, who: Ride, table: Table) -> None:
    """Applies a worse condition, once, on entering it."""
    before, now = condition(who.noted_hp, who.sheet.transport.hp), who.condition
    who.noted_hp = who.hp
    if CONDITIONS.index(now) <= CONDITIONS.index(before):
        return
    if now == DESTROYED:
        destroyed(chase, who, table)
    elif who.fate is not None:
        table.tell(who, f"vehicle.{now}", f"{who.title} is {now}.")
    elif now == CRIPPLED:
        who.triggers += (Trigger(CRIPPLED, CRIPPLED_DC),)
        text = f"{who.title} is crippled: {signed(CRIPPLED_HANDLING)} handling, and a crash check."
        table.tell(who, "vehicle.crippled", text)
    else:
        who.triggers += (Trigger(DISABLED, DISABLED_DC),)
        table.tell(who, "vehicle.disabled", f"{who.title} is disabled, and {who.name} must fight it to a stop.")


def destroyed(chase: VehicleState, who: Ride, table: Table) -> None:
    already_wrecked, who.fate, who.triggers = who.fate is not None, DESTROYED, ()
    table.tell(who, "vehicle.destroyed", f"{who.title} {'is killed' if who.sheet.transport.alive else 'flies apart'}.")
    if not already_wrecked:
        damage = table.roll(None, "vehicle.destroyed", "damage to the riders", speed_dice(chase))
        rule = "vehicle.destroyed-bail"
        dc = table.total(None, rule, "bail-out DC", base=BAIL_DC, **{f"{chase.mph} MPH": speed_dc(chase.mph)})
        jump_clear(chase, who, damage, dc, rule, table)


def damage_motivation(chase: VehicleState, who: Ride, parts: dict[str, int], table: Table) -> None:
    who.motivation_hits = min(MAX_MOTIVATION_HITS, who.motivation_hits + 1)
    if who.motivation_hits > 1:
        text = f"The top speed of {who.title} drops to {who.top_speed} MPH."
        table.tell(who, "vehicle.crit-motivation-speed", text, who.side)
    damage_body(chase, who, "vehicle.crit-motivation", parts, table, soaked=False)


def damage_steering(chase: VehicleState, who: Ride, parts: dict[str, int], table: Table, *, soaked: bool) -> None:
    rule = "vehicle.crit-steering"
    who.steering_damage = min(MAX_HP, who.steering_damage + lose_hp(who, rule, parts, table, soaked=soaked))
    if who.steering_penalty:
        table.tell(who, rule, f"The damaged steering gives {signed(who.steering_penalty)} handling.", who.side)
    take_stock(chase, who, table)


def damage_wheel(chase: VehicleState, who: Ride, parts: dict[str, int], table: Table, *, soaked: bool = True) -> None:
    """`soaked` says whether hardness would count if the steering took the hit instead."""
    if who.wheels_lost >= min(WHEELS_THAT_COUNT, who.sheet.transport.wheels):
        table.tell(who, "vehicle.wheel-overflow", f"With no {who.wheel} left to lose, the steering takes it.")
        damage_steering(chase, who, parts, table, soaked=soaked)
        return
    who.wheel_damage += net_damage(who, "vehicle.crit-wheel", f"damage to the {who.wheel}", parts, table)
    if who.wheel_damage < WHEEL_HP:
        if table.narrating:
            table.tell(who, "vehicle.crit-wheel", f"One {who.wheel} of {who.title} takes the strain, and holds.")
            text = f"It has taken {who.wheel_damage} of the {WHEEL_HP} damage that breaks it."
            table.tell(who, "vehicle.crit-wheel", text, who.side)
        return
    who.wheels_lost, who.wheel_damage = who.wheels_lost + 1, 0
    who.triggers += (Trigger(f"lost {who.wheel}"),)
    text = f"One {who.wheel} of {who.title} gives way: {signed(who.wheel_penalty)} to piloting, and a crash check."
    table.tell(who, "vehicle.wheel-crash", text)


def damage_weapon(who: Ride, parts: dict[str, int], table: Table, *, soaked: bool) -> None:
    weapon, rule = who.sheet.transport.weapons[0], "vehicle.crit-weapon"
    lost = net_damage(who, rule, "damage to the weapon", {**parts, "hardness": -weapon.hardness * soaked}, table)
    who.weapon_damage = min(weapon.hp, who.weapon_damage + lost)
    table.tell(who, rule, f"{who.name}'s {weapon.name} {'still works' if who.weapon else 'is broken'}.")
