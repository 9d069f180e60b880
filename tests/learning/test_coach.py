"""The coach, reviews and debriefs. The figures come from a small ruleset whose odds can be worked out by hand."""

import json
from pathlib import Path

import pytest

import chasewidgets as cw
from chasewidgets import rulesets
from chasewidgets.learning import judging
from chasewidgets.odds.jobs import result_of
from chasewidgets.storage import progress, recovery
from chasewidgets.widgets.loading import chase_class
from tests.learning.gate import GateChase
from tests.stories import Screen, answer


def judgments(chase):
    result_of(chase.controller.judge())
    return chase.controller.head().judgments


def new_rules(chase):
    return [each.rule for each in chase.controller.head().coach.rules]


def tells_the_whole_story(chase):
    review, story = chase.review().channel.review, []
    for index in range(len(review.spots)):
        review.go(index)
        story += review.stop().story
    assert story == [event.text for event in chase.events if event.kind in ("story", "end", "gm")]


def test_a_users_ruleset_gets_the_idea_and_each_rule_once():
    chase = GateChase.coach()
    idea = chase.controller.head().coach.idea
    assert idea.wants == "Ann must get away, and Bo must catch up."
    assert "Two gates passed is an escape." in idea.ends
    assert new_rules(chase) == ["gate.way"]
    chase.answer("door")
    assert new_rules(chase) == []
    chase.answer(20)
    assert new_rules(chase) == ["gate.check"]
    answer(chase, "door", 20)
    assert new_rules(chase) == ["gate.escape"]


def test_a_choice_is_compared_with_the_best_one():
    chase = GateChase.coach()
    chase.answer("wall")
    [judgment] = judgments(chase)
    # The door is passed 4 times in 5 and the wall 1 in 4, and a door follows: 64% against 20%.
    assert judgment.grade == "costly"
    assert judgment.text == "Door was better, by 44 points. Wall wins 20% of chases from here, and Door wins 64%."
    assert [line.split(")")[0] for line in judgment.why] == ["Wall (DC 16", "Door (DC 5"]

    chase.undo()
    assert judgments(chase) == []
    chase.answer("door")
    assert [each.grade for each in judgments(chase)] == ["best"]


def test_the_debrief_tells_luck_from_choices():
    chase = answer(GateChase.coach(), "wall", 20, "door", 20)
    debrief = chase.review().debrief()
    assert (debrief.start, debrief.end) == (pytest.approx(0.64), 1)
    # The wall threw away 44 points, and the dice then gave 60 and 20.
    assert debrief.totals == pytest.approx({"Fleeing side's choices": -0.44, "Luck": 0.80}, abs=0.05)
    assert [(each.round, each.story) for each in debrief.turning_points] == [
        (1, "Ann chose Wall."),
        (1, "Ann gets through."),
        (2, "Ann gets through."),
    ]
    assert [(each.name, each.passed) for each in progress.records()] == [("quarry", True)]


def test_sound_play_that_loses_is_all_luck():
    debrief = answer(GateChase(), "door", 1).review().debrief()
    assert debrief.exact
    assert debrief.totals == pytest.approx({"Luck": -0.64})


def test_the_game_masters_changes_are_not_luck():
    chase = answer(GateChase(), "door", 20)
    chase.override(end="caught")
    debrief = chase.review().debrief()
    assert debrief.totals == pytest.approx({"Luck": 0.16, "Game master": -0.80}, abs=0.05)


def test_a_review_steps_through_a_loaded_chase_and_leaves_it_alone(tmp_path):
    chase = cw.load(answer(GateChase(), "wall", 20, "door", 1).save(tmp_path / "gate.json"))
    review = chase.review()
    assert review.explanation() == "Ways: Take the door or the wall."
    review.next()
    assert review.explanation().splitlines()[1:] == ["Ann gets through.", "Checks: Meet the DC, or be caught."]
    assert review.explanation().startswith("Ann chose Wall. Door was better, by 44 points.")
    review.next()
    review.next()
    assert repr(review) == "<Review: step 3 of 3>"

    review.back()
    Screen(review).send("play_on")
    [copy] = review.nested.values()
    answer(copy, "door", 20)
    assert (copy.outcome, chase.outcome) == ("escaped", "caught")


