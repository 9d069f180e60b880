"""Stat blocks of d20 3.5 and Modern, Pathfinder and fifth edition. They share most labels, so one reader serves all."""

import re
from collections import defaultdict
from collections.abc import Iterator

from ...engine.errors import ChaseError, shown
from ..skills import SAVES, check_named
from .attacks import read_actions, read_attacks
from .blocks import TITLE, TYPE_LINE, blocks_in, is_entry
from .labels import SENSED_SKILL, Entry, entries_in, entry_at
from .reading import Draft, Reading
from .scores import read_scores
from .text import masked
from .values import (
    BONUS,
    HP_AFTER_DICE,
    KNOWN_SKILLS,
    read_hp,
    read_level,
    read_number,
    read_skills,
    read_speeds,
    whole_number,
)

SAVE = re.compile(
    rf"\b(fort(?:itude)?|ref(?:lex)?|will|dex(?:terity)?|con(?:stitution)?|wis(?:dom)?)(?: save)?"
    rf":? ?({BONUS}|\d{{1,3}}+)(?![d\d])",
    re.I,
)
KNOWN_SKILL = re.compile(rf"\b({'|'.join(map(re.escape, sorted(KNOWN_SKILLS)))}):? ?({BONUS})", re.I)
OTHER_EDITION = re.compile(r"\bTHAC0\b|\bBloodied(?= \d{1,4}$)", re.M)
"""Before the third edition a lower AC is better. In the fourth, speeds are in squares and saves are defenses."""
HEADING_LINES = 6


def read_blocks(text: str) -> Iterator[Reading]:
    return map(_read_block, blocks_in(text))


def _read_block(lines: list[str]) -> Reading:
    if found := OTHER_EDITION.search("\n".join(lines)):
        raise ChaseError(
            f"A block with {shown(found[0])} is from an edition whose numbers mean other things. "
            "Give blocks of the third or fifth edition, Pathfinder or d20 Modern."
        )
    draft = Draft()
    lines = _read_heading(draft, _without_tactics(lines))
    entries: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries_in(lines):
        entries[entry.kind].append(entry)
    # The prose under a block uses the same labels, for a web or a young one, so the first of each counts.
    first = {kind: each[0].text.rstrip(";,") for kind, each in entries.items()}
    if len(HP_AFTER_DICE.findall(first.get("hit dice", ""))) > 1:
        raise ChaseError(
            f"The table of {shown(draft.values.get('name', lines[0]))} has several creatures, and its columns have run "
            "together. Copy it from a web page, or paste one creature at a time."
        )
    if min(len(entries["ac"]), len(entries["speed"]), len(entries["hp"] or entries["hit dice"])) > 1:
        draft.leave("ac", entries["ac"][1].text, "This seems to be another creature. Put its name on a line above it.")

    for field in ("ac", "initiative"):
        if field in first:
            read_number(draft, field, first[field])
    if "hit dice" in first and (HP_AFTER_DICE.search(first["hit dice"]) or "hp" not in first):
        _read_hit_dice(draft, first["hit dice"])
    elif "hp" in first:
        read_hp(draft, first["hp"])
    if "speed" in first:
        read_speeds(draft, first["speed"])
    if "level" not in draft.values and first.keys() & {"rating", "level"}:
        read_level(draft, first.get("rating") or first.get("level", ""))
    if "size" not in draft.values and first.get("size"):
        draft.take("size", first["size"].split()[0], first["size"])
    _read_saves(draft, entries["saves"])
    text = "\n".join(lines)
    read_scores(draft, text)
    read_skills(draft, first.get("skills", ""))
    for entry in entries["initiative"][:1] + entries["senses"][:2]:
        for found in SENSED_SKILL.finditer(masked(entry.text)):
            draft.take_skill(found[1], whole_number(found[2]), found[0])
    for field in ("ac", "hp", "speed"):  # A note on one line goes on to its skills with no label.
        for found in KNOWN_SKILL.finditer(masked(first.get(field, ""))):
            draft.take_skill(found[1], whole_number(found[2]), found[0])
    read_actions(draft, text)
    if "weapons" not in draft.read:
        for entry in entries["attack"][:3] + entries["ranged"][:3]:
            if not entry.text.lower().startswith(("weapon attack", "spell attack", "attack")):
                read_attacks(draft, entry.text, ranged=entry.kind == "ranged")
    return draft.finish()


def _read_heading(draft: Draft, lines: list[str]) -> list[str]:
    """Takes the name, rating and size from the top of a block, and gives back the lines under the name."""
    top, entry = lines[0], entry_at(lines[0])
    types = [found for line in lines[:HEADING_LINES] if (found := TYPE_LINE.match(line))]
    if types:
        kind = types[1] if len(types) > 1 and types[0].string is top else types[0]
        draft.take("size", kind["size"].lower(), kind.string)
        if (kind["type"] or "").lower() in ("animal", "beast", "magical beast", "vermin"):
            draft.take("figure", "beast", kind.string)
        if kind.string is top:
            return lines
    if entry and entry.kind == "name":
        name = entry.text
    elif is_entry(top):
        return lines
    elif title := TITLE.fullmatch(top):
        name = title["name"]
        read_level(draft, title["rating"])
    else:
        name = re.split(r": (?:Male|Female)\b| -$|:$", top)[0]
    if name:
        draft.take("name", " ".join(name.split()), top)
    return lines[1:] or [""]


def _without_tactics(lines: list[str]) -> list[str]:
    """Pathfinder's tactics, which come before its statistics, may give other numbers for when a rage or spell ends."""
    kinds = [entry.kind if (entry := entry_at(line)) else "" for line in lines]
    if "tactics" not in kinds[1:]:
        return lines
    start = kinds.index("tactics", 1)
    for place in range(start, len(lines)):
        if lines[place].lower() == "statistics":
            return lines[:start] + lines[place:]
    return lines


def _read_hit_dice(draft: Draft, text: str) -> None:
    if found := HP_AFTER_DICE.search(text):
        draft.take("hp", whole_number(found[1]), text)
    else:
        draft.leave("hp", text, "It gives hit dice, and no hit points.")


def _read_saves(draft: Draft, entries: list[Entry]) -> None:
    for entry in entries[: len(SAVES) + 1]:
        text = f"{entry.label} {entry.text}"
        saves = list(SAVE.finditer(masked(text)))
        for found in saves:
            save = check_named(f"{found[1]} save")
            if save in SAVES and save not in draft.values:
                draft.take(save, whole_number(found[2]), found[0])
        if not saves and entry is entries[0] and re.search(r"\d", text) and not re.search("(?i)str|int|cha", text):
            draft.leave("saves", entry.text, "It names no save with a bonus, such as Ref +4.")
