"""Figures' cards, dragging, correcting a roll in the log, the roster and the players' screen."""

from playwright.sync_api import expect

from tests.browser.lab import act, board, click, logged_dice, run_cell, type_dice

RACE = """chase = cw.TrackChase(
    quarry={"name": "Ann", "alias": "A hooded figure"}, pursuers=[{"name": "Bo"}], head_start=2, goal=20, seed=1
)
for face in (1, 2, 11, 11, 12, 12):
    chase.answer(face)
chase"""


def test_a_figures_card_by_keyboard(lab):
    page = lab.open(RACE, "print(chase.state.fleeing[0].name, repr(chase.state.fleeing[0].sheet.alias))")
    found = board(page)
    figure = found.get_by_role("button", name="Ann's figure")
    act(found, lambda: figure.press("ArrowRight"))
    figure.press("Enter")
    card = found.locator(".cw-drawer")
    expect(card).to_be_focused()
    expect(card.get_by_label("Lead", exact=True)).to_have_value("2")  # Bo had closed to 1.
    act(found, "Advantage")
    expect(card.locator(".cw-condition")).to_contain_text("advantage")
    act(found, "End Luck")
    expect(card.locator(".cw-condition")).to_have_count(0)
    act(found, "Reveal")
    card.get_by_label("Name", exact=True).fill("Duchess")
    page.keyboard.press("Enter")
    expect(card.locator(".cw-drawer-top b")).to_have_text("Duchess")
    page.keyboard.press("Escape")
    expect(card).to_be_hidden()
    expect(run_cell(page, 1)).to_have_text("Duchess ''")


def test_a_drag_changes_the_lead_and_opens_no_card(lab):
    page = lab.open(RACE, "print(chase.lead > 2)", reduced_motion="reduce")
    found = board(page)
    found.get_by_role("button", name="Ann's figure").hover()
    page.mouse.down()
    track = found.locator(".cw-track").bounding_box()
    page.mouse.move(track["x"] + track["width"] - 60, track["y"] + 100, steps=3)
    act(found, page.mouse.up)
    expect(found.locator(".cw-drawer")).to_be_hidden()
    expect(run_cell(page, 1)).to_have_text("True")


def test_a_roll_is_corrected_in_the_log(lab):
    page = lab.open(RACE)
    found = board(page)
    rolls = found.get_by_role("button", name="Correct it")
    rolls.nth(3).press("Enter")
    act(found, lambda: page.keyboard.type("10\n"))
    expect(found.get_by_role("log")).to_contain_text("11 is changed to 10")
    rolls.nth(1).click()
    page.keyboard.type("20\n")
    expect(found.locator(".cw-correction")).to_contain_text("rounds 2 to 3 would be lost")
    act(found, "Correct it anyway")
    expect(found.locator(".cw-banner")).to_contain_text("Bo catches Ann")
    assert logged_dice(found) == ["1", "20"]


def test_a_hidden_newcomer_and_the_players_screen(lab):
    page = lab.open(RACE.replace('"alias"', '"rolls": "person", "alias"'))
    found = board(page)
    for name in ("Game master", "Bring someone in"):
        click(found, name)
    found.get_by_label("Hidden", exact=True).check()
    act(found, found.locator(".cw-pick").first.click)
    expect(found.locator(".cw-lane")).to_have_count(3)
    click(found, "Show player view")
    watching = board(page, 1)
    expect(watching.locator(".cw-turn")).to_contain_text("A hooded figure rolls: movement check")
    expect(watching.locator(".cw-lane")).to_have_count(2)
    with page.expect_popup() as popup:
        click(watching, "Own window")
    window = popup.value
    window.set_viewport_size({"width": 1600, "height": 900})
    expect(window.locator(".cw-board")).to_have_css("height", "900px")
    type_dice(found, 10)
    expect(window.locator(".cw-now")).to_have_text("Round 5")
