"""Every ruleset's lessons, drills and crib sheet."""

import re

import pytest

from chasewidgets import ChaseError, TrackChase, rulesets
from chasewidgets.learning.staging import stage, stage_all
from chasewidgets.reports.pages import crib_sheet
from chasewidgets.widgets.loading import chase_class
from tests.lesson_answers import ANSWERS
from tests.stories import Screen

each_ruleset = pytest.mark.parametrize("name", rulesets.NAMES)
each_lesson = pytest.mark.parametrize(
    ("name", "title"), [(name, title) for name in rulesets.NAMES for title in rulesets.named(name).lessons]
)


def numbers(text):
    return {int(each.replace("−", "-")) for each in re.findall(r"[−-]?\b\d+", text)}


def explanation(staged):
    return " ".join([staged.step.why, *map(str, staged.explaining())])


def check(staged, rules):
    assert staged.step.rule in rules
    assert staged.trap(staged.right) == "", f"The right answer is listed as a trap: {staged.step.question}"
    assert staged.read(str(staged.right)) == staged.right
    for wrong in staged.step.traps:
        assert staged.trap(staged.read(wrong))
    assert staged.step.hint, staged.asked
    if not staged.options:
        assert staged.right in numbers(explanation(staged)), f"The reason never reaches the answer: {staged.asked}"


@each_ruleset
def test_each_lesson_step_is_explained_and_can_be_taken_over(name):
    chase = chase_class(name)
    assert len(chase.ruleset.lessons) >= (2 if name in ("vehicle", "evasion") else 1)
    for title in chase.ruleset.lessons:
        lesson = chase.lesson(title)
        assert 10 <= lesson.channel.course.length <= 18
        for staged in lesson.channel.course.steps:
            check(staged, chase.rules)
            for nudge in (staged.step.hint, *staged.step.traps.values()):
                assert staged.right not in numbers(nudge), f"This gives the answer away: {nudge}"
            free = lesson.take_over()
            free.play()
            free.close()
            lesson.next()


@each_ruleset
def test_drills_are_fresh_and_seeded(name):
    drill, again = (chase_class(name).drill(seed=1) for _ in range(2))
    for _ in range(200):
        assert drill.question == again.question
        check(drill.channel.course.steps[-1], chase_class(name).rules)
        drill.next()
        again.next()
    assert len({staged.step.scene for staged in drill.channel.course.steps}) > 100


@each_lesson
def test_each_lesson_gives_the_answers_worked_from_the_rules(name, title):
    lesson = chase_class(name).lesson(title)
    assert lesson.channel.course.length == len(ANSWERS[name, title])
    for number, answer in enumerate(ANSWERS[name, title], 1):
        assert lesson.answer(answer), f"Step {number}"
        lesson.next()
    assert lesson.score == len(ANSWERS[name, title])


@each_lesson
def test_each_lesson_opens_on_an_idea_that_names_nobody(name, title):
    lesson = rulesets.named(name).lessons[title]
    idea = lesson.idea
    assert idea.wants
    assert idea.ends
    assert 3 <= len(idea.round) <= 7
    words = " ".join([idea.wants, idea.ends, *idea.round])
    assert len(words.split()) < 90
    first = stage(rulesets.named(name), lesson.steps[0], None)
    assert not [who.name for who in first.before.state.everyone if who.name in words]


@pytest.mark.parametrize(
    ("title", "number", "words"),
    [
        ("chase", 5, "give ground away when they lose"),
        ("chase", 15, "= 17 against 19, failed"),
        ("damage", 3, "13 (hit) − 5 (hardness) = 8"),
    ],
)
def test_a_vehicle_step_shows_what_decides_it(title, number, words):
    ruleset = rulesets.named("vehicle")
    assert words in explanation(stage_all(ruleset, ruleset.lessons[title])[number - 1])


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


def test_the_evasion_crib_sheet_has_the_cost_of_exhaustion_and_the_terrain_table():
    sheet = crib_sheet(rulesets.named("evasion"))
    assert "Failing the save halves your score" in sheet
    assert "<th>Uncluttered<td>+6<td>−5<td>+75<td>+150<td>+2<" in sheet


def test_a_rule_that_states_the_answer_waits_for_one():
    lesson = TrackChase.lesson()
    course = lesson.channel.course
    assert course.card().shows_rule
    lesson.next()
    assert "10 scores 3" in TrackChase.rules[course.card().rule].text
    assert not course.card().shows_rule
    lesson.answer(3)
    assert course.card().shows_rule
    assert not TrackChase.drill(seed=1).channel.course.card().shows_rule
