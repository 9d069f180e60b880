"""The commands behind the Route tab, and the Stunt and Play a card buttons."""

import json

import pytest

import chasewidgets as cw
from tests.routes.test_routes import BAILIFF, BARRELS, OTTER, story, swim
from tests.stories import Screen, answer

TYPED = {
    "name": "Gate",
    "text": " ",
    "ways": [{"skill": "Dex save", "dc": "14"}],
    "failure": [{"kind": "ground", "amount": "-20 ft", "damage": "lots", "rounds": ""}],
}
LEAVES = {**TYPED, "success": [{"kind": "leave card", "card": {"name": "Oil", "ways": [{"skill": "", "dc": "9"}]}}]}


def route(*cards, **fields):
    return {"zones": [{"name": "Quay", "rounds": "", "scenery": "", "cards": list(cards), **fields}], "difficulty": 0}


def test_empty_boxes_and_those_that_a_kind_hides_are_not_read():
    chase = swim()
    Screen(chase).send("start_on_route", values=route(TYPED))
    gate = cw.Card(name="Gate", ways=[cw.Way(skill="reflex", dc=14)], failure=[cw.Effect(kind="ground", amount=-20)])
    assert chase.setup.zones == (cw.Zone(name="Quay", cards=[gate]),)


@pytest.mark.parametrize(
    ("values", "words", "path"),
    [
        (route(BARRELS, TYPED | {"name": ""}), "Quay, Card 2: Name is required.", ("cards", 1, "name")),
        (
            route(TYPED | {"ways": [{"skill": "jump", "dc": "hard"}]}),
            "Quay, Gate, Way 1: DC should be",
            ("cards", 0, "ways", 0, "dc"),
        ),
        (route(LEAVES), "Skill is required.", ("cards", 0, "success", 0, "card", "ways", 0, "skill")),
        (route(then="Moon"), "Quay: Leads to: Unknown later zone 'Moon'", ("then",)),
    ],
)
@pytest.mark.parametrize("command", ["start_on_route", "change_route", "keep_typed"])
def test_a_bad_route_is_refused_at_its_box_and_changes_nothing(command, values, words, path):
    chase = answer(swim(), 10)
    more = {"kind": "route", "name": "Mine"} if command == "keep_typed" else {}
    [error] = Screen(chase).send(command, values=values, **more)
    assert words in error["text"]
    assert tuple(error["path"]) == ("zones", 0, *path)
    assert (chase.prompt.actor, chase.state.setup.zones, cw.shelf.entries()) == ("Bailiff", (), [])


def test_starting_again_on_a_route_asks_first():
    chase = answer(swim(), 10, 10)
    [reply] = Screen(chase).send("start_on_route", values=route())
    assert (reply["type"], chase.round) == ("under_way", 1)


def test_a_route_given_in_play_is_shown_at_once_and_outlasts_a_reset():
    chase = answer(swim(), 10, 10)
    screen = Screen(chase)
    screen.send("change_route", values=route())
    assert screen.send("get_route")[0]["values"]["zones"] == [{"name": "Quay"}]
    assert (chase.round, chase.zone) == (1, None)
    chase.reset()
    assert chase.zone == "Quay"


@pytest.mark.parametrize(("buttons", "zone"), [(["undo"], None), (["undo", "redo"], "Quay")])
def test_reset_has_a_route_only_while_its_change_is_not_undone(buttons, zone):
    chase = answer(swim(), 10, 10)
    screen = Screen(chase)
    screen.send("change_route", values=route())
    for button in (*buttons, "reset"):
        screen.send(button)
    assert chase.zone == zone


@pytest.mark.parametrize(("buttons", "zone"), [([], "Quay"), (["undo"], None)])
def test_reset_has_the_same_route_after_a_resume(buttons, zone):
    chase = answer(swim(), 10, 10)
    Screen(chase).send("change_route", values=route())
    resumed = cw.load(chase.controller.recorder.path)
    assert resumed.notices == []
    screen = Screen(resumed)
    for button in (*buttons, "reset"):
        screen.send(button)
    assert resumed.zone == zone


