"""Steps 5 and 7: obstacles, crash checks and crashes, and then the damage for going too fast."""

from ....engine import D100, Dice, Table
from ..state import CRASHED, DESTROYED, Ride, Trigger, VehicleState, piloting
from .action_dice import save_check
from .damage import damage_body, speed_dc
from .people import jump_clear, speed_dice

CRASH_DC = 15
DC_PER_EXTRA_TRIGGER = 5
OBSTACLE_FACE = 1
OVERSPEED_DAMAGE, DAREDEVIL_OVERSPEED_DAMAGE = 4, 2


def obstacle(chase: VehicleState, rides: list[Ride], table: Table) -> None:
    ground = chase.ground
    if table.roll(None, "vehicle.step-obstacle", "obstacle die", Dice(1, ground.obstacle_die)) != OBSTACLE_FACE:
        return
    rule = f"vehicle.{chase.terrain}-obstacle"
    parts = {f"{chase.terrain} terrain": ground.obstacle_dc, "game master": chase.setup.obstacle_shift}
    chase.obstacle = dc = table.total(None, rule, "obstacle DC", **parts)
    table.tell(None, rule, "An obstacle looms ahead.")
    for who in rides:
        if not who.moving:
            continue
        sheet = who.sheet
        parts = {"skill": sheet.skill, f"lost {who.wheel}s": who.wheel_penalty}
        if sheet.reflex > sheet.skill + who.wheel_penalty:
            parts = {"Reflex": sheet.reflex}
        if table.check(who, "vehicle.obstacle-check", "obstacle check", dc, **parts).passed:
            table.tell(who, "vehicle.obstacle-check", f"{who.name} gets round it.")
        else:
            who.triggers += (Trigger("obstacle"),)
            table.tell(who, "vehicle.obstacle-check", f"{who.name} clips it, which calls for a crash check.")


def crash_dc(chase: VehicleState, triggers: tuple[Trigger, ...]) -> dict[str, int]:
    """The terms of the DC of one crash check for all these reasons."""
    mph = chase.mph
    parts = {"base": CRASH_DC, f"{chase.terrain} terrain": chase.ground.crash_dc, f"{mph} MPH": speed_dc(mph)}
    for trigger in triggers:
        parts[trigger.name] = parts.get(trigger.name, 0) + trigger.dc
    if len(triggers) > 1:
        parts[f"{len(triggers)} reasons at once"] = DC_PER_EXTRA_TRIGGER * (len(triggers) - 1)
    return parts


def crash_check(chase: VehicleState, who: Ride, table: Table) -> None:
    triggers = who.triggers
    if table.narrating:
        reasons = ", ".join(trigger.name for trigger in triggers)
        rule = "vehicle.crash-multiple" if len(triggers) > 1 else "vehicle.step-crash"
        table.tell(who, rule, f"{who.name} faces a crash check ({reasons}).")
    dc = table.total(who, "vehicle.crash-dc", "crash DC", **crash_dc(chase, triggers))
    short = 0
    if any(trigger.certain for trigger in triggers):
        table.tell(who, "vehicle.crash-roll", "It counts as failed, with no roll.")
    else:
        check = table.check(who, "vehicle.crash-roll", "crash check", dc, **piloting(chase, who))
        short = dc - save_check(chase, who, check.total, dc, table)
        if short <= 0:
            who.triggers = ()
            table.tell(who, "vehicle.crash-roll", f"{who.name} keeps control.")
            return
    names = [trigger.into for trigger in triggers if trigger.into]
    crash(chase, [who, *(each for each in chase.rivals(who) if each.name in names and not each.fate)], dc, short, table)


def crash(chase: VehicleState, wrecks: list[Ride], dc: int, short: int, table: Table) -> None:
    """The first of `wrecks` has failed a check of this DC by `short`, and hits any others."""
    if table.narrating:
        into = f" into {wrecks[1].title}" if len(wrecks) > 1 else ""
        table.tell(wrecks[0], "vehicle.crash-target", f"{wrecks[0].title} crashes{into} at {chase.mph} MPH.")
    damage = table.roll(None, "vehicle.crash-damage", "crash damage", speed_dice(chase), failed_by=short)
    for who in wrecks:
        who.fate, who.triggers = CRASHED, ()
        damage_body(chase, who, "vehicle.crash-damage", {"crash": damage}, table)
        jump_clear(chase, who, damage, dc, "vehicle.crash-bail", table)
        if who.fate != DESTROYED:
            who.upright = table.roll(None, "vehicle.crash-upright", "upright roll", D100) > chase.mph
            if table.narrating:
                lies, runs = "upright" if who.upright else "overturned", "still runs" if who.hp > 0 else "will not run"
                table.tell(who, "vehicle.crash-runs", f"{who.title} ends up {lies}, and {runs}.")


def overspeed(chase: VehicleState, who: Ride, table: Table) -> None:
    daredevil = who.sheet.daredevil
    if table.narrating:
        table.tell(who, "vehicle.overspeed", f"{chase.mph} MPH is more than {who.title} can bear.")
    if daredevil:
        table.tell(who, "vehicle.overspeed-daredevil", f"As a Daredevil, {who.name} spares it the worst.", who.side)
    damage = DAREDEVIL_OVERSPEED_DAMAGE if daredevil else OVERSPEED_DAMAGE
    damage_body(chase, who, "vehicle.overspeed-unsoaked", {"over top speed": damage}, table, soaked=False)
