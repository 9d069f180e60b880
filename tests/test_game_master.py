"""The game master's changes, going back, and branching."""

import traceback

import pytest

import chasewidgets as cw
from tests.stories import answer, duel, last


def test_a_changed_speed_counts_from_the_next_roll_and_is_logged_and_undone():
    chase = duel(13, 3)
    chase.override("adam", speed=" 60 ")
    assert str(chase.events[-1]) == "Adam, speed: 30 is changed to 60."
    assert last(answer(chase.fork(), 10, 10), "track.check").total == 16
    chase.undo()
    assert last(answer(chase, 10, 10), "track.check").total == 13


def test_a_change_reaches_the_roll_that_is_being_asked_for():
    chase = duel(13)
    chase.override("Adam", speed=60)
    assert chase.prompt.parts == (("speed", 6),)
    assert chase.events[0].total == 16


def test_a_change_reaches_a_roll_that_the_rules_have_already_worked_out():
    chase = cw.VehicleChase(prey={"name": "A", "skill": 5}, predators={"name": "B", "skill": 5}, lead=10)
    answer(chase, "Pull Ahead", "Gun It", 10)
    told, bonus = chase.events, sum(amount for _, amount in chase.prompt.parts)
    chase.override("A", skill=20)
    chase.override("B", skill=9)
    assert sum(amount for _, amount in chase.prompt.parts) == bonus + 4
    assert [event for event in chase.events if event.kind != "gm"] == told


def test_the_lead_can_be_set_for_one_pursuer_or_for_all():
    chase = cw.TrackChase.scenario("wolves")
    chase.override("Fang", lead=2)
    chase.override(lead=4)
    assert [chase.ruleset.lead(chase.state, wolf) for wolf in chase.state.chasing] == [7, 4, 7]


@pytest.mark.parametrize(("rounds", "totals"), [(2, [15, 15, 13]), ("next roll", [15, 13, 13]), (None, [15, 15, 15])])
def test_a_named_modifier_lasts_as_long_as_it_says(rounds, totals):
    chase = duel(goal=99)
    chase.override("Daggron", modifier="Haste", amount=2, rounds=rounds)
    answer(chase, *[10, 1] * 3)
    rolls = [event for event in chase.events if event.actor == "Daggron" and event.kind == "roll"]
    assert [roll.total for roll in rolls] == totals
    assert ("Haste", 2) in rolls[0].parts


def test_a_roll_is_changed_even_after_it_ended_the_chase():
    chase = duel(3, 13)
    assert chase.outcome == "caught"
    chase.override("Daggron", roll=19)
    assert (chase.outcome, chase.round, chase.lead) == (None, 1, 2)
    assert "the roll of 3 is changed to 19" in chase.events[0].text
    chase.undo()
    assert chase.outcome == "caught"


def test_a_changed_roll_keeps_the_notes_made_since():
    chase = duel(3, 13)
    chase.override(note="Too quick")
    chase.override(roll=1)
    assert (chase.outcome, chase.events[-1].text) == (None, "Note: Too quick")


def test_a_newcomer_joins_level_with_the_nearest_or_at_a_given_lead():
    chase = duel(13, 3)
    chase.override(add={"name": "Adam", "speed": 50})
    chase.override(add={"name": "Dog"}, lead=1)
    assert {who.name: chase.ruleset.lead(chase.state, who) for who in chase.state.chasing} == {
        "Adam": 3,
        "Adam 2": 3,
        "Dog": 1,
    }


def test_joining_and_leaving_wait_for_the_round_to_end():
    chase = duel(13)
    chase.override(add={"name": "Dog"})
    chase.override(add={"name": "Cat"})
    chase.override("Adam", remove=True)
    assert chase.prompt.actor == "Adam"
    assert answer(chase, 3, 10).prompt.actor == "Dog"
    assert [who.fate for who in chase.state.chasing] == ["left", None, None]


def test_ending_and_reopening_resumes_mid_round():
    chase = duel(13)
    chase.override(end="Escaped")
    assert (chase.outcome, chase.prompt) == ("escaped", None)
    chase.override(reopen=True)
    assert answer(chase, 3).lead == 3


def test_a_catch_can_be_reopened():
    chase = duel(3, 4)
    chase.override(reopen=True, lead=2)
    assert (chase.outcome, chase.lead, chase.prompt.actor) == (None, 2, "Daggron")


