"""Characters from stat blocks and spreadsheets, and back to a spreadsheet."""

from .importing import MAX_BYTES, parse_characters, preview
from .reading import MAX_CHARACTERS, Reading, Unread
from .spreadsheets import to_csv

__all__ = ["MAX_BYTES", "MAX_CHARACTERS", "Reading", "Unread", "parse_characters", "preview", "to_csv"]
