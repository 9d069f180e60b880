"""Characters from a file that another program wrote."""

from ..characters import Character
from ..characters.readers import MAX_BYTES, parse_characters
from . import files


def read_characters(path: files.PathLike) -> list[Character]:
    """The characters in a CSV file, or in a text file of stat blocks. Warns of whatever could not be read."""
    return parse_characters(files.read(path, MAX_BYTES))
