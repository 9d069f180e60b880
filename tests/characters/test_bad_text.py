"""Whatever is pasted, the readers give characters or a `ChaseError`."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chasewidgets as cw
from chasewidgets.characters.readers import MAX_BYTES, preview

from .test_spreadsheets import CLEAN
from .test_stat_blocks import BLOCKS, COLUMNS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Found no characters"),
        ("The speed of the river surprised them.", "Found no characters"),
        ("Ivy,30,16\nBo,25,12", "under headings"),
        ('Name,AC\n"Ivy,16\nBo,12', "quotation mark"),
        (CLEAN.encode("cp1252"), "not UTF-8"),
        ("x" * (MAX_BYTES + 1), "1,000,000 bytes"),
        ("Name,AC\n" + "Ivy,\n" * 501, "more than 500"),
        ("Name" + ",AC" * 40 + "\nIvy" + ",999" * 40, "impossible values"),
        (None, "read from text"),
    ],
    ids=range(9),
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(cw.ChaseError, match=cause):
        cw.parse_characters(text)


def test_a_file_that_is_missing_or_too_large(tmp_path):
    with pytest.raises(cw.ChaseError, match="Cannot read"):
        cw.read_characters(tmp_path / "party.csv")
    (tmp_path / "party.csv").write_bytes(bytes(MAX_BYTES + 1))
    with pytest.raises(cw.ChaseError, match="limit is 1,000,000"):
        cw.read_characters(tmp_path / "party.csv")


SCRAPS = st.text(max_size=4) | st.sampled_from(
    [*'\n\t()",;|-+\0\ud800', "9" * 5000, "\nAC ", "\nName:", "\nHit Dice:\t"]
)


@settings(max_examples=150, deadline=None)
@given(st.sampled_from([*BLOCKS, COLUMNS, CLEAN]), st.lists(st.tuples(st.floats(0, 1), st.integers(0, 30), SCRAPS)))
def test_damaged_text(text, edits):
    for share, cut, scrap in edits:
        place = int(share * len(text))
        text = text[:place] + scrap + text[place + cut :]
    with suppress(cw.ChaseError):
        assert all(isinstance(each.character, cw.Character) for each in preview(text))
