"""Fewer inputs: rows of answers, called totals, and advantage."""

from collections import Counter
from random import Random

import pytest

import chasewidgets as cw
from benchmarks import inputs
from chasewidgets import rulesets
from chasewidgets.engine import Game, rows
from tests.stories import Screen, last

NAMES = ["Ann", "Bo", "Cy", "Di"]


def party(**sheet):
    return [{"name": name, "rolls": "person", "chooses": "person", **sheet} for name in NAMES]


def track(**fields):
    return cw.TrackChase(**{"quarry": {"name": "Q", "skill": 50}, "pursuers": party(), "goal": 99, "seed": 1, **fields})


def duel(**sheet):
    """Q rolls first, with +3 of their own, against P's +3. Any lead ends it."""
    quarry = {"name": "Q", "skill": 3, "rolls": "person", **sheet}
    return cw.TrackChase(quarry=quarry, pursuers=[{"name": "P", "skill": 3}], goal=1, seed=1)


def faces(chase):
    return {event.actor: event.faces[0] for event in chase.events if event.kind == "roll" and event.actor in NAMES}


@pytest.mark.parametrize("answers", ["14 7 18 3", [14, 7, 18, 3], {"di": 3, "Bo": 7, "Ann": 14, "Cy": [18]}])
def test_a_row_plays_a_round_and_is_undone_as_one(answers):
    chase = track()
    assert [slot.prompt.actor for slot in chase.row()] == NAMES
    chase.answer_row(answers)
    assert (chase.round, faces(chase)) == (1, {"Ann": 14, "Bo": 7, "Cy": 18, "Di": 3})
    chase.undo()
    assert not chase.game.started


def test_a_blank_is_asked_in_its_turn_and_later_answers_wait_for_this_round_only():
    chase = track()
    chase.answer_row([14, None, 18, 3])
    assert chase.prompt.actor == "Bo"
    assert [slot.held for slot in chase.row()] == ["", "18", "3"]
    chase.answer_row([7])
    assert (chase.round, faces(chase)) == (1, {"Ann": 14, "Bo": 7, "Cy": 18, "Di": 3})
    chase.answer_row([])
    assert (chase.round, chase.prompt.actor) == (1, "Ann")


@pytest.mark.parametrize("recovered", [True, False])
def test_answers_that_are_waiting_outlast_the_kernel(recovered, tmp_path):
    chase = track()
    chase.keep_for_recovery()
    chase.answer_row([14, None, [18], "3\ud83c"])
    chase = cw.load(chase.controller.recorder.path if recovered else chase.save(tmp_path / "chase.json"))
    assert [slot.held for slot in chase.row()] == ["", "18", "3?"]
    chase.answer(7)
    chase.undo()
    chase.answer_row([7])
    assert (faces(chase), chase.prompt.actor) == ({"Ann": 14, "Bo": 7, "Cy": 18}, "Di")


def test_a_branch_has_the_answers_that_are_waiting():
    chase = track()
    chase.answer_row([14, None, 18, 3])
    assert [slot.held for slot in chase.fork().row()] == ["", "18", "3"]


def test_undo_and_redo_bring_back_the_answers_that_were_waiting():
    chase = track()
    chase.answer_row([14, None, 18, 3])
    chase.undo()
    chase.redo()
    chase.answer_row([17])
    chase.undo()
    assert [slot.held for slot in chase.row()] == ["", "18", "3"]
    chase.answer_row([7])
    assert (chase.round, faces(chase)) == (1, {"Ann": 14, "Bo": 7, "Cy": 18, "Di": 3})


@pytest.mark.parametrize("back", ["undo", "reset"])
def test_going_back_drops_the_answers_that_wait(back):
    chase = track()
    chase.answer_row([14, None, 18, 3])
    getattr(chase, back)()
    chase.answer_row([1, 2])
    assert chase.prompt.actor == "Cy"


@pytest.mark.parametrize(
    ("answers", "cause"),
    [([14, 27], "Bo, movement check: A d20"), ([1] * 5, "room for 4"), ({"Zed": 3}, "Zed"), ({"Bo": [1, 2]}, "Bo")],
)
def test_a_bad_row_changes_nothing(answers, cause):
    chase = track()
    with pytest.raises(cw.ChaseError, match=cause):
        chase.answer_row(answers)
    assert not chase.game.started
    assert not chase.game.held


