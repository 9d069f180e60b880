"""What boards are told of routes, cards and effects, and what players are not."""

import json

import pytest

import chasewidgets as cw
from chasewidgets import rulesets
from tests.routes.test_routes import BAILIFF, BARRELS, swim
from tests.stories import Screen, answer

FORKED = [
    {"name": "Market", "text": "Fish!", "rounds": 1, "fork": ["Roofs", "Sewers"]},
    {"name": "Roofs", "rounds": 3},
    {"name": "Sewers"},
    {"name": "Docks"},
]


def legs(screen):
    return [(leg["when"], *[zone["name"] for zone in leg["zones"]]) for leg in screen.head["route"]]


def test_players_see_a_fork_when_they_reach_it_and_nothing_beyond():
    chase = swim(*FORKED)
    gm, players = Screen(chase), Screen(chase.player_view())
    assert legs(gm) == [("present", "Market"), ("ahead", "Roofs", "Sewers"), ("ahead", "Docks")]
    assert legs(players) == [("present", "Market")]
    answer(chase, 10, 10)
    assert legs(players) == [("present", "Market"), ("ahead", "Roofs", "Sewers")]
    answer(chase, "Roofs", 10, 10)
    assert legs(gm) == [("passed", "Market"), ("present", "Roofs"), ("ahead", "Docks")]
    assert gm.head["route"][1]["zones"][0]["rounds"] == 2
    assert "rounds" not in players.head["route"][1]["zones"][0]
    assert "Docks" not in json.dumps(players.received)


def test_a_card_is_shown_for_its_round_and_players_get_no_dc():
    chase = swim(difficulty=1)
    gm, players = Screen(chase), Screen(chase.player_view())
    chase.play_card(BARRELS, target="Bailiff")
    assert (players.head["card"]["text"], players.head["card"]["facing"]) == (BARRELS["text"], ["Bailiff"])
    assert [[way["dc"] for way in each.head["card"]["ways"]] for each in (gm, players)] == [[15, 13], [None, None]]
    answer(chase, "jump", 10, 10, 10)
    assert "card" not in gm.head


def test_a_card_in_front_of_someone_hidden_is_not_shown_to_players():
    chase = swim(pursuers=[BAILIFF, {"name": "Dog"}])
    chase.override("Dog", hidden=True)
    players = Screen(chase.player_view())
    chase.play_card(BARRELS, target="Dog")
    assert "Eel" not in json.dumps(players.received)


def test_effects_count_down_and_the_game_masters_own_modifiers_stay_secret():
    chase = swim()
    gm, players = Screen(chase), Screen(chase.player_view())
    chase.stunt("Otter", {"name": "Luck", "effects": [{"kind": "modifier", "amount": 2, "rounds": 3}]})
    chase.override("Otter", modifier="Curse", amount=-1)
    answer(chase, 10, 10)
    shown = [[(e["name"], e["rounds"]) for e in each.head["track"]["tokens"][0]["effects"]] for each in (gm, players)]
    assert shown == [[("Luck", 2), ("Curse", None)], [("Luck", 2)]]


def test_choices_are_offered_and_assumed_only_where_there_are_any():
    plain, routed = swim(), swim(*FORKED)
    assert [Screen(each).head.get("chooses", False) for each in (plain, routed)] == [False, True]
    assert plain.odds(20).assumes.startswith("no tactics")
    assert routed.odds(20).assumes == "default tactics for everyone"


@pytest.mark.parametrize("typed", ["teleport", "Short teleport", "a short teleport"])
def test_a_preset_is_found_as_people_type_it(typed):
    chase = swim()
    chase.stunt("Otter", typed)
    assert chase.lead == 50 + 30


def test_a_stunt_on_the_shelf_is_found_by_name():
    cw.shelf.keep(cw.Stunt(name="My dive", effects=[cw.Effect(kind="ground", amount=7)]))
    chase = swim()
    chase.stunt("Otter", "my dive")
    assert chase.lead == 50 + 7
    with pytest.raises(cw.ChaseError, match="Did you mean 'toppled cart'"):
        chase.stunt("Otter", "topled cart")


def test_a_route_given_in_mid_round_starts_with_the_next_and_is_saved(tmp_path):
    chase = answer(swim(), 10, 10, 12)
    chase.override(zones=FORKED)
    chase = cw.load(chase.save(tmp_path / "chase.json"))
    assert chase.zone is None
    answer(chase, 10)
    assert (chase.round, chase.lead, chase.zone) == (2, 52, "Market")
    assert cw.load(answer(chase, 10).save(tmp_path / "chase.json")).zone == "Market"


def test_an_edited_route_carries_on_from_the_same_zone_and_round():
    chase = answer(swim(*FORKED), 10, 10, "Roofs")
    chase.override(zones=[{"name": "Roofs", "rounds": 2}, {"name": "Tower"}])
    assert [answer(chase, 10, 10).zone for _ in range(2)] == ["Roofs", "Tower"]


@pytest.mark.parametrize("edit", [{"zones_entered": [9]}, {"drawn": [3]}, {"card": "{"}, {"next_route": "[]"}])
def test_a_file_that_has_lost_its_place_on_the_route_is_refused(tmp_path, edit):
    path = answer(swim(*FORKED), 10, 10, "Roofs").save(tmp_path / "chase.json")
    document = json.loads(path.read_text())
    document["rounds"][-1]["state"] |= edit
    path.write_text(json.dumps(document))
    with pytest.raises(cw.ChaseError, match=r"route|deck"):
        cw.load(path)


@pytest.mark.parametrize("name", rulesets.NAMES)
def test_every_system_takes_up_another_route_in_play(name, tmp_path):
    kind = getattr(cw, f"{name.title()}Chase")
    chase = kind.scenario(list(kind.scenarios)[-1], seed=2)
    chase.play_round()
    chase.step()
    chase.override(zones=[{"name": "Dunes", "scenery": "desert", "terrain": "open", "deck": "highway"}])
    assert chase.odds(5, seed=1).samples == 5
    chase.play_round()
    loaded = cw.load(chase.save(tmp_path / "chase.json"))
    assert (loaded.zone, loaded.prompt) == ("Dunes", chase.prompt)


def test_the_last_zones_words_are_read_aloud_for_one_round_only():
    chase = swim({"name": "Quay", "text": "Gulls."})
    screen = Screen(chase)
    assert screen.head["route"][0]["zones"][0]["text"] == "Gulls."
    answer(chase, 10, 10)
    assert "text" not in screen.head["route"][0]["zones"][0]
