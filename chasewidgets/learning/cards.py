"""What a learner is shown of one question."""

from msgspec import Struct

from ..engine.lessons import Idea


class Nudge(Struct):
    """What a first wrong answer gets."""

    reply: int | str
    trap: str
    """Where this answer goes wrong, if it is a likely one."""
    hint: str
    """Empty if the rule's text is the hint."""


class Result(Struct):
    replies: list[int | str]
    right: int | str
    trap: str
    why: str
    sums: list[str]


class Missed(Struct):
    number: int
    rule: str
    question: str
    right: int | str
    why: str


class LessonCard(Struct, omit_defaults=True):
    number: int
    of: int | None
    """How many questions there are. Drills have no end."""
    score: int
    answered: int
    options: tuple[str, ...]
    rule: str
    scene: str
    question: str
    marks: list[bool | None]
    """Right, wrong or unanswered, for the latest questions."""
    missed: list[Missed]
    closing: str
    shows_rule: bool
    idea: Idea | None = None
    """Only lessons have one."""
    nudge: Nudge | None = None
    result: Result | None = None
    plays: list[tuple[int, str]] = []
    """The chases that were taken over and played on: a key and a label for each."""
