"""After a vehicle chase: repairs, and the next chase."""

import pytest

from chasewidgets.engine import ChaseError, Game
from chasewidgets.engine.journal import Override
from chasewidgets.rulesets.vehicle import RULESET, Damage, Workshop, as_left, rematch
from tests.rulesets.vehicle_stories import change, critical, duel, gunfight, pilot, prey, tie
from tests.stories import answer


def workshop(hp=40, mechanic=None, damage=None, **fields):
    owner = pilot("Q", {"hp": hp, "value": 5000, "damage": {"hp_lost": hp - 1, **(damage or {})}})
    return Workshop(owner, mechanic={"skill": 7, **(mechanic or {})}, **fields)


@pytest.mark.parametrize(("hired", "cost"), [(False, 300), (True, 600)])
def test_three_days_of_repairs(hired, cost):
    shop = answer(workshop(mechanic={"hired": hired}), 2, 4, 3, [2, 3], 13, 10)
    assert (shop.days, shop.cost, shop.hp, shop.done) == (3, cost, 1 + 4 + 5 + 10, False)
    assert shop.sheet.transport.damage.hp_lost == 20


@pytest.mark.parametrize(("face", "dice"), [(2, "1d6"), (3, "2d6"), (17, "4d6"), (18, "5d6")])
def test_the_table_gives_a_die_for_each_full_5(face, dice):
    assert str(answer(workshop(), face).prompt.dice) == dice


def test_a_poor_check_mends_nothing_and_still_costs():
    shop = answer(workshop(mechanic={"skill": 0}), 4)
    assert (shop.days, shop.hp, shop.cost) == (1, 1, 100)


def test_a_critical_27_restores_30():
    assert answer(workshop(), 20).hp == 1 + 30


def test_a_fumble_cuts_the_maximum():
    shop = answer(workshop(), 1, 4)
    assert (shop.hp, shop.max_hp, shop.sheet.transport.hp, shop.sheet.transport.damage.hp_lost) == (1, 36, 36, 35)


def test_a_fumble_can_ruin_it():
    shop = answer(workshop(hp=4), 1, 4)
    assert (shop.ruined, shop.done) == (True, True)
    with pytest.raises(ChaseError, match="beyond repair"):
        _ = shop.sheet
    shop.undo()
    assert not answer(shop, 3).ruined


def test_parts_are_mended_with_the_last_hp():
    shop = answer(workshop(damage={"wheels_lost": 2}), 20)
    assert shop.sheet.transport.damage.wheels_lost == 2
    assert (answer(shop, 20).hp, shop.done, shop.sheet.transport.damage) == (40, True, Damage())


def test_seeded_dice_give_the_same_job_by_days_or_at_once():
    by_days, at_once = workshop(seed=3), workshop(seed=3)
    at_once.finish()
    while not by_days.done:
        by_days.work_day()
    assert by_days.events == at_once.events
    assert {event.rule for event in at_once.events} <= set(RULESET.rules)


def test_the_table_can_be_replaced():
    assert str(answer(workshop(table=[{"check": 0, "dice": 9}]), 2).prompt.dice) == "9d6"


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"mechanic": {"equipped": False}}, "parts and tools"),
        ({"damage": {"hp_lost": 0}}, "needs no repair"),
        ({"damage": {"hp_lost": 81}}, "destroyed"),
    ],
)
def test_jobs_that_cannot_start(fields, problem):
    with pytest.raises(ChaseError, match=problem):
        workshop(**fields)


def test_a_new_chase_keeps_the_damage():
    game = critical(critical(tie(gunfight({"skill": 10})), 13, 2), 5, 4)
    ride = prey(Game(RULESET, rematch(game.state)))
    assert (ride.hp, ride.handling, ride.wheels_lost, ride.triggers) == (32, -2, 1, ())


def test_a_disabled_transport_needs_the_workshop_first():
    state = change(duel(), "Q", hp=-3).state
    with pytest.raises(ChaseError, match="no HP left"):
        rematch(state)
    shop = answer(Workshop(as_left(state, "Q")), 5, 8)
    assert prey(Game(RULESET, rematch(state, shop.sheet))).hp == 5


def test_a_predator_that_does_not_run_stays_behind():
    assert [each.name for each in rematch(change(duel(pack=2), "P", hp=0).state).predators] == ["P 2"]


def test_a_reopened_chase_goes_on_with_the_wreck():
    game = answer(duel(use_action_dice=False), "pull-ahead", "shadow", 1, 10, 2, 30, 2, 5)
    game.override(Override("reopen"))
    assert (tie(game).outcome, prey(game).hp, game.state.round) == (None, 1, 2)
