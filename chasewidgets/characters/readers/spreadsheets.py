"""Characters as the rows of a spreadsheet, read and written."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, zip_longest
from typing import Any, NamedTuple

from ...engine import ChaseError
from ..character import SIZES, Character
from ..harm import Weapon
from ..skills import ABILITIES, SAVES, check_named, modifier
from .attacks import read_attacks
from .reading import MAX_MODIFIER, NOT_A_SCORE, Draft, Reading, quoted
from .text import RULE, plain_text
from .values import (
    KNOWN_SKILLS,
    NOT_FEET,
    NOTHING,
    NUMBER,
    SPEED_FIELDS,
    read_hp,
    read_level,
    read_number,
    read_skills,
    read_speeds,
    whole_number,
)

# fmt: off
OTHER_HEADINGS = {
    "name": "character|character name|char name|pc|pc name|npc|creature|monster|hero|who",
    "level": "lvl|lv|cr|challenge|challenge rating",
    "speed": "spd|move|movement|land speed|base speed|walk|walk speed|walking speed",
    "fly_speed": "flying speed",
    "swim_speed": "swimming speed",
    "climb_speed": "climbing speed",
    "ac": "armor class|armour class|defense|defence",
    "hp": "hit points|hitpoints|max hp|hp max|maximum hp|max hit points|hit point maximum|total hp",
    "initiative": "init",
    "weapons": "attacks",
    "count": "how many|quantity|qty",
}
# fmt: on
FIELDS = [field for field in Character.model_fields if field != "portrait"]
HEADINGS = {field.replace("_", " "): field for field in FIELDS} | {
    heading: field for field, headings in OTHER_HEADINGS.items() for heading in headings.split("|")
}
WEAPON_PARTS = {"weapon": "name", "attack": "attack", "to hit": "attack", "damage": "damage", "range": "range"}
WEAPON_HEADING = re.compile(rf"({'|'.join(WEAPON_PARTS)}) ?(\d{{0,2}})")
WEAPON_EXTRAS = {
    "damage": re.compile(r"(?<=\d) (?:bludgeoning|piercing|slashing|acid|cold|fire|force|lightning|poison)$", re.I),
    "range": re.compile(r"^\d{1,5} ?/ ?(?=\d)|^(?:melee|touch)$", re.I),
}
"""What a weapon's cell may say besides its value. Of two ranges, the longer counts."""
SHORT_SIZES = {"med": "medium"} | {size[0]: size for size in SIZES}
MOVES = ("fly", "swim", "climb")
"""Skills whose names may also head a column of speeds."""
ABILITY_AFTER = re.compile(r" \((?:str|dex|con|int|wis|cha)\)$")
BONUS_AFTER = re.compile(r" (?:bonus|mod|modifier)$")
FEET = re.compile(r" ?[(\[]?\b(?:in )?(?:ft|feet)\b(?:/r[a-z]{1,4})?[)\]]?$")
# What a spreadsheet would take for a formula, a number or a truth, and what we would take for a comment or a sum.
NOT_PLAIN_TEXT = re.compile(r"[-=+@'#`.($\d\uff1d\uff0b\uff0d\uff20]|(?:true|false|totals?|sum|average)$", re.I)
NOT_A_CHARACTER = re.compile(r"#(?!\d)|```|(?:totals?|sum|average):?$", re.I)
CONTROL_CODES = re.compile(r"\x1b\[[\d;]{0,20}+m|[\0-\x08]")
MAX_COLUMNS = 1_000
TOP_ROWS = 30
"""How far down the headings may be."""

Table = list[list[str]]


class Column(NamedTuple):
    heading: str
    field: str = ""
    """A field of `Character`, `skill`, or a weapon's `weapon name` and so on. Empty if the heading means nothing."""
    which: str = ""
    """The skill's name, or the weapon's number."""