def test_a_pick_brings_its_check_into_the_row():
    chase = cw.FootChase(quarry=party()[0], pursuers=[{"name": "P"}], lead=100, seed=1)
    while not chase.prompt.person:
        chase.step()
    slots = rows.row(chase.game, {chase.prompt.key: "push-it"})
    assert [(slot.prompt.text, slot.maybe) for slot in slots[1:3]] == [("push check", False), ("reflex save", True)]
    chase.answer_row({"Ann": ["push-it", 19]})
    assert last(chase.game, "foot.push-it", "Ann", "roll").faces == (19,)


def test_a_roll_that_cannot_fail_is_not_asked_unless_the_sheet_may_lack_the_bonus():
    for calls_totals in (False, True):
        archer = {**party()[0], "weapons": [{"name": "bow", "attack": 30, "range": 100}], "calls_totals": calls_totals}
        chase = cw.FootChase(quarry=archer, pursuers=[{"name": "P"}], terrain="clear", lead=30, seed=1)
        chase.answer("shoot")
        assert chase.prompt.text == ("ranged attack" if calls_totals else "damage")


def test_attack_and_damage_go_in_together():
    archer = {**party()[0], "weapons": [{"name": "bow", "attack": 3, "range": 100}]}
    chase = cw.FootChase(quarry=archer, pursuers=[{"name": "P"}], terrain="clear", lead=30, seed=1)
    chase.answer_row({"Ann": ["shoot", "=21", 2]})
    assert last(chase.game, "foot.damage", "Ann", "roll").faces == (2,)


def test_a_row_is_the_same_whatever_was_locked_in_and_whatever_the_seed():
    found = []
    for seed, place in enumerate([0, 1, -1]):
        chase = cw.VehicleChase(prey=party()[0], predators=party()[1:], lead=4, seed=seed, obstacles=False)
        while not chase.prompt.secret:
            chase.step() if not chase.prompt.dice else chase.answer(chase.prompt.dice.count)
        chase.answer(chase.prompt.options[place])
        found.append(chase.row())
    assert found[0] == found[1] == found[2]
    assert [slot.prompt.actor for slot in found[0] if slot.prompt.secret] == NAMES[1:]


def test_the_board_is_sent_the_row_and_last_rounds_picks():
    chase = cw.StanceChase(evaders=party()[:2], pursuers=[{"name": "P"}], gap=150, escape_gap=900, seed=1)
    chase.answer_row({"Ann": "parry", "Bo": "parry"})
    screen = Screen(chase)
    row = screen.wait_for(lambda message: message["type"] == "row_ahead", "look_ahead", picks={})
    picks = {slot["prompt"]["key"]: row["last"][slot["prompt"]["key"]] for slot in row["slots"][:2]}
    assert list(picks.values()) == ["parry", "parry"]
    screen.send("answer_row", row=picks, turn=screen.head["turn"])
    assert chase.round == 2


@pytest.mark.parametrize(
    ("sheet", "said", "shown", "total"),
    [
        ({}, "=23", (), 25),
        ({}, "= 23 nat 20", (20,), 25),
        ({}, "natural 1, =-1", (1,), 1),
        ({}, "adv 7 15", (15,), 20),
        ({}, "Disadvantage 15, 7", (7,), 12),
        ({"calls_totals": True}, 23, (), 25),
        ({"calls_totals": True}, "dis 23 9", (), 11),
    ],
)
def test_a_called_total_gets_only_the_situations_modifiers(sheet, said, shown, total, tmp_path):
    chase = duel(**sheet)
    chase.override("Q", modifier="Tailwind", amount=2)
    chase.answer(said)
    for each in (chase, cw.load(chase.save(tmp_path / "chase.json"))):
        roll = last(each.game, "track.check", "Q", "roll")
        assert (roll.faces, roll.total) == (shown, total)
        assert sum(roll.faces) + sum(amount for _, amount in roll.parts) == total


@pytest.mark.parametrize("said", ["=", "=x", "=23 nat 21", "adv 7", "adv 7 25", "adv =7 15", "=nat 20", "=1e99"])
def test_a_bad_total_is_refused(said):
    with pytest.raises(cw.ChaseError):
        duel().answer(said)


def test_odds_and_corrections_follow_a_called_total():
    chase = duel()
    chase.answer("=24")  # P's best is 23.
    assert chase.odds().escaped == pytest.approx(1)
    chase.override(roll="=3")  # P's worst is 4.
    assert chase.odds().escaped == pytest.approx(0)