def test_a_status_can_end_the_chase():
    chase = duel(13, 3)
    chase.override("Daggron", status="caught")
    assert chase.outcome == "caught"


def test_a_refused_action_can_be_allowed():
    chase = cw.VehicleChase(seed=1)
    while chase.prompt.kind != "choice":
        chase.step()
    refused = chase.prompt.refused[0]
    with pytest.raises(cw.ChaseError, match="cannot choose"):
        chase.answer(refused.id)
    chase.override(allow=refused.id)
    chase.play_round()
    assert any(refused.label in event.text for event in chase.events if event.kind == "story")


def test_terrain_is_typed_as_people_type_it():
    chase = cw.VehicleChase(terrain="open")
    chase.override(terrain=" Closed")
    assert chase.state.terrain == "close"


def test_going_back_and_branching_leave_the_original_alone():
    chase = duel(13, 3, 15, 19, 12, 11)
    branch = answer(chase.fork(round=1), 1, 20)
    assert (branch.outcome, chase.round) == ("caught", 3)
    chase.rewind(1)
    assert (chase.round, chase.lead) == (1, 3)
    chase.undo()
    assert chase.round == 3


@pytest.mark.parametrize(
    ("who", "changes", "cause"),
    [
        ("Adma", {"speed": 40}, "Did you mean 'Adam'"),
        ("Adam", {"sped": 40}, "Did you mean 'speed'"),
        (None, {"speed": 40}, "whose speed"),
        ("Adam", {"speed": -5}, "speed: should be a whole number from 0 to 1,000; got -5"),
        (None, {"goal": "far"}, "goal: should be a whole number from 1 to 100,000, or none; got 'far'"),
        ("Adam", {"speed": 40, "lead": "far"}, "lead"),
        ("Adam", {"remove": True}, "last of their side"),
        ("Adam", {"modifier": "Haste"}, "amount"),
        (None, {"roll": 21}, "1 to 20"),
        (None, {"reopen": True}, "not ended"),
        (None, {"note": "x" * 2001}, "2,000"),
        (None, {}, "needs a change"),
    ],
)
def test_a_refused_change_names_its_cause_and_changes_nothing(who, changes, cause):
    chase = duel(13, 3)
    events = chase.events
    with pytest.raises(cw.ChaseError, match=cause):
        chase.override(who, **changes)
    assert (chase.events, chase.state.chasing[0].sheet.speed) == (events, 30)


def test_a_status_that_ends_the_chase_does_not_wait_for_the_round():
    chase = duel(20, goal=4)
    chase.override("Daggron", status="caught")
    assert (chase.outcome, chase.state.fleeing[0].fate) == ("caught", "caught")
    chase.override(reopen=True)
    assert answer(chase, 1).outcome == "escaped"


def test_someone_who_has_not_acted_leaves_at_once():
    chase = answer(cw.TrackChase.scenario("wolves", head_start=0), 10)
    chase.override("Ash", remove=True)
    assert chase.prompt.actor == "Fang"
    assert [row["name"] for row in answer(chase, 1, 1).history if row["round"]] == ["Courier", "Fang", "Old Grey"]


def test_a_status_after_the_chase_is_called_off_reaches_the_recap():
    chase = duel(13)
    chase.override(end=True)
    chase.override("Daggron", status="caught")
    assert (chase.outcome, repr(chase.recap()[0])) == ("stopped", "Daggron: caught")


def test_putting_someone_back_in_reopens_the_chase():
    chase = duel(13, 3)
    chase.override("Daggron", status="caught")
    chase.override("Daggron", status="running")
    assert (chase.outcome, chase.prompt.actor) == (None, "Daggron")


def test_a_status_taken_back_in_mid_round_resumes_the_round():
    chase = duel(13)
    chase.override("Daggron", status="caught")
    chase.override("Daggron", status="running")
    assert (chase.outcome, chase.prompt.actor) == (None, "Adam")
    assert answer(chase, 3).lead == 3


def test_an_ending_holds_against_a_status_that_was_waiting():
    chase = cw.TrackChase.scenario("wolves")
    chase.override("Ash", status="shaken off")
    answer(chase, 10, 10)
    chase.override("Ash", status="running")
    chase.override(end="escaped")
    assert (chase.outcome, chase.prompt) == ("escaped", None)


