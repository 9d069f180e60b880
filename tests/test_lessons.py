"""Every ruleset's lessons and drills."""

import pytest

from chasewidgets import ChaseError, TrackChase, rulesets
from chasewidgets.widgets.loading import chase_class
from tests.stories import Screen

each_ruleset = pytest.mark.parametrize("name", rulesets.NAMES)


def check(staged, rules):
    assert staged.step.rule in rules
    assert staged.trap(staged.right) == "", f"The right answer is listed as a trap: {staged.step.question}"
    assert staged.read(str(staged.right)) == staged.right
    for wrong in staged.step.traps:
        assert staged.trap(staged.read(wrong))


@each_ruleset
def test_each_lesson_can_be_taken_and_taken_over(name):
    chase = chase_class(name)
    assert len(chase.ruleset.lessons) >= (2 if name in ("vehicle", "evasion") else 1)
    for title in chase.ruleset.lessons:
        lesson = chase.lesson(title)
        assert 10 <= lesson.channel.course.length <= 18
        for staged in lesson.channel.course.steps:
            check(staged, chase.rules)
            free = lesson.take_over()
            free.play()
            free.close()
            assert lesson.answer(staged.right)
            lesson.next()
        assert lesson.score == lesson.channel.course.length


@each_ruleset
def test_drills_are_fresh_and_seeded(name):
    drill, again = (chase_class(name).drill(seed=1) for _ in range(2))
    for _ in range(200):
        assert drill.question == again.question
        check(drill.channel.course.steps[-1], chase_class(name).rules)
        drill.next()
        again.next()
    assert len({staged.step.scene for staged in drill.channel.course.steps}) > 100


def test_the_track_lesson_gives_the_answers_of_the_example():
    answers = [staged.right for staged in TrackChase.lesson().channel.course.steps]
    assert answers[:10] == [16, 3, 1, 3, 4, "It goes on", 2, "It goes on", "No", "Caught"]
    assert answers[10:] == ["Caught", 2, 11, "No", 2, "It goes on"]


def test_a_wrong_answer_gets_its_reason_and_stays_wrong():
    lesson = TrackChase.lesson()
    assert not lesson.answer(" 43 ")
    assert "tenth" in Screen(lesson).head["lesson"]["nudge"]["trap"]
    assert lesson.answer(16)
    assert lesson.score == 0


def test_the_answer_is_not_sent_before_the_learner_gives_theirs():
    lesson = TrackChase.lesson()
    with pytest.raises(ChaseError, match="whole number"):
        lesson.answer("lots")
    assert "result" not in Screen(lesson).head["lesson"]
    assert lesson.take_over().events == []