@pytest.mark.parametrize(("word", "keep"), [("advantage", max), ("dis", min)])
def test_every_table_honours_advantage(word, keep):
    die = range(1, 21)
    margins = [keep(a, b) - c for a in die for b in die for c in die]
    expected = sum(margin > 0 for margin in margins) / sum(margin != 0 for margin in margins)
    chase = duel()
    chase.override("Q", modifier="Luck", amount=word)
    assert chase.odds().escaped == pytest.approx(expected)
    assert chase.odds(samples=2000, seed=1).escaped == pytest.approx(expected, abs=0.035)
    chase.answer("7 15")
    assert last(chase.game, "track.check", "Q", "roll").faces == (keep(7, 15),)
    chase.undo()
    chase.step()
    rolled = chase.game.open.entries[-1]
    assert rolled.value == (keep(rolled.value[0], rolled.dropped),)


def test_advantage_lapses_and_cancels_disadvantage():
    chase = track()
    chase.override("Q", modifier="Luck", amount="adv", rounds=1)
    assert chase.prompt.edge == 1
    chase.override("Q", modifier="Mud", amount="dis")
    assert chase.prompt.edge == 0
    chase.play_round()
    assert chase.prompt.edge == -1


@pytest.mark.parametrize("name", inputs.SCENES)
def test_rows_of_totals_with_advantage_add_up_and_are_saved_in_every_system(name, tmp_path):
    chase, random = inputs.SCENES[name][0].of(inputs.start(name, 1), recovery=False), Random(1)
    chase.hand_over("Ann", "calls_totals", True)
    chase.override("Bo", modifier="Luck", amount="adv")
    for _ in range(5):
        if chase.prompt:
            inputs.by_rows(chase.game, random, Counter())
    rolls = [event for event in chase.events if event.kind == "roll"]
    assert any(event.actor == "Ann" for event in rolls)
    assert all(sum(each.faces) + sum(amount for _, amount in each.parts) == each.total for each in rolls)
    assert cw.load(chase.save(tmp_path / "chase.json")).events == chase.events


@pytest.mark.parametrize("name", rulesets.NAMES)
def test_a_row_offers_no_way_past_a_card_that_is_yet_to_be_drawn(name):
    cards = [
        {"name": first, "ways": [{"skill": first, "dc": 12}, {"skill": second, "dc": 12}]}
        for first, second in [("jump", "climb"), ("swim", "balance"), ("will", "reflex")]
    ]
    zones = [{"name": "Lane", "deck": {"name": "Three", "cards": cards}}]
    rules = rulesets.named(name)
    setup = rules.between(
        [cw.Character(name="Q")], [cw.Character(name="Ann", chooses="person")], {"zones": zones, "seed": 1}
    )
    game = Game(rules, setup)
    offered = set()
    while game.prompt and not game.state.round:
        offered |= {frozenset(option.id for option in slot.prompt.options) for slot in rows.row(game)}
        game.step()
    ways = [{way["skill"] for way in card["ways"]} for card in cards]
    assert [sum(bool(each & options) for each in ways) for options in offered if options & set.union(*ways)] == [1]


def test_a_row_asks_a_later_choice_in_its_own_words_and_not_who_meets_an_undrawn_card():
    crew = {**party()[0], "passengers": party()[1:2], "skill": -10}
    chase = cw.VehicleChase(prey=crew, predators=[{"name": "P"}], lead=14, zones=[{"name": "Z", "deck": "market"}])
    while chase.prompt.rule != "route.deck":
        chase.step()
    picks = {}
    for _ in range(3):
        asked = [slot.prompt for slot in rows.row(chase.game, picks) if slot.prompt.options]
        picks = {each.key: each.options[-1].id for each in asked}
    questions = {each.decision: each.text for each in asked}
    assert questions["action die"] == "Spend an action die?"
    assert "taker" not in questions


def test_a_held_pick_that_is_no_longer_allowed_counts_as_a_blank():
    chase = cw.StanceChase(evaders=party()[:2], pursuers=[{"name": "P"}], gap=150, escape_gap=900, seed=1)
    first, second = (slot.prompt.key for slot in chase.row()[:2])
    chase.game.answer_row({first: "parry", second: "a stance that has gone"})
    with pytest.raises(cw.ChaseError, match="Bo is first, and has not answered"):
        chase.answer_row([])
