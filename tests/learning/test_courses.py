"""Second tries, practice, progress, worksheets and taking over."""

import csv
import re
from html import unescape
from io import StringIO

import pytest

import chasewidgets as cw
from chasewidgets import rulesets
from chasewidgets.storage import progress, recovery
from chasewidgets.widgets.loading import chase_class
from tests.stories import Screen

FIRST_ANSWER = 16
"""Of the track's lesson, from the source's example."""


def card(lesson):
    return Screen(lesson).head["lesson"]


def miss(lesson):
    staged = lesson.channel.course.staged
    wrong = [each for each in staged.options or (9998, 9999) if each != staged.right]
    for reply in [*wrong, staged.right][:2]:
        lesson.answer(reply)


def subject(launcher, name="track"):
    [syllabus] = Screen(launcher).send("get_syllabus")
    return next(each for each in syllabus["subjects"] if each["name"] == name)


def opened(launcher, command, **content):
    Screen(launcher).send(command, ruleset="track", **content)
    [widget] = launcher.nested.values()
    return widget


@pytest.mark.parametrize("name", rulesets.NAMES)
def test_each_lesson_has_an_idea_and_drills_have_none(name):
    chase = chase_class(name)
    for title in chase.ruleset.lessons:
        idea = card(chase.lesson(title))["idea"]
        assert idea["wants"]
        assert idea["ends"]
    assert "idea" not in card(chase.drill())


def test_a_first_wrong_answer_gets_a_hint_and_gives_nothing_away():
    lesson = cw.TrackChase.lesson()
    assert not lesson.answer(43)
    assert not lesson.answer("43")
    shown = card(lesson)
    assert (shown["nudge"]["reply"], shown["missed"], "result" in shown) == (43, [], False)
    assert lesson.take_over().events == []

    assert lesson.answer(FIRST_ANSWER)
    shown = card(lesson)
    assert (shown["result"]["replies"], shown["score"]) == ([43, FIRST_ANSWER], 0)
    assert [each["right"] for each in shown["missed"]] == [FIRST_ANSWER]


def test_a_second_wrong_answer_is_shown_the_right_one():
    lesson = cw.TrackChase.lesson()
    lesson.answer(1)
    lesson.answer(2)
    lesson.answer(FIRST_ANSWER)
    result = card(lesson)["result"]
    assert (result["replies"], result["right"]) == ([1, 2], FIRST_ANSWER)


@pytest.mark.parametrize("name", rulesets.NAMES)
def test_practice_covers_just_the_rules_that_were_missed(name):
    lesson, missed = chase_class(name).lesson(), set()
    with pytest.raises(cw.ChaseError, match="Nothing has been missed"):
        lesson.practice()
    for index, staged in enumerate(lesson.channel.course.steps):
        if index % 3:
            lesson.answer(staged.right)
        else:
            miss(lesson)
            missed.add(staged.step.rule)
        lesson.next()
    assert {staged.step.rule for staged in lesson.practice().channel.course.steps} == missed


def test_the_launcher_shows_progress_and_takes_a_lesson_up_again():
    lesson = cw.TrackChase.lesson()
    miss(lesson)
    lesson.next()
    lesson.answer(lesson.channel.course.staged.right)

    launcher = cw.Launcher()
    assert subject(launcher)["lessons"][0]["tally"] == {"done": 2, "passed": 1}
    assert subject(launcher, "foot")["lessons"][0]["tally"] == {"done": 0, "passed": 0}
    again = opened(launcher, "lesson", lesson="chase", carry_on=True)
    assert (card(again)["number"], card(again)["marks"][:3]) == (3, [False, True, None])
    again.answer(again.channel.course.staged.right)
    assert subject(launcher)["lessons"][0]["tally"] == {"done": 3, "passed": 2}


def test_a_missed_rule_is_listed_until_it_has_been_practiced():
    lesson, launcher = cw.TrackChase.lesson(), cw.Launcher()
    miss(lesson)
    assert subject(launcher)["shaky"] == [cw.TrackChase.rules[lesson.channel.course.staged.step.rule].title]
    practice = opened(launcher, "start_drills", missed_only=True)
    for staged in practice.channel.course.steps:
        practice.answer(staged.right)
        practice.next()
    assert subject(launcher)["shaky"] == []


def test_results_download_as_a_spreadsheet_despite_a_damaged_line():
    lesson = cw.TrackChase.lesson()
    lesson.answer(-4)
    with progress.path().open("ab") as file:
        file.write(b'\n{"ruleset": "tr\xff')
    lesson.answer(FIRST_ANSWER)
    progress.add(progress.Record(ruleset="x", activity="drill", name="=A1", sitting="s", passed=True))
    [download] = Screen(lesson).send("get_results")
    first, second = csv.DictReader(StringIO(download["text"]))
    assert (first["Answers"], first["Result"], first["Question"]) == ("'-4, then 16", "missed", lesson.question)
    assert second["Lesson or side"] == "'=A1"


def test_a_lesson_goes_on_when_progress_cannot_be_kept(data_folder):
    data_folder.write_text("A file is in the folder's place.")
    lesson = cw.TrackChase.lesson()
    assert lesson.answer(FIRST_ANSWER)
    assert "not being kept" in Screen(lesson).head["notices"][0]


def test_taking_over_again_loses_no_play():
    lesson = cw.TrackChase.lesson()
    screen = Screen(lesson)

    def take_over(**content):
        screen.send("free", **content)
        [free] = lesson.nested.values()
        return free

    first = take_over()
    Screen(first).send("round")
    first.play_round()
    events = first.events
    lesson.answer(FIRST_ANSWER)
    assert take_over().events != events
    [(key, label)] = card(lesson)["plays"]
    assert label == "before question 1"
    again = take_over(key=key)
    assert again.events == events
    again.undo()
    assert len(again.events) < len(events)
    assert recovery.recent() == []


@pytest.mark.parametrize("name", rulesets.NAMES)
def test_a_worksheet_has_the_drills_of_its_seed_and_a_separate_key(name, tmp_path):
    chase = chase_class(name)
    path = chase.worksheet(tmp_path / "a.html", seed=7)
    text = path.read_text("utf-8")
    assert text == chase.worksheet(tmp_path / "b.html", seed=7).read_text("utf-8")
    assert text != chase.worksheet(tmp_path / "c.html", seed=8).read_text("utf-8")
    questions, key = (re.findall("<li>(.*?)</li>", unescape(half)) for half in text.split("<section class=key>"))
    assert len(set(questions)) == len(key) == 10
    first = chase.drill(seed=7).channel.course.staged
    assert questions[0].startswith(first.step.scene)
    assert key[0].startswith(f"<b>Answer: {first.right}.</b>")


def test_a_worksheet_prints_the_seed_that_makes_it_again(tmp_path):
    text = cw.FootChase.worksheet(tmp_path / "a.html").read_text("utf-8")
    seed = int(re.search(r"Sheet (\d+)", text)[1])
    assert cw.FootChase.worksheet(tmp_path / "b.html", seed).read_text("utf-8") == text
    with pytest.raises(cw.ChaseError, match="seed"):
        cw.FootChase.worksheet(tmp_path / "c.html", seed="lucky")
