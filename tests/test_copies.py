"""What the kernel gives the game master's browser for its own copy, and long files on their way to the page."""

import pytest

import chasewidgets as cw
from chasewidgets.storage import recovery
from tests.stories import Screen


def ask(screen, command, /, *file, **content):
    return screen.send(command, *file, request=1, **content)[-1]


def endless(rounds):
    chase = cw.TrackChase.scenario("airship", goal=100_000, head_start=50_000, seed=1)
    chase.keep_for_recovery()
    chase.play(rounds)
    return chase


class Page:
    """Asks for what it lacks, as the page does."""

    def __init__(self, widget):
        self.screen, self.file, self.content, self.stamp = Screen(widget), "", b"", ""

    def copy(self):
        while True:
            reply = ask(self.screen, "get_copy", file=self.file, size=len(self.content), stamp=self.stamp)
            self.stamp = reply["stamp"]
            if "content" not in reply:
                return reply
            self.file = reply["chase"]["file"]
            self.content = self.content[: reply["chase"]["start"]] + reply["content"]


def test_a_copy_that_came_in_pieces_opens_as_the_chase_after_undo_and_reset(monkeypatch, tmp_path):
    monkeypatch.setattr("chasewidgets.controller.copies.PIECE_BYTES", 700)
    chase = endless(3)
    page = Page(chase)
    for action in (chase.play_round, chase.undo, chase.reset, chase.play_round):
        action()
        page.copy()
        (tmp_path / "copy").write_bytes(page.content)
        assert cw.load(tmp_path / "copy").events == chase.events


def test_a_round_adds_no_more_to_the_copy_late_than_early():
    def added(rounds):
        chase = endless(rounds)
        page = Page(chase)
        page.copy()
        chase.play_round()
        return len(ask(page.screen, "get_copy", file=page.file, size=len(page.content), stamp="")["content"])

    assert added(200) < 1.5 * added(5)


def test_a_player_view_is_given_no_copy():
    chase = endless(1)
    view = chase.player_view()
    screen = Screen(view)
    assert ask(screen, "get_copy", file="", size=0, stamp="")["type"] == "error"
    assert ask(screen, "copy_shelf", keys=[])["type"] == "error"
    heard = len(screen.received)
    Page(chase).copy()
    assert len(screen.received) == heard
    assert not view.get_state()["_keeps_copy"]


def test_a_copy_of_the_shelf_goes_back_onto_a_new_one_once(monkeypatch, tmp_path):
    ivy = cw.Character(name="Ivy", speed=35)
    cw.shelf.keep(ivy)
    cw.shelf.keep([ivy], "Lanterns")
    (cw.shelf.folder() / "parties/damaged.json").write_text("{")
    page = Page(cw.Launcher())
    first = page.copy()
    assert page.copy()["shelf_keys"] is None
    texts = ask(page.screen, "copy_shelf", keys=first["shelf_keys"])["files"].values()
    file = f"[{','.join(filter(None, texts))}]".encode()
    assert recovery.folder_id() == first["folder"]

    monkeypatch.setenv("CHASEWIDGETS_DATA", str(tmp_path / "new"))
    assert recovery.folder_id() != first["folder"]
    for _ in range(2):
        assert ask(page.screen, "open_onto_shelf", file)["type"] == "shelf_put_back"
    assert [entry.name for entry in cw.shelf.entries()] == ["Ivy", "Lanterns"]
    assert cw.shelf.get("Lanterns") == [ivy]


@pytest.mark.parametrize("file", [b"[", b"[1]", b'[{"format": "other"}]'])
def test_a_bad_copy_of_a_shelf_is_refused(file):
    reply = ask(Screen(cw.Launcher()), "open_onto_shelf", file)
    assert reply["text"].startswith("The file is")
    assert cw.shelf.entries() == []


def test_a_download_in_pieces_is_the_chase_as_it_was_when_asked_for(monkeypatch, tmp_path):
    monkeypatch.setattr("chasewidgets.controller.panels.save.PIECE_BYTES", 700)
    chase = endless(3)
    chase.save(tmp_path / "chase.json")
    screen = Screen(chase)
    replaced = ask(screen, "download_chase")
    piece = ask(screen, "download_chase")
    assert ask(screen, "download_more", ticket=replaced["ticket"], start=700)["type"] == "error"
    chase.play_round()
    file = piece["content"]
    while piece["more"]:
        piece = ask(screen, "download_more", ticket=piece["ticket"], start=len(file))
        file += piece["content"]
    assert file == (tmp_path / "chase.json").read_bytes()
