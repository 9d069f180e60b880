"""From whatever was pasted or uploaded to characters."""

import warnings
from itertools import islice

from ...engine.errors import ChaseError, shown
from ..character import Character
from .reading import MAX_CHARACTERS, Reading
from .spreadsheets import read_rows, table_in
from .statblocks import read_blocks

MAX_BYTES = 1_000_000


def preview(text: str | bytes) -> list[Reading]:
    """Each character in some stat blocks or spreadsheet rows, with what was read and what was not."""
    text = _checked(text)
    table = table_in(text)
    readings = list(islice(read_rows(table) if table else read_blocks(text), MAX_CHARACTERS + 1))
    if len(readings) > MAX_CHARACTERS:
        raise ChaseError(f"There are more than {MAX_CHARACTERS} characters here. Bring them in a part at a time.")
    if not readings:
        raise ChaseError(
            "Found no characters. Give whole stat blocks, or spreadsheet rows under headings such as Name, Speed, AC."
        )
    return readings


def parse_characters(text: str | bytes) -> list[Character]:
    """The characters in some stat blocks or spreadsheet rows. Warns of whatever could not be read."""
    readings = preview(text)
    problems = [
        f"{reading.character.name}, {each.field} {shown(each.text)}: {each.why}"
        for reading in readings
        for each in reading.unread
    ]
    if problems:
        warnings.warn("\n".join(["Some things were not read.", *problems]), stacklevel=2)
    return [reading.character for reading in readings]


def _checked(text: object) -> str:
    if not isinstance(text, str | bytes):
        raise ChaseError(f"Characters are read from text, not from {shown(text)}.")
    content = text[: MAX_BYTES + 1].encode(errors="replace") if isinstance(text, str) else text
    if len(content) > MAX_BYTES:
        raise ChaseError(f"The text is too long: the limit is {MAX_BYTES:,} bytes.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ChaseError("The file is not UTF-8 text. Save it as 'CSV UTF-8', or copy and paste its rows.") from None
