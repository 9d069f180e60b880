"""From two lists of people to a chase: `between`, and the launcher's New chase page."""

import os
import time

import pytest

import chasewidgets as cw
from chasewidgets import rulesets
from chasewidgets.controller.preparing import casting, plans
from chasewidgets.routes import deal
from chasewidgets.storage import recovery, shelf
from chasewidgets.widgets.loading import chase_class
from tests.stories import Screen

THIEF = cw.Character(name="Thief", speed=30, dexterity=16, skills={"stealth": 8})
IVY = cw.Character(name="Ivy", speed=20, strength=14, hp=22, skills={"athletics": 6}, rolls="person")
BRAM = cw.Character(name="Bram", speed=40)
HELD = {"goal": 10, "head_start": 5}


def names(setup, side):
    return [who.name for sheet in setup.sheets(side) for who in casting.characters_on(sheet)]


def plan(ruleset="track", **changes):
    rows = {"fleeing": [{"name": "Thief", "speed": "30 ft"}], "chasing": [{"name": "Guard", "speed": "30"}]}
    return {"ruleset": ruleset, **rows, **changes}


def odds_for(screen, command, **fields):
    return screen.wait_for(lambda each: each["type"] == "fairness", command, ticket="a", **fields)


@pytest.mark.parametrize("name", rulesets.NAMES)
def test_names_and_speeds_make_a_chase_that_can_end_either_way(name):
    chase = chase_class(name).between({"name": "Thief", "speed": 30}, [{"name": "Ann", "speed": 40}, "Bo"])
    assert (names(chase.setup, "quarry"), names(chase.setup, "pursuit")) == (["Thief"], ["Ann", "Bo"])
    assert 0.25 < chase.odds(samples=150, seed=9).escaped < 0.75


@pytest.mark.parametrize(("fleeing", "chasing"), [(10, 60), (60, 20)])
def test_lopsided_speeds_get_a_scene_to_match(fleeing, chasing):
    chase = cw.TrackChase.between(THIEF.but(speed=fleeing), BRAM.but(speed=chasing))
    assert 0.3 < chase.odds(seed=9).escaped < 0.7


def test_an_even_evasion_chase_starts_in_sight():
    thieves = [THIEF, THIEF.but(name="Lookout")]
    chase = cw.EvasionChase.between(thieves, [IVY, BRAM, "Cy", "Di"], zones=deal("rooftops", seed=1))
    assert chase.ruleset.warnings(chase.setup) == []
    assert "start out of sight" in chase.ruleset.warnings(chase.setup.but(gap=400, escape_distance=40))[0]


def test_the_same_sides_get_the_same_scene_and_new_dice():
    first, second = (cw.TrackChase.between(THIEF, [IVY, BRAM]) for _ in range(2))
    assert first.setup == second.setup
    assert first.game.origin.seed != second.game.origin.seed


def test_fields_that_were_given_stay_and_the_rest_make_room():
    setup = cw.TrackChase.between(THIEF, BRAM, head_start=25).setup
    assert setup.head_start == 25
    assert setup.goal > 25


def test_a_dict_may_have_a_count_in_its_name_and_the_rules_own_fields():
    chase = cw.TrackChase.between({"name": "Thief", "dexterity": 16, "skill": 7}, "Sentry × 3", **HELD)
    assert names(chase.setup, "pursuit") == ["Sentry", "Sentry 2", "Sentry 3"]
    assert {each.field: each.how for each in chase.sources("Thief")}["skill"] == "set"
    assert chase.setup.quarry.bonus("stealth") == 3


@pytest.mark.parametrize(
    ("fleeing", "fields", "message"),
    [
        ([], {}, "Nobody is fleeing"),
        ([THIEF, 7], {}, r"fleeing\[1\]: should be a Character"),
        ({"name": "A", "sped": 3}, {}, "Did you mean 'speed'"),
        (THIEF, {"quarry": THIEF}, "first two arguments"),
        (THIEF, {"goal": -1}, "goal"),
        (iter(lambda: "A", None), {}, "100 participants"),
    ],
)
def test_refusals(fleeing, fields, message):
    with pytest.raises(cw.ChaseError, match=message):
        cw.TrackChase.between(fleeing, BRAM, **fields)


def test_a_stock_name_brings_its_numbers():
    guards = cw.TrackChase.between(THIEF, "town guard x2", **HELD).setup.pursuers
    assert [each.figure for each in guards] == ["guard", "guard"]


def test_swapping_sides_keeps_the_people_their_ticks_and_the_title():
    swapped = cw.TrackChase.between(THIEF, [IVY, BRAM], title="Stop!").swap_sides().setup
    assert (names(swapped, "quarry"), names(swapped, "pursuit")) == (["Ivy", "Bram"], ["Thief"])
    assert (swapped.title, swapped.quarry[0].rolls) == ("Stop!", "person")


def test_swapping_sides_drops_a_scene_that_was_picked_for_the_faster_runner():
    cramped = cw.FootChase.between(BRAM, IVY, lead=10, escape_lead=110, free_lay_of_the_land=True)
    swapped = cramped.swap_sides(lead=30, escape_lead=130).setup
    assert (cramped.setup.open_nearby, swapped.open_nearby, swapped.free_lay_of_the_land) == (False, True, True)


