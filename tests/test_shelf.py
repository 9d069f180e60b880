import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import chasewidgets as cw
from chasewidgets import rulesets
from chasewidgets.controller import shelf as commands
from chasewidgets.controller.menu import Menu
from chasewidgets.routes import Stunt, deal, decks
from chasewidgets.storage import shelf, shelved
from tests.stories import Screen
from tests.test_panels import ask

IVY = cw.Character(name="Ivy", speed=20, dexterity=17, skills={"stealth": 9}, weapons=[{"damage": "1d8+2"}])
BRAM = cw.Character(name="Bram", speed=30)


def names(kind=None):
    return [each.name for each in shelf.entries(kind)]


@pytest.mark.parametrize(
    ("kind", "thing", "name"),
    [
        ("character", IVY, "Ivy"),
        ("party", [IVY, BRAM], "../The <Two>"),
        ("route", list(deal("market", 1)), "To the docks"),
        ("deck", decks.named("market"), "Market"),
        ("stunt", Stunt(name="Oil", effects=[{"kind": "lose action"}]), "Oil"),
        *[("chase", rulesets.named(name).setup(), "Tonight") for name in rulesets.NAMES],
    ],
)
def test_what_is_kept_comes_back(kind, thing, name):
    entry = shelf.keep(thing, name)
    assert shelf.entries() == [entry]
    assert (entry.kind, shelf.get(name)) == (kind, thing)


def test_keeping_again_replaces_and_the_old_one_can_be_restored():
    first = shelf.keep(IVY)
    assert shelf.keep(IVY) == first
    shelf.keep(IVY.but(speed=40))
    assert shelf.get("ivy").speed == 40
    shelf.restore(first)
    assert sorted(shelf.get(each).speed for each in shelf.entries()) == [20, 40]
    with pytest.raises(cw.ChaseError, match="several called 'Ivy'"):
        shelf.get("Ivy")


def test_rename_duplicate_delete_and_undo():
    shelf.keep(IVY)
    shelf.rename("Ivy", "Holly")
    shelf.duplicate("Holly")
    assert shelf.get("Holly 2") == IVY.but(name="Holly 2")
    deleted = shelf.delete("Holly")
    assert names() == ["Holly 2"]
    shelf.restore(deleted)
    assert names() == ["Holly", "Holly 2"]


def test_edits_of_one_entry_from_several_notebooks_are_all_kept():
    key = shelf.keep([IVY], "Ours").key

    def edit(speed):
        Menu().handle(commands.PutOnShelf("party", "Ours", [{"name": "Ivy", "speed": f"{speed} ft"}], key))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(edit, range(1, 9)))
    assert sorted(shelf.get(each)[0].speed for each in shelf.entries()) == list(range(1, 9))


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"", "cut off"),
        (b"\xff\xfe\x00", "cut off"),
        (b"[" * 100_000, "cut off"),
        (b"[]", "not from a shelf"),
        (b'{"format": "chasewidgets shelf", "version": 99}', "newer format"),
        (b'{"format": "chasewidgets shelf", "version": 2, "kind": "pie"}', "damaged"),
    ],
    ids=range(6),
)
def test_a_damaged_file_hides_no_other_and_can_be_deleted(content, problem):
    shelf.keep(IVY)
    (shelf.folder() / "characters/bad.json").write_bytes(content)
    bad, good = shelf.entries()
    assert problem in bad.problem
    assert shelf.get(good) == IVY
    shelf.delete(bad)
    assert names() == ["Ivy"]


def test_a_download_opens_as_a_copy_and_a_bad_one_is_refused():
    menu, key = Menu(), shelf.keep([IVY, BRAM], "Ours").key
    [download] = menu.handle(commands.DownloadFromShelf(key))
    document = json.loads(download.text)
    assert (download.name, document["content"][1]) == ("ours.party.json", {"name": "Bram", "speed": 30})
    menu.handle(commands.OpenOntoShelf(download.text.encode()))
    document["content"][1]["speed"] = "fast"
    with pytest.raises(cw.ChaseError, match="speed"):
        menu.handle(commands.OpenOntoShelf(json.dumps(document).encode()))
    assert names() == ["Ours", "Ours 2"]


def test_a_refused_edit_names_the_box_and_keeps_the_entry():
    key = shelf.keep([IVY], "Ours").key
    with pytest.raises(cw.ChaseError, match="Bram: Speed should") as refusal:
        Menu().handle(commands.PutOnShelf("party", "Ours", [{"name": "Ivy"}, {"name": "Bram", "speed": "x"}], key))
    assert (refusal.value.path, shelf.get("Ours")) == ((1, "speed"), [IVY])


@pytest.mark.parametrize("key", ["../recovery/x.json", "parties/../../x.json", "/x.json", "parties/", ""])
def test_a_key_names_only_a_file_on_the_shelf(key):
    with pytest.raises(cw.ChaseError, match="not on the shelf"):
        Menu().handle(commands.DeleteFromShelf(key))


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(cw.ChaseError, match="too large"):
        shelved.loads(b" " * (shelved.MAX_BYTES + 1))


def test_a_prepared_chase_rolls_new_dice_unless_it_has_a_seed():
    setup = rulesets.named("track").setup(seed=None)
    cw.shelf.keep(setup, "Fresh")
    cw.shelf.keep(setup.but(seed=7), "Fixed")
    assert len({cw.prepared("Fresh").game.origin.seed for _ in range(3)}) == 3
    assert {cw.prepared("Fixed").game.origin.seed for _ in range(2)} == {7}


def test_the_roster_lists_names_and_gives_a_sheet_when_it_is_picked():
    party = cw.shelf.keep([cw.Character(name="Ivy", speed=35, figure="beast"), cw.Character(name="Bo")], "Us")
    damaged = cw.shelf.keep(cw.Character(name="Cy", speed=25))
    path = cw.shelf.folder() / damaged.key
    path.write_text(path.read_text().replace('"speed": 25', '"speed": "quick"'))
    screen = Screen(cw.TrackChase())
    us, cy, *_ = ask(screen, "get_roster")["items"]
    assert us["members"] == [{"name": "Ivy", "figure": "beast"}, {"name": "Bo"}]
    assert [row.get("speed") for row in ask(screen, "pick_from_roster", key=us["key"])["rows"]] == [35, None]
    assert "speed" in ask(screen, "pick_from_roster", key=cy["key"])["text"]
    cw.shelf.delete(party)
    assert "deleted elsewhere" in ask(screen, "pick_from_roster", key=us["key"])["text"]
