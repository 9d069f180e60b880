"""Falls, wounds and lost mounts."""

from ....characters import MAX_HP
from ....engine import Table
from ..setup import MOUNTED
from ..state import DOWN, SCORE, Racer

FALLEN = -20


def fall(who: Racer) -> None:
    who.prone = who.halted = True
    who.next_roll("fall", FALLEN, SCORE)


def wound(who: Racer, damage: int, rule: str, table: Table) -> None:
    who.hp = max(who.hp - damage, -MAX_HP)
    table.explain(who, rule, "{who} takes {damage} damage[, and has {hp} HP].", damage=damage, hp=who.private(who.hp))


def wound_mount(who: Racer, damage: int, rule: str, table: Table) -> None:
    """Damage to someone's horse or vehicle, or to them if they have neither."""
    if who.travel not in MOUNTED:
        wound(who, damage, rule, table)
        return
    who.mount_hp = max(who.mount_hp - damage, -MAX_HP)
    text = "{who}'s {mount} takes {damage} damage[, and has {hp} HP]."
    table.explain(who, rule, text, mount=who.travel, damage=damage, hp=who.private(who.mount_hp))


def check_wounds(who: Racer, table: Table) -> None:
    """Below 0 HP, a runner is down and a mount is lost."""
    if who.hp < 0:
        go_down(who)
        table.tell(who, "evasion.end-disabled", "{who} is down.")
    elif who.mount_hp < 0 and who.travel in MOUNTED:
        table.tell(who, "evasion.mount-terrain", "{who} loses their {mount}, and goes on foot.", mount=who.travel)
        dismount(who)


def go_down(who: Racer) -> None:
    who.fate = DOWN
    who.halted = True
    who.hidden = who.hiding = False


def dismount(who: Racer) -> None:
    who.travel = "foot"
    who.halted = True
    who.stopped = not who.prone
