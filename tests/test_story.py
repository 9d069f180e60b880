"""The exported story's data, and the snapshot that a board keeps for when it has no kernel."""

import asyncio
import json
import re

import pytest
from IPython.core.interactiveshell import InteractiveShell
from ipywidgets import HBox, VBox
from traitlets.config import Config

import chasewidgets as cw
from chasewidgets import rulesets
from chasewidgets.controller import story
from chasewidgets.engine.journal import Override
from chasewidgets.engine.viewer import Viewer
from chasewidgets.widgets import snapshot, view
from tests.stories import Screen, duel
from tests.test_contract import new_game
from tests.test_names import PIXEL, renamed

SECRETS = ("Orsin", "base64", "Lurker", "4321", "trap", "Cursed", "987654321", "Smugglers")


def data(page):
    return json.loads(re.search(r'id="story">(.*?)</script>', page)[1])


def exported(chase, audience="players"):
    return Screen(chase).send("download_story", audience=audience, format="html")[0]["text"]


def without_code(page):
    return page[page.index("<main") : page.index('id="charts"')]


def secretive():
    chase = cw.FootChase(
        quarry={"name": "Duke Orsin", "hp": 5000, "portrait": PIXEL},
        pursuers=[{"name": "Ivy"}, {"name": "Lurker"}],
        lead=90,
        escape_lead=None,
        seed=987654321,
        zones=[{"name": "Fish market", "rounds": 9}, {"name": "Smugglers' cave"}],
    )
    chase.override("Lurker", hidden=True)
    chase.override("Duke Orsin", hp=4321)
    chase.override("Ivy", modifier="Cursed ring", amount=-1, rounds=9)
    chase.override(note="The ferry is a trap")
    chase.play(2)
    chase.override("Duke Orsin", alias="A hooded man")
    chase.play(1)
    return chase


def test_only_the_game_masters_copy_has_secrets():
    chase = secretive()
    players, gm = (without_code(exported(chase, audience)) for audience in ("players", "gm"))
    assert [word for word in SECRETS if word in players] == []
    assert [word for word in SECRETS if word not in gm] == ["987654321"]
    assert {token["name"] for head in data(players)["heads"] for token in head["track"]["tokens"]} == {
        "A hooded man",
        "Ivy",
    }


@pytest.mark.parametrize("name", rulesets.NAMES)
def test_an_alias_that_is_given_late_covers_every_round(name):
    game = new_game(name, 3)
    game.restart(renamed(game.origin.setup, (f"Zq{n}z" for n in range(100))).but(story=""))
    game.play(3)
    game.override(*[Override("alias", who.name, "A stranger") for who in game.state.people])
    for side in (None, "quarry", "pursuit"):
        assert "Zq" not in without_code(story.html(game, Viewer(side=side)))


def test_someone_who_is_revealed_has_their_own_name_in_every_round_and_one_portrait():
    chase = duel(13, 3, quarry={"name": "Duke Orsin", "alias": "A hooded man", "portrait": PIXEL})
    chase.override("Duke Orsin", alias="")
    page = exported(chase)
    assert {head["track"]["tokens"][0]["name"] for head in data(page)["heads"]} == {"Duke Orsin"}
    assert page.count(PIXEL) == 1


@pytest.mark.parametrize("name", rulesets.NAMES)
def test_each_round_is_replayed_as_the_board_showed_it(name):
    chase = getattr(cw, f"{name.title()}Chase").of(new_game(name, 5))
    chase.play_round()
    screen, leads = Screen(chase.player_view()), {}
    while chase.round not in leads and chase.round < 6:
        leads[chase.round] = screen.head["track"].get("gap")
        chase.play_round()
    heads = data(exported(chase))["heads"]
    assert {round: heads[round]["track"].get("gap") for round in leads} == leads
    assert [head for head in heads[:-1] if "ending" in head] == []
    assert heads[-1] == json.loads(json.dumps(screen.head))


def test_a_chase_that_is_called_off_between_rounds_ends_so_in_the_replay():
    chase = duel(13, 3)
    chase.override(end="escaped")
    heads = data(exported(chase))["heads"]
    assert [head.get("ending", {}).get("outcome") for head in heads] == [None, "escaped"]


@pytest.fixture
def shell(monkeypatch, tmp_path):
    """Stands where the kernel's shell would. Running any cell ends the one that a test is in."""
    shell = InteractiveShell(config=Config(HistoryManager={"enabled": False}), ipython_dir=str(tmp_path))
    monkeypatch.setattr(snapshot, "get_ipython", lambda: shell)
    yield shell
    shell.restore_sys_module_state()


def test_a_cell_takes_one_snapshot_however_much_it_plays(shell):
    chase, taken = cw.TrackChase(goal=100, head_start=50, seed=1), []
    chase.observe(lambda change: taken.append(json.loads(change.new)["frame"]["head"]["round"]), "_snapshot")
    chase._repr_mimebundle_()
    for _ in range(5):
        chase.play_round()
    shell.run_cell("pass")
    shell.run_cell("pass")
    chase.undo()
    shell.run_cell("pass")
    assert taken == [5, 4]
    listening = len(shell.events.callbacks["post_run_cell"])
    chase.close()
    assert len(shell.events.callbacks["post_run_cell"]) == listening - 1


def test_a_board_in_a_box_keeps_a_snapshot_once_the_box_is_displayed(shell, monkeypatch):
    monkeypatch.setattr(view, "get_ipython", lambda: shell)
    view.watch_boxes()
    first, later, unseen = (cw.TrackChase() for _ in range(3))
    inner = HBox([first])
    VBox([unseen])
    assert "application/vnd.jupyter.widget-view+json" in shell.display_formatter.format(VBox([inner]))[0]
    inner.children += (later,)
    shell.run_cell("pass")
    assert [bool(each._snapshot) for each in (first, later, unseen)] == [True, True, False]


def test_showing_only_the_player_view_puts_no_secret_in_the_widgets_state(shell):
    chase = secretive()
    screen = chase.player_view()
    screen._repr_mimebundle_()
    shell.run_cell("pass")
    state = json.dumps([chase.get_state(), screen.get_state()])
    assert "A hooded man" in state
    assert [word for word in SECRETS if word in state] == []


def test_a_click_is_answered_first_and_its_snapshot_follows(monkeypatch):
    monkeypatch.setattr(snapshot, "AFTER_CLICK", 0)
    chase = cw.TrackChase(seed=1, recovery=False)

    async def click():
        screen = Screen(chase)
        await asyncio.sleep(0.01)
        before = chase._snapshot
        screen.send("round", turn=screen.head["turn"])
        assert (screen.head["round"], chase._snapshot) == (1, before)
        await asyncio.sleep(0.01)

    asyncio.run(click())
    assert json.loads(chase._snapshot)["frame"]["head"]["round"] == 1
