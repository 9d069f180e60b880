"""Where one creature's stat block ends and the next begins."""

import re
from collections.abc import Iterator
from typing import Literal

from ...engine import ChaseError
from ..character import SIZES
from .labels import CORE, entry_at, one_entry_a_line
from .reading import MAX_CHARACTERS
from .text import plain_lines

SIZE = "|".join(SIZES)
TYPES = (
    "aberration|animal|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|human|magical beast|"
    "monstrosity|monstrous humanoid|ooze|outsider|plant|shapechanger|swarm|undead|vermin"
)
ALIGNMENT = "(?:[LNC][GNE]|N|Any(?: alignment)?)"
TYPE_LINE = re.compile(
    r"(?:Size(?:/| and )Type:?\s)?"
    rf"(?P<alignment>(?:Always |Usually |Often )?{ALIGNMENT}(?: or {ALIGNMENT})? )?"
    rf"(?P<size>(?=[A-Z])(?i:{SIZE}))(?:-[Ss]ized?)?(?: or \w{{4,10}})?,? "
    rf"(?i:(?P<type>{TYPES})s?\b|[^,.]{{1,40}}+, (?:lawful|neutral|chaotic|unaligned|any|typically))"
)
TITLE = re.compile(
    r"(?P<name>.{1,120}?)[\s(,:-]{0,3}(?:CR| (?i:Creature)):? ?(?P<rating>\d{1,2}(?: ?/ ?\d{1,2})?|-)"
    r"(?: ?/ ?MR ?\d{1,2})?\)?(?:\s\(?XP [\d,]{1,9}\)?)?"
)
RUN_ON_TYPE = re.compile(rf"(?<=[;:] )(?=(?i:{SIZE})[ -])| (?=(?:{ALIGNMENT} )?(?:{SIZE.title()}) (?i:{TYPES})\b)")
CLASS_LINE = re.compile(
    r"\b(?:barbarian|bard|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer|warlock|wizard),? (?:level )?\d\d?$",
    re.I,
)
NEARBY = 8
"""How many lines may lie between a block's heading and its first numbers."""
UNEVEN = "? "
"""Put before a table's row that has no cell for each creature, so that no number is read from it."""

Beginning = Literal["title", "type", "name"]
"""A name with its rating or label; a line of size and type, or the name above that or a class; or only a name."""


def blocks_in(text: str) -> Iterator[list[str]]:
    """Each creature's lines, from its name if it has one."""
    lines = [part for line in _columns_apart(plain_lines(text)) for part in _parted(line)]
    kinds = [_kind_of(line) for line in lines]
    start = 0
    seen: set[str] = set()
    titled = False
    for place, kind in enumerate(kinds):
        ahead = slice(place, place + NEARBY)
        begins = _beginning(lines[ahead], kinds[ahead], seen)
        if begins == "title" or (begins and (seen or not titled)):
            if seen:
                yield lines[start:place]
            start = place
            seen = set()
            titled = begins != "name"
        if kind in CORE:
            seen.add(kind)
    if seen:
        yield lines[start:]


def _kind_of(line: str) -> str:
    entry = entry_at(line)
    return entry.kind if entry and (entry.kind not in CORE or is_entry(line)) else ""


def _beginning(lines: list[str], kinds: list[str], seen: set[str]) -> Beginning | None:
    """How the first of these lines begins a block, if it does. `seen` has the core entries of the block above."""
    top, second, third = [*lines, "", ""][:3]
    coming = CORE.intersection(kinds[1:])
    # One score to a line puts the other numbers further down.
    if not coming and third.upper() != "STR":
        return None
    if kinds[0] == "name" and top[4:5] in (":", "\t"):
        return "title"
    if is_entry(top):
        return None
    if TITLE.fullmatch(top) and (
        not seen or any(TYPE_LINE.match(line) or line.startswith(("XP", "Init")) for line in lines[1:5])
    ):
        return "title"
    if kinds[1] == "rating" and (
        any(map(_is_pathfinder_heading, lines[2:5])) or (": " in top and TYPE_LINE.match(third))
    ):
        return "title"
    if CLASS_LINE.search(second) and not kinds[0] and _looks_like_a_name(top) and (seen or kinds[2]):
        return "type"
    # A name can read like a type, as Huge Giant Crab does, so of two such lines the second is the type.
    above_type = TYPE_LINE.match(second) and not TYPE_LINE.match(third) and not TITLE.fullmatch(second)
    if (above_type and not (top.endswith(".") and len(top.split()) > 3)) or TYPE_LINE.match(top):
        return "type"
    # Between a block's initiative and its armor class come lines such as Languages Common.
    all_again = coming >= seen - {"initiative"} and seen != {"initiative"}
    if _looks_like_a_name(top) and kinds[1] in (*CORE, "size", "level", "rating") and all_again:
        return "name"
    return None


def is_entry(line: str) -> bool:
    """A name may begin with a label's word: Will the Bold, Speed Demon."""
    title = TITLE.fullmatch(line)
    words = title["name"] if title else line
    entry = entry_at(line)
    if not entry or (title and not re.search(r"[:\d]", words)):
        return False
    return not (entry.text[:1].isalpha() and _looks_like_a_name(line)) or bool(re.search(r"[:\d]", line))


def _is_pathfinder_heading(line: str) -> bool:
    found = TYPE_LINE.match(line)
    return line.startswith("XP") or bool(found and found["alignment"])


def _looks_like_a_name(line: str) -> bool:
    return len(line) <= 60 and line[0].isalpha() and not line[0].islower() and line[-1] not in ".,;" and "+" not in line


def _parted(line: str) -> list[str]:
    parts = one_entry_a_line(line)
    if len(parts) < 4 or entry_at(line):
        return parts
    # A whole block on one line has its size run on after its name or its rating.
    heading = [piece.strip(" ;:") for part in parts[:3] for piece in RUN_ON_TYPE.split(part, maxsplit=1)]
    return [*filter(None, heading), *parts[3:]]


def _columns_apart(lines: list[str]) -> list[str]:
    """Rewrites a 3.5 table with a column for each creature as one block after another."""
    result: list[str] = []
    place = floor = 0
    while place < len(lines):
        cells = lines[place].split("\t")
        if not cells[0].lower().startswith("hit dice") or len(cells) < 3:
            result.append(lines[place])
            place += 1
            continue
        count = len(cells) - 1
        if count > MAX_CHARACTERS:
            raise ChaseError(f"A table has more than {MAX_CHARACTERS} columns.")
        rows = [cells]
        while len(result) > floor and len(rows) < 3 and len(above := result[-1].split("\t")) in (count, count + 1):
            rows.insert(0, ["", *above[-count:]])
            result.pop()
        place += 1
        while place < len(lines) and _is_table_row(lines[place]):
            rows.append(lines[place].split("\t"))
            place += 1
        uneven = {
            entry.kind: f"{entry.label}: {UNEVEN}{entry.text[:80]}"
            for row in rows
            if len(row) != count + 1 and (entry := entry_at(" ".join(row)))
        }
        rows = [row for row in rows if len(row) == count + 1]
        for column in range(1, count + 1):
            own = [f"{row[0][:40]} {row[column]}".strip() for row in rows]
            if rows[0] is cells:
                own.insert(0, "Name:")
            result += [*filter(None, own), *uneven.values()]
        floor = len(result)
    return result


def _is_table_row(line: str) -> bool:
    label = line.partition("\t")[0]
    return (label.endswith(":") or bool(entry_at(label))) and not label.lower().startswith("hit dice")
