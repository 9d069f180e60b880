"""The vehicle chase's widget: repairs, rematches, ready-made transports, and what players are shown."""

from html import escape

import pytest
from chasewidgets.widgets.forms import ModelForm

from chasewidgets import ChaseError, VehicleChase
from chasewidgets.engine.viewer import Viewer
from chasewidgets.rulesets.vehicle import MANEUVERS, Pilot, Transport
from tests.rulesets.vehicle_stories import change, duel, gunfight, predator, prey, shoot, tie
from tests.stories import answer


def ended(pack=1, **hp):
    """A chase that the game master has called off, with these HP left. Each car is worth 20,000."""
    game = duel(pack=pack, seed=7)
    for name, left in hp.items():
        change(game, name, hp=left)
    return VehicleChase.of(change(game, end=True), recovery=False)


def repairs(chase):
    chase.panels.show("Repairs")
    return chase.panels.built["Repairs"]


def press(panel, label):
    next(each for each in panel.children[1].children if each.description == label).click()


def roll(panel, *typed):
    for text in typed:
        panel.dice.value = str(text)
        press(panel, "Use these dice")


def test_a_rematch_starts_from_the_workshop():
    chase = ended(Q=10, P=30)
    shop = answer(chase.workshop("q", mechanic={"skill": 8, "hired": True}), 4, [3, 4])
    again = chase.rematch(shop, terrain="open")
    assert (shop.cost, prey(again).hp, predator(again).hp, again.state.terrain) == (800, 17, 30, "open")
    assert (again.outcome, again.setup.seed, prey(chase).hp) == (None, 8, 10)


def test_a_seed_fixes_the_repairs():
    shops = [ended(Q=1).workshop("Q", seed=2) for _ in range(2)]
    for shop in shops:
        shop.finish()
    assert shops[0].events == shops[1].events
    assert shops[0].hp == shops[0].max_hp


def test_a_ruined_predator_stays_behind_and_a_ruined_prey_stops_the_rematch():
    chase = ended(pack=2, Q=1, P=1)
    shops = {name: answer(chase.workshop(name), *[1, 6] * 7) for name in "QP"}
    assert [each.name for each in chase.rematch(shops["P"]).setup.predators] == ["P 2"]
    with pytest.raises(ChaseError, match="beyond repair"):
        chase.rematch(shops["Q"])


def test_a_rematch_takes_only_workshops():
    with pytest.raises(ChaseError, match=r"workshop\(name\)"):
        ended().rematch("Q")


def test_the_tab_works_a_day_with_typed_dice_and_starts_the_next_chase():
    chase = ended(P=10)
    panel = repairs(chase)
    assert "car: 10 of 40 HP" in panel.report.value
    panel.mechanic["skill"].widget.value = "9"
    roll(panel, 6)
    assert panel.dice.description == "3d6: HP restored"
    roll(panel, "2 3 4")
    assert "19 of 40 HP. 1 day of work, costing 400." in panel.report.value
    assert "6 (1d20) + 9 (skill) = 15" in panel.report.value
    press(panel, "Start a new chase")
    assert (predator(chase).hp, chase.outcome, panel.jobs) == (19, None, {})
    chase.undo()
    assert (predator(chase).hp, chase.outcome) == (10, "stopped")


def test_the_tab_keeps_a_job_for_each_transport():
    chase = ended(Q=30, P=10)
    panel = repairs(chase)
    press(panel, "Work a day")
    assert (panel.jobs["P"].days, panel.mechanic["skill"].widget.disabled) == (1, True)
    press(panel, "Take back")
    assert not panel.mechanic["skill"].widget.disabled
    roll(panel, 20)
    panel.transport.value = "Q"
    roll(panel, 5, 3)
    press(panel, "Start a new chase")
    assert (prey(chase).hp, predator(chase).hp) == (33, 40)


def test_the_tab_works_to_the_end():
    panel = repairs(ended(Q=1))
    press(panel, "Work to the end")
    assert panel.jobs["Q"].done
    assert panel.dice.disabled


@pytest.mark.parametrize(
    ("hp", "skill", "typed", "problem"),
    [(40, "5", 5, "needs no repair"), (-41, "5", 5, "destroyed"), (9, "lots", 5, "skill"), (9, "5", 21, "d20")],
)
def test_the_tab_says_what_is_wrong(hp, skill, typed, problem):
    panel = repairs(ended(Q=hp))
    panel.mechanic["skill"].widget.value = skill
    roll(panel, typed)
    assert "cw-error" in panel.status.value
    assert problem in panel.status.value


