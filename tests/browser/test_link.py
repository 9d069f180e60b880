"""The line between a board and its kernel: when it is flooded, drops a message, or ends."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import act, board, click, run_cell

ENDLESS = 'chase = cw.TrackChase.scenario("airship", goal=100_000, head_start=50_000, seed=1)\nchase'
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"


def test_a_board_is_current_after_thousands_of_quick_actions(lab):
    page = lab.open(ENDLESS, "chase.player_view()", "for _ in range(4000):\n    chase.step()\nchase.lead")
    boards = [board(page), board(run_cell(page, 1))]
    output = run_cell(page, 2)
    expect(output).not_to_contain_text("rate exceeded")
    lead = output.locator(".jp-OutputArea-output").inner_text().strip()
    for found in boards:
        expect(found.locator(".cw-gap")).to_have_text(f"{lead} points")
        expect(found.get_by_text("Round 2000", exact=True)).to_be_attached()


def test_a_board_that_missed_the_last_message_catches_up(lab):
    page = lab.open(ENDLESS, "chase.send = lambda _: None\nchase.override(lead=77)\ndel chase.send")
    found = board(page)
    run_cell(page, 1)
    expect(found.locator(".cw-gap")).to_have_text("77 points")


@pytest.mark.parametrize("ending", ["restart", "shutdown"])
def test_a_board_says_that_its_kernel_has_gone_and_how_to_resume(lab, ending):
    page = lab.open(ENDLESS, "import chasewidgets as cw\ncw.Launcher()")
    found = board(page)
    act(found, "Next round")
    lead = found.locator(".cw-gap").inner_text()
    page.evaluate(f"{KERNEL}.{ending}()")
    expect(page.locator(".cw-kernel-warning")).to_contain_text("The kernel has stopped")
    expect(page.locator(".cw-kernel-warning")).to_contain_text("cw.Launcher()")
    assert found.evaluate("board => Boolean(board.closest('[inert]'))")
    if ending == "restart":
        launcher = run_cell(page, 1)
        expect(launcher).to_contain_text("Resume")
        launcher.locator(".cw-recent button").first.click()
        expect(launcher.locator(".cw-gap")).to_have_text(lead)


def test_the_launcher_a_lesson_and_free_play_nest_and_lead_back(lab):
    page = lab.open("import ipywidgets\nipywidgets.Tab([cw.Launcher()])")
    click(page, "Learn")
    click(page, "Start the lesson")
    page.get_by_role("button", name="Take over").click()
    act(page.locator(".cw-board.cw-play"), "Next round")
    click(page, "Back to the lesson")
    expect(page.locator(".cw-board.cw-play")).to_be_hidden()
    click(page, "All chases")
    expect(page.get_by_text("Start a chase")).to_be_visible()
    click(page, "Back to where I was")
    expect(page.locator(".cw-board.cw-lesson")).to_be_visible()
