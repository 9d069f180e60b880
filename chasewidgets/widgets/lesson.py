"""The widget for a lesson or for drills."""

from typing import Any

from ..controller.classroom import Classroom
from .view import ChannelView


class LessonWidget(ChannelView[Classroom]):
    """Puts questions to a learner, one at a time."""

    @property
    def question(self) -> str:
        return self.channel.course.staged.asked

    @property
    def score(self) -> int:
        """How many first answers were right."""
        return self.channel.course.score

    def answer(self, value: object) -> bool:
        """Says whether an answer is right. The step is played after a right answer, or a second wrong one."""
        return self.channel.answer(value)

    def next(self) -> None:
        self.channel.next()

    def back(self) -> None:
        self.channel.back()

    def practice(self) -> "LessonWidget":
        """Questions on just the rules that have been missed here."""
        return LessonWidget(self.channel.practice())

    def take_over(self) -> ChannelView[Any]:
        """The chase as it stands, to play freely."""
        return ChannelView.widget_for(self.channel.free_play())

    def __repr__(self) -> str:
        course = self.channel.course
        place = f"step {course.index + 1} of {course.length}" if course.length else f"question {course.index + 1}"
        return f"<{course.title}: {place}>"