def table_in(text: str) -> Table | None:
    """The rows from the headings down, if this text is a spreadsheet's."""
    best = (0, "", 0, False)
    for delimiter in "\t,;|":
        with suppress(csv.Error):
            top = list(islice(_rows(text, delimiter), TOP_ROWS))
            for place, row in enumerate(top):
                best = max(best, (_known(row), delimiter, -place, False))
            if top and _names_across(top):
                best = max(best, (_known(["Name", *(row[0] for row in top)]), delimiter, 0, True))
    known, delimiter, above, sideways = best
    names_only = known == 1 and not above and not re.search(r"[:\d]", text)
    if known < 2 and not names_only:
        return None
    try:
        rows = list(_rows(text, max(",;\t|", key=text.count) if names_only else delimiter, strict=True))[-above:]
    except csv.Error as error:
        raise ChaseError(f"The rows cannot be told apart ({error}). Look for a stray quotation mark.") from None
    if max(map(len, rows)) > MAX_COLUMNS or (sideways and len(rows) > MAX_COLUMNS):
        raise ChaseError(f"The spreadsheet has more than {MAX_COLUMNS:,} columns.")
    if sideways:
        rows[0][0] = "Name"
    return [list(row) for row in zip_longest(*rows, fillvalue="")] if sideways else rows


def read_rows(table: Table) -> Iterator[Reading]:
    headings, *rows = table
    columns = [_column(heading) for heading in headings]
    for row in rows:
        if any(row) and row != headings and not _is_aside(columns, row):
            yield _read_row(columns, row)


