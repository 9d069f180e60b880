"""A stat block's lines as labelled entries: `Speed` and what follows it, however the lines were wrapped."""

import re
from typing import NamedTuple

from .text import masked
from .values import KNOWN_SKILLS

# fmt: off
LABELS = {
    "name": "Name",
    "size": "Size/Type|Size and Type|Size",
    "ac": "Armor Class|Armour Class|AC",
    "hp": "Hit Points|HP",
    "hit dice": "Hit Dice|HD",
    "initiative": "Initiative|Init",
    "speed": "Speed|Spd|Movement",
    "saves": "Saving Throws|Saves|SV|Fortitude|Fort|Reflex|Ref|Will",
    "skills": "Skills and Feats|Skills",
    "senses": "Senses",
    "rating": "Challenge Rating|Challenge|CR",
    "level": "Level",
    "attack": "Attacks|Attack|Atk|Melee",
    "ranged": "Ranged",
    "scores": "Abilities|Ability Scores",
    "tactics": "Tactics|Before Combat|During Combat|Base Statistics",
    "statistics": "Statistics",
    "other": "Defense|Defence|Offense|Offence|Ecology|Special Abilities|Actions|Traits|XP|Source|Aura|Feats|Languages|"
             "Racial|SQ|SA|Special Attacks|Special Qualities|Base Atk|Base Attack|"
             "Full Attack|Full Atk|Atk Options|Attack Options|Space|Face|FS|Reach|BAB|Grp|Grap|"
             "CMB|CMD|Environment|Organization|"
             "Treasure|Alignment|Advancement|Level Adjustment|Gear|Combat Gear|Other Gear|Possessions|Damage|DR|SR|"
             "Condition|Immune|Immunities|Resist|Resistances|Vulnerabilities|Weaknesses|Defensive Abilities",
}
# fmt: on
KINDS = {word.lower(): kind for kind, words in LABELS.items() for word in words.split("|")}
WORDS = sorted((word for words in LABELS.values() for word in words.split("|")), key=len, reverse=True)
LABEL = re.compile(rf"({'|'.join(WORDS)})(?![a-z,')]|-[a-z])(\.?\s?:|\.)?\s?", re.I | re.A)
CORE = frozenset({"ac", "hp", "hit dice", "speed", "initiative"})
"""The entries that tell a stat block from prose."""
NUMBERED = re.compile(
    r"(?<![A-Za-z])(?<!touch )(?<!footed )(?<![Bb]ase )(?<![Ff]ly )(?<![Ss]wim )(?<![Cc]limb )"
    r"(?:Armou?r Class|AC|Hit Points|HP|hp|Initiative|Init|Speed|Challenge|STR|Str)(?=:? ?[-+]?\d| DEX)"
)
RUN_ON = re.compile(
    rf"(?<= )(?<!Full )(?<!Base )(?:(?:{'|'.join(WORDS)})(?:/[A-Z][a-z]{{1,8}})?:(?<!Weapon Attack:)(?<!Spell Attack:)|"
    r"(?:DEFENSE|OFFENSE|TACTICS|STATISTICS|ECOLOGY|Skills|Feats|Senses|Languages|Saving Throws|Base Atk) |"
    r"XP \d|Speed [a-z]|(?:Melee|Ranged) (?![A-Z]|or )|(?<!: )Fort [-+])"
)
"""More labels, for a block that has lost its line breaks."""
AFTER_SEMICOLON = re.compile(rf"(?<=[;.] )(?:(?<=; )(?:{'|'.join(WORDS)}|hp)|Skills|Feats)(?![A-Za-z])")
SENSED_SKILL = re.compile(r"(?<![Pp]assive )\b(Perception|Listen|Spot):? ?([-+] ?\d{1,3})")
SKILL_NAME = re.compile(r"[A-Za-z' ]{1,30}+")
MAX_ENTRY = 2_000


class Entry(NamedTuple):
    kind: str
    label: str
    text: str


def entry_at(line: str) -> Entry | None:
    """The entry that a line begins. In lower case, most labels are only words of a wrapped sentence."""
    found = LABEL.match(line)
    if not found:
        return None
    kind, text = KINDS[found[1].lower()], line[found.end() :].strip()
    if found[1].lower() in ("defense", "defence") and text[:1].isdecimal():  # As d20 Modern calls it.
        kind = "ac"
    if found[2] == "." and not re.match(r"[-+]?\d", text):
        return None
    if not found[2] and line[0].islower() and not (kind in CORE and re.match(r"[-+]?\d", text)):
        return None
    return Entry(kind, found[1], text)


def one_entry_a_line(line: str) -> list[str]:
    """Parts `AC 15; hp 9` in two."""
    outside = masked(line)
    numbered = [found.start() for found in NUMBERED.finditer(outside)]
    first = entry_at(line)
    if len(numbered) >= 3:
        numbered += [found.start() for found in RUN_ON.finditer(outside)]
    elif not (first and first.kind in CORE):
        numbered = []
    cuts = sorted({0, *numbered, *(found.start() for found in AFTER_SEMICOLON.finditer(outside))})
    parts = [line[start:end].strip() for start, end in zip(cuts, [*cuts[1:], len(line)], strict=True)]
    return [part.rstrip(";,") for part in parts[:-1] if part.rstrip(";,")] + parts[-1:]


def entries_in(lines: list[str]) -> list[Entry]:
    entries: list[Entry] = []
    is_open = False
    for line in lines:
        if entry := entry_at(line):
            entries.append(entry._replace(text=" ".join(entry.text[:MAX_ENTRY].split())))
            is_open = True
        elif is_open and _goes_on(entries[-1], line):
            entries[-1] = entries[-1]._replace(text=" ".join(f"{entries[-1].text} {line}"[:MAX_ENTRY].split()))
        elif SENSED_SKILL.match(line):
            entries.append(Entry("senses", "", line[:MAX_ENTRY]))
        else:
            is_open = False
    return entries


def _goes_on(entry: Entry, line: str) -> bool:
    """Whether a line is the rest of the entry above it."""
    text = entry.text
    if len(text) >= MAX_ENTRY - 1 or entry.kind in ("other", "statistics"):
        return False
    if not text or text.count("(") > text.count(")"):
        return True
    if line.isdecimal() and text[-1] in "0123456789).":  # A page number.
        return False
    if text != "-" and (text[-1] in ",;+-/" or not line[0].isupper()):
        return True
    name = SKILL_NAME.match(line)
    return entry.kind == "skills" and (text[-1].isalpha() or bool(name and name[0].strip().lower() in KNOWN_SKILLS))
