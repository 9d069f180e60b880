"""A learner's record: one line for each answer and each coached chase. Appending lets two notebooks share it."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct, field

from ..engine.errors import ChaseError
from . import files, recovery

Activity = Literal["lesson", "drill", "coached chase"]


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class Record(Struct, frozen=True, kw_only=True):
    ruleset: str
    activity: Activity
    name: str
    """The lesson's name, or the side that was played."""
    sitting: str
    """The same for everything that was answered in one go through a lesson or through drills."""
    passed: bool
    """Whether the first answer was right, or the chase was won."""
    number: int = 0
    rule: str = ""
    question: str = ""
    replies: tuple[int | str, ...] = ()
    when: str = field(default_factory=_now)


def path() -> Path:
    return recovery.folder().with_name("progress.jsonl")


def add(record: Record) -> None:
    try:
        path().parent.mkdir(parents=True, exist_ok=True)
        with path().open("ab") as file:
            # The line break comes first, so that a line that a crash cut short cannot spoil this one.
            file.write(b"\n" + msgspec.json.encode(record))
    except OSError as error:
        raise ChaseError(f"Your progress is not being kept: cannot write {path()}: {error.strerror}.") from None


def records() -> list[Record]:
    """Oldest first. A question has one record, its latest, for each sitting. Damaged lines are passed over."""
    found: dict[tuple[str, int], Record] = {}
    for line in files.read(path()).splitlines() if path().exists() else ():
        with suppress(ValueError):
            record = msgspec.json.decode(line, type=Record)
            found[record.sitting, record.number] = record
    return list(found.values())