def to_csv(characters: Iterable[Character]) -> str:
    """A spreadsheet that reads back as the same characters. It has a column for each thing that any of them has."""
    rows = [_cells(character) for character in characters]
    used = dict.fromkeys(heading for row in rows for heading in row)
    always = ("name", *Character.basic)
    fields = [_heading(field) for field in FIELDS if field in always or _heading(field) in used]
    file = io.StringIO()
    writer = csv.DictWriter(file, list(dict.fromkeys([*fields, *used])), quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows(rows)
    return "\ufeff" + file.getvalue()  # Excel takes a file for UTF-8 only if it begins with this mark.


def _rows(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    # Pasted cells are not quoted as a rule, so there a nickname in quotation marks is no fault.
    strict = strict and delimiter in ",;"
    for row in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict):
        cells = [cell.strip() for cell in row]
        if any(cells) and not (delimiter == "|" and RULE.fullmatch("".join(cells))):
            yield cells


def _names_across(top: Table) -> bool:
    """Whether the first row may be names, with the headings down the side. A 3.5 table has a blank corner too."""
    corner, *names = top[0]
    if not names or corner.endswith(":") or _known(["Name", *names]) > 1:
        return False
    return bool(_known([corner])) if corner else not any(row[0].lower().startswith("hit dice") for row in top)


def _known(row: list[str]) -> int:
    """How many different things a row names, if a name is one of them."""
    fields = {_column(cell).field for cell in row[:MAX_COLUMNS]} - {""}
    return len(fields) if "name" in fields else 0


def _column(heading: str) -> Column:
    if heading.lower().startswith("skill:"):
        return Column(heading, "skill", heading[6:])
    words = " ".join(plain_text(heading[:80]).lower().replace(".", "").replace("-", " ").strip("#: ").split())
    whole = ABILITY_AFTER.sub("", FEET.sub("", words)).removesuffix(" score").removesuffix(" (max)")
    words = re.sub(r"^knowledge: ?(.+)", r"knowledge (\1)", BONUS_AFTER.sub("", whole))
    check = check_named(words)
    if (check in ABILITIES and " " in whole) or (check in ("ac", "hp", "speed") and words != whole):
        return Column(heading)  # Str bonus and Str save are not the score, nor is AC bonus the AC.
    if weapon := WEAPON_HEADING.fullmatch(words):
        return Column(heading, f"weapon {WEAPON_PARTS[weapon[1]]}", weapon[2])
    if check in KNOWN_SKILLS or check.startswith("knowledge ("):
        return Column(heading, "skill", check)
    return Column(heading, HEADINGS.get(check, ""))


def _is_aside(columns: list[Column], row: list[str]) -> bool:
    """Whether a row is a comment, a total, or the units under the headings."""
    has_name = any(cell for column, cell in zip(columns, row, strict=False) if column.field == "name")
    if not has_name and not re.search(r"\d", "".join(row)):
        return True
    return bool(NOT_A_CHARACTER.match(next(filter(None, row))))


def _read_row(columns: list[Column], row: list[str]) -> Reading:
    draft = Draft()
    cells = [(column, cell) for column, cell in zip(columns, row, strict=False) if cell]
    if any(row[len(columns) :]):
        draft.leave("row", ", ".join(row), "It has more cells than headings, so its numbers may be out of place.")
        cells = [(column, cell) for column, cell in cells if column.field == "name"]
    weapons: dict[str, dict[str, Any]] = defaultdict(dict)
    for column, cell in cells:
        if column.field.startswith("weapon "):
            part = column.field.removeprefix("weapon ")
            value = WEAPON_EXTRAS[part].sub("", cell) if part in WEAPON_EXTRAS else cell
            if not NOTHING.fullmatch(value) or part == "name":
                weapons[column.which][part] = _unguarded(value)
        else:
            _read_cell(draft, column, cell)
    for parts in weapons.values():
        text = " ".join(parts.values())
        if parts.keys() >= {"attack", "damage"}:
            draft.take_weapon(text, **parts)
        else:
            read_attacks(draft, plain_text(text))
    return draft.finish()


def _read_cell(draft: Draft, column: Column, cell: str) -> None:
    field, text = column.field, " ".join(plain_text(cell).split()).removeprefix("'")
    if not field:
        if NUMBER.fullmatch(text) and column.heading:
            draft.leave(column.heading, cell, "No field or skill has this heading.")
        else:
            draft.notes.append(f"Left out “{quoted(cell)}”, under “{quoted(column.heading)}”.")
    elif column.heading.lower() in MOVES and re.search(r"\d ?(?:ft|feet|')", text):
        read_speeds(draft, text, f"{column.which}_speed")
    elif column.heading.lower() in MOVES and _may_be_a_speed(text):
        why = f"It may be a speed or a skill. Head the column {column.which.title()} speed, or Skill: {column.heading}."
        draft.leave(column.heading, cell, why)
    elif field == "size" and text.lower() in SHORT_SIZES:
        draft.take(field, SHORT_SIZES[text.lower()], cell)
    elif field == "skill":
        if found := NUMBER.fullmatch(text):
            draft.take_skill(column.which, whole_number(found[1]), f"{column.which} {cell}")
        elif not NOTHING.fullmatch(text):
            draft.leave(column.heading, cell, "It is not a plain whole number.")
    elif field in ABILITIES and text.startswith(("+", "-")) and not NOTHING.fullmatch(text):
        draft.leave(field, cell, NOT_A_SCORE)
    elif field in (*ABILITIES, *SAVES, "ac", "initiative", "count"):
        read_number(draft, field, text)
    elif field.endswith("speed"):
        read_speeds(draft, text, field)
    elif reader := {"hp": read_hp, "level": read_level, "skills": read_skills, "weapons": read_attacks}.get(field):
        reader(draft, text)
    else:
        draft.take(field, CONTROL_CODES.sub("", _unguarded(cell)), cell)


def _may_be_a_speed(text: str) -> bool:
    return bool(re.fullmatch(r"(?:[2-9]|1\d)[05]", text))


def _heading(field: str) -> str:
    return field.upper() if field in ("ac", "hp") else field.replace("_", " ").capitalize()


def _cells(character: Character) -> dict[str, object]:
    cells = {
        _heading(field): getattr(character, field)
        for field in FIELDS
        if field not in ("skills", "weapons") and getattr(character, field) != Character.model_fields[field].default
    }
    for ability in ABILITIES:
        if (score := getattr(character, ability)) and score <= MAX_MODIFIER:
            cells[_heading(ability)] = f"{score} ({modifier(score)})"
    for field in SPEED_FIELDS.values():
        if getattr(character, field) in NOT_FEET:
            cells[_heading(field)] = f"{getattr(character, field)} ft"
    for skill, bonus in character.skills.items():
        plain = skill in KNOWN_SKILLS and not (skill in MOVES and _may_be_a_speed(str(bonus)))
        cells[skill.title() if plain else f"Skill: {skill}"] = bonus
    for number, weapon in enumerate(character.weapons, 1):
        for part in Weapon.model_fields:
            cells[f"{'Weapon' if part == 'name' else part.title()} {number}"] = getattr(weapon, part)
    numeric = ("damage", *ABILITIES, *(_heading(field).lower() for field in SPEED_FIELDS.values()))
    return {
        heading: value if heading.lower().startswith(numeric) else _guarded(value) for heading, value in cells.items()
    }


def _guarded(value: object) -> object:
    """An apostrophe makes a spreadsheet keep a cell as text."""
    return f"'{value}" if isinstance(value, str) and NOT_PLAIN_TEXT.match(value) else value


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and NOT_PLAIN_TEXT.match(cell, 1) else cell
