"""Format 1's setups and sheets, some of whose fields have since been renamed."""

from collections.abc import Callable
from typing import Any

from msgspec import convert
from msgspec.structs import replace

from ...characters import modifier
from ...engine.journal import Entries, Entry, Override
from ...engine.ruleset import AnyRuleset
from ...rulesets.foot.setup import BASE_DEFENSE, MAX_FEET

Fields = dict[str, Any]


def _foot_sheet(sheet: Fields) -> Fields:
    """Armor was a bonus, and a runner's melee and ranged attacks shared one damage die and had no range."""
    old = {"armor": 0, "melee": 0, "ranged": None, "damage_die": 6, "damage_bonus": 0}
    kept = {name: value for name, value in sheet.items() if name not in old}
    typed = old | sheet
    armor, die, bonus, dexterity = (
        convert(typed.get(name, 10), int, strict=False) for name in ("armor", "damage_die", "damage_bonus", "dexterity")
    )
    weapons = [{"attack": typed["melee"], "damage": f"1d{die}{bonus:+}"}]
    if typed["ranged"] not in (None, ""):
        weapons.append({**weapons[0], "attack": typed["ranged"], "range": MAX_FEET})
    ac = BASE_DEFENSE + modifier(dexterity) + armor
    return kept | {"ac": min(max(ac, 0), 100), "weapons": weapons}


def _stance_sheet(sheet: Fields) -> Fields:
    """Its percentage was called `skill`, which elsewhere is a d20 bonus."""
    return {"stance_skill" if name == "skill" else name: value for name, value in dict(sheet).items()}


def _stance_override(change: Override) -> Override:
    return replace(change, action="stance_skill") if change.action == "skill" else change


def _evasion_sheet(sheet: Fields) -> Fields:
    """`strength` was the modifier, and the one weapon's damage was three numbers. It hit with the runner's bonus."""
    kept = {name: value for name, value in sheet.items() if name not in ("strength", "weapon")}
    weapon = convert(sheet.get("weapon", {}), dict[str, Any])
    dice, sides, bonus = (
        convert(weapon.get(name, usual), int, strict=False) for name, usual in (("dice", 1), ("sides", 6), ("bonus", 0))
    )
    weapon = {name: value for name, value in weapon.items() if name not in ("dice", "sides", "bonus")}
    weapon |= {"attack": sheet.get("attack", 0), "damage": f"{dice}d{sides}{bonus:+}"}
    if kept.get("hp") == 0:  # The state has their true HP, and a sheet now has at least 1.
        kept["hp"] = 1
    return kept | {"strength_bonus": sheet.get("strength", 0), "weapons": [weapon]}


def _vehicle_weapon(weapon: Fields) -> Fields:
    """Damage was three numbers, and a switch made a weapon hand to hand."""
    old = {"dice": 2, "sides": 6, "bonus": 0, "melee": False}
    dice, sides, bonus, melee = ((old | weapon)[name] for name in old)
    kept = {name: value for name, value in weapon.items() if name not in old}
    return kept | {"damage": f"{dice}d{sides}{int(bonus):+}"} | ({"range": 0} if melee else {})


def _vehicle_person(person: Fields) -> Fields:
    """Dex was a modifier, and Defense was without it."""
    old = {"health": 20, "dex": 0, "defense": 10}
    hp, dex, defense = (convert((old | person)[name], int, strict=False) for name in old)
    kept = {name: value for name, value in person.items() if name not in old}
    weapons = [_vehicle_weapon(each) for each in person.get("weapons", ())]
    dexterity, ac = max(1, min(100, 10 + 2 * dex)), max(0, min(100, defense + dex))
    return kept | {"hp": hp, "dexterity": dexterity, "ac": ac, "weapons": weapons}


def _vehicle_sheet(sheet: Fields) -> Fields:
    """A pilot's ticks covered their passengers too."""
    ticks = {name: sheet[name] for name in ("rolls", "chooses") if name in sheet}
    pilot = _vehicle_person(sheet)
    pilot["passengers"] = [_vehicle_person(each) | ticks for each in sheet.get("passengers", ())]
    if isinstance(transport := sheet.get("transport"), dict):
        pilot["transport"] = transport | {"weapons": [_vehicle_weapon(each) for each in transport.get("weapons", ())]}
    return pilot


def _vehicle_setup(setup: Fields) -> Fields:
    return setup | {"bystanders": [_vehicle_person(each) for each in setup.get("bystanders", ())]}


SHEETS: dict[str, Callable[[Fields], Fields]] = {
    "stance": _stance_sheet,
    "foot": _foot_sheet,
    "evasion": _evasion_sheet,
    "vehicle": _vehicle_sheet,
}
"""By ruleset: a participant's sheet as it is written today."""

SETUPS: dict[str, Callable[[Fields], Fields]] = {"vehicle": _vehicle_setup}
"""By ruleset: the same for a setup's own fields."""

OVERRIDES: dict[str, Callable[[Override], Override]] = {
    "stance": _stance_override,
}
"""By ruleset: the same for a change of the game master's that names a field."""


def setup_from_format_1(ruleset: AnyRuleset, setup: Fields) -> Fields:
    sheet, setup = SHEETS.get(ruleset.name, dict), SETUPS.get(ruleset.name, dict)(setup)
    for side in setup.keys() & ruleset.setup_type.sides:
        team = setup[side]
        setup[side] = [sheet(each) for each in team] if isinstance(team, list) else sheet(team)
    return setup


def overrides_from_format_1(ruleset: AnyRuleset, entries: Entries) -> Entries:
    return tuple(_entry(ruleset.name, entry) for entry in entries)


def _entry(ruleset: str, entry: Entry) -> Entry:
    if not isinstance(entry, Override):
        return entry
    if entry.action == "add":
        sheet = SHEETS.get(ruleset, dict)(entry.value["sheet"])
        return replace(entry, value={**entry.value, "sheet": sheet, "even_if_over": True})
    return OVERRIDES[ruleset](entry) if ruleset in OVERRIDES else entry
