"""The browser's copy, when the kernel and its files go, as they do on Binder."""

import os

from playwright.sync_api import expect

import chasewidgets as cw
from chasewidgets.controller.messages import PIECE_BYTES
from tests.browser.lab import act, board, click, run_cell

FIRST_SESSION = """cw.shelf.keep([cw.Character(name="Ivy")], "The Lantern Company")
chase = cw.TrackChase.scenario("airship", goal=100_000, head_start=50_000, seed=1)
chase.play(800)
chase"""
NEW_SESSION = """import os, chasewidgets as cw
os.environ["CHASEWIDGETS_DATA"] += "-new"
cw.Launcher()"""
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
COPIED = """async (statusOrSize) => {
    const isIt = ({ status, size }) => size === statusOrSize || status.endsWith(statusOrSize);
    const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
    const database = await done(indexedDB.open("chasewidgets"));
    for (;;) {
        const chases = await done(database.transaction("chases").objectStore("chases").getAll());
        if (chases.length === 1 && chases[0].usable && isIt(chases[0])) return;
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
}"""


def downloaded(page, action):
    with page.expect_download() as download:
        action()
    return download.value.path()


def test_answers_typed_ahead_and_a_waiting_setup_outlast_the_kernel_and_its_files(lab):
    party = [{"name": name, "rolls": "person"} for name in ("Ann", "Bo", "Cy")]
    first = f"chase = cw.TrackChase(quarry={{'name': 'Q'}}, pursuers={party}, goal=99, seed=1)\nchase"
    page = lab.open(first, "chase.setup = {'goal': 50}", NEW_SESSION)
    found = board(page)
    found.get_by_role("textbox", name="Ann, movement check").fill("14")
    found.get_by_role("textbox", name="Cy, movement check").fill("4")
    act(found, lambda: page.keyboard.press("Enter"))
    run_cell(page, 1)
    page.evaluate(COPIED, max(lab.folder.parent.glob("data/recovery/*"), key=os.path.getmtime).stat().st_size)

    page.evaluate(f"{KERNEL}.restart()")
    launcher = run_cell(page, 2)
    launcher.get_by_role("button", name="Resume:").click()
    expect(launcher.get_by_role("textbox", name="Cy, movement check")).to_have_value("4")
    expect(launcher).to_contain_text("A changed setup is waiting.")


def test_a_chase_and_the_shelf_outlast_the_kernel_and_its_files(lab):
    page = lab.open(FIRST_SESSION, "chase.player_view()", NEW_SESSION)
    found = board(page)
    players = run_cell(page, 1)
    board(players)
    act(found, "Next round")
    lead = found.locator(".cw-gap").inner_text()
    click(found, "Save")
    saved = downloaded(page, lambda: click(found, "Download"))
    assert saved.stat().st_size > PIECE_BYTES
    page.evaluate(COPIED, "in round 802")

    page.evaluate(f"{KERNEL}.restart()")
    offer = page.get_by_role("region", name="Kept in this browser")
    copy = downloaded(page, offer.get_by_role("button", name="Download:").last.click)
    assert cw.load(copy).events == cw.load(saved).events
    expect(players).to_contain_text("The kernel has stopped")
    expect(players.get_by_role("region", name="Kept in this browser")).to_have_count(0)

    launcher = run_cell(page, 2)
    launcher.get_by_role("button", name="Put back:").click()
    expect(launcher.get_by_role("button", name="The Lantern Company").first).to_be_visible()
    launcher.get_by_role("button", name="Resume:").click()
    expect(launcher.locator(".cw-gap")).to_have_text(lead)
    act(board(launcher), "Next round")
    page.evaluate(COPIED, "in round 803")
    click(launcher, "All chases")
    expect(launcher.locator(".cw-recent")).to_contain_text("in round 803")
    expect(launcher.get_by_role("region", name="Kept in this browser")).to_have_count(0)