def test_other_rules_keep_the_route_and_what_the_first_rules_did_not_use():
    route = deal("market", 1)
    track = cw.TrackChase.between(THIEF, IVY, zones=route, **HELD)
    foot = cw.FootChase.from_chase(track, lead=30, escape_lead=90).setup
    assert (foot.zones, foot.pursuers[0].strength, foot.pursuers[0].hp) == (route, 14, 22)


def test_skills_may_be_typed_as_text():
    typed = cw.Character(name="A", skills="Stealth +9, knowledge (local): 2, Swim −1,")
    assert typed.skills == {"stealth": 9, "knowledge (local)": 2, "swim": -1}
    with pytest.raises(cw.ChaseError, match="such as Stealth"):
        cw.Character(name="A", skills="Stealth")


def test_the_preview_says_what_was_taken_and_assumed_and_skips_empty_rows():
    rows = [{"name": " ", "rolls": "person"}, {"name": "Ivy", "strength": "14", "skills": "athletics +6"}]
    [preview] = Screen(cw.Launcher()).send("preview_plan", plan=plan("foot", chasing=rows), ticket="a")
    empty, ivy = preview["chasing"]
    assert (empty, preview["problem"]) == ({}, "")
    assert ivy["jump"] == {"value": 6, "how": "taken", "why": "Athletics"}
    assert ivy["speed"]["how"] == "assumed"


def test_a_typed_number_that_the_rules_replace_is_mentioned():
    hawk = {"name": "Hawk", "speed": "10", "fly_speed": "60"}
    [preview] = Screen(cw.Launcher()).send("preview_plan", plan=plan("foot", chasing=[hawk]), ticket="a")
    assert preview["notes"][0].startswith("Hawk: Speed counts as 60")


def test_a_bad_box_is_named_and_nothing_starts():
    launcher = cw.Launcher()
    [error] = Screen(launcher).send("start_plan", plan=plan(chasing=[{}, {"name": "Bo", "speed": "quick"}]))
    assert (error["text"][:16], list(error["path"])) == ("Bo: Speed should", ["chasing", 1, "speed"])
    assert launcher.chase is None


@pytest.mark.parametrize(
    ("side", "level", "escape"), [("fleeing", 0, 0.85), ("fleeing", 4, 0.15), ("chasing", 0, 0.15)]
)
def test_the_control_follows_the_players_side_and_the_chase_is_the_one_shown(side, level, escape):
    launcher = cw.Launcher()
    screen, typed = Screen(launcher), plan(level=level, **{side: [{"name": "Ivy", "speed": 30, "rolls": "person"}]})
    shown = odds_for(screen, "preview_plan", plan=typed)
    assert (shown["met"], shown["escaped"]) == (True, pytest.approx(escape, abs=0.12))
    screen.send("start_plan", plan=typed)
    setup = launcher.chase.setup
    assert {name: getattr(setup, name) for name in shown["scene"]} == shown["scene"]
    assert (setup.quarry.speed, setup.pursuers[0].speed) == (30, 30)


def test_a_wish_that_is_out_of_reach_is_said_to_be():
    assert not odds_for(Screen(cw.Launcher()), "preview_plan", plan=plan(level=0, scene=HELD))["met"]


def test_the_setup_tab_weighs_what_is_typed_and_moves_only_when_asked():
    screen = Screen(cw.TrackChase.between(THIEF, THIEF.but(name="Twin"), goal=10, head_start=2))
    typed = {"values": screen.send("get_setup")[0]["values"], "scenario": None}
    assert odds_for(screen, "weigh_setup", **typed)["scene"]["head_start"] == 2
    assert odds_for(screen, "weigh_setup", **typed, level=0)["escaped"] > 0.7


@pytest.mark.parametrize("name", rulesets.NAMES)
def test_any_scenario_comes_through_the_form_unchanged(name):
    def numbers(value):
        if isinstance(value, dict):
            return {key: numbers(each) for key, each in value.items() if key != "character"}
        return [numbers(each) for each in value] if isinstance(value, list) else value

    ruleset = rulesets.named(name)
    for setup in ruleset.scenarios.values():
        again = plans.setup_of(plans.plan_of(ruleset, setup))
        assert numbers(again.model_dump(mode="json")) == numbers(setup.model_dump(mode="json"))


def test_a_kept_plan_opens_with_its_guards_in_one_row_and_saves_over_itself():
    screen = Screen(cw.Launcher())
    [kept] = screen.send("keep_plan", plan=plan(chasing=[{"name": "Guard x6"}], scene=HELD))
    [opened] = screen.send("get_plan", key=kept["entry"]["key"])
    assert opened["plan"]["chasing"] == [{"name": "Guard", "count": 6}]
    screen.send("keep_plan", plan=plan(scene={"title": "Again", **HELD}), replaces=kept["entry"]["key"])
    assert [each.name for each in shelf.entries()] == ["Again"]


def test_only_old_finished_chases_are_cleared():
    def leave(title, finished, days):
        before = set(recovery.folder().glob("*"))
        chase = cw.TrackChase(title=title)
        chase.keep_for_recovery()
        [path] = set(recovery.folder().glob("*")) - before
        if finished:
            chase.play()
        os.utime(path, (time.time() - days * recovery.DAY,) * 2)

    leave("Old and over", True, 3)
    leave("Just over", True, 0)
    leave("Old and open after 3 rounds", False, 3)
    assert Screen(cw.Launcher()).send("clear_finished")[-1]["chases"] == 1
    assert [each.status[:9] for each in recovery.recent()] == ["Just over", "Old and o"]
