"""What a learner's records add up to."""

import csv
from collections.abc import Sequence
from io import StringIO

from msgspec import Struct

from ..storage.progress import Activity, Record

HEADINGS = ("When", "Rules", "Activity", "Lesson or side", "Number", "Rule", "Question", "Answers", "Result")


class Tally(Struct):
    done: int
    passed: int


def tally(records: Sequence[Record]) -> Tally:
    return Tally(len(records), sum(record.passed for record in records))


def of_activity(records: Sequence[Record], activity: Activity) -> list[Record]:
    return [record for record in records if record.activity == activity]


def latest_sitting(records: Sequence[Record], lesson: str) -> list[Record]:
    taken = [record for record in of_activity(records, "lesson") if record.name == lesson]
    return [record for record in taken if record.sitting == taken[-1].sitting]


def shaky_rules(records: Sequence[Record]) -> list[str]:
    """The rules on which a question was missed, in the latest sitting that asked about them."""
    latest = {record.rule: record.sitting for record in records if record.rule}
    missed = [each.rule for each in records if not each.passed and latest.get(each.rule) == each.sitting]
    return list(dict.fromkeys(missed))


def spreadsheet(records: Sequence[Record]) -> str:
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(HEADINGS)
    for each in records:
        passed, failed = ("won", "lost") if each.activity == "coached chase" else ("right", "missed")
        answers = ", then ".join(str(reply) for reply in each.replies)
        row = (each.when, each.ruleset, each.activity, each.name, each.number or "", each.rule, each.question, answers)
        writer.writerow([*map(_as_text, row), passed if each.passed else failed])
    return text.getvalue()


def _as_text(cell: object) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    text = str(cell)
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) and not text[1:].isdigit() else text
