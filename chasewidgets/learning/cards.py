"""What a learner is shown of one question."""

from msgspec import Struct


class Result(Struct):
    reply: int | str
    right: int | str
    trap: str
    """Where this wrong answer goes wrong, if it is a likely one."""
    why: str
    sums: list[str]
    closing: str


class Card(Struct, omit_defaults=True):
    number: int
    of: int | None
    """How many questions there are. Drills have no end."""
    score: int
    options: tuple[str, ...]
    rule: str
    scene: str
    question: str
    marks: list[bool | None]
    """Right, wrong or unanswered, for the latest questions."""
    result: Result | None = None
