"""Steps 5 and 7: obstacles, crash checks and crashes, and then the damage for going too fast."""

from ....engine import D20, D100, Table, phrase
from ..state import CRASHED, DESTROYED, Ride, Trigger, VehicleState, piloting
from .action_dice import save_check
from .damage import Harm, damage_body, speed_dc, take_stock
from .people import find_driver, jump_clear, speed_dice

CRASH_DC = 15
DC_PER_EXTRA_TRIGGER = 5
OBSTACLE_FACE = 1
OVERSPEED_DAMAGE = 4
DAREDEVIL_OVERSPEED_DAMAGE = 2


def obstacle(chase: VehicleState, rides: list[Ride], table: Table) -> None:
    ground = chase.ground
    if table.roll(None, "vehicle.step-obstacle", "obstacle die", ground.die) != OBSTACLE_FACE:
        table.tell(None, "vehicle.step-obstacle", "The way ahead is clear.")
        return
    rule = f"vehicle.{chase.terrain}-obstacle"
    parts = {f"{chase.terrain} terrain": ground.obstacle_dc, "game master": chase.setup.obstacle_shift}
    chase.obstacle = dc = table.total(None, rule, "obstacle DC", **parts)
    table.tell(None, rule, "An obstacle looms ahead, at DC {dc}.", dc=dc)
    for who in rides:
        if who.moving:
            avoid_obstacle(who, dc, table)


def avoid_obstacle(who: Ride, dc: int, table: Table) -> None:
    pilot, rule = who.pilot, "vehicle.obstacle-check"
    if who.skips_obstacles:
        table.tell(who, rule, "{who} is well clear of it.")
        return
    parts = {"skill": pilot.skill, f"lost {who.wheel}s": who.wheel_penalty}
    if pilot.reflex > sum(parts.values()):
        parts = {"Reflex": pilot.reflex}
    if table.passes(who, rule, "obstacle check", dc, D20, **parts):
        table.tell(who, rule, "{pilot} gets round it.", pilot=who.acting)
    else:
        who.triggers += (Trigger("obstacle"),)
        table.tell(who, rule, "{pilot} clips it, which calls for a crash check.", pilot=who.acting)


def crash_checks(chase: VehicleState, rides: list[Ride], table: Table) -> list[Ride]:
    """Step 7. Gives those who made a check."""
    checked = []
    for who in rides:
        if who.hp != who.noted_hp:
            take_stock(chase, who, table)
        if (who.pilot_hp <= 0 or who.driver) and who.fate is None and not find_driver(chase, who, table):
            who.triggers += (Trigger("pilot down", certain=True),)
            table.tell(who, "vehicle.pilot-down", "Nobody is in control of {title}.", title=who.title)
        if who.triggers and who.fate is None:
            crash_check(chase, who, rides, table)
            checked.append(who)
    return checked


def crash_dc(chase: VehicleState, triggers: tuple[Trigger, ...]) -> dict[str, int]:
    """The terms of the DC of one crash check for all these reasons."""
    mph = chase.mph
    parts = {"base": CRASH_DC, f"{chase.terrain} terrain": chase.ground.crash_dc, f"{mph} MPH": speed_dc(mph)}
    for trigger in triggers:
        parts[trigger.name] = parts.get(trigger.name, 0) + trigger.dc
    if len(triggers) > 1:
        parts[f"{len(triggers)} reasons at once"] = DC_PER_EXTRA_TRIGGER * (len(triggers) - 1)
    return parts


def crash_check(chase: VehicleState, who: Ride, rides: list[Ride], table: Table) -> None:
    triggers, rule = who.triggers, "vehicle.crash-roll"
    reasons = ", ".join([trigger.name for trigger in triggers])
    why = "vehicle.crash-multiple" if len(triggers) > 1 else "vehicle.step-crash"
    table.explain(who, why, "{pilot} faces a crash check ({reasons}).", pilot=who.acting, reasons=reasons)
    dc = table.total(who, "vehicle.crash-dc", "crash DC", **crash_dc(chase, triggers))
    short = 0
    if any(trigger.certain for trigger in triggers):
        table.explain(who, rule, "It counts as failed, with no roll.")
    else:
        short = table.shortfall(who, rule, "crash check", dc, **piloting(chase, who, rides))
        short = dc - save_check(chase, who, dc - short, dc, table)
        if short <= 0:
            who.triggers = ()
            table.tell(who, rule, "{pilot} skids, and keeps control.", pilot=who.acting)
            return
    seats = [trigger.into for trigger in triggers]
    struck = [each for each in chase.rivals(who) if each.seat in seats and each.fate is None]
    crash(chase, who, struck, dc, short, table)


def crash(chase: VehicleState, who: Ride, struck: list[Ride], dc: int, short: int, table: Table) -> None:
    """`who` has failed a check of this DC by `short`, and hits any who are `struck`."""
    into = phrase("[ into {title}]", title=struck[0].title) if struck else None
    text = "{title} crashes{into} at {mph} MPH."
    table.tell(who, "vehicle.crash-target", text, title=who.title, into=into, mph=chase.mph)
    damage = table.roll(None, "vehicle.crash-damage", "crash damage", speed_dice(chase), failed_by=short)
    for wreck in (who, *struck):
        wreck.fate, wreck.triggers = CRASHED, ()
        harm = Harm(phrase("The crash batters {title}", title=wreck.title), {"crash": damage})
        damage_body(chase, wreck, "vehicle.crash-damage", harm, table)
        jump_clear(chase, wreck, damage, dc, "vehicle.crash-bail", table)
        if wreck.fate != DESTROYED:
            wreck.upright = table.roll(None, "vehicle.crash-upright", "upright roll", D100) > chase.mph
            text = "{title} ends up upright." if wreck.upright else "{title} ends up overturned."
            table.tell(wreck, "vehicle.crash-upright", text, title=wreck.title)


def tell_whether_it_runs(wreck: Ride, table: Table) -> None:
    if wreck.hp <= 0:
        text = "{title} will not run."
    else:
        text = "{title} still runs." if wreck.upright else "{title} will run again once it is righted."
    table.tell(wreck, "vehicle.crash-runs", text, title=wreck.title)


def overspeed(chase: VehicleState, who: Ride, table: Table) -> None:
    damage = OVERSPEED_DAMAGE
    if who.pilot.daredevil:
        damage = DAREDEVIL_OVERSPEED_DAMAGE
        table.explain(who, "vehicle.overspeed-daredevil", "As a Daredevil, {who} spares it the worst.", who.side)
    cause = phrase("{mph} MPH is more than {title} can bear", mph=chase.mph, title=who.title)
    damage_body(chase, who, "vehicle.overspeed", Harm(cause, {"over top speed": damage}, soaked=False), table)
