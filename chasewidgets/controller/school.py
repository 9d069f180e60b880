"""The launcher's Learn page: lessons, drills, the coach, things to print, and the learner's progress."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from .. import rulesets
from ..engine.ruleset import AnyRuleset
from ..engine.setup import SIDES, Side
from ..learning import results
from ..learning.courses import DrillCourse, LessonCourse, PracticeCourse
from ..learning.results import Tally, of_activity, tally
from ..learning.worksheets import worksheet
from ..reports.pages import crib_sheet
from ..storage import progress
from .channel import Channel, handles
from .classroom import Classroom, GetResults, results_file
from .coaching import CoachedChase
from .loading import ruleset_named
from .messages import Command, Download, Message


class GetSyllabus(Command, frozen=True):
    pass


class Learn(Command, frozen=True, tag="lesson"):
    ruleset: str
    lesson: str
    carry_on: bool = False
    """Take up the latest sitting."""


class StartDrills(Command, frozen=True):
    ruleset: str
    missed_only: bool = False


class StartCoach(Command, frozen=True):
    ruleset: str
    side: Side


class GetHandout(Command, frozen=True):
    ruleset: str
    kind: Literal["worksheet", "crib-sheet"]


class LessonProgress(Struct):
    name: str
    title: str
    steps: int
    tally: Tally


class Subject(Struct):
    """What there is to learn of one ruleset, and how far the learner has come."""

    name: str
    title: str
    blurb: str
    lessons: list[LessonProgress]
    drills: Tally | None
    coached: Tally
    sides: list[tuple[Side, list[str]]]
    """Who is on each side of the coached chase."""
    shaky: list[str]
    """The titles of the rules that were missed."""


class Syllabus(Message, frozen=True):
    subjects: list[Subject]
    has_results: bool


class School:
    def __init__(self, show: Callable[[Channel], None]) -> None:
        self._show = show

    @handles
    def syllabus(self, _: GetSyllabus) -> Syllabus:
        records = progress.records()
        return Syllabus([_subject(ruleset_named(name), records) for name in rulesets.NAMES], bool(records))

    @handles
    def learn(self, command: Learn) -> None:
        course = LessonCourse(ruleset_named(command.ruleset), command.lesson)
        if command.carry_on:
            course.carry_on(results.latest_sitting(_under(course.ruleset, progress.records()), course.name))
        self._show(Classroom(course))

    @handles
    def drill(self, command: StartDrills) -> None:
        ruleset = ruleset_named(command.ruleset)
        if command.missed_only:
            rules = results.shaky_rules(_under(ruleset, progress.records()))
            self._show(Classroom(PracticeCourse(ruleset, rules)))
        else:
            self._show(Classroom(DrillCourse(ruleset, None)))

    @handles
    def coach(self, command: StartCoach) -> None:
        ruleset = ruleset_named(command.ruleset)
        self._show(CoachedChase(ruleset, ruleset.setup(), command.side))

    @handles
    def handout(self, command: GetHandout) -> Download:
        ruleset = ruleset_named(command.ruleset)
        text = worksheet(ruleset, None) if command.kind == "worksheet" else crib_sheet(ruleset)
        return Download(f"{ruleset.name}-{command.kind}.html", text)

    @handles
    def download_results(self, _: GetResults) -> Download:
        return results_file()


def _under(ruleset: AnyRuleset, records: list[progress.Record]) -> list[progress.Record]:
    return [record for record in records if record.ruleset == ruleset.name]


def _subject(ruleset: AnyRuleset, records: list[progress.Record]) -> Subject:
    records, setup = _under(ruleset, records), ruleset.setup()
    return Subject(
        name=ruleset.name,
        title=ruleset.title,
        blurb=ruleset.blurb,
        lessons=[
            LessonProgress(name, lesson.title, len(lesson.steps), tally(results.latest_sitting(records, name)))
            for name, lesson in ruleset.lessons.items()
        ],
        drills=tally(of_activity(records, "drill")) if ruleset.drills else None,
        coached=tally(of_activity(records, "coached chase")),
        sides=[(side, [sheet.name for sheet in setup.sheets(side)]) for side in SIDES],
        shaky=[ruleset.rules[rule].title for rule in results.shaky_rules(records) if rule in ruleset.rules],
    )
