"""Where one creature's stat block ends and the next begins."""

import re
from collections.abc import Iterator

from ...engine import ChaseError
from ..character import SIZES
from .labels import CORE, entry_at, one_entry_a_line
from .reading import MAX_CHARACTERS
from .text import plain_lines

SIZE = "|".join(SIZES)
TYPES = (
    "aberration|animal|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|magical beast|monstrosity|"
    "monstrous humanoid|ooze|outsider|plant|shapechanger|swarm|undead|vermin"
)
TYPE_LINE = re.compile(
    r"(?:Size(?:/| and )Type:?\s)?(?P<alignment>(?:Always |Usually |Often )?(?:[LNC][GNE]|N|Any(?: alignment)?) )?"
    rf"(?P<size>(?=[A-Z])(?i:{SIZE}))(?:-[Ss]ized?)?(?: or \w{{4,10}})?,? "
    rf"(?i:(?P<type>{TYPES})s?\b|[^,.]{{1,40}}+, (?:lawful|neutral|chaotic|unaligned|any|typically))"
)
TITLE = re.compile(
    r"(?P<name>.{1,120}?)[\s(,:-]{0,3}CR:? ?(?P<rating>\d{1,2}(?: ?/ ?\d{1,2})?|-)"
    r"(?: ?/ ?MR ?\d{1,2})?\)?(?:\s\(?XP [\d,]{1,9}\)?)?"
)
RUN_ON_TYPE = re.compile(rf"(?<=[;:] )(?=(?i:{SIZE})[ -])|(?<=\w )(?=(?:{SIZE.title()}) (?:{TYPES})\b)")
NEARBY = 8
"""How many lines may lie between a block's heading and its first numbers."""
UNEVEN = "? "
"""Put before a table's row that has no cell for each creature, so that no number is read from it."""


def blocks_in(text: str) -> Iterator[list[str]]:
    """Each creature's lines, from its name if it has one."""
    lines = [part for line in _columns_apart(plain_lines(text)) for part in _parted(line)]
    kinds = [entry.kind if (entry := entry_at(line)) else "" for line in lines]
    start = 0
    seen: set[str] = set()
    titled = False
    for place, kind in enumerate(kinds):
        ahead = slice(place, place + NEARBY)
        begins = _beginning(lines[ahead], kinds[ahead], seen)
        if begins and (seen or not titled or begins == "title"):
            if seen:
                yield lines[start:place]
            start, seen, titled = place, set(), begins != "name"
        if kind in CORE:
            seen.add(kind)
    if seen:
        yield lines[start:]


def _beginning(lines: list[str], kinds: list[str], seen: set[str]) -> str | None:
    """How the first of these lines begins a block, if it does."""
    if len(lines) < 2 or kinds[0] in CORE:
        return None
    numbers_follow = not CORE.isdisjoint(kinds[1:])
    if TYPE_LINE.match(lines[1]) and not TYPE_LINE.match("".join(lines[2:3])) and not _is_entry(lines[0], kinds[0]):
        # One score to a line puts the other numbers further down.
        if numbers_follow or "".join(lines[2:3]).upper().startswith("STR"):
            return "title" if TITLE.fullmatch(lines[0]) else "type"
    if not numbers_follow:
        return None
    if kinds[0] == "name" and lines[0][4:5] in (":", "\t"):
        return "title"
    if _is_entry(lines[0], kinds[0]):
        return None
    heading_follows = any(TYPE_LINE.match(line) or line.startswith(("XP", "Init")) for line in lines[1:5])
    if TITLE.fullmatch(lines[0]) and (heading_follows or not seen):
        return "title"
    if kinds[1] == "rating" and any(_is_pathfinder_heading(line) for line in lines[2:5]):
        return "title"
    if TYPE_LINE.match(lines[0]) and not TYPE_LINE.match(lines[1]):
        return "type"
    if looks_like_a_name(lines[0]) and kinds[1] in (*CORE, "size", "level", "rating"):
        numbered = {kind for kind in kinds[1:] if kind in CORE}
        if not seen or (len(numbered & seen) >= min(2, len(seen)) and kinds[1] in (*seen, "size", "level")):
            return "name"
    return None


def _is_entry(line: str, kind: str) -> bool:
    """A name may begin with a label's word: Will the Bold, Attack Dog."""
    if (title := TITLE.fullmatch(line)) and not re.search(r"[:\d]", title["name"]):
        return False
    return bool(kind) and (not looks_like_a_name(line) or ":" in line or " " not in line or line[-1] in "0123456789-")


def _is_pathfinder_heading(line: str) -> bool:
    found = TYPE_LINE.match(line)
    return line.startswith("XP") or bool(found and found["alignment"])


def looks_like_a_name(line: str) -> bool:
    return len(line) <= 60 and line[0].isalpha() and not line[0].islower() and line[-1] not in ".,;" and "+" not in line


def _parted(line: str) -> list[str]:
    parts = one_entry_a_line(line)
    if len(parts) < 4 or entry_at(line):
        return parts
    # A whole block on one line has its size run on after its name or its rating.
    heading = [piece.strip(" ;:") for part in parts[:2] for piece in RUN_ON_TYPE.split(part, maxsplit=1)]
    return [*filter(None, heading), *parts[2:]]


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
