"""Falls, wounds and lost mounts."""

from ....engine import Table
from ..setup import MAX_HP, MOUNTED
from ..state import DOWN, SCORE, Racer

FALLEN = -20


def fall(who: Racer, rule: str, table: Table, how: str) -> None:
    who.prone = True
    who.next_roll("fall", FALLEN, SCORE)
    table.tell(who, rule, f"{how}: next round they must get up, and roll at −{-FALLEN}.")


def wound(who: Racer, damage: int, rule: str, table: Table) -> None:
    who.hp = max(who.hp - damage, -MAX_HP)
    if table.narrating:
        table.tell(who, rule, f"{who.name} takes {damage} damage, and has {who.hp} HP.", who.side)
    if who.hp < 0:
        go_down(who, table)


def go_down(who: Racer, table: Table) -> None:
    who.fate, who.halted, who.hidden = DOWN, True, False
    table.tell(who, "evasion.end-disabled", f"{who.name} is down.")


def batter(who: Racer, damage: int, rule: str, table: Table) -> None:
    """Damage to someone's horse or vehicle, or to them if they have neither."""
    if who.travel not in MOUNTED:
        wound(who, damage, rule, table)
        return
    who.mount_hp = max(who.mount_hp - damage, -MAX_HP)
    table.tell(who, rule, f"{who.name}'s {who.travel} takes {damage} damage, and has {who.mount_hp} HP.", who.side)
    if who.mount_hp < 0:
        lose_mount(who, rule, table)


def lose_mount(who: Racer, rule: str, table: Table) -> None:
    dismount(who, table, rule, f"{who.name}'s {who.travel} {'is down' if who.travel == 'horse' else 'falls apart'}")


def dismount(who: Racer, table: Table, rule: str, why: str) -> None:
    who.travel, who.stopped, who.halted = "foot", not who.prone, True
    table.tell(who, rule, f"{why}, so they go on foot from a standing start.")
