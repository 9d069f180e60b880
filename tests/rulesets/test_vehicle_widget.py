"""The vehicle chase's widget: passengers, lessons, and what players are shown."""

from html import escape

from chasewidgets import VehicleChase
from chasewidgets.engine.viewer import Viewer
from chasewidgets.rulesets.vehicle import MANEUVERS, Pilot
from tests.rulesets.vehicle_stories import duel, gunfight, predator, shoot, tie
from tests.stories import answer


def test_a_pilot_may_have_another_figure_than_the_ready_made_transport():
    assert Pilot(name="A", figure="police", transport="pickup").but(skill=1).figure == "police"


def test_the_game_master_changes_a_passengers_hp():
    chase = VehicleChase.of(gunfight(), recovery=False)
    chase.override("R", hp=0)
    assert (predator(chase).companions[0].hp, tie(chase.game).state.round) == (0, 1)
    chase.override("R", hp=3)
    assert tie(chase.game).prompt.text == "R has two half actions."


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


def test_the_crib_sheet_has_the_pairings_and_a_card_for_every_maneuver(tmp_path):
    sheet = VehicleChase.crib_sheet(tmp_path / "crib.html").read_text(encoding="utf-8")
    for role, maneuvers in (("Predator", MANEUVERS.predator), ("Prey", MANEUVERS.prey)):
        for each in maneuvers:
            assert f"<h3>{escape(each.name)}</h3><p>{role}" in sheet
    assert "Box In</h3><p>Predator<p>Daredevil only; lead 5 or less.<p>On a win: catch the prey.<" in sheet
    assert "Cut Off</h3><p>Predator (our house rule)<p>Lead 6 or less; −10 MPH this round.<" in sheet
    assert "<th>Pull Ahead<th>Detour<th>Break Out<" in sheet
    assert "<th>Gun It<td>+2<td>−2<td>+6<" in sheet