def test_the_tab_leaves_a_chase_that_is_under_way():
    chase = VehicleChase.of(tie(duel()), recovery=False)
    press(panel := repairs(chase), "Start a new chase")
    assert "under way" in panel.status.value
    assert chase.round == 1


def test_a_ready_made_transport_brings_its_figure_to_the_form():
    form = ModelForm(Pilot, Pilot(name="A", transport="police sedan"))
    rider = Pilot(**{**form.value, "transport": ModelForm(Transport, Transport.presets["light horse"]).value})
    assert (rider.figure, rider.transport.top_speed, "figure" in form.parts) == ("rider", 34, False)
    assert Pilot(name="A", figure="police", transport="pickup").but(skill=1).figure == "police"


def test_the_game_master_changes_a_passengers_hp():
    chase = VehicleChase.of(gunfight(), recovery=False)
    chase.override("R", hp=0)
    assert (predator(chase).passenger_hp, tie(chase.game).state.round) == ((0,), 1)
    chase.override("P", passenger_hp=[3])
    assert tie(chase.game).prompt.text == "R has two half actions."
    with pytest.raises(ChaseError, match="only their hp"):
        chase.override("R", skill=3)


def test_a_passenger_left_out_of_the_list_is_unhurt():
    assert tie(change(gunfight(), "P", passenger_hp=[])).prompt.text == "R has two half actions."


def test_the_game_master_can_take_a_pilot_down():
    assert tie(change(duel(), "Q", pilot_hp=0)).prompt.text == "crash damage"


def seen(game, side):
    return [
        event for played in (*game.rounds, game.open) for event in Viewer(side=side).events(played.events, played.state)
    ]


def test_the_other_side_is_not_told_hit_points():
    game = shoot(tie(gunfight()), 18)
    assert ["27 of 40" in str(seen(game, side)) for side in ("quarry", "pursuit", None)] == [True, False, False]


def test_the_other_side_cannot_tell_a_daredevil_from_the_damage():
    game = answer(duel({"daredevil": True, "car": {"top_speed": 30}}, lead=10), "bootleg-reverse", "gun-it", 12, 5)
    for secret in ("Daredevil", "overspeed-daredevil", "2 of the 5"):
        assert [secret in str(seen(game, side)) for side in ("quarry", "pursuit", None)] == [True, False, False]


def test_the_chase_lesson():
    answers = [staged.right for staged in VehicleChase.lesson("chase").channel.course.steps]
    assert answers[:6] == [3 + 4 + 3, "Bootleg Reverse", 12 + 9 - 1, 13 + 7 - 4, 16 - 2 - 7 // 2, 60 + 20]
    assert answers[6:11] == ["She owes a crash check", 15 + 3 * 2, 16 + 4 + 2, 4, 9 + 7 + 2 + 2]
    assert answers[11:] == ["It goes on", 30, "Escaped", "Caught", "Cut Off"]


def test_the_damage_lesson():
    answers = [staged.right for staged in VehicleChase.lesson("damage").channel.course.steps]
    assert answers[:8] == [8 + 2, 9 + 8 - 2 - 2, 13 - 5, 9, 11 + 4 - 6 - 2, 16 + 10 - 4 - 4, "Okay", 0]
    assert answers[8:] == [15 + 4 + 5 + 5, 19 + 10 - 5 - 2, 12 + 7 - 5, 19 // 2, "Caught", 18 - 5, 6, 19 + 10]


def test_the_crash_drill_agrees_with_its_scene():
    drill = VehicleChase.drill(seed=5)
    for _ in range(120):
        drill.next()
    for staged in drill.channel.course.steps[::4]:
        scene, words = staged.step.scene, staged.step.scene.split()
        ground = {"open": -5, "close": 0, "tight": 5}[words[1]]
        extra = 5 * (words.count("has") - 1) + 5 * ("crippled" in scene)
        assert staged.right == 15 + ground + 2 * (int(words[4]) // 25) + extra


def test_the_crib_sheet_lists_every_maneuver(tmp_path):
    sheet = VehicleChase.crib_sheet(tmp_path / "crib.html").read_text(encoding="utf-8")
    for each in (*MANEUVERS.predator, *MANEUVERS.prey):
        assert f"<tr><th>{escape(each.name)}" in sheet
    assert "<th>Box In<td>Daredevil only; lead 5 or less<td><td>catch the prey<" in sheet
    assert "<th>Cut Off*<td>lead 6 or less<td>−10<td>catch the prey; a loss gives away 2 more<" in sheet