def test_the_board_opens_a_review_whose_debrief_and_judgments_arrive():
    chase = GateChase()
    assert "nothing to review" in Screen(chase).send("open_review")[0]["text"]
    Screen(answer(chase, "wall", 20, "door", 1)).send("open_review")
    [review] = chase.nested.values()
    heard = Screen(review).wait_for(lambda message: message["type"] == "debriefed", "hello")
    assert "datum.turn" in json.dumps(heard["chart"])
    assert not heard["traced"]
    heard = Screen(review).wait_for(lambda message: message.get("traced"), "hello")
    assert heard["debrief"]["turning_points"][1]["story"] == "Ann gets through."
    frame = Screen(review).wait_for(lambda message: message["head"].get("judgments"), "go_to_swing", round=2, place=1)
    assert frame["head"]["judgments"][0]["chose"] == "Door"


@pytest.mark.parametrize("side", ["quarry", "pursuit"])
@pytest.mark.parametrize("name", rulesets.NAMES)
def test_each_system_can_be_coached_from_either_side_and_stepped_through(name, side):
    chase = chase_class(name).coach(side=side, seed=2)
    screen, explained = Screen(chase), new_rules(chase)
    while not chase.outcome and chase.round < 4:
        prompt = chase.controller.head().prompt
        if prompt:
            assert chase.state.named(prompt.actor).side == side
            screen.send("step", turn=chase.controller.turn)
        else:
            screen.send("round")
        explained += new_rules(chase)
    assert len(explained) == len(set(explained)) > 1
    assert set(explained) <= set(chase.rules)
    assert recovery.recent() == []

    tells_the_whole_story(chase)


def test_a_learner_chooses_for_their_passengers_too():
    state = cw.VehicleChase.coach("prey", "armored truck").state
    assert len(state.people) > len(state.everyone)
    assert {(who.side, who.sheet.chooses) for who in state.people} == {("quarry", "person"), ("pursuit", "computer")}


def test_the_coach_does_not_give_away_someone_who_is_hidden():
    chase = GateChase.coach()
    chase.answer("wall")
    chase.override("Bo", hidden=True)
    screen = Screen(chase)
    assert judgments(chase) == []
    assert [token["name"] for token in screen.head["track"]["tokens"]] == ["Ann"]
    assert "hiding" in screen.send("advice")[0]["text"]
    chase.override("Bo", hidden=False)
    assert len(judgments(chase)) == 1


@pytest.mark.parametrize("path", sorted(Path(__file__).parents[1].glob("saved/*-1.*")), ids=lambda path: path.name)
def test_a_chase_saved_by_the_first_release_can_be_stepped_through(path):
    tells_the_whole_story(cw.load(path))


def test_a_review_keeps_the_game_masters_changes_in_their_places():
    chase = cw.FootChase(seed=4, lead=100)
    for changes in ({"note": "Rain."}, {"add": {"name": "Dog"}}, {"lead": 80}):
        for _ in range(3):
            chase.step()
        chase.override(**changes)
    chase.stunt("Pip", "haste")
    chase.play(2)
    tells_the_whole_story(chase)
    assert "Luck and choices" not in chase.review().debrief().totals


def test_an_unknown_side_is_refused():
    with pytest.raises(cw.ChaseError, match="side"):
        cw.FootChase.coach(side="umpire")


def test_a_choice_is_weighed_once_and_before_it_is_made(monkeypatch):
    asked, advice = [], judging.advice
    monkeypatch.setattr(judging, "advice", lambda position, **how: asked.append(position) or advice(position, **how))
    chase = GateChase.coach()
    result_of(chase.controller._work())
    assert len(asked) == 1
    chase.answer("wall")
    assert [each.grade for each in judgments(chase)] == ["costly"]
    chase.undo()
    chase.answer("door")
    assert [each.grade for each in judgments(chase)] == ["best"]
    review = chase.review()
    review.next()
    assert "Nothing was better" in review.explanation()
    assert len(asked) == 1
