"""A game master with four players, from the launcher to the story, and back after a crash."""

import json
import re

from playwright.sync_api import expect

from tests.browser.lab import act, board, click, run_cell, type_dice

PLAYERS = ['<b>Zoë</b> & "Co" 🐎', "W" * 80, "Bo", "Bo 2"]


def downloaded(page, label, folder):
    with page.expect_download() as download:
        click(page, label)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_an_evening_with_four_players(lab, tmp_path):
    page = lab.open("cw.Launcher()")
    click(page, "Scenes")
    page.get_by_role("button", name="Movement track").first.click()
    page.get_by_role("button", name="Over the rooftops").first.click()
    found = board(page)

    click(found, "Setup")
    page.get_by_label("Head start").fill("8")
    page.get_by_label("Goal", exact=True).fill("30")
    pursuers = page.get_by_role("table", name="Pursuers")
    while pursuers.count():
        pursuers.get_by_role("button", name="Remove").first.click()
    click(page, "Add to Pursuers")
    for name in PLAYERS[:3]:
        page.keyboard.insert_text(name)
        page.keyboard.press("Enter")
        expect(page.get_by_label("Name of Pursuers row")).to_be_focused()
    page.keyboard.insert_text("Bo")
    click(page, "Copy as Python")
    expect(page.locator(".cw-code")).to_contain_text(PLAYERS[0])
    click(page, "Start this chase")
    expect(found.locator(".cw-who b")).to_have_text(["Vesper", *PLAYERS])

    click(found, "Players")
    for name in PLAYERS:
        act(found, found.get_by_label(f"{name} rolls real dice", exact=True).click)
    act(found, "Next round")
    expect(found.get_by_label("Your dice")).to_be_focused()
    for name in PLAYERS:
        expect(found.locator(".cw-question b")).to_have_text(name)
        type_dice(found, 4)
    expect(found.locator(".cw-now")).to_have_text("Round 2")

    click(found, "Close the panel")
    found.get_by_role("button", name="Bo, movement check").click()
    page.get_by_label("The right roll").fill("19")
    act(found, "Correct")
    found.get_by_role("button", name="Bo's figure").press("Enter")
    page.get_by_label("Modifier", exact=True).fill("Cursed boots")
    page.get_by_label("Amount").fill("-2")
    act(found, lambda: click(page, "Add modifier"))
    click(found, "Game master")
    page.get_by_label("Note", exact=True).fill("The seal is a fake")
    act(found, lambda: click(page, "Add note"))
    click(found, "Close the panel")
    found.get_by_role("log").press("PageUp")
    expect(found.get_by_role("log")).to_contain_text(re.compile("4 is changed to 19.*Cursed boots.*a fake"))

    click(found, "Game master")
    click(page, "Show player view")
    watching = board(page, 1)
    page.get_by_label("Ending").select_option("escaped")
    click(page, "End chase")
    expect(watching.locator(".cw-banner")).to_contain_text("escaped")
    expect(watching.locator(".cw-recap b")).to_have_text(["Vesper", *PLAYERS])
    assert not re.search("Cursed|fake|changed|Escape ", watching.text_content())
    for each in (found, watching):
        assert each.evaluate("board => board.scrollWidth <= board.clientWidth")

    with page.expect_popup() as popup:
        click(watching, "Own window")
    expect(popup.value.locator(".cw-banner")).to_contain_text("escaped")
    act(found, lambda: click(page, "Reopen"))
    expect(popup.value.locator(".cw-now")).to_have_text("Round 2")
    assert not re.search("Cursed|fake|Game master", popup.value.locator("body").text_content())
    popup.value.close(run_before_unload=True)
    expect(page.locator(".cw-watch")).to_be_visible()
    act(found, "Undo")

    click(found, "Save")
    saved = downloaded(page, "Download", tmp_path)
    assert json.loads(saved.read_bytes())["setup"]["pursuers"][0]["name"] == PLAYERS[0]
    story = page.context.new_page()
    story.goto(downloaded(page, "Download web page", tmp_path).as_uri())
    expect(story.locator(".cw-charts")).to_contain_text("Vesper")
    expect(story.locator(".cw-chart-speed svg").last).to_be_visible()
    expect(story.locator("article")).to_contain_text(PLAYERS[0])

    upload = page.locator(".cw-panel input[type=file]").first
    upload.set_input_files({"name": "cut.json", "mimeType": "application/json", "buffer": saved.read_bytes()[:99]})
    expect(page.locator(".cw-panel .cw-error")).to_contain_text("cut off")
    upload.set_input_files(saved)
    expect(page.locator(".cw-play .cw-banner")).to_have_text([re.compile("escaped")] * 2)
    click(found, "Tune")
    expect(page.locator(".cw-play .cw-banner").nth(1)).to_be_visible()


def test_killing_the_kernel_loses_no_completed_action(lab):
    chase = 'cw.TrackChase.scenario("airship", title="Before the crash")'
    page = lab.open(chase, "import os; os.kill(os.getpid(), 9)")
    for face in (13, 3, 15):
        type_dice(board(page), face)
    page.locator(".jp-CodeCell .cm-content").nth(1).click()
    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("appears to have died")).to_be_visible()
    page.close()

    page = lab.open("cw.Launcher()", "1")
    click(page, "Before the crash (Daggron, Adam): movement track, in round 2")
    expect(board(page).get_by_role("log")).to_contain_text("Daggron 3, Adam 0")
    expect(board(page).locator(".cw-die").last).to_have_text("15")
    type_dice(board(page), 19)
    run_cell(page, 0)
    click(page, "Before the crash (Daggron, Adam): movement track, in round 3")
    expect(board(page).locator(".cw-now")).to_have_text("Round 3")
