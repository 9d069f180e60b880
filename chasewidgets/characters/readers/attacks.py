"""Weapons, from the attack lines of each edition."""

import re

from .reading import Draft
from .text import split_outside_brackets
from .values import BONUS, NOTHING, whole_number

DAMAGE = r"\d{1,3}+d\d{1,3}+(?: ?[-+] ?\d{1,3}+(?!d))?+|\d{1,3}+(?!d)"
BETWEEN_ATTACKS = re.compile(r"[;,] ?(?:or |and )?|(?<=\0) ?(?:or|and) ")
ATTACK = re.compile(
    rf"(?:\d{{1,2}} )?(?P<name>[^()]{{1,80}}?) (?P<attack>{BONUS})(?:/{BONUS}){{0,8}}+"
    rf"(?P<how>[a-z ]{{0,30}}+)\((?P<damage>{DAMAGE})(?P<rest>[^()]{{0,200}}+)"
)
NAMED_LAST = re.compile(rf"^({BONUS}[^()]{{0,60}}+\([^(),]{{1,60}}+), ([^(),]{{1,80}}+)\)")
"""As the third edition's adventures and d20 Modern have it: `+6 melee (1d10+3, axe)`."""
STRENGTH_RATING = re.compile(r" \(?\+\d Str(?: bonus)?\)?")
NOT_HIT_POINTS = re.compile(r" (?:points? of )?(?:Str|Dex|Con|Int|Wis|Cha|negative level|rounds?\b)")
RANGE = re.compile(r"range (?:\d{1,5}(?: ?ft\.?)? ?/ ?)?(\d[\d,]{0,5}+) ?(?:ft|feet)", re.I)
# Older blocks give no range. A projectile carries ten range increments, and a thrown weapon five.
USUAL_RANGES = {
    "composite longbow": 1100, "composite shortbow": 700, "longbow": 1000, "shortbow": 600, "heavy crossbow": 1200,
    "light crossbow": 800, "hand crossbow": 300, "sling": 500, "javelin": 150, "spear": 100, "dart": 100,
    "dagger": 50, "throwing axe": 50, "trident": 50, "shuriken": 50,
}  # fmt: skip

ACTION = re.compile(
    r"^(?P<name>[^.:\n]{1,80}+)[.:]\s(?:Melee or Ranged|Melee|Ranged)\s(?:Weapon\s|Spell\s)?Attack(?:\sRoll)?:", re.M
)
TO_HIT = re.compile(rf" ?({BONUS})(?! ?\+| plus)")
HIT = re.compile(rf"Hit: ?(?:\d{{1,3}} ?\()?({DAMAGE})\)? (?:[A-Za-z]{{1,12}} )?damage")


def read_attacks(draft: Draft, text: str, ranged: bool = False) -> None:
    """A line of 3.5 or Pathfinder: `2 claws +6 melee (1d4+4) or sling +3 ranged (1d4)`."""
    for item in split_outside_brackets(text, BETWEEN_ATTACKS):
        found = ATTACK.match(NAMED_LAST.sub(r"\2 \1)", STRENGTH_RATING.sub("", item)))
        if not found or NOT_HIT_POINTS.match(found["rest"]):
            if not NOTHING.fullmatch(item):
                draft.leave("weapons", item, "It does not give both an attack bonus and damage to hit points.")
            continue
        name, feet = found["name"].lower(), _range_in(item)
        if any(weapon.name == name for weapon in draft.weapons) and not (ranged or "ranged" in found["how"]):
            continue
        if not feet and (ranged or "ranged" in found["how"]):
            feet = next((feet for kind, feet in USUAL_RANGES.items() if kind in name), 0)
            if not feet:
                draft.leave("weapons", item, "Its range is not given.")
                continue
            draft.notes.append(f"No range is given for the {name}, so it has that weapon's usual {feet:,} ft.")
        draft.take_weapon(item, name=name, attack=whole_number(found["attack"]), damage=found["damage"], range=feet)


def read_actions(draft: Draft, text: str) -> None:
    """Fifth edition: `Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) damage`."""
    actions = list(ACTION.finditer(text))
    for action, end in zip(actions, [*(each.start() for each in actions), len(text)][1:], strict=True):
        words = " ".join(text[action.end() : end].split())
        attack, hit = TO_HIT.match(words), HIT.match(words, max(0, words.find("Hit:")))
        name = action["name"].partition("(")[0].strip().lower()
        if not attack or not hit:
            draft.leave("weapons", f"{name}: {words}", "It does not give both an attack bonus and plain damage.")
            continue
        source, feet = f"{name}: {words[: hit.end()]}", _range_in(words[: hit.start()])
        if not feet and "Melee" not in action[0]:
            draft.leave("weapons", source, "Its range is not given.")
        else:
            draft.take_weapon(source, name=name, attack=whole_number(attack[1]), damage=hit[1], range=feet)


def _range_in(text: str) -> int:
    found = RANGE.search(text)
    return whole_number(found[1]) if found else 0