def test_a_downloaded_route_opens_with_its_own_deck():
    screen = Screen(swim())
    values = {"zones": route(TYPED, deck={"name": "Mine", "cards": [BARRELS]})["zones"]}
    [file] = screen.send("download_typed", kind="route", name="Night run", values=values)
    screen.send("open_onto_shelf", file["text"].encode())
    [zone] = cw.shelf.get("Night run")
    assert [card.name for card in (*zone.cards, *zone.pile)] == ["Gate", "Eel barrels"]


def test_a_kept_deck_is_offered_and_its_cards_are_played_by_name():
    chase = swim()
    screen = Screen(chase)
    screen.send("keep_typed", kind="deck", name="Mine", values={"cards": [TYPED]})
    [kit] = screen.send("get_route_kit")
    assert kit["decks"][0]["name"] == "Mine"
    chase.play_card("the gate")
    assert screen.head["card"]["name"] == "Gate"


def test_a_stunt_of_your_own_is_kept_and_a_preset_is_not():
    screen = Screen(swim())
    for name in ("Haste", "Dive"):
        screen.send("try_stunt", who="Otter", stunt={"name": name}, targets=[])
    assert [each.name for each in cw.shelf.entries()] == ["Dive"]


def test_play_comes_back_to_the_person_whose_turn_a_stunt_interrupted():
    chase = swim(quarry=OTTER.but(rolls="person"), pursuers=[BAILIFF, {"name": "Dog"}])
    net = {"name": "Net", "save": "reflex", "dc": "20", "effects": [{"kind": "ground", "amount": "-5"}]}
    Screen(chase).send("try_stunt", who="Otter", stunt=net, targets=["Bailiff", "Dog"])
    assert (chase.prompt.actor, chase.round) == ("Otter", 0)
    assert [each.actor for each in chase.events if each.kind == "roll"] == ["Bailiff", "Dog"]
    chase.undo()
    assert not chase.game.started


def test_what_is_written_on_a_card_stays_text(tmp_path):
    words = "<img src=x> {who} [{0}] *a*"
    card = {"name": words, "text": words, "ways": [{"skill": words, "dc": 0, "does": words}, {"skill": "jump"}]}
    chase = swim({"name": words, "text": words, "cards": [card]})
    chase.stunt("Otter", {"name": words, "effects": [{"kind": "modifier", "amount": 1}]})
    answer(chase, words, words, 10, 10)
    assert f"Otter {words}." in story(chase)
    assert f"Otter uses {words}." in story(chase)
    assert "<img src=x" not in chase.export(tmp_path / "story.html").read_text().lower()
    assert " <img" not in chase.export(tmp_path / "story.md").read_text().lower()
    assert "<img" not in json.dumps(chase.chart().to_dict())


def test_a_chase_opens_after_its_route_was_taken_away_partway_through_a_deck(tmp_path):
    chase = swim({"name": "Weir", "deck": "harbor"})
    chase.override(zones=[])
    chase.play_round()
    assert chase.state.drawn
    assert cw.load(chase.save(tmp_path / "chase.json")).events == chase.events


def test_a_shelved_route_keeps_its_difficulty_through_a_rename_and_a_download():
    screen = Screen(swim())
    screen.send("keep_typed", kind="route", name="Mine", values={**route(), "difficulty": -3})
    key = cw.shelf.rename("Mine", "Gentle").key
    [file] = screen.send("download_from_shelf", key=key)
    [opened] = screen.send("open_onto_shelf", content=file["text"].encode())
    [got] = screen.send("get_from_shelf", key=opened["entry"]["key"])
    assert (got["values"]["difficulty"], got["entry"]["about"]) == (-3, "Quay (every DC −3)")
    assert [zone.name for zone in cw.shelf.get("Gentle")] == ["Quay"]
