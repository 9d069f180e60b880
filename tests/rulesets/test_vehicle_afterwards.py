"""After a vehicle chase: repairs, and the next chase."""

import pytest

import chasewidgets as cw
from chasewidgets.engine import ChaseError, Game
from chasewidgets.rulesets.vehicle import RULESET, Damage, Workshop, rematch, repair_jobs, stranded
from tests.rulesets.vehicle_stories import change, critical, duel, gunfight, predator, prey, tie
from tests.stories import answer


def workshop(hp=40, mechanic=None, damage=None, **fields):
    """Work on a car that is down to 1 HP."""
    game = duel({"car": {"hp": hp, "value": 5000, "damage": {"hp_lost": hp - 1, **(damage or {})}}})
    return Workshop(change(game, end=True), "Q", mechanic={"skill": 7, **(mechanic or {})}, **fields)


def ended(pack=1, **hp):
    """A chase that the game master has called off, with these HP left. Each car is worth 20,000."""
    game = change(duel(pack=pack, seed=7), end=True)
    for name, left in hp.items():
        change(game, name, hp=left)
    return cw.VehicleChase.of(game, recovery=False)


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
    ("hp", "mechanic", "problem"),
    [(9, {"equipped": False}, "parts and tools"), (40, {}, "needs no repair"), (-41, {}, "destroyed")],
)
def test_jobs_that_cannot_start(hp, mechanic, problem):
    shop = ended(Q=hp).workshop("Q", mechanic=mechanic)
    for work in (shop.work_day, lambda: shop.answer(10)):
        with pytest.raises(ChaseError, match=problem):
            work()


def test_repairs_wait_for_the_chase_to_end():
    with pytest.raises(ChaseError, match="still under way"):
        Workshop(change(duel(), "Q", hp=30), "Q").work_day()


def test_repairs_are_saved_and_survive_a_reset_that_is_undone(tmp_path):
    chase = ended(Q=10)
    answer(chase.workshop("Q", mechanic={"name": "Sal", "skill": 8}), 4, [3, 4], 1, 2, 9)
    loaded = cw.load(chase.save(tmp_path / "chase.json"))
    chase.reset()
    chase.undo()
    for each in (chase, loaded):
        job = repair_jobs(each.game)[0]
        assert (job.hp, job.max_hp, job.days, job.cost, len(job.log)) == (17, 38, 2, "800", 3)
        assert (job.mechanic["name"], job.wanted) == ("Sal", "3d6: HP restored")


def test_a_reopened_chase_plays_on_with_the_repairs():
    chase = ended(Q=10)
    shop = answer(chase.workshop("Q"), 20)
    chase.override(reopen=True)
    assert (shop.hp, prey(chase).hp, shop.days, shop.prompt) == (40, 40, 1, None)
    chase.override(end=True)
    assert prey(chase.rematch()).hp == 40


def test_a_workshop_takes_back_only_its_own_work():
    chase = ended(Q=10, P=10)
    first, second = answer(chase.workshop("Q"), 20), answer(chase.workshop("P"), 20)
    with pytest.raises(ChaseError, match="not the last thing"):
        first.undo()
    second.undo()
    assert (first.hp, second.hp) == (40, 10)


def test_a_new_chase_keeps_the_damage():
    game = critical(critical(tie(gunfight({"skill": 10})), 13, 2), 5, 4)
    ride = prey(Game(RULESET, rematch(game.state)))
    assert (ride.hp, ride.handling, ride.wheels_lost, ride.triggers) == (32, -2, 1, ())


def test_a_rematch_has_the_repairs_of_the_workshops_that_it_is_given():
    chase = ended(Q=10, P=30)
    shop = answer(chase.workshop("q", mechanic={"skill": 8, "hired": True}), 4, [3, 4])
    again = chase.rematch(shop, terrain="open")
    assert (shop.cost, prey(again).hp, predator(again).hp, again.state.terrain) == (800, 17, 30, "open")
    assert (again.outcome, again.setup.seed, prey(chase.rematch()).hp) == (None, 8, 10)


def test_a_rematch_keeps_the_players_ticks_as_they_now_stand():
    chase = ended(Q=10)
    shop = answer(chase.workshop("Q"), 20)
    chase.hand_over("Q", "rolls", True)
    assert chase.rematch(shop).setup.prey.rolls == "person"


def test_a_disabled_prey_needs_the_workshop_first():
    chase = ended(Q=-3)
    with pytest.raises(ChaseError, match="no HP left"):
        chase.rematch()
    assert prey(chase.rematch(answer(chase.workshop("Q"), 5, 8))).hp == 5


def test_a_predator_is_left_behind_only_by_name():
    chase = ended(pack=2, P=0)
    assert stranded(chase.state) == ["P"]
    with pytest.raises(ChaseError, match="P cannot start without repairs"):
        chase.rematch()
    assert [each.name for each in chase.rematch(leave_behind=["P"]).setup.predators] == ["P 2"]


def test_a_ruined_prey_stops_the_rematch():
    chase = ended(Q=1)
    with pytest.raises(ChaseError, match="beyond repair"):
        chase.rematch(answer(chase.workshop("Q"), *[1, 6] * 7))


def test_a_rematch_takes_only_its_own_workshops():
    for stranger in ("Q", workshop()):
        with pytest.raises(ChaseError, match=r"workshop\(name\)"):
            ended().rematch(stranger)


def test_a_reopened_chase_goes_on_with_the_wreck():
    game = answer(duel(use_action_dice=False), "pull-ahead", "shadow", 1, 10, 2, 30, 2, 5)
    change(game, reopen=True)
    assert (tie(game).outcome, prey(game).hp, game.state.round) == (None, 1, 2)