@pytest.mark.parametrize("faces", [(13,), (13, 3)])
@pytest.mark.parametrize("ending", ["caught", "escaped"])
def test_an_ending_says_what_became_of_the_runner(ending, faces):
    chase = duel(*faces)
    chase.override(end=ending)
    assert chase.state.fleeing[0].fate == ending


def test_a_changed_status_changes_an_ending_that_it_contradicts():
    chase = duel(3, 13)
    chase.override("Daggron", status="escaped")
    assert chase.outcome == "escaped"


def test_a_modifier_given_after_the_roll_still_joins_as_many_rolls_as_it_has_rounds():
    chase = duel(10, goal=99)
    chase.override("Daggron", modifier="Haste", amount="+2", rounds="3 rounds")
    answer(chase, 1, *[10, 1] * 4)
    rolls = [event.total for event in chase.events if event.actor == "Daggron" and event.kind == "roll"]
    assert rolls == [13, 15, 15, 15, 13]


def test_next_roll_is_typed_in_any_case():
    chase = duel()
    chase.override("Daggron", modifier="Aid", amount=1, rounds=" Next Roll")
    assert chase.state.fleeing[0].modifiers[0].once


def test_a_roll_is_changed_after_the_next_round_has_begun():
    chase = duel(13, 3, 9)
    said = chase.game.change_roll(8, "Adam")
    assert said == "Adam, movement check: the roll of 3 is changed to 8."
    assert (chase.lead, chase.prompt.actor, chase.events[-1].faces) == (2, "Adam", (9,))


def test_a_changed_roll_that_ends_the_chase_drops_the_later_dice():
    chase = duel(13, 3, 9)
    chase.override("Adam", roll=20)
    assert (chase.outcome, chase.round) == ("caught", 1)


def test_a_roll_is_changed_after_the_chase_was_reopened():
    chase = duel(3, 13)
    chase.override(reopen=True)
    chase.override("Daggron", roll=19)
    assert (chase.outcome, chase.lead) == (None, 2)


def test_each_change_is_confirmed_in_its_own_words():
    chase = duel(13, 3)
    chase.override(note="Later")
    assert chase.game.change_roll(14, "Daggron") == "Daggron, movement check: the roll of 13 is changed to 14."


def test_a_newcomer_under_a_rivals_name_is_the_one_renamed(tmp_path):
    chase = cw.StanceChase(evaders=[{"name": "Pip"}], pursuers=[{"name": "Guard"}], seed=1)
    chase.override(add={"name": "Guard"}, side="quarry")
    chase.play_round()
    loaded = cw.load(chase.save(tmp_path / "chase.json"))
    assert [who.name for who in loaded.state.everyone] == ["Pip", "Guard 2", "Guard"]


def test_a_choice_made_every_time_is_saved_and_undone(tmp_path):
    chase = cw.StanceChase(evaders=[{"name": "Pip", "chooses": "person"}], pursuers=[{"name": "Guard"}], seed=1)
    while chase.prompt.kind != "choice" or chase.prompt.actor != "Pip":
        chase.step()
    option = chase.prompt.options[0].id
    chase.game.answer(option, every_time=True)
    loaded = cw.load(chase.save(tmp_path / "chase.json"))
    assert [(each.chooser, each.option) for each in loaded.state.habits] == [("Pip", option)]
    chase.undo()
    assert chase.state.habits == ()


@pytest.mark.parametrize("last_faces", [(3,), ()])
def test_a_sheet_for_three_brings_in_all_three(last_faces):
    chase = duel(13, *last_faces)
    chase.override(add={"name": "Guard", "count": 3}, lead=2)
    if not last_faces:
        chase.answer(3)
    leads = {who.name: chase.ruleset.lead(chase.state, who) for who in chase.state.chasing}
    assert leads == {"Adam": 3, "Guard": 2, "Guard 2": 2, "Guard 3": 2}


def test_a_stunt_takes_its_targets_from_any_iterable():
    chase = duel(13, 3)
    chase.stunt("Daggron", "haste", target={"Adam"})
    assert [bool(who.effects) for who in chase.state.everyone] == [False, True]


@pytest.mark.parametrize("change", [{"lead": "far"}, {"reopen": True}, {"end": "never"}, {"roll": 99}])
def test_a_refused_change_is_a_plain_chase_error(change):
    chase = cw.TrackChase(seed=1)
    chase.step()
    with pytest.raises(cw.ChaseError) as refusal:
        chase.override(**change)
    assert "EntryRefused" not in "".join(traceback.format_exception(refusal.value))
